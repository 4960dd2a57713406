// Duels by link, between browsers that share nothing.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { BOGGLE, onBothHosts, site } from "./hosts.js";
import { start } from "./start.js";
import {
  DESKTOP,
  NARROW,
  PHONE,
  RICH,
  allowsRudeWords,
  click,
  copied,
  exported,
  follow,
  guess,
  heading,
  isNewcomer,
  openFile,
  pastRounds,
  review,
  see,
  stored,
} from "./support.js";

const LINKS = JSON.parse(readFileSync("tests/fixtures/duel-links-1.json", "utf8"));
const BO = "<b>Bo</b>";
const tally = (page) => page.locator(".tally-of-duel p").allTextContents();
const listed = (page, title) => page.locator(`section:has(h2:text("${title}")) .chip [lang]`).allTextContents();

/** The common words of the round in play that score one point. */
async function shortWords(page) {
  await page.getByLabel("Your word").waitFor();
  const { board, rules } = Object.values(await stored(page, "round.1")).find(({ live }) => live).challenge;
  const line = ["solve", board, "--rules", rules, "--clean", "--format", "json"];
  const { words } = JSON.parse(execFileSync(BOGGLE, line, { encoding: "utf8" }));
  return words.filter(({ common, points }) => common && points === 1).map(({ word }) => word);
}

/** Finds some of those, and finishes. */
async function play(page, from, to) {
  const words = (await shortWords(page)).slice(from, to);
  for (const word of words) await guess(page, word);
  await click(page, "Finish");
  return words;
}

/** Sends a link under a name, and gives it. */
async function send(page, name, label) {
  await page.getByLabel("Your name").fill(name);
  await click(page, label);
  await see(page, "Paste the link into a message");
  return (await copied(page)).split("\n").at(-1);
}

/** Opens a link afresh, as a tap in a chat does. */
async function tap(page, link) {
  await page.goto("about:blank");
  await page.goto(link);
}

onBothHosts(
  "three duels in turn and a third player's answer: all see the same scores and tally",
  async (t, hosting) => {
    const { open, host } = await start(t, hosting);
    const ann = await open(`?board=${RICH}&seconds=900&opponent=casual`, NARROW);
    await click(ann, "Start");
    const anns = await play(ann, 0, 5);
    await click(ann, "Duel a friend");
    await heading(ann, "Can a friend beat your 5 words?");
    await review(ann, "duel-new", NARROW);
    const first = await send(ann, "Ann", "Send the link");
    assert.ok(first.startsWith(`${host.url}#/duel?d=1.`) && first.length < 200, first);

    const bo = await open(first, NARROW, isNewcomer);
    await heading(bo, "Ann has played a board.");
    const shown = (await bo.locator("main").textContent()).split(/\W+/);
    assert.deepEqual(
      anns.filter((word) => word.length > 3 && shown.includes(word)),
      [],
    );
    await review(bo, "duel-invited", NARROW);
    await click(bo, "Start");
    await click(bo, "Skip");
    await click(bo, "Start");
    assert.equal(await bo.getByText("bot").count(), 0);
    const bos = await play(bo, 3, 7);
    await heading(bo, "Ann wins, 3 to 2");
    const lists = async (page, friend) =>
      Promise.all(["Only you", `Only ${friend}`, "Found by both"].map(async (it) => (await listed(page, it)).sort()));
    const expected = [bos.slice(2), anns.slice(0, 3), anns.slice(3)].map((words) => words.sort());
    assert.deepEqual([await lists(bo, "Ann"), await tally(bo)], [expected, ["0 You", "1 Ann"]]);
    await review(bo, "duel-result", NARROW);
    await click(bo, "Play the next board");
    await play(bo, 0, 4);
    const second = await send(bo, BO, "Send your reply");

    for (let times = 0; times < 2; times++) {
      await tap(ann, second);
      await heading(ann, "You win, 3 to 2");
      assert.deepEqual(await tally(ann), ["1 You", `0 ${BO}`]);
    }
    assert.deepEqual(await lists(ann, BO), [expected[1], expected[0], expected[2]]);
    await click(ann, "Start");
    await play(ann, 3, 5);
    await heading(ann, `${BO} wins, 3 to 1`);
    await click(ann, "Play the next board");
    await play(ann, 0, 2);
    const third = await send(ann, "Ann", "Send your reply");

    await tap(bo, third);
    await heading(bo, "You win, 3 to 1");
    assert.deepEqual(await tally(bo), ["1 You", "1 Ann"]);
    await click(bo, "Start");
    await play(bo, 1, 3);
    await heading(bo, "A draw, 1 to 1");
    await click(bo, "Send only the result");
    const fourth = await send(bo, BO, "Send the link");
    await tap(ann, fourth);
    await heading(ann, "A draw, 1 to 1");
    assert.deepEqual(await tally(ann), ["1 You", "1 Draws", `1 ${BO}`]);
    await tap(bo, third);
    await heading(bo, "A draw, 1 to 1");
    assert.deepEqual(await tally(bo), ["1 You", "1 Draws", "1 Ann"]);
    await heading(bo, "Waiting for their reply");

    const cy = await open(second, DESKTOP);
    await heading(cy, `This reply is from ${BO}, to Ann.`);
    await click(cy, "I am someone else");
    await heading(cy, `${BO} has played a board.`);
    assert.equal(await cy.locator(".chip, .tally-of-duel").count(), 0);
    await tap(cy, first);
    await click(cy, "Start");
    await play(cy, 0, 9);
    await heading(cy, "You win, 4 to 0");
    await click(cy, "Send only the result");
    await tap(ann, await send(cy, "Cy", "Send the link"));
    await heading(ann, "Cy wins, 4 to 0");
    assert.deepEqual(await tally(ann), ["0 You", "1 Cy"]);

    await tap(ann, first);
    await heading(ann, "This is your own link");
    await follow(ann, "Home");
    await follow(ann, "Your turn in duels: 2");
    const rows = [`CyYour turn0 : 1`, `${BO}Your turn1 : 1`];
    assert.deepEqual(await ann.locator(".duel-row").allTextContents(), rows);
    await review(ann, "duels", NARROW);
    assert.ok(!host.asked?.some((path) => path.includes("?d=")));

    await follow(ann, "Home");
    await pastRounds(ann);
    const moved = await open(hosting === site ? "#/past" : "past", DESKTOP);
    await openFile(moved, "history.json", await exported(ann));
    await see(moved, "3 rounds added.");
    await follow(moved, "Home");
    await follow(moved, "Your turn in duels: 2");
    assert.deepEqual(await moved.locator(".duel-row").allTextContents(), rows);
  },
);

test("a duel on the daily puzzle is the friend's daily too, and one that they have played is scored at once", async (t) => {
  const { open } = await start(t, site);
  const [ann, early] = await Promise.all([open("", PHONE), open("", PHONE)]);
  await click(ann, "Daily puzzle");
  await play(ann, 0, 3);
  await click(ann, "Duel a friend");
  const link = await send(ann, "Ann", "Send the link");

  const bo = await open(link, PHONE);
  await click(bo, "Start");
  await guess(bo, (await shortWords(bo))[4]);
  await tap(bo, link);
  await click(bo, "Go on with your round");
  await click(bo, "Finish");
  await heading(bo, "Ann wins, 3 to 1");
  await follow(bo, "Home");
  await see(bo, "Streak: 1 day");

  await click(early, "Daily puzzle");
  for (let stage = 0; stage < 3; stage++) await early.getByRole("button", { name: "Hint" }).click();
  const hinted = (await early.getByText("The word is").textContent()).match(/(\w+)\.$/)[1];
  await guess(early, hinted);
  await click(early, "Finish");
  await see(early, "Streak: 1 day");
  await tap(early, link);
  await heading(early, "Ann wins, 3 to 0");
});

test("a phone's share sheet gets the link, and closing it sends nothing", async (t) => {
  const page = await (
    await start(t, site)
  ).open(`?board=${RICH}`, PHONE, (context) =>
    context.addInitScript(() => {
      window.shared = [];
      navigator.share = async ({ text }) => {
        if (window.shared.push(text) === 1) throw new DOMException("", "AbortError");
      };
    }),
  );
  await click(page, "Start");
  await click(page, "Finish");
  await click(page, "Duel a friend");
  await page.getByLabel("Your name").fill("Ann");
  await click(page, "Send the link");
  await page.waitForFunction(() => window.shared.length === 1);
  assert.equal(await page.getByText(/Paste the link|Copied/).count(), 0);
  await click(page, "Send the link");
  await see(page, "Paste the link into a message");
  assert.match((await page.evaluate(() => window.shared))[1], /Can you beat me\?\nhttp.*#\/duel\?d=1\.[\w-]+z$/);
});

test("a reply whose share sheet is closed is not an answer, though its link is known as one's own", async (t) => {
  const page = await (
    await start(t, site)
  ).open(`#/duel?d=${LINKS.first}`, PHONE, (context) =>
    context.addInitScript(() => {
      navigator.share = async ({ text }) => {
        window.shared = text;
        if (!window.sends) throw new DOMException("", "AbortError");
      };
    }),
  );
  const invitation = page.url();
  const share = async (sends) => {
    await page.evaluate((sends) => Object.assign(window, { sends, shared: undefined }) && null, sends);
    await page.getByLabel("Your name").fill("Bo");
    await click(page, "Send the link");
    return (await (await page.waitForFunction(() => window.shared)).jsonValue()).split("\n").at(-1);
  };
  await click(page, "Start");
  await play(page, 0, 2);
  await click(page, "Send only the result");
  await tap(page, await share(false));
  await heading(page, "This is your own link");
  await follow(page, "Home");
  await see(page, "Your turn in duels: 1");
  await tap(page, invitation);
  await page.getByRole("button", { name: "Play the next board" }).waitFor();

  await click(page, "Send only the result");
  await share(true);
  await heading(page, "Waiting for their reply");
  await share(false);
  await tap(page, invitation);
  await heading(page, "Waiting for their reply");
});

onBothHosts("the links of the first format open, and a damaged one says so", async (t, hosting) => {
  const { open } = await start(t, hosting);
  const address = (data) => `#/duel?d=${data}`;
  for (const [prepare, rude] of [
    [undefined, "•••"],
    [allowsRudeWords, "arse"],
  ]) {
    const page = await open(`${address(LINKS.reply)}).`, PHONE, prepare);
    await click(page, "I am Zoë");
    await heading(page, "Bo wins, 6 to 2");
    assert.deepEqual(await listed(page, "Only Bo"), ["sterile", rude]);
  }
  const page = await open("", PHONE);
  for (const [data, message] of [
    [LINKS.first.slice(0, -3), "This link is damaged, or was cut short."],
    [LINKS.first.replace(/(?<=^.{30})./, "-"), "This link is damaged, or was cut short."],
    ["", "This link is damaged, or was cut short."],
    [`9${LINKS.first}`, "This link is from a newer version"],
  ]) {
    await tap(page, new URL(address(data), page.url()).href);
    await see(page, message);
  }
});

test("an exported history of the third form keeps its duels, and its day that was played late", async (t) => {
  const page = await (await start(t, site)).open("#/past", PHONE);
  await openFile(page, "history.json", readFileSync("tests/fixtures/history-export-2-browser-3.json"));
  await see(page, "3 rounds added.");
  assert.deepEqual(await stored(page, "late-day.1"), { "20815.puzzle": true });
  assert.deepEqual(await stored(page, "puzzle-day.1"), {});
  await follow(page, "Home");
  await follow(page, "Your duels");
  await page.locator(".duel-row").click();
  await heading(page, "You found 0 words on the next board.");
  await click(page, "Back to your last result");
  await heading(page, "Zoë wins, 2 to 1");
});
