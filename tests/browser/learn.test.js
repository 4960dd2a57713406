// Puzzles, reviews, drills and the rating, each played to its end.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { BOGGLE, onBothHosts, server, siteWithClock } from "./hosts.js";
import { start } from "./start.js";
import {
  DESKTOP,
  NARROW,
  PHONE,
  RICH,
  archived,
  choose,
  click,
  copied,
  daily,
  follow,
  guess,
  heading,
  pastRounds,
  review,
  see,
} from "./support.js";

const DAY = 86_400;
const texts = (page, selector) => page.locator(selector).allTextContents();
const guessAll = async (page, words) => {
  for (const { word } of words) await guess(page, word);
};

/** The words of the board in play, by the program. */
async function wordsOn(page, rules = "classic") {
  await page.locator("button.die").first().waitFor();
  const rows = await page
    .locator(".dice > *")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll(".die")].map((die) => die.textContent[0] ?? ".")),
    );
  const line = ["solve", rows.map((row) => row.join("")).join("/"), "--rules", rules, "--clean", "--format", "json"];
  const { words } = JSON.parse(execFileSync(BOGGLE, line, { encoding: "utf8" }));
  return { common: words.filter(({ common }) => common), rare: words.filter(({ common }) => !common) };
}

/** Checks that a puzzle lists some words by their lengths. */
async function assertLeft(page, words) {
  const lengths = [...new Set(words.map(({ word }) => word.length))].sort((one, other) => one - other);
  const listed = (length) => `${words.filter(({ word }) => word.length === length).length} ${length} letters`;
  assert.deepEqual(await texts(page, ".left li > [aria-hidden]"), lengths.map(listed));
}

/** Deals a puzzle by the settings. */
async function startPuzzle(page) {
  await page.getByText("Settings").click();
  await choose(page, "Rules", "Puzzle, 4×4");
  await click(page, "Play");
  return wordsOn(page, "puzzle");
}

onBothHosts(
  "a puzzle shows what is left, then where it starts, and dims the dice until it is cleared",
  async (t, host) => {
    const page = await (await start(t, host)).open("?rules=puzzle&difficulty=easy&seed=3", PHONE);
    await click(page, "Start");
    const { common, rare } = await wordsOn(page, "puzzle");
    await see(page, `0 of ${common.length}`);
    await assertLeft(page, common);
    assert.equal(await page.locator(".starts, [data-spent], .clock:visible").count(), 0);
    await review(page, "puzzle-new", NARROW);

    await guess(page, rare[0].word, "Bonus word");
    await see(page, "1 bonus word");
    const rest = common.splice(-3);
    await guessAll(page, common);
    await see(page, `${common.length} of ${common.length + rest.length}`);
    await assertLeft(page, rest);
    const dice = await page.locator(".die").evaluateAll((dice) =>
      dice.map((die) => ({
        face: die.textContent[0].toLowerCase(),
        starts: Number(die.querySelector(".starts")?.dataset.mark ?? 0),
        isSpent: "spent" in die.dataset,
        label: die.ariaLabel,
      })),
    );
    assert.equal(
      dice
        .map(({ face, starts }) => face.repeat(starts))
        .join("")
        .split("")
        .sort()
        .join(""),
      rest
        .map(({ word }) => word[0])
        .sort()
        .join(""),
    );
    const unused = dice.filter(({ face }) => !rest.some(({ word }) => word.includes(face)));
    assert.ok(unused.length > 0 && unused.every(({ isSpent, label }) => isSpent && label.endsWith("no longer needed")));
    assert.ok(dice.every(({ starts, isSpent, label }) => !starts || (!isSpent && / here$/.test(label))));
    await page.locator("[data-order]").first().waitFor({ state: "detached" });
    await review(page, "puzzle-late");

    await guessAll(page, rest);
    await heading(page, "Puzzle cleared!");
    assert.equal(await page.locator("[data-spent]").count(), 16);
    await click(page, "Finish");
    await see(page, `Common words: ${common.length + 3} of ${common.length + 3}`);
    await see(page, "Bonus words: ");
    await heading(page, "Puzzle cleared!");
    await review(page, "puzzle-result", NARROW);
    await click(page, "Another puzzle");
    await see(page, "Find");
  },
);

onBothHosts(
  "a puzzle is taken up weeks later, after more games than the browser keeps seats for",
  async (t, host) => {
    const { open, host: hosting } = await start(t, host);
    const page = await open("", PHONE, (context) => context.clock.install());
    const { common } = await startPuzzle(page);
    await guessAll(page, common.slice(0, 2));
    await follow(page, "Home");
    await page.evaluate(async () => {
      const { backend } = await import(new URL("backend/backend.js", document.querySelector("script").src));
      const { keepSeat } = await import(new URL("store/seats.js", document.querySelector("script").src));
      for (let game = 0; game < 32; game++)
        keepSeat(await backend.open({ kind: "solo", settings: { board: "ca/ts" } }));
    });
    await hosting.skip(20 * DAY);
    await page.clock.setSystemTime(Date.now() + 20 * DAY * 1000);
    await page.goto(hosting.url);
    const wayBack = `Go on with your puzzle: 2 of ${common.length}`;
    await see(page, wayBack);
    await review(page, "home-puzzle", NARROW);
    await follow(page, "Your progress");
    await follow(page, wayBack);
    await guess(page, common[0].word, "already found");
    await guessAll(page, common.slice(2));
    await click(page, "Finish");
    await see(page, "Common words");
    await follow(page, "Home");
    await see(page, "Back to your last result");
  },
  [server, siteWithClock],
);

onBothHosts("the daily puzzle is the same for all, can be left, and has a result to share", async (t, host) => {
  const { open } = await start(t, host);
  const page = await open("", PHONE);
  const other = await open("", DESKTOP);
  await see(page, "Daily puzzle");
  await review(page, "home-new");
  for (const one of [page, other]) await daily(one, "puzzle");
  const { common } = await wordsOn(page, "puzzle");
  assert.deepEqual((await wordsOn(other, "puzzle")).common, common);
  await guess(page, common[0].word);
  await follow(page, "Home");
  await see(page, `1 of ${common.length}`);
  await daily(page, "puzzle");
  await guessAll(page, common.slice(1));
  await click(page, "Finish");
  await click(page, "Share");
  const result = await copied(page);
  assert.match(
    result,
    new RegExp(
      `^Boggle \\w+ \\d+, \\d+ · Puzzle · English\n(🟩){10}\n${common.length} of ${common.length}\n⭐ .*\nhttp\\S+$`,
    ),
  );
  await review(page, "daily-puzzle", NARROW);
  await follow(page, "Home");
  await see(page, "The next puzzle comes in");
  await pastRounds(page);
  await page.getByText("Daily puzzle").click();
  assert.equal(await page.locator("pre").textContent(), result);

  await click(other, "Finish");
  await heading(other, `0 of ${common.length} words`);
  await click(other, "Another puzzle");
  assert.notDeepEqual((await wordsOn(other, "puzzle")).common, common);
});

onBothHosts(
  "a player who finds no -ing word gets that lesson first, and then a drill of such words",
  async (t, host) => {
    const page = await (await start(t, host)).open(`?board=${RICH}&seconds=900`, PHONE);
    await click(page, "Start");
    const { common } = await wordsOn(page);
    await guessAll(
      page,
      common.filter(({ word }) => word.length > 6 && !word.endsWith("ing")),
    );
    await click(page, "Finish");

    const checkReview = async (name) => {
      const lesson = page.locator(".lessons li").first();
      assert.match(await lesson.textContent(), /^Look for the ending -ING\./);
      const chip = lesson.getByRole("button").first();
      const word = await chip.locator("span").textContent();
      await chip.focus();
      await page.keyboard.press("Enter");
      await page.locator(".explanation [lang=en]").first().waitFor();
      assert.equal(await page.locator("[data-order]").count(), word.length);
      const order = await page.locator("main").innerText();
      assert.match(order, /Worth learning[^]*Show more[^]*Common words/);
      await review(page, name);
      await review(page, `${name}-narrow`, NARROW);
    };
    await checkReview("review");
    await follow(page, "Home");
    await pastRounds(page);
    await page.locator(".player > summary").click();
    await checkReview("review-past");

    await follow(page, "Progress");
    await click(page, "Drill the words you miss");
    await heading(page, "Words that you missed before");
    const lengths = await texts(page, ".task li");
    assert.ok(lengths.length > 1 && lengths.every((slot) => /^\d+ letters$/.test(slot)), String(lengths));
    const missed = (await wordsOn(page)).common.filter(({ word }) => common.some((old) => old.word === word));
    await guessAll(page, missed);
    const drilled = await texts(page, ".task li[data-mine]");
    assert.equal(drilled.length, lengths.length);
    assert.ok(
      drilled.some((word) => word.endsWith("ing")),
      String(drilled),
    );
    await review(page, "drill", NARROW);
    await click(page, "Finish");
    await see(page, `Drill words: ${drilled.length} of ${drilled.length}`);
    await review(page, "drill-result", NARROW);

    await click(page, "Next drill");
    await click(page, "Finish");
    await see(page, "Drill words: 0 of");
    const next = await texts(page, "section:has-text('Drill words') .chip");
    assert.deepEqual(
      next.filter((word) => drilled.includes(word)),
      [],
      "a word that was found rests",
    );
  },
);

onBothHosts(
  "the rating follows the rounds that count, and the matched opponent follows the rating",
  async (t, host) => {
    const page = await (await start(t, host)).open("", PHONE);
    await page.getByText("Settings").click();
    await choose(page, "Opponent", "Matched to you");
    await click(page, "Play");
    let rating;
    for (const count of [3, 6, 8, 10, 12]) {
      await see(page, "Matched bot");
      await guessAll(page, (await wordsOn(page)).common.slice(0, count));
      await click(page, "Finish");
      await see(page, "Worth learning");
      if (count === 12) rating = await page.locator(".rating b").textContent();
      else assert.equal(await page.locator(".rating").count(), 0);
      if (count === 12) await review(page, "rated", NARROW);
      await page.getByRole("button", { name: "Play again" }).press("Enter");
      await page.locator("button.die").first().waitFor();
    }
    await click(page, "Hint");
    await see(page, "starts at the");
    await guessAll(page, (await wordsOn(page)).common.slice(0, 5));
    await click(page, "Finish");
    await see(page, "Worth learning");
    assert.equal(await page.locator(".rating").count(), 0);

    await follow(page, "Home");
    await follow(page, "Your progress");
    await see(page, "After 5 rated rounds.");
    const faced = (await archived(page))
      .sort((one, other) => one.at - other.at)
      .map(({ challenge }) => challenge.rating);
    assert.deepEqual([faced.length, faced[0], faced[5].toLocaleString("en")], [6, undefined, rating]);
    assert.equal(await page.locator(".rating b").textContent(), rating);
    await page
      .getByRole("img", { name: `Your rating went from ${faced[1].toLocaleString("en")} to ${rating}.` })
      .waitFor();
    await review(page, "progress");
    await review(page, "progress-narrow", NARROW);
    await page.locator(".record").click();
    await see(page, "Worth learning");
  },
);
