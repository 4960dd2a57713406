// The page fits small screens, and answers to any mix of finger, mouse and keys.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import { server } from "./hosts.js";
import { start } from "./start.js";
import { DESKTOP, PHONE, RICH, chip, click, cutOff, guess, middles, screenshot, see, wideFont } from "./support.js";

const SIZES = [
  [320, 568],
  [568, 320],
  [640, 320],
];
const BOARDS = { "4x4": RICH, "6x6": "stngab/eiaecd/drlsef/sepogh/ijklmn/opqrst" };

for (const [width, height] of SIZES) {
  test(`at ${width}x${height} the whole board and the clock show, and the result can be read`, async (t) => {
    const { open } = await start(t, server);
    for (const [name, board] of Object.entries(BOARDS)) {
      const device = { ...PHONE, viewport: { width, height }, reducedMotion: "reduce" };
      const page = await open(`?board=${board}&rules=word-hunt&seconds=900&opponent=casual`, device, wideFont);
      await click(page, "Start");
      await guess(page, "relating");
      await guess(page, "relationships", "not on the board");
      await page.getByLabel("Your word").fill("generalisations");
      await screenshot(page, `play-${name}-${width}x${height}`);
      assert.deepEqual(await cutOff(page, ".tray, .clock, .score, h1, .entry, .status, .actions button"), []);
      assert.ok((await page.locator("h1").boundingBox()).height < 25, "the title is on one line");

      await click(page, "Finish");
      await see(page, "Common words");
      await screenshot(page, `result-${name}-${width}x${height}`);
      await (await chip(page, "pose")).click();
      await screenshot(page, `words-${name}-${width}x${height}`);
      assert.deepEqual(await cutOff(page, ".tray"), []);
      const readable = await page.locator("button.chip").evaluateAll(
        (chips) =>
          chips.filter((chip) => {
            const { x, y, width, height } = chip.getBoundingClientRect();
            return chip.contains(document.elementFromPoint(x + width / 2, y + height / 2));
          }).length,
      );
      assert.ok(readable >= 15, `${readable} words can be seen`);
    }
  });
}

test("at 320 pixels, with a wide font, no choice is clipped", async (t) => {
  const page = await (await start(t, server)).open("", { ...PHONE, viewport: { width: 320, height: 568 } }, wideFont);
  await page.getByText("Settings").click();
  await screenshot(page, "settings-320", true);
  const clipped = await page.locator("option").evaluateAll((options) => {
    const pen = document.createElement("canvas").getContext("2d");
    pen.font = getComputedStyle(options[0].parentElement).font;
    return options.filter(({ text, parentElement }) => pen.measureText(text).width > parentElement.clientWidth - 44)
      .length;
  });
  assert.deepEqual([clipped, await page.evaluate(() => document.documentElement.scrollWidth)], [0, 320]);
});

test("Enter takes the word after a click on Hint, and a tap goes on from typed capitals", async (t) => {
  const page = await (await start(t, server)).open("?board=stoa/eixn/sxxx/xxxx", DESKTOP);
  await click(page, "Start");
  await click(page, "Hint");
  await see(page, "starts at the");
  for (const { x, y } of await middles(page, 1, 5, 4)) await page.mouse.click(x, y);
  await page.keyboard.press("Enter");
  await see(page, "TIE +1");

  await page.goto(new URL("/?board=ostx/xxox/xxnx/xxxx", page.url()).href);
  await click(page, "Start");
  await page.getByLabel("Your word").fill("STO");
  const [n] = await middles(page, 10);
  await page.mouse.click(n.x, n.y);
  assert.equal(await page.getByLabel("Your word").inputValue(), "STON");
});

test("by keyboard, a list is one stop, a hint names its place on a turned board, and a dropped word is said", async (t) => {
  const page = await (await start(t, server)).open("?board=cat/zzz&seconds=0", DESKTOP);
  await click(page, "Start");
  await click(page, "Turn the board");
  await click(page, "Hint");
  await see(page, "starts at the C in row 1, column 2.");
  await page.getByLabel("Your word").fill("ca");
  await page.keyboard.press("Escape");
  assert.equal(await page.locator("[aria-live]").textContent(), "CA dropped.");

  await page.goto(new URL(`/?board=${RICH}`, page.url()).href);
  await click(page, "Start");
  await click(page, "Finish");
  // Until the review has come, the first list is one that is folded away, which cannot take the focus.
  await see(page, "Worth learning");
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  const stops = [];
  while (stops.length < 10 && stops.at(-1) !== "Play again") stops.push(await page.keyboard.press("Tab").then(focused));
  assert.equal(stops.at(-1), "Play again");
  const chips = page.locator("button.chip");
  await chips.first().focus();
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  assert.equal(await focused(), await chips.nth(1).textContent());
  assert.match(await page.getByLabel("Meaning").textContent(), /Path: row \d, column \d;/);
});

test("the path of a word far down in a past round is in view", async (t) => {
  const page = await (await start(t, server)).open("", PHONE);
  await page.evaluate(() => {
    const words = Array.from({ length: 150 }, (_, place) => ({ word: `word${place}`, points: 1, path: [[0, 0]] }));
    const round = { id: "1", at: 0, faces: [["A"]], challenge: { board: "a/" }, points: 1, outcome: "Long", words };
    localStorage.setItem("boggle.1", JSON.stringify({ past: [round] }));
  });
  await page.goto(new URL("/past", page.url()).href);
  await page.getByText("Long").click();
  await click(page, "word149");
  assert.deepEqual(await cutOff(page, ".tray"), []);
});

test("content with a text for screen readers comes after a plain one, which older browsers keep", () => {
  const sheets = readdirSync("web", { recursive: true }).filter((name) => name.endsWith(".css"));
  const lines = sheets.flatMap((name) => readFileSync(`web/${name}`, "utf8").split("\n"));
  const pairs = lines.flatMap((line, at) => (/content: .* \/ /.test(line) ? [[lines[at - 1], line]] : []));
  assert.ok(pairs.length > 0);
  for (const [before, line] of pairs) assert.equal(before, line.replace(/ \/ .*/, ";"));
});
