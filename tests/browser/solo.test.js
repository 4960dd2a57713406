import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { DESKTOP, PHONE, RICH, click, copied, finger, guess, middles, review, see, start } from "./support.js";

const CHALLENGE = `/?board=${RICH}&seconds=900`;
const entry = (page) => page.getByLabel("Your word").inputValue();

test("by touch: taps, a fast diagonal drag, and both together", async (t) => {
  const page = await (await start(t)).open(CHALLENGE, PHONE);
  await review(page, "challenge");
  await page.getByRole("button", { name: "Start" }).tap();
  const drag = await finger(page);

  for (const { x, y } of await middles(page, 0, 1, 5, 2, 3)) await page.touchscreen.tap(x, y);
  assert.equal(await entry(page), "STING");
  assert.deepEqual(await page.locator("[data-order]").evaluateAll((dice) => dice.map((die) => die.dataset.order)), [
    "1",
    "2",
    "4",
    "5",
    "3",
  ]);
  assert.equal(await page.locator("polyline").getAttribute("points"), "0.5,0.5 1.5,0.5 1.5,1.5 2.5,0.5 3.5,0.5");
  await review(page, "play");
  await drag(3);
  await see(page, "STING +2");

  await drag(0, 15);
  await see(page, "SILO +1");
  await drag(9);
  await drag(6, 5, 2);
  await see(page, "RAIN +1");
  await drag(0, 1, 2);
  await see(page, "STN: not in the dictionary.");
  assert.equal(await entry(page), "");

  await page.getByRole("button", { name: "Finish" }).tap();
  await page.getByRole("button", { name: /^relating/ }).tap();
  await see(page, "relate (verb)");
  assert.equal(await page.locator("[data-order]").count(), 8);
  await page.evaluate(() => scrollTo(0, 0));
  await review(page, "reveal");
});

test("a tap counts straight after a flick", async (t) => {
  const page = await (await start(t)).open(CHALLENGE, PHONE);
  await page.getByRole("button", { name: "Start" }).tap();
  const drag = await finger(page);
  const { x, y } = await page.getByRole("button", { name: "Turn the board" }).boundingBox();
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const corner of ["D", "P", "E", "T"]) {
    await drag(0, 1, 2, 3);
    await page.touchscreen.tap(x + 20, y + 20);
    await page.getByRole("button", { name: `${corner}, row 1, column 2` }).waitFor();
  }
});

test("by mouse: a wide diagonal, a step back, typing on, a turned board and a reload", async (t) => {
  const page = await (await start(t)).open(CHALLENGE, DESKTOP);
  await click(page, "Start");
  const drag = async (points) => {
    await page.mouse.move(points[0].x, points[0].y);
    await page.mouse.down();
    for (const { x, y } of points) await page.mouse.move(x, y);
    await page.mouse.up();
  };
  const [s, side, i, l, o] = await middles(page, 0, 1, 5, 10, 15);
  const overTheSideDie = { x: s.x + (side.x - s.x) * 0.7, y: s.y + (side.x - s.x) * 0.35 };
  await drag([s, overTheSideDie, i, l, o]);
  await see(page, "SILO +1");
  await drag(await middles(page, 9, 6, 7, 6, 5, 2));
  await see(page, "RAIN +1");

  for (const point of await middles(page, 14, 15)) await drag([point]);
  await page.keyboard.type("s");
  await drag(await middles(page, 7));
  await click(page, "Enter");
  await see(page, "POSE +1");

  await click(page, "Turn the board");
  assert.equal((await page.locator(".die").allTextContents()).join(""), "SDESERITPLANOSEG");
  await page.reload();
  await see(page, "3 words");
  await guess(page, "silo", "SILO: already found.");
  await guess(page, "gore", "you can trace G, but no O touches its end");
});

test("by keyboard alone, from the first page to the past rounds", async (t) => {
  const page = await (await start(t)).open("/", DESKTOP);
  const tabTo = async (name) => {
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    for (let tabs = 0; !(await focused()).startsWith(name); tabs++) {
      assert.ok(tabs < 400, `${name} cannot be reached`);
      await page.keyboard.press("Tab");
    }
  };
  const press = async (name) => (await tabTo(name), page.keyboard.press("Enter"));
  await see(page, "Daily board");
  await press("Settings");
  await review(page, "home");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await see(page, "Casual bot");
  for (const step of ["starts at the", "starts with", "The word is"]) {
    await press("Hint");
    await see(page, step);
  }
  const word = (await page.getByRole("status").textContent()).match(/(\w+)\.$/)[1];
  await page.keyboard.type(`${word.toLowerCase()}\n`);
  await see(page, `${word} +`);

  const faces = await page.locator(".die").allTextContents();
  await tabTo(`${faces[0]}, row 1, column 1`);
  for (const key of ["Space", "ArrowRight", "ArrowDown", "Space"]) await page.keyboard.press(key);
  assert.equal(await entry(page), (faces[0] + faces[5]).toUpperCase());
  await page.keyboard.press("Escape");
  await press("Finish");
  await see(page, "Common words: 1 of");
  await press("Home");
  await press("Your past rounds");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await see(page, "Play this board again");
  await review(page, "past");
});

test("a challenge link carries an odd board and its rules", async (t) => {
  const { open } = await start(t);
  const first = await open("/?board=A+TH+E/Qu+I+T/S+_+R&rules=word-hunt&seconds=0&min_length=4", DESKTOP);
  await click(first, "Start");
  await click(first, "Finish");
  await click(first, "Challenge: copy a link to this board");
  const second = await open(await copied(first), PHONE);
  await click(second, "Start");
  await guess(second, "the", "THE: too short");
  await guess(second, "their", "THEIR +800");
  assert.deepEqual(await second.locator(".die").allTextContents(), ["A", "Th", "E", "Q", "I", "T", "S", "", "R"]);
  assert.equal(new URL(await copied(first)).searchParams.get("board"), "a,th,e/q,i,t/s,.,r");
});

test("the daily board is the same for all, has a streak, and gives no word away", async (t) => {
  const { open } = await start(t);
  const pages = [await open("/", PHONE), await open("/", DESKTOP)];
  // What the first format stored, moved up to yesterday.
  const stored = JSON.parse(readFileSync("tests/fixtures/browser-1.json", "utf8"));
  await pages[0].evaluate((old) => {
    const today = Math.floor((Date.now() - new Date().getTimezoneOffset() * 60_000) / 86_400_000);
    localStorage.setItem("boggle.1", JSON.stringify({ ...old, days: [today - 4, today - 2, today - 1] }));
  }, stored);
  const boards = [];
  for (const page of pages) {
    await click(page, "Play today’s");
    await see(page, "0 words");
    boards.push(await page.locator(".die").allTextContents());
  }
  assert.deepEqual(boards[0], boards[1]);
  await click(pages[0], "Finish");
  await see(pages[0], "Streak: 3 days");
  await review(pages[0], "daily");
  await click(pages[0], "Copy result");
  assert.match(await copied(pages[0]), /^Boggle [\d-]+\n0 points, 0 words\n[^a-z]+Streak: 3$/);
  await pages[0].goto(new URL("/past", pages[0].url()).href);
  await pages[0].getByText(stored.past[0].outcome).click();
  await see(pages[0], stored.past[0].words[0].word);
});
