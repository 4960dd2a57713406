import assert from "node:assert/strict";
import { test } from "node:test";

import { server } from "./hosts.js";
import { DESKTOP, PHONE, RICH, click, clickDuring, copied, guess, review, see, start } from "./support.js";

/** Opens a room on a known board, and has the others join by its link. */
async function room({ open, host: hosting }, names) {
  const host = await open("/", DESKTOP);
  await host.evaluate(
    (board) => localStorage.setItem("boggle.1", JSON.stringify({ settings: { board, seconds: 900 } })),
    RICH,
  );
  await host.getByLabel("Your name").fill(names[0]);
  await click(host, "New room");
  await click(host, "Copy link");
  const join = async (name) => {
    const page = await open(await copied(host), PHONE);
    await page.getByLabel("Your name").fill(name);
    if (name === "Child") await review(page, "door");
    await click(page, "Join");
    await see(host, name);
    return page;
  };
  const pages = [host];
  for (const name of names.slice(1)) pages.push(await join(name));
  /** Skips the countdown, once it shows. */
  const begin = async () => {
    await see(host, "get ready");
    await hosting.skip(3);
  };
  return { pages, join, begin };
}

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
  if (process.env.SCREENSHOTS) await third.screenshot({ path: `${process.env.SCREENSHOTS}/countdown.png` });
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
  await see(third, "3 in all");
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
  await see(pages[1], "Team: 2 of 35 words");
  await review(pages[1], "coop");
  await click(pages[0], "Finish");
  await click(pages[0], "End the round for all");
  await late.getByRole("heading", { name: "2 of 35 words" }).waitFor();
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
