// The solver, the referee and its timer.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { test } from "node:test";

import { BOGGLE, server, site } from "./hosts.js";
import { start } from "./start.js";
import {
  DESKTOP,
  NARROW,
  PHONE,
  RICH,
  click,
  copied,
  follow,
  heading,
  installed,
  isKept,
  openFile,
  review,
  see,
  withTools,
} from "./support.js";

const words = (page) => page.locator(".chip > span:first-child").allTextContents();
const totals = async (page) =>
  (await page.locator(".totals li").allInnerTexts()).map((row) => row.replace(/\s+/g, " "));
const boardField = (page) => page.getByRole("textbox", { name: "Board" });

async function solve(page, board) {
  await boardField(page).fill(board);
  await click(page, "Solve");
}

async function typeUp(page, number, words, name) {
  const card = page.getByRole("group", { name: `Player ${number}` });
  if (name) await card.getByLabel("Name").fill(name);
  await card.getByLabel("Words", { exact: true }).fill(words);
}

for (const hosting of [server, site]) {
  test(`${hosting.name}: a board is solved and filtered, and its link carries it`, async (t) => {
    const { open } = await start(t, hosting);
    const page = await open("", NARROW);
    await follow(page, "Solve a board");
    await solve(page, "cat\nst");
    await see(page, /row 2 has 2 tiles, not 3/i);
    await page.reload();
    assert.equal(await boardField(page).inputValue(), "cat\nst");

    await solve(page, "C A T\nS T X");
    await heading(page, /words · \d+ points/);
    const listed = JSON.parse(execFileSync(BOGGLE, ["solve", "cat/stx", "--clean", "--format", "json"])).words;
    const all = await words(page);
    assert.deepEqual([...all].sort(), listed.map(({ word }) => word).sort());
    assert.ok(all[0].length > 3 && all.indexOf("cat") < all.indexOf("tas"), String(all));
    await page.getByLabel("Length").selectOption("3 letters");
    await page.getByLabel("Contains").fill("AT");
    assert.deepEqual(
      await words(page),
      all.filter((word) => word.length === 3 && word.includes("at")),
    );
    // Either T can end "cat", and the path that shows is the one through the chosen die.
    for (const place of ["row 1, column 3", "row 2, column 2"]) {
      await page.getByRole("button", { name: `T, ${place}` }).press("Space");
      await page.getByRole("button", { name: /^cat / }).press("Enter");
      await see(page, `row 1, column 2; ${place}.`);
    }
    await see(page, "pet that purrs");
    if (hosting === site) await review(page, "solve", NARROW);
    await page.getByRole("button", { name: "X, row 2, column 3" }).tap();
    await see(page, `Shown: 0 of ${all.length}`);
    await click(page, "Any die");
    assert.ok((await words(page)).includes("cat"));

    await click(page, "Copy link");
    assert.equal(await copied(page), page.url());
    assert.match(page.url(), /\/solve\?board=cat\/stx$/);
    const french = await open(page.url(), { ...DESKTOP, locale: "fr" });
    await heading(french, `${all.length} mots`);
    await french.getByRole("textbox", { name: "Grille" }).fill("cat\nst");
    await click(french, "Résoudre");
    await see(french, "a rangée 2 a une longueur de 2");
  });

  test(`${hosting.name}: the referee judges rounds, and keeps the totals`, async (t) => {
    const page = await (await start(t, hosting)).open("", NARROW);
    await follow(page, "Referee a game");
    await boardField(page).fill(RICH);
    await click(page, "Score the round");
    await see(page, "Give the words of at least one player.");
    await typeUp(page, 1, "sting rain london zoo", "<b>Ann");
    await typeUp(page, 2, "STING", "Bo");
    await page.reload();
    await page.locator(".grid:not([inert])").waitFor();
    if (hosting === site) await review(page, "referee", NARROW);
    await click(page, "Score the round");
    await heading(page, "<b>Ann wins round 1");
    await see(page, "london: not in the dictionary; it is a name.");
    await see(page, "zoo: not on the board");
    await page
      .getByRole("button", { name: /sting.*cancelled/ })
      .first()
      .click();
    await see(page, "cancelled; Bo found it too");
    await page.locator("section", { hasText: "nobody found" }).getByRole("button").first().click();
    assert.ok((await page.locator(".die[data-order]").count()) >= 7);

    await click(page, "Edit words");
    await typeUp(page, 2, "sting drain");
    await click(page, "Score the round");
    await heading(page, "Bo wins round 1");
    await click(page, "Next round");
    assert.deepEqual(await totals(page), ["Bo 2", "<b>Ann 1"]);
    await boardField(page).fill("cat/stx");
    await typeUp(page, 1, "cat cats");
    await page.getByText("A class from a spreadsheet").click();
    await openFile(page, "class.xlsx", Buffer.from("PK\x03\x04\0\0"));
    await see(page, "That file cannot be read.");
    await openFile(page, "class.csv", Buffer.from("Name,Words\r\nZoé,cat\r\n", "latin1"));
    await see(page, "class.csv is not all UTF-8, and was read as windows-1252");
    await click(page, "Score the round");
    await heading(page, "wins round 2");
    await page.reload();
    await heading(page, "Totals after round 2");
    assert.deepEqual(await totals(page), ["<b>Ann 1 + 1 2", "Bo 2 + 0 2", "Zoé 0 + 0 0"]);
    if (hosting === site) await review(page, "verdicts", NARROW);
    await click(page, "Next round");
    await page.getByRole("button", { name: "New game" }).press("Enter");
    await heading(page, /^Round 1/);
    assert.deepEqual(await totals(page), []);
  });
}

test("the largest board draws a batch of its words, and a link names other rules and another language", async (t) => {
  const { open, host } = await start(t, server);
  const page = await open(`solve?board=${"stareniolpdceatrsegnimadeorsletuhb".repeat(5).slice(0, 144)}`, NARROW);
  await heading(page, /\d,\d{3} words/);
  const first = await words(page);
  assert.equal(first.length, 300);
  await page.getByRole("button", { name: "Show more" }).first().press("Enter");
  assert.deepEqual((await words(page)).slice(0, 150), first.slice(0, 150));
  assert.ok((await words(page)).length > 300 && (await page.locator(".chip:focus").count()) === 1);
  await solve(page, "a".repeat(169));
  await see(page, "past the limit of 12 rows and columns");

  await page.getByText("Settings").click();
  await page.getByLabel("Language").selectOption("Español");
  await page.getByLabel("Rules").selectOption("Big, 5×5");
  await solve(page, "casa\nxxxs");
  await see(page, "casas");
  assert.equal(page.url(), `${host.url}solve?board=casa/xxxs&language=es&rules=big`);

  await page.goto(`${host.url}?board=${RICH}&seconds=900`);
  await click(page, "Start");
  await page.getByLabel("Your word").waitFor();
  await page.goto(`${host.url}solve?board=${RICH}`);
  await see(page, "once your round is over");
});

test("the timer pauses, runs on through a reload, and says when time is up", async (t) => {
  const page = await (await start(t, server)).open("referee", NARROW, (context) => context.clock.setFixedTime(1e12));
  const shows = async (seconds, time) => {
    await page.clock.setFixedTime(1e12 + seconds * 1000);
    await page.getByRole("timer").getByText(time).waitFor();
  };
  await follow(page, "Timer");
  await shows(0, "3:00");
  await page.getByLabel("Clock").selectOption("2:00");
  await click(page, "Start");
  await shows(30, "1:30");
  await page.getByRole("button", { name: "Pause" }).press("Space");
  await shows(100, "1:30");
  await page.keyboard.press("Space");
  await page.reload();
  await shows(185, "0:05");
  await shows(191, "0:00");
  await see(page, "Time is up!");
  await review(page, "timer", NARROW);
  await click(page, "Reset");
  await shows(191, "2:00");
});

test("what the first version stored opens, and all three tools work offline", async (t) => {
  const { open, host } = await start(t, site);
  const page = await open("", PHONE, withTools);
  await follow(page, "Solve a board");
  await click(page, "Solve");
  await see(page, "casas");
  await page.goto(`${host.url}#/sheets`);
  await see(page, "The _______ hissed.");
  await installed(page);
  const version = readdirSync(host.folder).find((name) => name.startsWith("web-"));
  for (const file of ["classroom.js", "classroom_bg.wasm"]) await isKept(page, `${version}/site/${file}`);

  host.kill();
  await page.context().setOffline(true);
  await page.reload();
  await see(page, "The _______ hissed.");
  await page.goto(`${host.url}#/referee`);
  await heading(page, "Ann wins round 2");
  assert.deepEqual(await totals(page), ["Bo 7 + 2 9", "Ann 1 + 3 4"]);
  await page.goto(`${host.url}#/referee?timer`);
  await see(page, "1:05");
  await page.goto(`${host.url}#/solve?board=cat/stx`);
  await see(page, "cats");
});
