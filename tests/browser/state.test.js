// A round, a puzzle or a form is as the player left it, and a result says what happened.

import assert from "node:assert/strict";
import { test } from "node:test";

import { onBothHosts, server, site, siteWithClock } from "./hosts.js";
import { flakyServer } from "./proxy.js";
import { start } from "./start.js";
import {
  DESKTOP,
  NARROW,
  PHONE,
  RICH,
  archived,
  choose,
  click,
  daily,
  enter,
  exported,
  follow,
  guess,
  heading,
  openFile,
  pastRounds,
  review,
  room,
  see,
} from "./support.js";

/** A puzzle whose common words are acts, cast, cats and scat, or some of them. */
const PUZZLE = "?board=ca/ts&rules=puzzle";
const texts = (page, selector) => page.locator(selector).allTextContents();

/** Finds a puzzle's next word by its hints. */
async function findByHints(page) {
  for (const step of ["starts at the", "starts with", "The word is"]) {
    await click(page, "Hint");
    await see(page, step);
  }
  await guess(page, (await page.getByRole("status").textContent()).match(/(\w+)\.$/)[1]);
}

onBothHosts(
  "a round that ran out in a closed page gets its true result, however soon another screen is opened",
  async (t, hosting) => {
    const { open, host } = await start(t, hosting === server ? flakyServer : hosting);
    const page = await open(`?board=${RICH}&seconds=900&opponent=perfect`, PHONE, (context) => context.clock.install());
    await click(page, "Start");
    await guess(page, "sting");
    await page.goto("about:blank");
    await host.skip(901);
    await page.clock.setSystemTime(Date.now() + 901_000);
    host.link?.set(700);
    await page.goto(host.url);
    await follow(page, "Your progress");
    await see(page, "Longest words");
    const [{ points, outcome, stage }, ...others] = await archived(page);
    assert.deepEqual([points, outcome.key, stage, others], [0, "wins", "over", []]);
  },
  [server, siteWithClock],
);

test("a round that runs out while Progress shows is asked for once, and is then counted", async (t) => {
  const { open, host } = await start(t, server);
  const page = await open(`?board=${RICH}&seconds=900`, PHONE, (context) => context.clock.install());
  await click(page, "Start");
  await guess(page, "sting");
  await page.goto(`${host.url}progress`);
  await see(page, "Go on with your round");
  let sockets = 0;
  page.on("websocket", () => sockets++);
  await host.skip(901);
  await page.clock.fastForward(901_000);
  await see(page, "Longest words");
  assert.equal(sockets, 1);
});

onBothHosts("clearing a puzzle records it, with the bonus words that follow", async (t, hosting) => {
  const { open, host } = await start(t, hosting);
  const page = await open(PUZZLE, PHONE);
  await click(page, "Start");
  for (const word of ["acts", "cast", "cats", "scat"]) await guess(page, word);
  await heading(page, "Puzzle cleared!");
  await page.goto(host.url);
  await see(page, "Back to your last result");
  await pastRounds(page);
  await see(page, "Puzzle cleared!");
  assert.deepEqual(
    JSON.parse(await exported(page)).games.map(({ words }) => words.length),
    [4],
  );
});

test("a daily puzzle goes on from a file, on the site and then on a server, and stays one round", async (t) => {
  const hosts = [await start(t, server), await start(t, site), await start(t, server)];
  let file;
  for (const [found, { open, host }] of hosts.entries()) {
    const page = await open("", PHONE);
    if (file) {
      await page.getByText("Settings").click();
      await follow(page, "Export or import your rounds");
      await openFile(page, "history.json", file);
      await see(page, "1 round added.");
      await follow(page, "Home");
      await see(page, `${found} of `);
    }
    await daily(page, "puzzle");
    await heading(page, "Daily puzzle");
    await heading(page, new RegExp(`^${found} word`));
    await findByHints(page);
    await page.reload();
    assert.equal(
      await page
        .getByText("(hint)")
        .first()
        .waitFor()
        .then(() => page.getByText("(hint)").count()),
      found + 1,
    );
    await page.goto(host.url);
    await follow(page, "Your progress");
    await follow(page, "Past rounds");
    file = await exported(page);
    assert.deepEqual(
      JSON.parse(file).browser.rounds.map(({ words }) => words.length),
      [found + 1],
    );
  }
});

test("a puzzle outlasts its room on the server", async (t) => {
  const { open, host } = await start(t, server);
  const page = await open(PUZZLE, PHONE);
  await click(page, "Start");
  await guess(page, "cats");
  const address = page.url();
  await follow(page, "Home");
  await host.skip(31 * 86_400);
  await page.getByRole("link", { name: "Go on with your puzzle: 1 of" }).click();
  await guess(page, "cats", "already found");
  assert.notEqual(page.url(), address);
});

onBothHosts(
  "Back and then Start leads to the running challenge, and a full stop does its link no harm",
  async (t, hosting) => {
    const page = await (await start(t, hosting)).open(`?link=2&board=${RICH}&seconds=900&beat=3&end=1.`, PHONE);
    await click(page, "Start");
    await guess(page, "sting");
    const address = page.url();
    await page.goBack();
    await see(page, "Go on with your round");
    await click(page, "Start");
    await heading(page, "1 word");
    assert.equal(page.url(), address);
  },
);

test("a round with no clock that was put aside closes no look-up, and can still be taken up", async (t) => {
  const { open, host } = await start(t, server);
  const page = await open(`?board=${RICH}&seconds=0`, PHONE);
  await click(page, "Start");
  await guess(page, "sting");
  await page.goto(`${host.url}?board=ca/ts`);
  await click(page, "Start");
  await click(page, "Finish");
  await heading(page, "0 points");
  await page.goto(`${host.url}words`);
  await page.getByLabel("Word to look up").waitFor();
  await page.goto(`${host.url}progress`);
  await follow(page, "Go on with your round");
  await heading(page, "1 word");
});

test("the level outlasts an empty list, and a solver's words do not outlast their board", async (t) => {
  const { open, host } = await start(t, server);
  const page = await open("sheets", DESKTOP);
  await page.getByLabel("Spelling list").fill("grass");
  await choose(page, "Level", "All three levels");
  await page.getByLabel("Spelling list").fill("");
  await click(page, "Make sheets");
  await heading(page, "2 pages");
  await page.getByLabel("Spelling list").fill("hello");
  assert.equal(await page.getByLabel("Level").inputValue(), "all");

  await page.goto(`${host.url}solve?board=cat/stx`);
  await see(page, "Common words");
  await page.getByRole("textbox", { name: "Board" }).pressSequentially("d");
  assert.equal(await page.locator(".chip, .tray").count(), 0);
});

test("the solver's dice answer after a second Solve, and Edit words shows a pasted class", async (t) => {
  const { open, host } = await start(t, server);
  const page = await open("solve?board=cat/stx", DESKTOP);
  await see(page, "Common words");
  await Promise.all([page.waitForResponse("**/tools/solve"), click(page, "Solve")]);
  await page.locator("[aria-busy]").waitFor({ state: "detached" });
  const all = await page.locator(".chip").count();
  await page.locator(".die").nth(3).click();
  assert.ok((await page.locator(".chip").count()) < all);

  await page.goto(`${host.url}referee`);
  await page.getByRole("textbox", { name: "Board" }).fill(RICH);
  await page.locator("details:has(#table) summary").click();
  await page.locator("#table").fill("Name,Words\nAnn,sting\nBo,rain");
  await click(page, "Score the round");
  await click(page, "Edit words");
  assert.equal(await page.getByLabel("Words", { exact: true }).last().inputValue(), "rain");
});

test("if the answer to Join is lost, trying again gives the same seat, even once the room is locked", async (t) => {
  const started = await start(t, server);
  const [host] = (await room(started, ["Host"])).pages;
  const guest = await started.open(host.url(), PHONE);
  await guest.getByLabel("Your name").fill("Kid");
  await guest.route("**/seats", async (route) => (await route.fetch(), route.abort()), { times: 1 });
  await click(guest, "Join");
  await see(guest, "The server cannot be reached.");
  await host.getByText("For a class or a party").click();
  await host.getByLabel("Lock the room").click();
  await see(host, "The room is locked.");
  await guest.reload();
  await click(guest, "Join");
  await see(guest, "Waiting for Host");
  assert.deepEqual(await texts(host, ".seats bdi"), ["Host", "Kid"]);
});

test("a host who plays reaches the room in mid-round, and comes back to their half-typed word", async (t) => {
  const { pages, begin } = await room(await start(t, server), ["Host", "Kid", "Other"]);
  const [host, kid] = pages;
  await click(host, "Start");
  await begin();
  await host.getByLabel("Your word").fill("sti");
  assert.equal(await kid.getByRole("button", { name: "Room, players" }).count(), 0);
  await click(host, "Room, players and settings");
  await host.getByText("For a class or a party").click();
  await host.getByLabel("New name").pressSequentially("Zo");
  await guess(kid, "rain");
  await host.keyboard.type("e");
  assert.equal(await host.getByLabel("New name").inputValue(), "Zoe");
  await click(host, "Remove Other");
  await click(host, "Back to the round");
  assert.equal(await host.getByLabel("Your word").inputValue(), "sti");
  assert.deepEqual(await texts(host, ".rivals li"), ["Kid 1"]);
});

test("a host who ends the room lands on its marks, though another tab has forgotten the seat first", async (t) => {
  const { pages, begin } = await room(await start(t, server), ["Host", "Kid"]);
  const [host] = pages;
  await click(host, "Start");
  await begin();
  for (const page of pages) await click(page, "Finish");
  await click(host, "Room, players and settings");
  await click(host, "Leave");
  await host.evaluate(() => localStorage.removeItem(`boggle.seat.1.${location.pathname.slice(3)}`));
  await host.getByRole("button", { name: "End the room" }).click();
  await see(host, "The host has ended this room.");
  assert.match(host.url(), /\/marks$/);
});

test("three strikes give the third word and its reason, and only a clock that gains time flashes", async (t) => {
  const { open, host } = await start(t, server);
  const page = await open(`?board=${RICH}&seconds=900&clock=strikes`, NARROW);
  await click(page, "Start");
  await guess(page, "sting");
  assert.equal(await page.locator(".clock[data-gained]").count(), 0);
  for (const word of ["zzz", "xxx"]) await guess(page, word, `${word.toUpperCase()}: not in`);
  await enter(page, "zebra");
  await page.locator(".struck").waitFor();
  await page.reload();
  await see(page, "ZEBRA: not on the board; no die shows Z. That was one wrong guess too many.");
  await review(page, "struck-out", NARROW);

  await page.goto(`${host.url}?board=${RICH}&seconds=900&clock=bonus`);
  await click(page, "Start");
  await guess(page, "sting");
  assert.equal(await page.locator(".clock[data-gained]").count(), 1);
});

test("under the plain rules, the perfect opponent's card has only what it scored", async (t) => {
  const page = await (await start(t, server)).open("?board=ca/ts&rules=solo&opponent=perfect", PHONE);
  await click(page, "Start");
  await guess(page, "cats");
  await click(page, "Finish");
  const card = page.locator(".player", { hasText: "Perfect bot" });
  const points = await card.locator(".points").textContent();
  assert.equal(await card.locator("summary small").textContent(), `${points} words`);
  assert.doesNotMatch(await page.locator("main").innerText(), /cancelled/);
});
