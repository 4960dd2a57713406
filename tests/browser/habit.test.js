// The first minute, the pause, the rewards, and a week of days.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import { BOGGLE, onBothHosts, server, site, siteWithClock } from "./hosts.js";
import { start } from "./start.js";
import {
  DESKTOP,
  NARROW,
  PHONE,
  RICH,
  click,
  copied,
  daily,
  finger,
  follow,
  guess,
  heading,
  isKept,
  isNewcomer,
  pastRounds,
  review,
  see,
  stored,
  unfolded,
} from "./support.js";

const DAY = 86_400;
/** Monday, 4 January 2027. */
const MONDAY = 20_822;
const IN_UTC = { ...NARROW, timezoneId: "UTC" };

/** The board of a day's puzzle, and its words with the showpiece first. */
function puzzleOf(day) {
  const line = readFileSync("data/puzzles/english.tsv", "utf8").match(new RegExp(`^${day}\t(.*)\t(.*)$`, "m"));
  return { board: line[1], words: line[2].split(" ") };
}

const boardOn = async (page) => {
  await page.getByLabel("Your word").waitFor();
  return (await page.locator(".die").allTextContents()).map((face) => face[0]?.toLowerCase() ?? ".").join("");
};
const clock = (page) => page.getByRole("timer", { name: "Time left" }).textContent();
const marked = (page, mark) => page.locator(`.day[data-mark=${mark}]`).allTextContents();
const figures = (page) => page.locator(".figures p").allTextContents();

/** The site, and a way to move both its clock and a page's to noon of a day. */
async function travelling(t, prepare) {
  const { open, host } = await start(t, siteWithClock);
  const page = await open("", IN_UTC, prepare);
  let now = Date.now() / 1000;
  const goTo = async (day) => {
    host.skip(day * DAY + DAY / 2 - now);
    now = day * DAY + DAY / 2;
    await page.clock.setSystemTime(now * 1000);
    await page.goto("about:blank");
    await page.goto(host.url);
  };
  return { page, goTo, host };
}

test("a first visit and eight days, with one missed: the streak, the calendar and the archive", async (t) => {
  const { page, goTo, host } = await travelling(t, isNewcomer);
  await goTo(MONDAY);
  await review(page, "first-screen", NARROW);
  await daily(page, "puzzle");
  await see(page, "Spell PLAY.");
  await review(page, "primer", NARROW);
  await (
    await finger(page)
  )(0, 1, 5, 8);
  await see(page, "PLAY! That is all there is to it.");
  await click(page, "Start");
  const monday = puzzleOf(MONDAY);
  assert.equal(await boardOn(page), monday.board.replaceAll("/", ""));
  await guess(page, monday.words[0], "The showpiece!");
  for (const word of monday.words.slice(1)) await guess(page, word);
  await click(page, "Finish");
  await see(page, "Streak: 1 day");
  await see(page, /^The next puzzle comes in 1[12] h \d+ min\.$/);
  await click(page, "Share");
  const tally = `${monday.words.length} of ${monday.words.length}`;
  const shared = ["Boggle Jan 4, 2027 · Puzzle · English", "🟩".repeat(10), tally, "⭐ Found the showpiece", host.url];
  assert.equal(await copied(page), shared.join("\n"));

  // Either daily counts, and so does a puzzle that is left after a word. Friday is missed.
  for (const [ahead, way, streak] of [
    [1, "board", 2],
    [2, "left", 3],
    [3, "puzzle", 4],
    [5, "left", 1],
    [6, "board", 2],
    [7, "puzzle", 3],
  ]) {
    await goTo(MONDAY + ahead);
    await see(page, streak > 1 ? `Streak: ${streak - 1} day` : "Calendar");
    await daily(page, way === "board" ? "board" : "puzzle");
    if (way !== "board") {
      const { board, words } = puzzleOf(MONDAY + ahead);
      assert.equal(await boardOn(page), board.replaceAll("/", ""));
      await guess(page, words[1]);
      await see(page, `1 of ${words.length}`);
    }
    await (way === "left" ? follow(page, "Home") : click(page, "Finish"));
    await see(page, `Streak: ${streak} day`);
  }

  await follow(page, "Calendar");
  await see(page, "3 Streak");
  assert.deepEqual(await figures(page), ["3 Streak", "4 Best streak"]);
  assert.deepEqual(await marked(page, "played"), ["4", "5", "6", "7", "9", "10", "11"]);
  assert.ok(await page.getByRole("button", { name: "January 12, 2027" }).isDisabled());
  await click(page, "January 8, 2027");
  await daily(page, "puzzle");
  assert.equal(await boardOn(page), puzzleOf(MONDAY + 4).board.replaceAll("/", ""));
  await heading(page, "Jan 8, 2027");
  await guess(page, puzzleOf(MONDAY + 4).words[0]);
  await click(page, "Finish");
  await follow(page, "Calendar");
  await see(page, "3 Streak");
  assert.deepEqual([await figures(page), await marked(page, "late")], [["3 Streak", "4 Best streak"], ["8"]]);
  assert.deepEqual(await stored(page, "late-day.1"), { [`${MONDAY + 4}.puzzle`]: true });
  await review(page, "calendar", NARROW);

  await click(page, "January 6, 2027: played");
  await daily(page, "puzzle");
  await guess(page, puzzleOf(MONDAY + 2).words[1], "already found");
  await follow(page, "Home");
  await follow(page, "Calendar Streak: 3 days");
  await click(page, "The month before");
  await click(page, "December 1, 2026");
  await daily(page, "puzzle");
  assert.equal((await boardOn(page)).length, 16, "a day that was not dealt ahead is dealt now");
  await follow(page, "Home");
  await follow(page, "Your progress");
  await see(page, "3 Streak");
  assert.deepEqual(await figures(page), ["6 Played", "3 Streak"]);
  assert.equal(await page.getByText("Rating").count(), 0);
});

test("the coming puzzles are kept for use offline", async (t) => {
  const { page, goTo, host } = await travelling(t);
  await goTo(MONDAY);
  await click(page, "Play");
  await isKept(page, `words/puzzles-${Math.floor(MONDAY / 35) + 2}.txt`);
  assert.ok(host.asked.filter((path) => path.includes("puzzles-")).length <= 4);
});

onBothHosts("no clock runs until a new player says so, whether they tap, type or skip", async (t, host) => {
  const { open } = await start(t, host);
  for (const way of ["tap", "type", "skip"]) {
    const page = await open("", way === "type" ? DESKTOP : NARROW, isNewcomer);
    await daily(page, "board");
    await heading(page, "How to play");
    await page.goBack();
    await see(page, "Settings");
    await daily(page, "board");
    if (way === "skip") await click(page, "Skip");
    if (way === "type") for (const key of [..."plxay", "Enter"]) await page.keyboard.press(key);
    if (way === "tap") {
      for (const place of [4, 0, 1]) await page.locator(".die").nth(place).tap();
      await see(page, "Diagonals count too. Go on to A.");
      for (const place of [5, 8, 8]) await page.locator(".die").nth(place).tap();
    }
    await see(page, "You have 3:00, from when you press Start.");
    await review(page, "primer-done", NARROW);
    assert.deepEqual(await stored(page, "seat.1"), {});
    await click(page, "Start");
    await click(page, "Finish");
    await follow(page, "Home");
    await click(page, "Play");
    await see(page, "0 words");
  }
});

test("in each language the first word is a word, and its board spells no rude one", () => {
  for (const file of readdirSync("web/text").filter((name) => name.endsWith(".json"))) {
    const texts = JSON.parse(readFileSync(`web/text/${file}`, "utf8"));
    const [word, others] = [texts["primer.word"], texts["primer.other_dice"]].map((text) => [...text]);
    assert.deepEqual([word.length, others.length], [4, 5], file);
    const board = [word[0], word[1], others[0], "/", others[1], others[2], word[2], "/", others[3], others[4], word[3]];
    const options = ["--language", file.replace(".json", ""), "--format", "json"];
    const ask = (...line) => JSON.parse(execFileSync(BOGGLE, [...line, ...options], { encoding: "utf8" }));
    assert.ok(ask("define", word.join("")).counts, file);
    assert.deepEqual(ask("solve", board.join(""), "--clean").words, ask("solve", board.join("")).words, file);
  }
});

onBothHosts(
  "a pause hides the board and holds the clock for days, and help is one tap away",
  async (t, hosting) => {
    const { open, host } = await start(t, hosting);
    const page = await open(`?board=${RICH}&seconds=900&opponent=expert`, NARROW);
    await click(page, "Start");
    await guess(page, "sting");
    await click(page, "Pause");
    await see(page, "Paused");
    const held = await clock(page);
    assert.equal(await page.locator(".die").count(), 0);
    await host.skip(3 * DAY);
    await page.reload();
    await see(page, "Paused");
    assert.equal(await clock(page), held);
    await follow(page, "Home");
    await follow(page, "Go on with your round");
    await click(page, "Back to the board");
    await guess(page, "rain");
    assert.match(await clock(page), /^(15:00|14:[3-5]\d)$/);
    await click(page, "How to play");
    await see(page, "Paused");
    await see(page, "at a side or at a corner");
    await review(page, "help", NARROW);
    await click(page, "Back to the board");
    await see(page, "2 words");
    await host.skip(901);
    await page.reload();
    await heading(page, "Well played");
  },
  [server, siteWithClock],
);

test("each cheer is bigger than the last, and sound, vibration and motion can each be turned off", async (t) => {
  const page = await (
    await start(t, site)
  ).open("?board=planets/&rules=puzzle", PHONE, (context) =>
    context.addInitScript(() => {
      window.felt = { notes: 0, pulses: 0 };
      navigator.vibrate = (pulses) => (window.felt.pulses += pulses.length);
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when) {
        window.felt.notes++;
        start.call(this, when);
      };
    }),
  );
  const felt = async (word, remark) => {
    await page.evaluate(() => (window.felt = { notes: 0, pulses: 0 }));
    await guess(page, word, remark);
    const moving = () => document.querySelector(".sparks")?.getAnimations({ subtree: true }).length ?? 0;
    return { ...(await page.evaluate(() => window.felt)), sparks: await page.evaluate(moving) };
  };
  await click(page, "Start");
  await guess(page, "lane");
  await guess(page, "plan");
  await guess(page, "nets");
  const cheers = [await felt("plane"), await felt("planet"), await felt("planets", "Puzzle cleared!")];
  for (const sense of ["notes", "pulses", "sparks"]) {
    const [word, long, cleared] = cheers.map((cheer) => cheer[sense]);
    assert.ok(word < long && long < cleared, `${sense}: ${[word, long, cleared]}`);
  }
  await see(page, "Genius");

  await page.goto(page.url().replace(/#.*/, "?board=planets/"));
  await click(page, "Start");
  const best = await felt("planets", "The board’s best word!");
  assert.ok(best.notes > cheers[1].notes && best.sparks > cheers[1].sparks && best.sparks < cheers[2].sparks);
  await click(page, "How to play");
  for (const label of ["Sound", "Vibration"]) await page.getByLabel(label).uncheck();
  await click(page, "Back to the board");
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.deepEqual(await felt("planet"), { notes: 0, pulses: 0, sparks: 0 });
});

onBothHosts("found words stand by length, and a meaning waits if it would give a word away", async (t, host) => {
  const page = await (await start(t, host)).open("?board=ca/ts&seconds=0", NARROW);
  await click(page, "Start");
  for (const word of ["sat", "cats", "cast"]) await guess(page, word);
  const groups = await page.locator(".length").allInnerTexts();
  assert.deepEqual(
    groups.map((text) => text.replace(/\s+/g, " ")),
    ["4 letters cast 1 cats 1", "3 letters sat 1"],
  );
  await click(page, "cats 1");
  await see(page, "Its meaning would give a word away.");
  await guess(page, "cat");
  await click(page, "cat 1");
  await see(page, /^cat \(noun\): /);
  await review(page, "found", NARROW);

  await click(page, "Finish");
  await see(page, "Your best word");
  assert.match(await page.locator(".side").innerText(), /^Amazing\s+Your best word\s+cats\s/);
  assert.equal(await page.locator("details[open]:visible").count(), 0);
});

test("a challenge that is beaten says so, though the computer has more", async (t) => {
  const page = await (await start(t, site)).open(`?board=${RICH}&opponent=expert&beat=1`, PHONE);
  await click(page, "Start");
  for (const word of ["delegates", "deranges", "destines"]) await guess(page, word);
  await click(page, "Finish");
  await heading(page, "You beat the challenge of 1 point.");
  await follow(page, "Home");
  await pastRounds(page);
  await see(page, "You beat the challenge of 1 point.");
});

test("a result says why words were lost to the computer", async (t) => {
  const page = await (await start(t, site)).open(`?board=${RICH}&opponent=perfect`, PHONE);
  await click(page, "Start");
  for (const word of ["sting", "rain"]) await guess(page, word);
  await click(page, "Finish");
  await see(page, "2 cancelled. A word that two players find scores for neither.");
});

test("the first screen has six controls, and three settings until More is opened", async (t) => {
  const page = await (await start(t, site)).open("", NARROW);
  await see(page, "Settings");
  assert.deepEqual(await page.locator("main :is(a, button, summary, select, input):visible").allInnerTexts(), [
    "Daily puzzle",
    "Play",
    "Daily board\n3:00",
    "Calendar",
    "Settings: Classic · 3:00",
    "Tools and credits",
  ]);
  await page.getByText("Settings").click();
  assert.deepEqual(await page.locator("label:visible").allInnerTexts(), ["Language", "Rules", "Opponent"]);
  assert.equal(await page.locator("#rules").getByText("Stanford").count(), 0);
  await (await unfolded(page.locator("#course"))).selectOption("stanford");
  await see(page, "Settings: Stanford");
  const picture = await page.locator('meta[property="og:image"]').getAttribute("content");
  assert.equal((await fetch(new URL(picture, page.url()))).status, 200);
});
