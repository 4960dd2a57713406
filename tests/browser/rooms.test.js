import assert from "node:assert/strict";
import { test } from "node:test";

import { server } from "./hosts.js";
import { start } from "./start.js";
import { PHONE, PLAIN_NAME, click, clickDuring, guess, heading, review, room, screenshot, see } from "./support.js";

const points = (page) =>
  page
    .locator(".player summary")
    .evaluateAll((rows) =>
      rows.map((row) => `${row.querySelector("bdi").textContent} ${row.querySelector(".points").textContent}`),
    );

test("a room of three, in which a handicap lets the child win", async (t) => {
  const { pages, begin } = await room(await start(t, server), ["Parent", "Child", "<img src=x>"]);
  const [parent, child, third] = pages;
  await click(parent, "Handicap for Child");
  await see(child, "you · handicap");
  await review(parent, "lobby");
  assert.equal(await child.getByRole("button", { name: "Start" }).count(), 0);
  await click(parent, "Start");
  await see(third, "get ready");
  await screenshot(third, "countdown");
  await begin();

  for (const page of [parent, child]) await guess(page, "sting");
  await guess(parent, "at", "AT: too short");
  await guess(child, "at");
  await guess(third, "rain");
  await see(third, "Child 2");
  assert.doesNotMatch(await third.content(), /\bsting\b/i);
  await review(child, "room-play");
  for (const page of pages) await click(page, "Finish");
  await see(child, "You win!");
  await see(parent, "Child wins");
  assert.deepEqual(await points(parent), ["Child 3", "<img src=x> 1", "Parent 0"]);
  assert.equal(await parent.locator("[data-cancelled]").textContent(), "sting (cancelled)");
  await review(parent, "room-reveal");

  await click(parent, "Next round");
  await begin();
  for (const page of pages) await click(page, "Finish");
  await heading(third, "Parent, Child, and <img src=x> tie in round 2");
  await heading(third, "After round 2: Child leads");
  await review(parent, "standings");
  await click(parent, "Reset totals");
  await heading(third, "All are level");
  await click(third, "Room, players and settings");
  await click(third, "Last result");
  await third.getByRole("link", { name: "Home" }).click();
  await third.getByRole("link", { name: "Back to room" }).click();
  await heading(third, "All are level");
});

test("a co-op round with a late comer fills one list", async (t) => {
  const { pages, join, begin } = await room(await start(t, server), ["One", "Two"]);
  await pages[0].getByLabel("Mode").selectOption("Co-op");
  await see(pages[1], "Co-op");
  await click(pages[0], "Start");
  await begin();
  await guess(pages[0], "sting");
  await guess(pages[1], "sting", "STING: already found.");
  const late = await join("Three");
  await guess(late, "rain");
  await see(pages[1], "Team: 2 of 25 words");
  await see(pages[1], "Three found RAIN (2 of 25)");
  await see(pages[1], "rain 1 Three");
  await see(pages[1], new URL(late.url()).pathname.slice(3));
  await review(pages[1], "coop");
  await click(pages[0], "Finish");
  await click(pages[0], "End the round for all");
  await late.getByRole("heading", { name: "2 of 25 words" }).waitFor();
});

test("news from the others does not take a button from under a press", async (t) => {
  const { pages, begin } = await room(await start(t, server), ["Host", "Guest", "Third", "Fourth", "Fifth"]);
  const [host, guest, ...others] = pages;
  const someoneGoes = async () => {
    const away = await host.getByText("away").count();
    await others.pop().close();
    await host.getByText("away").nth(away).waitFor();
  };
  await clickDuring(host, "Handicap for Guest", someoneGoes);
  await see(guest, "you · handicap");
  await clickDuring(host, "Add computer", someoneGoes);
  await see(guest, "Beginner bot");
  await clickDuring(host, "Start", someoneGoes);
  await begin();
  await clickDuring(host, "Turn the board", async () => {
    await guess(guest, "sting");
    await see(host, "Guest 1");
  });
  await host.getByRole("button", { name: "D, row 1, column 2" }).waitFor();
});

test("a server that is killed in mid-round comes back with every word", async (t) => {
  const started = await start(t, server);
  const { pages, begin } = await room(started, ["One", "Two"]);
  await click(pages[0], "Add computer");
  await click(pages[0], "Start");
  await begin();
  await guess(pages[0], "sting");
  await guess(pages[1], "rain");
  await started.host.kill();
  await guess(pages[0], "relating", "Connecting…");
  await started.host.serve();
  await see(pages[0], "RELATING +11");
  await see(pages[0], "13 points");
  await see(pages[1], "One 2");
  await guess(pages[1], "rain", "RAIN: already found.");
});

test("a wrong code says so at once, and can be corrected; a code is found however its address is typed", async (t) => {
  const started = await start(t, server);
  const code = new URL((await room(started, ["Host"])).pages[0].url()).pathname.slice(3);
  const guest = await started.open("r/BBBBB", PHONE);
  await see(guest, "There is no room with that code");
  assert.equal(await guest.getByLabel("Your name").count(), 0);
  await guest.getByLabel("Room code").fill(code.toLowerCase());
  await click(guest, "Join");
  await see(guest, "Your name");
  for (const path of [`r/${code}/`, `R/${code}`, code]) {
    await guest.goto(started.host.url + path);
    await heading(guest, `Join room ${code}`);
  }
  await guest.goto(`${started.host.url}about`);
  await see(guest, "There is no page at this address");
});

test("the host lets a player back in, and what cannot be undone asks first and acts once", async (t) => {
  const { pages, join } = await room(await start(t, server), ["Host", "Kid", "Other"]);
  const [host, kid] = pages;
  await kid.context().close();
  await click(host, "Let Kid back in");
  await see(host, "can join again by name");
  await see(await join("Kid"), "Waiting for Host");

  const asked = [];
  host.on("dialog", (dialog) => asked.push(dialog.message()));
  await host.getByRole("button", { name: "Add computer" }).dblclick();
  await see(host, "Beginner bot");
  await host.getByRole("button", { name: "Remove Kid" }).dblclick({ delay: 40 });
  await host.getByText("Kid").waitFor({ state: "detached" });
  assert.deepEqual(await host.locator(".seats bdi").allTextContents(), ["Host", "Other", "Beginner bot"]);
  await click(host, "Leave");
  await click(host, "End the room");
  await see(host, "The host has ended this room");
  assert.deepEqual(
    asked.map((question) => question.split("?")[0]),
    ["Remove Kid from the room", "End the room for everyone"],
  );
});

test("a link is copied over plain HTTP, where a browser has no clipboard to offer", async (t) => {
  const { open, host } = await start(t, () => server("--host", PLAIN_NAME));
  const page = await open(host.url.replace("127.0.0.1", PLAIN_NAME), PHONE);
  assert.equal(await page.evaluate(() => navigator.clipboard), undefined);
  await page.getByLabel("Your name").fill("Host");
  await click(page, "New room");
  await click(page, "Copy link");
  await see(page, "Copied.");
  const reader = await page.context().newPage();
  await reader.goto(host.url);
  assert.equal(await reader.evaluate(() => navigator.clipboard.readText()), page.url());
});
