// A teacher's marks outlast whoever leaves, the room itself, and the teacher's own browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { server } from "./hosts.js";
import { start } from "./start.js";
import { DESKTOP, PHONE, choose, click, copied, follow, guess, heading, review, room, see } from "./support.js";

/** The results that a page saves. */
async function saved(page) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save results as CSV" }).first().click();
  return readFileSync(await (await download).path(), "utf8");
}

/** A teacher who watches, back in the lobby after a round in which Ana scored 2 and Bo 1. */
async function afterARound(t) {
  const started = await start(t, server);
  const { pages, begin, join } = await room(started, ["Teacher", "Ana", "Bo"]);
  const [teacher, ana, bo] = pages;
  await teacher.getByText("For a class or a party").click();
  await teacher.getByLabel("Watch, and do not play").click();
  await see(teacher, "watching");
  await click(teacher, "Start");
  await begin();
  await guess(ana, "sting");
  await guess(bo, "rain");
  await click(teacher, "End the round for all");
  await click(teacher, "Room, players and settings");
  return { ...started, teacher, ana, bo, join };
}

test("a pupil who leaves keeps their marks, and the teacher keeps them all after the room has ended", async (t) => {
  const { teacher, ana, bo, join } = await afterARound(t);
  await click(ana, "Room, players and settings");
  await click(ana, "Leave");
  await see(teacher, "no longer here · 2 points");
  await click(teacher, "Let Ana back in");
  await see(teacher, "can join again by name");
  await join("Ana");
  await teacher.getByText("no longer here").waitFor({ state: "detached" });

  await click(teacher, "Leave");
  await review(teacher, "leaving");
  const csv = await saved(teacher);
  assert.match(csv, /Ana,,2,2,1,sting\nBo,,1,1,1,rain/);
  await click(teacher, "End the room");
  await see(bo, "The host has ended this room");
  await heading(teacher, "Your rooms’ results");
  await review(teacher, "marks");
  await follow(teacher, "Home");
  await follow(teacher, "Your rooms’ results");
  assert.equal(await saved(teacher), csv);
  assert.equal(await bo.getByText("Your rooms’ results").count(), 0);
});

test("a teacher hands the room over, and takes it back in another browser", async (t) => {
  const { teacher, bo, open } = await afterARound(t);
  await teacher.getByText("For a class or a party").click();
  await click(teacher, "Copy your host link");
  const link = await copied(teacher);
  await click(teacher, "Leave");
  await choose(teacher, "New host", "Bo");
  await click(teacher, "Hand over and leave");
  await click(bo, "Room, players and settings");
  await see(bo, "For a class or a party");

  await see(await open(link.replace(/.$/, "x"), PHONE), "There is no room with that code");
  const again = await open(link, DESKTOP);
  await click(again, "Room, players and settings");
  await again.getByText("For a class or a party").click();
  assert.match(await saved(again), /Ana,,2/);
  assert.ok(!again.url().includes("key"));
  await bo.getByText("For a class or a party").waitFor({ state: "detached" });
});

test("with no clock, the others are told who is away, and the host chooses not to wait", async (t) => {
  const started = await start(t, server);
  const { pages, begin } = await room(started, ["Host", "Ana", "Bo"]);
  const [host, ana, bo] = pages;
  await choose(host, "Clock", "No clock");
  await see(ana, "no clock");
  await click(host, "Start");
  await begin();
  await guess(bo, "sting");
  await bo.context().close();
  for (const page of [host, ana]) await click(page, "Finish");
  await see(ana, "Away: Bo. The host can wait, or end the round.");
  await click(host, "End the round for all");
  await heading(ana, "Bo wins");
});

test("what the first format kept of a room's marks can be saved", async (t) => {
  const kept = readFileSync("tests/fixtures/browser-marks-1.json", "utf8");
  const keep = (context) =>
    context.addInitScript((kept) => location.host && (localStorage["boggle.marks.1.BCDFG"] = kept), kept);
  const page = await (await start(t, server)).open("/marks", PHONE, keep);
  assert.equal(await saved(page), `\ufeff${JSON.parse(kept).csv}`);
  await click(page, "Delete");
  await see(page, "No results are kept");
});

test("a review that the server was too busy for is asked for again", async (t) => {
  const page = await (await start(t, server)).open("?board=stng/eiae/drls/sepo", PHONE);
  const busy = { status: 429, json: { type: "error", cause: "too_fast", message: "Too many look-ups at once." } };
  await page.route("**/tools/review", (route) => route.fulfill(busy), { times: 1 });
  await click(page, "Start");
  await guess(page, "sting");
  await click(page, "Finish");
  await see(page, "Worth learning");
});
