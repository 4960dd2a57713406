// The page keeps what was played, and does what it says.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { server } from "./hosts.js";
import { start } from "./start.js";
import {
  DESKTOP,
  PHONE,
  RICH,
  allowsRudeWords,
  archived,
  challengeLink,
  choose,
  click,
  copied,
  daily,
  guess,
  heading,
  openTab,
  pastRounds,
  see,
} from "./support.js";

const home = (page) => page.getByRole("link", { name: "Home" }).click();

test("a daily round that is left is recorded when its time is up, with its true result", async (t) => {
  const { open, host } = await start(t, server);
  const page = await open("", PHONE, (context) => context.clock.install());
  await daily(page, "board");
  await see(page, "0 words");
  await home(page);
  await see(page, "Go on with your round");
  await host.skip(181);
  await page.clock.fastForward(181_000);
  await see(page, "Streak: 1 day");
  while (!(await archived(page)).some(({ bars }) => bars));
  assert.equal(await page.getByText("Go on with your round").count(), 0);

  await host.skip(7 * 3600);
  await host.skip(6);
  await daily(page, "board");
  await click(page, "Share");
  assert.match(await copied(page), /^Boggle \w+ \d+, \d+ · English\n0 points, 0 words\n[^a-z]+\nhttp\S+$/);
  assert.equal(await page.getByText("expired").count(), 0);
});

test("past midnight, the daily button still does what it says", async (t) => {
  const page = await (await start(t, server)).open("", PHONE, (context) => context.clock.install());
  await daily(page, "board");
  await click(page, "Finish");
  await heading(page, "0 points");
  await home(page);
  await see(page, "See result");
  await page.clock.setSystemTime(Date.now() + 86_400_000);
  await daily(page, "board");
  await heading(page, "0 points");
  await page.clock.setSystemTime(Date.now());
  await home(page);
  await see(page, "See result");
  await page.clock.fastForward(86_400_000);
  await page.getByText("See result").waitFor({ state: "detached" });
});

test("Finish asks first, says that the computer plays on, and a double tap acts once", async (t) => {
  const page = await (await start(t, server)).open("", PHONE);
  await click(page, "Play");
  const asked = [];
  page.context().removeAllListeners("dialog");
  page.on("dialog", (dialog) => (asked.push(dialog.message()) > 1 ? dialog.accept() : dialog.dismiss()));
  await click(page, "Finish");
  await guess(page, "zzz", "not in the dictionary");
  await page.getByRole("button", { name: "Finish" }).dblclick({ position: { x: 8, y: 8 } });
  await see(page, "Common words");
  assert.ok(asked.length === 2 && asked[0].includes("The computer plays out its time"), String(asked));
  await home(page);
  await page.getByRole("link", { name: "Back to your last result" }).click();
  await see(page, "Common words");
});

test("a round has the settings that its own tab shows", async (t) => {
  const first = await (await start(t, server)).open("", DESKTOP);
  const second = await openTab(first.context(), first.url());
  await see(first, "Settings");
  await second.getByText("Settings").click();
  await choose(second, "Rude words", "Allowed");
  await see(second, "Rude words can turn up");
  await see(first, "rude words allowed");
  const asked = first.waitForRequest("**/api/v1/rooms");
  await click(first, "Play");
  assert.equal((await asked).postDataJSON().settings.clean, false);
});

test("each choice says what it does, and a clean server offers nothing else", async (t) => {
  const page = await (await start(t, () => server("--clean"))).open("", PHONE);
  await page.getByText("Settings").click();
  await choose(page, "Rules of a programming course", "Stanford, 4×4");
  await see(page, "Words of 4 letters or more: 1 point for 4 letters, 5 for 8. The computer scores only the words");
  await see(page, "The computer finds every word.");
  const offered = (label) => page.getByLabel(label, { exact: true }).locator("option").allTextContents();
  assert.deepEqual(
    [(await offered("Opponent"))[0], (await offered("Clock"))[0]],
    ["Usual: Perfect", "Usual: No clock"],
  );
  assert.deepEqual(await offered("Rude words"), ["Kept off"]);
});

test("French has its own daily board, and keeps the accents typed", async (t) => {
  const { open } = await start(t, server);
  const page = await open("", PHONE);
  await page.getByText("Settings").click();
  await choose(page, "Language", "Français");
  await daily(page, "board");
  assert.equal(await page.getByLabel("Your word").getAttribute("lang"), "fr");

  const typing = await open("?board=fore/xxxt/etoc/serp&language=fr", DESKTOP);
  await see(typing, "French");
  await click(typing, "Start");
  for (const word of ["forêt", "près", "côté"]) await guess(typing, word);
  await click(typing, "Finish");
  await see(typing, "Common words: 3 of");
});

test("a challenge carries the opponent, and rude words to a player who allows them, and shows the score to beat", async (t) => {
  const { open } = await start(t, server);
  const play = async (page) => {
    await click(page, "Start");
    for (const word of ["sting", "rain", "tie", "sale", "ride", "gain", "air", "set", "arse"]) await guess(page, word);
    await click(page, "Finish");
    await see(page, "Common words");
    return page.locator(".player summary").allTextContents();
  };
  const first = await open(`?board=${RICH}&opponent=expert&clean=false`, DESKTOP, allowsRudeWords);
  const scores = await play(first);
  const link = await challengeLink(first);
  const second = await open(link, PHONE, allowsRudeWords);
  await see(second, `The score to beat: ${new URL(link).searchParams.get("beat")} point`);
  assert.deepEqual(await play(second), scores);
  await see(second, "You matched the challenge");

  for (const length of [link.length - 1, link.indexOf("drls"), link.indexOf("rules") + 3]) {
    await see(await open(link.slice(0, length), PHONE), "This link is incomplete");
  }
  const older = await open("?board=stng/eiae/dr", PHONE);
  await click(older, "Start");
  await see(older, "This link is incomplete");
});

test("the history goes to a file and comes back without repeats, and the browser is asked to keep it", async (t) => {
  const { open } = await start(t, server);
  const spy = () => navigator.storage && (navigator.storage.persist = async () => (window.wasAsked = true));
  const page = await open(`?board=${RICH}`, DESKTOP, (context) => context.addInitScript(spy));
  await click(page, "Start");
  await click(page, "Finish");
  await heading(page, "0 points");
  assert.ok(await page.evaluate(() => window.wasAsked));
  await home(page);
  await pastRounds(page);
  const download = page.waitForEvent("download");
  await click(page, "Export");
  const exported = readFileSync(await (await download).path());

  const other = await open("past", PHONE);
  for (const [buffer, answer] of [
    [exported, "1 round added."],
    [exported, "0 rounds added."],
    [readFileSync("tests/fixtures/history-export-1.json"), "1 round added."],
    [Buffer.from(String(exported).replace('"faces":[', '"faces":[7,')), "That file is damaged"],
  ]) {
    await other.locator("[type=file]").setInputFiles({ name: "history.json", mimeType: "application/json", buffer });
    await see(other, answer);
  }
  assert.deepEqual(await other.locator(".points").allTextContents(), ["0", "2"]);
});
