// Playing alone, which is the same on the server and on the site.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { BOGGLE, onBothHosts, server } from "./hosts.js";
import { start } from "./start.js";
import {
  DESKTOP,
  PHONE,
  RICH,
  challengeLink,
  chip,
  choose,
  click,
  copied,
  daily,
  enter,
  finger,
  guess,
  middles,
  openTab,
  pastRounds,
  review,
  see,
} from "./support.js";

const CHALLENGE = `?board=${RICH}&seconds=900`;
const entry = (page) => page.getByLabel("Your word").inputValue();

onBothHosts("by touch: taps, a fast diagonal drag, and both together", async (t, host) => {
  const page = await (await start(t, host)).open(CHALLENGE, PHONE);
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
  await (await chip(page, "relating")).tap();
  await see(page, "relating 11 points");
  await page.locator(".explanation [lang=en]", { hasText: "relat" }).first().waitFor();
  assert.equal(await page.locator("[data-order]").count(), 8);
  await page.evaluate(() => scrollTo(0, 0));
  await review(page, "reveal");
});

onBothHosts("a tap counts straight after a flick", async (t, host) => {
  const page = await (await start(t, host)).open(CHALLENGE, PHONE);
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

onBothHosts("by mouse: a wide diagonal, a step back, typing on, a turned board and a reload", async (t, host) => {
  const page = await (await start(t, host)).open(CHALLENGE, DESKTOP);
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

onBothHosts("by keyboard alone, from the first page to the past rounds", async (t, host) => {
  const page = await (await start(t, host)).open("", DESKTOP);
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
  for (let back = 0; back < 3; back++) await page.keyboard.press("Shift+Tab");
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
  await press("Your progress");
  await see(page, "Missed most often");
  await press("Past rounds");
  await page.locator("summary").waitFor();
  await tabTo("Past rounds");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await see(page, "Play this board again");
  await review(page, "past");
});

onBothHosts("a challenge link carries an odd board and its rules", async (t, host) => {
  const { open } = await start(t, host);
  const first = await open("?board=A+TH+E/Qu+I+T/S+_+R&rules=word-hunt&seconds=0&min_length=4", DESKTOP);
  await click(first, "Start");
  await click(first, "Finish");
  const link = await challengeLink(first);
  const second = await open(link, PHONE);
  await click(second, "Start");
  await guess(second, "the", "THE: too short");
  await guess(second, "their", "THEIR +800");
  assert.deepEqual(await second.locator(".die").allTextContents(), ["A", "Th", "E", "Q", "I", "T", "S", "", "R"]);
  assert.equal(new URL(link).searchParams.get("board"), "a,th,e/q,i,t/s,.,r");
});

onBothHosts("the daily board is the same for all, has a streak, and gives no word away", async (t, host) => {
  const { open } = await start(t, host);
  const pages = [await open("", PHONE), await open("", DESKTOP)];
  // What the first format stored, moved up to yesterday.
  const stored = JSON.parse(readFileSync("tests/fixtures/browser-1.json", "utf8"));
  await pages[0].evaluate((old) => {
    const today = Math.floor((Date.now() - new Date().getTimezoneOffset() * 60_000) / 86_400_000);
    localStorage.setItem("boggle.1", JSON.stringify({ ...old, days: [today - 4, today - 2, today - 1] }));
  }, stored);
  await pages[0].reload();
  const boards = [];
  for (const page of pages) {
    await daily(page, "board");
    await see(page, "0 words");
    boards.push(await page.locator(".die").allTextContents());
  }
  assert.deepEqual(boards[0], boards[1]);
  await click(pages[0], "Finish");
  await see(pages[0], "Streak: 3 days");
  await review(pages[0], "daily");
  await click(pages[0], "Share");
  assert.match(
    await copied(pages[0]),
    /^Boggle \w+ \d+, \d+ · English\n0 points, 0 words\n[^a-z]+Streak: 3 days\nhttp\S+$/,
  );
  await pages[0].goto(new URL(host === server ? "/past" : "#/past", pages[0].url()).href);
  await pages[0].getByText(stored.past[0].outcome).click();
  await see(pages[0], stored.past[0].words[0].word);
});

onBothHosts("every rule set, opponent and difficulty can be chosen", async (t, host) => {
  const page = await (await start(t, host)).open("", PHONE);
  for (const [rules, opponent, board, dice] of [
    ["Plain, 4×4", "Perfect", "Any roll", 16],
    ["Classic, 4×4", "Beginner", "Hard", 16],
    ["Big, 5×5", "Casual", "Medium", 25],
    ["Super big, 6×6", "Expert", "Easy", 36],
    ["Stanford, 4×4", "Casual", "Easy", 16],
    ["Word hunt, 4×4", "Expert", "Medium", 16],
  ]) {
    await page.getByText("Settings").click();
    await choose(page, /Plain|Stanford/.test(rules) ? "Rules of a programming course" : "Rules", rules);
    await choose(page, "Opponent", opponent);
    await choose(page, "Board", board);
    await click(page, "Play");
    await see(page, `${opponent} bot`);
    assert.equal(await page.locator(".die").count(), dice);
    await click(page, "Finish");
    await see(page, "Common words: 0 of");
    await page.getByRole("link", { name: "Home" }).click();
  }
});

onBothHosts("a closed tab leads back to its round, and two tabs share it", async (t, host) => {
  const started = await start(t, host);
  const first = await started.open(CHALLENGE, DESKTOP);
  await click(first, "Start");
  await guess(first, "sting");
  await first.close();
  const tabs = [await openTab(first.context(), started.host.url)];
  await tabs[0].getByRole("link", { name: "Go on with your round" }).click();
  await see(tabs[0], "1 word");
  tabs.push(await openTab(first.context(), tabs[0].url()));
  const lists = [
    ["rain", "pose", "silo", "tie"],
    ["sale", "ride", "gain", "relating"],
  ];
  await Promise.all(
    tabs.map(async (tab, index) => {
      // The status line may go on to a slow word of the other tab, so this waits for the list.
      for (const word of lists[index]) {
        await enter(tab, word);
        await tab.locator(".chip").getByText(word, { exact: true }).waitFor();
      }
    }),
  );
  for (const tab of tabs) await see(tab, "9 words");

  const other = await openTab(first.context(), started.host.url + CHALLENGE);
  await click(other, "Start");
  await guess(other, "sting");
  await click(other, "Finish");
  await see(other, "Common words: 1 of");
  await click(tabs[1], "Finish");
  await tabs[0].getByRole("heading", { name: "20 points" }).waitFor();
  await tabs[0].getByRole("link", { name: "Home" }).click();
  assert.equal(await tabs[0].getByText("Go on with your round").count(), 0);
  await pastRounds(tabs[0]);
  assert.deepEqual(await tabs[0].locator(".points").allTextContents(), ["20", "2"]);
});

onBothHosts("a link with a seed deals the board that the program does", async (t, host) => {
  const page = await (await start(t, host)).open("?seed=7&difficulty=easy", PHONE);
  await click(page, "Start");
  await see(page, "0 words");
  const board = execFileSync(BOGGLE, "generate --seed 7 --difficulty easy --clean".split(" "), { encoding: "utf8" });
  const faces = await page.locator(".die").allTextContents();
  assert.equal(faces.map((face) => face[0].toLowerCase()).join(""), board.replace(/[/\n]/g, ""));
});

test("typed letters light the dice by the alphabet's own folding", async (t) => {
  const { open } = await start(t, server);
  for (const [language, board, typed, lit] of [
    ["es", "an/ox", "año", 1],
    ["es", "añ/ox", "AÑO", 3],
    ["de", "ba/re", "Bär", 4],
    ["fr", "co/ue", "cœu", 4],
    ["en", "qi/et", "qu ité", 4],
  ]) {
    const page = await open(`?board=${board}&language=${language}&min_length=2`, DESKTOP);
    await click(page, "Start");
    await page.getByLabel("Your word").fill(typed);
    assert.equal(await page.locator("[data-order]").count(), lit, typed);
  }
});
