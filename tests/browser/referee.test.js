// A game at the table: its words picked as they are read out, and its rounds and players changed afterwards.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { BOGGLE, server } from "./hosts.js";
import { start } from "./start.js";
import { DESKTOP, NARROW, RICH, click, diceOf, heading, review, saved, see, stored, wideFont } from "./support.js";

const card = (page, number) => page.getByRole("group", { name: `Player ${number}` });
const totals = async (page) =>
  (await page.locator(".totals li").allInnerTexts()).map((row) => row.replace(/\s+/g, " "));

/** Enters a round, with the words of each player by their number, and scores it. */
async function play(page, board, words) {
  await page.getByRole("textbox", { name: "Board" }).fill(board);
  for (const [number, text] of Object.entries(words))
    await card(page, number).getByLabel("Words", { exact: true }).fill(text);
  await click(page, "Score the round");
  await page.locator(".judged").waitFor();
}

/** Taps what a selector finds with some text, if that is wholly on the screen with no scrolling. */
async function tapIfSeen(page, selector, text) {
  const spot = await page.locator(selector).evaluateAll((all, text) => {
    const box = all.find((element) => element.textContent.toLowerCase() === text)?.getBoundingClientRect();
    return (
      box &&
      box.top >= 0 &&
      box.bottom <= innerHeight &&
      scrollY === 0 && [box.x + box.width / 2, box.y + box.height / 2]
    );
  }, text);
  if (spot) await page.touchscreen.tap(...spot);
  return Boolean(spot);
}

test("four lists of 25 words take at most four taps a word, at 320 px", async (t) => {
  const solved = JSON.parse(execFileSync(BOGGLE, ["solve", RICH, "--clean", "--format", "json"]));
  const common = solved.words.filter(({ common }) => common).map(({ word }) => word);
  const lists = [3, 7, 11, 13].map((step, player) =>
    Array.from({ length: 25 }, (_, at) => common[(player * 50 + at * step * 3) % common.length]),
  );
  const page = await (await start(t, server)).open("referee", NARROW, wideFont);
  await page.getByLabel("Row 1, column 1").tap();
  await page.keyboard.type(RICH.replaceAll("/", ""));
  assert.equal(await diceOf(page), RICH);
  await click(page, "Add a player");
  await click(page, "Add a player");
  await click(page, "Pick words as they are read out");
  await heading(page, "Pick words");

  const taps = [];
  for (const [player, words] of lists.entries()) {
    await page.getByRole("button", { name: `Player ${player + 1} · 0` }).tap();
    for (const word of words) {
      let letters = 0;
      while (!(await tapIfSeen(page, ".offered .chip", word)))
        assert.ok(await tapIfSeen(page, ".keys button", word[letters++]), word);
      taps.push(letters + 1);
    }
  }
  t.diagnostic(
    `${taps.reduce((sum, count) => sum + count)} taps for ${taps.length} words, at most ${Math.max(...taps)}`,
  );
  assert.ok(Math.max(...taps) <= 4);
  assert.deepEqual(
    Object.values((await stored(page, "referee.3")).rounds[0].words),
    lists.map((words) => words.join(" ")),
  );

  await page.reload();
  await page.getByLabel("First letters").fill("zorb");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: `Remove ${lists[0][0]}`, exact: true }).click();
  await page.getByLabel("First letters").fill("st");
  await page.evaluate(() => scrollTo(0, 0));
  await review(page, "picker", NARROW);
  await click(page, "Score the round");
  await see(page, "zorb: not in the dictionary");
});

test("totals follow a player, any round can be corrected, a word can be allowed, and the scores saved", async (t) => {
  const page = await (await start(t, server)).open("referee", DESKTOP);
  await card(page, 1).getByLabel("Name").fill("Red");
  await play(page, RICH, { 1: "sting tsei", 2: "drain" });
  await click(page, "Next round");
  await card(page, 1).getByLabel("Name").fill("=Blue");
  await click(page, "Remove Player 2");
  await click(page, "Add a player");
  await card(page, 3).getByLabel("Name").fill("Red");
  await play(page, "tse/xai", { 1: "sat", 3: "tsei" });
  assert.deepEqual(await totals(page), ["=Blue 2 + 1 3", "Player 2 2 + 0 2", "Red 0 + 0 0"]);

  await click(page, "Allow it: tsei");
  await see(page, "3 + 1");
  assert.deepEqual(await totals(page), ["=Blue 3 + 1 4", "Player 2 2 + 0 2", "Red 0 + 1 1"]);

  await click(page, "Next round");
  await click(page, "Open round 1");
  await heading(page, "=Blue wins round 1");
  await click(page, "Edit words");
  await card(page, 2).getByLabel("Words", { exact: true }).fill("drain rain sting");
  await click(page, "Open round 3");
  await heading(page, /^Round 3/);
  assert.equal(await card(page, 2).count(), 0);
  assert.equal(
    await saved(page, "Save the scores"),
    "\ufeffName,Total,Round 1,Round 2\nPlayer 2,3,3,0\n'=Blue,2,1,1\nRed,1,0,1\n",
  );
});

test("empty cards beside a table of seven are no players", async (t) => {
  const page = await (await start(t, server)).open("referee", DESKTOP);
  await page.getByText("A class from a spreadsheet").click();
  await page.locator("#table").fill(["Name,Words", ...[..."ABCDEFG"].map((name) => `Table ${name},sting`)].join("\n"));
  await play(page, RICH, {});
  assert.equal(await page.locator(".player").count(), 7);
  await see(page, "scores for neither");
});

test("a round keeps its own handicaps and its own table, and a player can come back", async (t) => {
  const page = await (await start(t, server)).open("referee", DESKTOP);
  await card(page, 1).getByLabel("Handicap").check();
  await play(page, RICH, { 1: "at is", 2: "rain" });
  await click(page, "Next round");
  await card(page, 1).getByLabel("Handicap").uncheck();
  await click(page, "Remove Player 2");
  await click(page, "Bring back Player 2");
  await page.getByText("A class from a spreadsheet").click();
  await page.locator("#table").fill("Name,Words\nRed,sting rain");
  await click(page, "Open round 1");
  await heading(page, "Player 1 wins round 1");
  assert.deepEqual(await totals(page), ["Player 1 2", "Player 2 1"]);

  await click(page, "Back to round 2");
  await page.getByLabel("Row 1, column 1").pressSequentially("qui");
  assert.match(await diceOf(page), /^qui\//);
  await click(page, "Score the round");
  await see(page, "A die has no letter yet");
  await play(page, RICH, { 2: "drain" });
  await click(page, "Edit words");
  await page.getByText("A class from a spreadsheet").click();
  await page.locator("#table").fill("Name,Words\nRed,rain");
  await play(page, RICH, {});
  assert.deepEqual(await totals(page), ["Player 2 1 + 2 3", "Player 1 2 + 0 2", "Red 0 + 1 1"]);
});
