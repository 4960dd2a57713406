// Two tabs of one player: neither undoes the other.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { SITE, onBothHosts, server, site } from "./hosts.js";
import { flakyServer } from "./proxy.js";
import { start } from "./start.js";
import {
  DESKTOP,
  RICH,
  choose,
  click,
  enter,
  exported,
  follow,
  guess,
  heading,
  installed,
  openTab,
  pastRounds,
  see,
} from "./support.js";

const WORDS =
  "sting rain relating stain line lines rate rates pose drain slate rise ride tide seat sale gain tie silo air".split(
    " ",
  );
const CHOICES = {
  "Rude words": ["Allowed", "Kept off"],
  Points: ["By letter", "By length"],
  Board: ["Hard", "Any roll"],
};
const player = (page, number) => page.getByRole("group", { name: `Player ${number}` });
const chosen = (page, label) => page.getByLabel(label, { exact: true }).locator(":checked").textContent();

/** Scores a round in which the first player has two points, and goes on to the next. */
async function refereeRound(page) {
  await page.getByRole("textbox", { name: "Board" }).fill(RICH);
  await player(page, 1).getByLabel("Words", { exact: true }).fill("sting");
  await click(page, "Score the round");
  await click(page, "Next round");
}

test("a tab writes only the setting that it changed, and shows the other's, and its language, at once", async (t) => {
  const first = await (await start(t, server)).open("", DESKTOP);
  const second = await openTab(first.context(), first.url());
  for (const tab of [first, second]) await tab.getByText("Settings").click();
  await second.getByLabel("Room code").fill("BC");
  await choose(first, "Rude words", "Allowed");
  await see(second, "rude words allowed");
  await choose(first, "Rude words", "Kept off");
  await choose(second, "Rules", "Big, 5×5");
  await see(first, "Settings: Big");
  assert.equal(await chosen(second, "Rude words"), "Kept off");
  await choose(first, "Menus and messages", "Deutsch");
  await see(second, "Einstellungen");
  assert.equal(await second.locator("input.code:focus").inputValue(), "BC");
});

test("a round that one referee's tab has scored outlasts a name that the other edits", async (t) => {
  const first = await (await start(t, server)).open("referee", DESKTOP);
  const second = await openTab(first.context(), first.url());
  await player(second, 2).getByLabel("Name").fill("B");
  await refereeRound(first);
  await heading(second, "Totals after round 1");
  await second.keyboard.type("o");
  await first.reload();
  await heading(first, "Totals after round 1");
  assert.equal(await player(first, 2).getByLabel("Name").inputValue(), "Bo");
});

test("two copies of the site under one host share a history and an open round", async (t) => {
  const { open, host } = await start(t, site);
  cpSync(SITE, join(host.folder, "copy"), { recursive: true });
  const page = await open(`?board=${RICH}`, DESKTOP);
  await click(page, "Start");
  await guess(page, "sting");
  await page.goto(`${host.url}copy/`);
  await follow(page, "Go on with your round");
  await click(page, "Finish");
  await heading(page, "2 points");
  await page.goto(host.url);
  await pastRounds(page);
  assert.deepEqual(await page.locator(".points").allTextContents(), ["2"]);
});

onBothHosts(
  "in a seeded run of actions, reloads and dropouts, nothing that either tab stored is lost",
  async (t, hosting) => {
    const { open, host } = await start(t, hosting === server ? flakyServer : site);
    const at = (route) => host.url + (hosting === server ? route : `#/${route}`);
    const first = await open(`?board=${RICH}&seconds=0`, DESKTOP);
    await click(first, "Start");
    await see(first, "0 words");
    const context = first.context();
    const roundAddress = first.url();
    const tabs = [first, await openTab(context, host.url)];
    if (hosting === site) await installed(first);
    const setLink = (isUp) => (hosting === server ? host.link.set(isUp ? "up" : "down") : context.setOffline(!isUp));
    let seed = Number(process.env.SEED ?? 23);
    const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
    const made = { settings: {}, names: ["", ""], refereed: 0, list: "", words: [], finished: 0 };

    /** A tab stays on a screen that it is on, which another tab may since have changed. */
    const goTo = async (tab, address) => tab.url() === address || tab.goto(address);
    const actions = [
      async function changeSetting(tab) {
        await goTo(tab, host.url);
        const label = Object.keys(CHOICES)[below(3)];
        await choose(tab, label, (made.settings[label] = CHOICES[label][below(2)]));
      },
      async function rename(tab, step) {
        await goTo(tab, at("referee"));
        const place = below(2);
        await player(tab, place + 1)
          .getByLabel("Name")
          .fill((made.names[place] = `P${step}`));
      },
      async function referee(tab) {
        await goTo(tab, at("referee"));
        await refereeRound(tab);
        await heading(tab, `Totals after round ${++made.refereed}`);
      },
      async function typeList(tab, step) {
        await goTo(tab, at("sheets"));
        await tab.getByLabel("Spelling list").fill((made.list = `list ${step}`));
      },
      async function findWords(tab) {
        await setLink(true);
        await goTo(tab, roundAddress);
        await tab.getByLabel("Your word").waitFor();
        await setLink(below(2) === 0);
        for (const word of WORDS.slice(made.words.length, made.words.length + 2)) {
          await enter(tab, word);
          made.words.push(word);
        }
      },
      async function playRound(tab) {
        await setLink(true);
        await tab.goto(`${host.url}?board=ca/ts`);
        await click(tab, "Start");
        await guess(tab, "cats");
        await click(tab, "Finish");
        await heading(tab, "1 point");
        made.finished++;
      },
      (tab) => tab.reload(),
      async function reopen(tab) {
        tabs[tabs.indexOf(tab)] = await openTab(context, tab.url());
        await tab.close();
      },
    ];
    for (let step = 0; step < 60; step++) await actions[below(actions.length)](tabs[below(2)], step);
    assert.ok(made.refereed > 1 && made.finished > 1 && made.words.length > 3 && made.list, JSON.stringify(made));

    await setLink(true);
    const [page] = tabs;
    await page.goto(roundAddress);
    await heading(page, `${made.words.length} words`);
    await page.goto(host.url);
    for (const [label, choice] of Object.entries(made.settings)) assert.equal(await chosen(page, label), choice);
    await pastRounds(page);
    const { games, browser } = JSON.parse(await exported(page));
    const { referee, sheets } = browser.drafts;
    assert.deepEqual(
      [games.length, referee.rounds.length - 1, referee.players.map(({ name }) => name), sheets.list],
      [made.finished, made.refereed, made.names, made.list],
    );
    assert.deepEqual(
      browser.rounds
        .find(({ live }) => live)
        .words.map(({ word }) => word)
        .sort(),
      made.words.sort(),
    );
  },
);
