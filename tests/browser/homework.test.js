// Homework: from a teacher's list, through the pupils' browsers, to the teacher's table.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { onBothHosts, server, site } from "./hosts.js";
import { start } from "./start.js";
import {
  DESKTOP,
  NARROW,
  PHONE,
  choose,
  click,
  copied,
  exported,
  follow,
  guess,
  heading,
  openFile,
  review,
  saved,
  see,
} from "./support.js";

const LIST =
  "Week 6\n1. planet - We live on a planet.\n2. garden\n3. don't\n4. rabbit - Two rabbits are in the garden.";
const THIRTY =
  "accident believe bicycle breathe calendar century decide difficult earth exercise favourite grammar height island " +
  "knowledge library medicine natural quarter question because friend people school night light should through thought enough";
const LINKS = JSON.parse(readFileSync("tests/fixtures/homework-links-1.json", "utf8"));

/** The text of the QR code in a picture of the screen. */
async function scanned(page) {
  await page.locator(".qr svg").scrollIntoViewIfNeeded();
  return String(
    execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", "png:-"], { input: await page.screenshot() }),
  ).trim();
}

/** Sets a list as homework, and gives its link. */
async function assign(page, list, hints) {
  await page.getByLabel("Spelling list").fill(list);
  await choose(page, "Hints", hints);
  await click(page, "Make the link");
  await heading(page, "Give it to your pupils");
  await click(page, "Copy link");
  return copied(page);
}

/** Finds some words, on whichever boards they are. */
async function find(page, ...words) {
  for (const word of words) {
    await guess(page, word, /✓|is on board/);
    const board = (await page.locator(".status").textContent()).match(/board (\d+)/)?.[1];
    if (board) await click(page, `Board ${board}`);
    if (board) await guess(page, word, `${word} ✓`);
  }
}

/** Hands in under a name, and gives the link. */
async function handIn(page, name) {
  await page.getByLabel("Your name").fill(name);
  await click(page, "Hand in");
  await click(page, "Copy link");
  return copied(page);
}

async function paste(page, text, answer) {
  await page.getByLabel("Links from pupils").fill(text);
  await click(page, "Add to the table");
  await see(page, answer);
}

onBothHosts("a list goes through three pupils' browsers to the teacher's CSV", async (t, hosting) => {
  const { open, host } = await start(t, hosting);
  const teacher = await open("", DESKTOP);
  await follow(teacher, "Homework");
  await see(teacher, "It cannot stop cheating");
  const link = await assign(teacher, LIST, "Clues");
  assert.ok(link.startsWith(`${host.url}#/homework?d=`));

  const first = await open(link, NARROW);
  await see(first, "Two _______s are in the […].");
  assert.doesNotMatch(await first.locator("main").textContent(), /planet|garden|rabbit/);
  await guess(first, "plane", "plane is not one of your words.");
  await find(first, "planet");
  const early = await handIn(first, "Zoé");
  await first.goto(host.url);
  await follow(first, "Homework");
  await follow(first, "Week 6");
  await see(first, "1 of 4");
  await review(first, "practice", NARROW);
  await find(first, "don't", "garden", "rabbit");
  await see(first, "You have found every word.");
  const later = await handIn(first, "Zoé");

  const second = await open(`${link}.`, PHONE);
  await find(second, "rabbit");
  await handIn(second, "=Red, <b>");
  const third = await open(link, PHONE);
  await third.getByLabel("Your word").waitFor();
  const nothing = await handIn(third, "Blue");

  await paste(teacher, `From Zoé: ${early}\n<${nothing}>`, "Blue is added, with 0 of 4.");
  await teacher.goto(await scanned(second));
  await see(teacher, "=Red, <b> is added, with 1 of 4.");
  await paste(teacher, later, "Zoé has handed in before, with 1. The table now has 4 of 4.");
  await paste(teacher, early, "this adds nothing. The table keeps 4 of 4.");
  await paste(teacher, later.slice(0, -9), "This link is damaged");
  await paste(teacher, link, "That is the homework’s own link.");
  await paste(teacher, `${host.url}#/homework?d=${LINKS.handIn}`, "is for other homework, “Animals”");
  await review(teacher, "hand-ins", NARROW);
  assert.equal(
    await saved(teacher, "Save the table as CSV"),
    `\ufeffName,Found,planet,garden,don't,rabbit\n"'=Red, <b>",1,0,0,0,1\nBlue,0,0,0,0,0\nZoé,4,1,1,1,1\n`,
  );
  if (hosting === site)
    assert.deepEqual(
      host.asked.filter((path) => path.includes("homework?")),
      [],
    );
});

test("the QR code of 30 words can be read from a screenshot, with a word bank or with clues", async (t) => {
  const { open } = await start(t, site);
  const words = THIRTY.split(" ");
  const sentences = words.map(
    (word, at) =>
      `${word} - My ${words.length - at} friends could ${["read", "spell", "write"][at % 3]} ${word} today.`,
  );
  for (const [list, hints] of [
    [words, "Word bank"],
    [words, "Clues"],
    [sentences, "Clues"],
  ]) {
    for (const device of [DESKTOP, { ...PHONE, deviceScaleFactor: 2 }]) {
      const page = await open("#/homework", device);
      const link = await assign(page, list.join("\n"), hints);
      t.diagnostic(`${hints}: ${link.length} characters`);
      assert.equal(await scanned(page), link);
      await page.goto(link);
      await see(page, "0 of 30");
    }
  }
});

test("links of the first version open, and a damaged or a newer one says so", async (t) => {
  const { open, host } = await start(t, server);
  const page = await open(`#/homework?d=${LINKS.homework}`, NARROW);
  await heading(page, "Animals");
  await see(page, "l' _ _ _ _ _ _");
  assert.equal(
    await page
      .locator(".die span")
      .first()
      .evaluate((face) => getComputedStyle(face).textTransform),
    "lowercase",
  );
  await guess(page, "le chat", "le chat ✓");
  await review(page, "early-reader", NARROW);

  await page.goto(`${host.url}#/homework?d=${LINKS.handIn}`);
  await heading(page, "Red found 1 of 2");
  await click(page, "I am the teacher: start a table here");
  await heading(page, "1 hand-in");
  const changed = LINKS.homework.slice(0, 40) + LINKS.homework.slice(41, 42).repeat(2) + LINKS.homework.slice(42);
  for (const [data, answer] of [
    [changed, "damaged"],
    [`2${LINKS.homework.slice(1)}`, "newer version"],
    ["", "damaged"],
    ["x".repeat(16_001), "16,000 characters"],
  ]) {
    await page.goto(`${host.url}#/homework?d=${data}`);
    await see(page, answer);
  }
});

test("a kept list comes back by its name, and goes into the export with the homework", async (t) => {
  const { open, host } = await start(t, server);
  const page = await open("sheets", NARROW);
  await page.getByLabel("Spelling list").fill("English,French\ndog,chien\ncat,chat");
  await click(page, "French");
  await page.getByLabel("Name to keep it under").fill("Pets");
  await click(page, "Keep");
  await page.goto(`${host.url}homework`);
  await choose(page, "Your kept lists", "Pets");
  await see(page, "2 words · 2 clues");
  await review(page, "homework", NARROW);
  await click(page, "Make the link");
  await heading(page, "0 hand-ins");
  await page.goto(`${host.url}past`);

  for (const file of [await exported(page), readFileSync("tests/fixtures/history-export-2-browser-2.json")]) {
    const other = await open("past", DESKTOP);
    await openFile(other, "history.json", file);
    await see(other, "Its lists and homework are here too.");
    await other.goto(`${host.url}sheets`);
    await choose(other, "Your kept lists", "Pets");
    await other.locator(".cell[data-role=word]", { hasText: "chien" }).waitFor();
    await other.goto(`${host.url}homework`);
    await heading(other, "Homework that you have set");
  }
});
