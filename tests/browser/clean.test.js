// No link, room or old round loosens a player's own setting for rude words.

import assert from "node:assert/strict";
import { test } from "node:test";

import { onBothHosts, server } from "./hosts.js";
import { start } from "./start.js";
import { PHONE, RICH, allowsRudeWords, choose, click, follow, guess, pastRounds, room, see } from "./support.js";

const WARNING = "A rude word can be spelled on this board";
const RUDE_LINK = `?board=${RICH}&clean=false&seconds=900`;
const shownWords = (page) => page.locator("main").textContent();

onBothHosts("a link that allows rude words says so before Start, and they do not count", async (t, hosting) => {
  const { open, host } = await start(t, hosting);
  const page = await open(RUDE_LINK, PHONE);
  await page.getByRole("button", { name: "Start" }).waitFor();
  assert.equal(await page.getByText(WARNING).count(), 1);
  await click(page, "Start");
  await guess(page, "arse", "it is rude");
  await click(page, "Finish");
  await click(page, "Play again");
  await guess(page, "arse", "it is rude");

  await page.goto(`${host.url}?board=cat/stx&clean=false`);
  await page.getByRole("button", { name: "Start" }).waitFor();
  assert.equal(await page.getByText(WARNING).count(), 0);
});

test("once rude words are kept off, an old round neither shows them nor brings them back", async (t) => {
  const page = await (await start(t, server)).open(RUDE_LINK, PHONE, allowsRudeWords);
  await click(page, "Start");
  await guess(page, "rain");
  await click(page, "Finish");
  await see(page, "Worth learning");
  assert.ok((await page.locator(".chip", { hasText: /^arse/ }).count()) > 0);
  await follow(page, "Home");
  await page.getByText("Settings").click();
  await choose(page, "Rude words", "Kept off");
  await choose(page, "Clock", "5:00");

  await pastRounds(page);
  await page.locator("summary").first().click();
  await see(page, "Worth learning");
  assert.equal(await page.locator(".chip", { hasText: /^arse/ }).count(), 0);

  await page.goto(new URL("/", page.url()).href);
  await follow(page, "Back to your last result");
  await click(page, "Play again");
  await guess(page, "arse", "it is rude");
  assert.match(await page.getByRole("timer").textContent(), /^[45]:/);
});

test("a room that allows rude words says so, and shows none to a player who keeps them off", async (t) => {
  const { pages, begin } = await room(await start(t, server), ["Host", "Kid"]);
  const [host, kid] = pages;
  await choose(host, "Rude words", "Allowed");
  await see(kid, "rude words allowed");
  await click(host, "Start");
  await begin();
  await guess(host, "arse");
  for (const page of pages) await click(page, "Finish");
  for (const page of pages) await see(page, "Common words");
  assert.match(await shownWords(host), /arse/);
  assert.equal(await kid.locator(".chip", { hasText: /^arse/ }).count(), 0);
});
