// The clocks that change with play, and points by letter: alone, in a link and in a room.

import assert from "node:assert/strict";
import { test } from "node:test";

import { onBothHosts, server, siteWithClock } from "./hosts.js";
import { start } from "./start.js";
import {
  NARROW,
  PHONE,
  RICH,
  challengeLink,
  choose,
  click,
  enter,
  guess,
  heading,
  review,
  room,
  see,
} from "./support.js";

const LONG_WORDS = "relating delegate delegates deranges destines earliest entailed".split(" ");
const hearts = (page, count) => page.getByRole("img", { name: new RegExp(`^${count} wrong guess`) }).waitFor();
const worths = (page) => page.locator(".worth").evaluateAll((marks) => marks.map((mark) => Number(mark.dataset.mark)));

/** The seconds that a page's clock shows. */
async function secondsLeft(page) {
  const [minutes, seconds] = (await page.getByRole("timer", { name: "Time left" }).textContent()).split(":");
  return 60 * minutes + Number(seconds);
}

/** Starts a round of a quarter of an hour, and gives the function that lets time pass in it. */
async function timed(t, hosting, clock) {
  const { open, host } = await start(t, hosting);
  const page = await open(`?board=${RICH}&seconds=900&clock=${clock}`, NARROW);
  await click(page, "Start");
  await see(page, "0 words");
  return { page, skip: async (seconds) => (await host.skip(seconds), page.reload()) };
}

onBothHosts(
  "each word adds to the bonus clock, until it runs out",
  async (t, host) => {
    const { page, skip } = await timed(t, host, "bonus");
    await see(page, "Each word adds 2 seconds a letter.");
    for (const word of LONG_WORDS) await guess(page, word);
    const left = await secondsLeft(page);
    assert.ok(left > 900 && left <= 900 + 2 * LONG_WORDS.join("").length, `${left} seconds`);
    await review(page, "bonus", NARROW);
    await skip(1100);
    await heading(page, "77 points");
  },
  [server, siteWithClock],
);

onBothHosts(
  "each word refills the clock, until it runs out",
  async (t, host) => {
    const { page, skip } = await timed(t, host, "refill");
    await skip(600);
    assert.ok((await secondsLeft(page)) <= 300);
    await guess(page, "sting");
    assert.ok((await secondsLeft(page)) > 600);
    await skip(901);
    await heading(page, "2 points");
  },
  [server, siteWithClock],
);

onBothHosts("three strikes and points by letter are chosen, played, and passed on in a link", async (t, host) => {
  const { open } = await start(t, host);
  const first = await open("", PHONE);
  await first.getByText("Settings").click();
  await choose(first, "Kind of clock", "Three strikes");
  await choose(first, "Points", "By letter");
  await see(first, "Classic · Three strikes · Points by letter");
  await review(first, "settings", NARROW);
  await click(first, "Play");
  await hearts(first, 3);
  const tiles = await worths(first);
  assert.equal(tiles.length, 16);
  await click(first, "Finish");
  const link = new URL(await challengeLink(first));

  link.searchParams.set("board", RICH);
  const page = await open(link.href, PHONE);
  await click(page, "Start");
  await hearts(page, 3);
  const worth = await worths(page);
  await guess(page, "rain", `RAIN +${worth[9] + worth[6] + worth[5] + worth[2]}`);
  await guess(page, "rain", "already found");
  await guess(page, "zzz", "not in the dictionary");
  await hearts(page, 2);
  await review(page, "strikes", NARROW);
  await guess(page, "zebra", "not on the board");
  await hearts(page, 1);
  await enter(page, "qqq");
  await see(page, "That was one wrong guess too many.");
  assert.deepEqual(await worths(page), worth);
  await review(page, "strikes-result", NARROW);
});

test("in a room, each player has their own strikes and their own clock", async (t) => {
  const started = await start(t, server);
  const { pages, begin } = await room(started, ["Parent", "Kid"]);
  const [host, guest] = pages;
  await choose(host, "Kind of clock", "Three strikes");
  await choose(host, "Points", "By letter");
  await see(guest, "Three strikes · Points by letter");
  await click(host, "Start");
  await begin();
  await hearts(guest, 3);
  assert.equal((await worths(guest)).length, 16);
  await review(guest, "room-strikes", NARROW);
  for (const word of ["zzz", "xxx"]) await guess(guest, word, `${word.toUpperCase()}: not in`);
  await enter(guest, "qqq");
  await see(guest, "You are done.");
  await hearts(host, 3);
  await guess(host, "sting");
  await click(host, "Finish");
  await heading(guest, "Parent wins");
  await see(guest, "Worth learning");

  await click(host, "Room, players and settings");
  await choose(host, "Kind of clock", "Refill");
  await choose(host, "Clock", "5:00");
  await click(host, "Start");
  await begin();
  await see(host, "0 words");
  await started.host.skip(200);
  const board = (await host.locator(".die").allTextContents()).map((face) => face[0]).join("");
  const post = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify({ board }) };
  const { words } = await (await fetch(`${started.host.url}api/v1/tools/solve`, post)).json();
  await guess(host, words[0].word);
  await started.host.skip(110);
  await see(guest, "You are done.");
  assert.equal(await host.getByLabel("Your word").isEnabled(), true);
  await started.host.skip(200);
  await heading(guest, "Parent wins round 2");
});
