// Texts that are easy to misread, as the page reads them. `tests/program/reading.rs` has them in the terminal.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { server } from "./hosts.js";
import { start } from "./start.js";
import { DESKTOP, NARROW, choose, click, diceOf, heading, openFile, review, see, stored } from "./support.js";

const CASES = JSON.parse(readFileSync("tests/fixtures/reading-cases.json", "utf8"));

const press = (page, name) => page.getByRole("button", { name, exact: true }).press("Enter");
const boardField = (page) => page.getByRole("textbox", { name: "Board" });

/** The cells that are shown with some role, once the reading has caught up with the text. */
async function cells(page, role) {
  await page.locator(".reading:not([data-stale]) .lines").waitFor();
  return page.locator(`.cell[data-role=${role}] bdi`).allTextContents();
}

/** Checks that there is a question if there should be, and answers it. */
async function settle(page, { text, button, note }) {
  await cells(page, "word");
  assert.equal(await page.locator(".question").count(), button ? 1 : 0, text);
  if (button) await press(page, button);
  if (note) await see(page, note);
}

/** The text of the first sheet, on one line. */
async function sheet(page) {
  await press(page, "Make sheets");
  await page.locator(".made:not([data-stale]) svg").first().waitFor();
  const lines = await page.locator(".pages svg").first().locator("text").allTextContents();
  return lines.join(" ").replaceAll("\u00a0", " ");
}

test("a spelling list is shown as it is read, and no clue shows an answer", async (t) => {
  const page = await (await start(t, server)).open("sheets", DESKTOP);
  await page.getByLabel("Title").fill("Week 5");
  await page.getByText("Settings").click();
  await page.getByLabel("Spelling list").fill("cat");
  await choose(page, "Hints", "Clues");
  for (const one of CASES.lists) {
    await page.getByLabel("Spelling list").fill(one.text);
    await choose(page, "Language", one.language ?? "en");
    await settle(page, one);
    const words = one.words.split("|");
    assert.deepEqual(await cells(page, "word"), words, one.text);
    const printed = await sheet(page);
    assert.ok(printed.startsWith(one.title ?? "Week 5"), printed);
    const clues = printed.slice(printed.indexOf(" 1. ")).split("Goals")[0];
    for (const clue of one.clues ?? []) assert.ok(clues.includes(clue), clues);
    for (const word of [...words, ...(one.unseen ?? [])]) assert.ok(!clues.toLowerCase().includes(word), clues);
  }
});

test("one tap makes a line the title, leaves it out, swaps the columns or takes the list's language", async (t) => {
  const page = await (await start(t, server)).open("sheets", NARROW);
  await page.getByLabel("Spelling list").fill("Animals\ndog - perro\ncat - gato\ncub - año");
  await click(page, "Make sheets");
  await page.locator(".question:focus").waitFor();
  assert.equal(await page.locator(".pages").count(), 0);
  await review(page, "reading", NARROW);
  await click(page, "Line 1 is the title");
  await click(page, "Leave out line 3");
  assert.deepEqual(
    [await cells(page, "word"), await cells(page, "clue")],
    [
      ["dog", "cub"],
      ["perro", "año"],
    ],
  );
  await click(page, "perro");
  await click(page, "Switch to Spanish");
  assert.deepEqual(
    [await cells(page, "word"), await cells(page, "clue")],
    [
      ["perro", "año"],
      ["dog", "cub"],
    ],
  );
  assert.match(await sheet(page), /^Animals.* Ñ .*☐ perro ☐ año/);

  await page.getByLabel("Spelling list").fill("Animals\ncow - vaca\ndog - perro\ncat - gato\ncub - año\nhen - gallina");
  assert.deepEqual(await cells(page, "word"), ["vaca", "perro", "año", "gallina"]);

  // What was said of one list says nothing of the next.
  await page.getByLabel("Spelling list").fill("sol - sun\nmar - sea\nluz - light");
  assert.deepEqual(await cells(page, "word"), ["sol", "mar", "luz"]);
});

test("a file in another format, or in a code page that is guessed wrongly, is refused by name", async (t) => {
  const page = await (await start(t, server)).open("sheets", DESKTOP);
  await openFile(page, "list.rtf", Buffer.from("{\\rtf1\\ansi\nplanet\\par\n}"));
  await see(page, "list.rtf is RTF");
  await openFile(page, "list.txt", Buffer.from("m\xb9ka\n\xb3\xb9ka\nksi\xb9\xbfka", "latin1"));
  await see(page, /list.txt is not UTF-8.*save it as UTF-8/i);
  assert.equal(await page.getByLabel("Spelling list").inputValue(), "");
});

test("long sentences put fewer boards on a page", async (t) => {
  const page = await (await start(t, server)).open("sheets", DESKTOP);
  const words = "cat dog hen rat ant bee cow pig fox owl ape elk".split(" ");
  const sentence = (word) => `${word} - The class wrote ${word} on the long board by the door.`;
  await page.getByLabel("Spelling list").fill(words.map(sentence).join("\n"));
  await choose(page, "Hints", "Clues");
  await choose(page, "Boards on a page", "4");
  await sheet(page);
  await see(page, "so that the type is large enough");
});

test("a class's table is shown as it is read, and scored so", async (t) => {
  const page = await (await start(t, server)).open("referee", DESKTOP);
  for (const one of CASES.tables) {
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await boardField(page).fill("euir/panv/lmet/outw");
    await page.getByText("A class from a spreadsheet").click();
    await page.getByLabel("Cells of the spreadsheet").fill(one.text);
    await settle(page, one);
    await press(page, "Score the round");
    await page.locator(".judged").waitFor();
    const { players, rounds } = await stored(page, "referee.3");
    const read = players.map(({ id, name }) => `${name || `Player ${id}`}=${rounds[0].words[id].replaceAll(" ", "+")}`);
    assert.equal(read.join("|").toLowerCase(), one.players.toLowerCase(), one.text);
  }
});

test("every word in a player's box is judged", async (t) => {
  const page = await (await start(t, server)).open("referee", DESKTOP);
  await boardField(page).fill("qite/sran/word/lems");
  for (const { text, count, points } of CASES.boxes) {
    await page.getByLabel("Words", { exact: true }).first().fill(text);
    await press(page, "Score the round");
    await heading(page, "Totals after round 1");
    await page.locator(".judged").waitFor();
    assert.equal(await page.locator(".player :is(.chip, .refused li)").count(), count, text);
    assert.equal(await page.locator(".player .points").textContent(), String(points), text);
    await press(page, "Edit words");
  }
});

test("a pasted board is shown as dice that can be corrected", async (t) => {
  const page = await (await start(t, server)).open("solve", NARROW);
  for (const { text, board, note, error } of CASES.boards.toReversed()) {
    await boardField(page).fill(text);
    if (error) await press(page, "Solve");
    await see(page, note ?? error);
    if (board) assert.equal(await diceOf(page), board.replace("q", "qu"));
  }
  await page.getByLabel("Row 3, column 1").pressSequentially("c");
  await page.keyboard.type("a");
  await press(page, "Solve");
  await see(page, "Common words");
  assert.match(page.url(), /board=qite\/sran\/card$/);
});
