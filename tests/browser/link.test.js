// Nothing is lost when the link drops, lags or goes silent.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { BOGGLE } from "./hosts.js";
import { flakyServer } from "./proxy.js";
import { start } from "./start.js";
import { DESKTOP, PHONE, RICH, click, enter, guess, heading, room, see } from "./support.js";

/** A lone player at the start of a round of 15 minutes. */
async function playing(t) {
  const { open, host } = await start(t, flakyServer);
  const page = await open(`?board=${RICH}&seconds=900`, PHONE);
  await click(page, "Start");
  await see(page, "0 words");
  return { page, host };
}

test("words and a Finish wait through a drop and a reload, and are then sent", async (t) => {
  const { page, host } = await playing(t);
  await guess(page, "sting");
  host.link.set("down");
  await see(page, "Connecting…");
  await click(page, "Hint");
  await see(page, "There is no connection just now");
  for (const word of ["rain", "relating"]) await enter(page, word);
  await click(page, "Finish");
  await see(page, "Waiting to be sent: RAIN, RELATING, Finish");
  await page.reload();
  await see(page, "Waiting to be sent: RAIN, RELATING, Finish");
  host.link.set("up");
  await heading(page, "14 points");
});

test("a word that waits is not lost when another tab writes back what it read before", async (t) => {
  const { page, host } = await playing(t);
  const before = await page.evaluate(() => ({ ...localStorage }));
  host.link.set("down");
  await guess(page, "sting", "Waiting to be sent: STING");
  await page.evaluate((before) => void Object.assign(localStorage, before), before);
  host.link.set("up");
  await see(page, "STING +2");
});

test("a word that another tab has sent no longer shows as waiting", async (t) => {
  const { page, host } = await playing(t);
  host.link.set("down");
  await guess(page, "sting", "Waiting to be sent: STING");
  await page.evaluate(() =>
    Object.keys(localStorage).forEach((key) => key.includes(".request.") && delete localStorage[key]),
  );
  await page.getByText("Waiting to be sent").waitFor({ state: "detached" });
});

test("the result lists the words that came too late, after a reload too", async (t) => {
  const { page, host } = await playing(t);
  await guess(page, "sting");
  host.link.set("down");
  for (const word of ["rain", "pose"]) await enter(page, word);
  await host.skip(900);
  host.link.set("up");
  await heading(page, "2 points");
  await see(page, "Too late to count: RAIN, POSE");
  await page.reload();
  await see(page, "Too late to count: RAIN, POSE");
});

test("a silent link is noticed and replaced while the player keeps entering words", async (t) => {
  const { page, host } = await playing(t);
  // The page's clock is the test's, so this counts the page's seconds and not the machine's.
  await page.clock.install();
  await page.reload();
  await guess(page, "tie");
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 500));
  host.link.set("silent");
  await click(page, "Hint");
  const replaced = page.waitForEvent("websocket");
  for (const word of ["sting", "rain", "pose", "silo", "sale"]) {
    await enter(page, word);
    await page.clock.runFor(990);
  }
  assert.equal(await page.locator("#notice").textContent(), "Connecting…");
  await replaced;
  host.link.set("up");
  await page.clock.resume();
  await see(page, "If your last tap did nothing, try it again");
  await see(page, "6 words");
});

test("a slow link shows a word as waiting, and counts it once", async (t) => {
  const { page, host } = await playing(t);
  host.link.set(700);
  await guess(page, "sting", "Waiting to be sent: STING");
  await see(page, "STING +2");
  await see(page, "1 word");
});

test("in a seeded run of drops, each good word counts or is shown as too late", async (t) => {
  const { page, host } = await playing(t);
  const words = execFileSync(BOGGLE, ["solve", RICH, "--format=words", "--clean"], { encoding: "utf8" }).split("\n");
  let seed = 11;
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  const entered = words.filter((_, place) => place % 12 === 0).slice(0, 100);
  for (const [place, word] of entered.entries()) {
    const isLastTen = place >= 90;
    if (isLastTen) host.link.set("down");
    else if (below(3) === 0) host.link.set(["up", "up", "down", "silent", 150][below(5)]);
    if (!isLastTen && below(20) === 0) {
      host.link.set("up");
      await page.reload();
      await page.getByLabel("Your word").waitFor();
    }
    await enter(page, word);
    await page.waitForTimeout(below(120));
  }
  await host.skip(900);
  host.link.set("up");
  await see(page, "Too late to count");
  await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.startsWith("boggle.request.")));
  const counted = await page.locator(".player button.chip span[lang]").allTextContents();
  const late = (await page.getByText("Too late to count").first().textContent()).toLowerCase().split(/: |, /).slice(1);
  assert.ok(counted.length > 20 && late.length >= 10, `${counted.length} counted, ${late.length} late`);
  assert.deepEqual([...counted, ...late.filter((word) => !counted.includes(word))].sort(), entered);
});

test("a drop of twelve seconds ends no timed round, and the room goes back to its maker", async (t) => {
  const started = await start(t, flakyServer);
  const { pages, begin } = await room(started, ["Teacher", "Pupil"], started.host.direct);
  const [teacher, pupil] = pages;
  await click(teacher, "Start");
  await begin();
  await click(pupil, "Finish");
  await see(teacher, "Pupil 0 ✓");
  started.host.link.set("down");
  await pupil.locator("[data-away]").waitFor();
  await started.host.skip(12);
  await pupil.getByRole("button", { name: "End the round for all" }).waitFor();
  await enter(teacher, "sting");
  started.host.link.set("up");
  await see(teacher, "STING +2");
  await click(teacher, "Finish");
  await see(pupil, "Waiting for Teacher to start");
});

test("a first answer that fails is asked for again", async (t) => {
  const { open } = await start(t, flakyServer);
  const failOnce = (context) => context.route("**/api/v1/options", (route) => route.abort(), { times: 1 });
  const page = await open("", DESKTOP, failOnce);
  await see(page, "Trying again…");
  await see(page, "Daily board");
});

test("what the first format keeps of a room is shown, and recorded once its seat is gone", async (t) => {
  const { open } = await start(t, flakyServer);
  const page = await open("", PHONE);
  await page.evaluate(
    ([kept, request]) => {
      localStorage.setItem("boggle.1", JSON.stringify({ tickets: [{ code: "BCDFG", token: "0" }] }));
      localStorage.setItem("boggle.room.1.BCDFG", kept);
      localStorage.setItem("boggle.request.1.BCDFG.7", request);
    },
    ["room", "request"].map((name) => readFileSync(`tests/fixtures/browser-${name}-1.json`, "utf8")),
  );
  await page.reload();
  await page.getByRole("link", { name: "Go on with your round" }).click();
  await see(page, "Too late to count: TIE, QUIT");
  await see(page, "Ended while you were away");
  await page.getByRole("button", { name: "quite", exact: true }).waitFor();
});
