// The site with no network, with one that never answers, and across a deploy; and browsers that clear their storage.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { server, site } from "./hosts.js";
import { start } from "./start.js";
import {
  NARROW,
  PHONE,
  RICH,
  chip,
  choose,
  click,
  daily,
  exported,
  follow,
  guess,
  heading,
  installed,
  isKept,
  openFile,
  pastRounds,
  review,
  savesData,
  see,
} from "./support.js";

const CHALLENGE = `?board=${RICH}&seconds=900`;
const READY = "ready to play offline";

/** Cuts a page off from its host. */
async function goOffline(page, host) {
  host.kill();
  await page.context().setOffline(true);
}

/** Plays one word to the result. */
async function playRound(page, host) {
  await page.goto(host.url + CHALLENGE);
  await click(page, "Start");
  await guess(page, "sting");
  await click(page, "Finish");
  await heading(page, "2 points");
}

/** Puts another version of the site, with other packs, in place of the host's. */
function deploy({ folder }) {
  const version = readdirSync(folder).find((name) => name.startsWith("web-"));
  const next = "web-0000000000000001";
  renameSync(join(folder, version), join(folder, next));
  for (const file of ["index.html", "service-worker.js", `${next}/site/hashes.js`].map((name) => join(folder, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(version, next).replaceAll('.pack":"', '.pack":"new'));
  }
}

/** Has a page's browser take the host's new version. */
const update = (page) =>
  page.evaluate(async () => {
    const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });

/** Opens a file in the sheets, and then the credits. */
async function useTheRest(page) {
  await follow(page, "Print sheets");
  await openFile(page, "list.txt", Buffer.from("\ufeffgrass", "utf16le"));
  await page.waitForFunction(() => document.querySelector("textarea").value === "grass");
  await follow(page, "Home");
  await follow(page, "Credits");
  await see(page, "WordNet");
}

test("once play has begun the rest is fetched, the page says so once, and all works offline, after an update too", async (t) => {
  const { open, host } = await start(t, site);
  const page = await open("", PHONE);
  await installed(page);
  await isKept(page, "words/en.pack");
  assert.deepEqual(
    host.asked.filter((path) => /meanings\.pack|decoder|credits|(?<!en)\.json/.test(path)),
    [],
  );
  await playRound(page, host);
  await see(page, READY);
  deploy(host);
  await update(page);

  await goOffline(page, host);
  await playRound(page, host);
  await (await chip(page, "rain")).click();
  await see(page, "rain (");
  await follow(page, "Home");
  await see(page, "Daily board");
  assert.equal(await page.getByText(READY).count(), 0);
  await useTheRest(page);
});

test("a first visit to another screen is enough for a round, and half a minute there for the meanings", async (t) => {
  const { open, host } = await start(t, site);
  const page = await open("#/words", { ...PHONE, locale: "fr" }, (context) => context.clock.install());
  await installed(page);
  await isKept(page, "words/fr.pack");
  await page.clock.fastForward(30_000);
  await page.waitForFunction(() => localStorage["boggle.profile.1.isOffline"]);
  await goOffline(page, host);
  await page.reload();
  await page.getByRole("textbox").fill("arbre");
  await page.keyboard.press("Enter");
  await see(page, "arbre: Végétal");
  await page.goto(host.url);
  await page.locator(".ready").waitFor();
  await click(page, "Jouer");
  await page.locator("button.die").first().waitFor();
});

test("after an update, a host that never answers holds up neither Play, nor the open puzzle, nor Progress", async (t) => {
  const { open, host } = await start(t, site);
  const page = await open("?board=ca/ts&rules=puzzle", PHONE, savesData);
  await click(page, "Start");
  await guess(page, "cats");
  await playRound(page, host);
  await installed(page);
  deploy(host);
  await update(page);
  host.stall();
  await page.goto(host.url);
  await click(page, "Play");
  await see(page, "Casual bot");
  await page.goto(host.url);
  await follow(page, "Your progress");
  await see(page, "1 Played");
  await page.getByRole("link", { name: "Go on with your puzzle" }).click();
  await guess(page, "cast");
  assert.ok(host.asked.findLast((path) => !path.includes("puzzles")).endsWith("words/en.pack"));
});

test("a page of the last version opens a file, the credits and another language after a deploy", async (t) => {
  const { open, host } = await start(t, site);
  const page = await open("", PHONE, savesData);
  await installed(page);
  // The browser has yet to hear of the new version.
  await page.context().route("**/service-worker.js", (route) => route.abort());
  deploy(host);
  await page.getByText("Settings").click();
  await choose(page, "Menus and messages", "Deutsch");
  await see(page, "Einstellungen");
  await page.locator("#page-language").selectOption("English");
  await see(page, "Daily board");
  await useTheRest(page);
});

test("offline, a language that was never fetched is all that is missing", async (t) => {
  const { open, host } = await start(t, site);
  const page = await open("", PHONE, savesData);
  await playRound(page, host);
  await installed(page);
  await goOffline(page, host);
  await follow(page, "Home");
  await page.getByText("Settings").click();
  await choose(page, "Menus and messages", "Deutsch");
  await see(page, "That language did not load.");
  assert.equal(await page.locator("#page-language").inputValue(), "en");
  await choose(page, "Language", "Polski");
  await click(page, "Play");
  await see(page, "The words did not load.");
  await follow(page, "Your progress");
  await see(page, "1 Played");
  await follow(page, "Past rounds");
  await page.getByText("2 points").click();
  await see(page, "Worth learning");
  assert.equal(JSON.parse(await exported(page)).games.length, 1);
});

test("a Safari tab warns once there is a streak to lose, and the app says where the rounds are", async (t) => {
  const { open } = await start(t, server);
  const onIPhone = (isApp) => (context) => context.addInitScript((isApp) => (navigator.standalone = isApp), isApp);
  const tab = await open("", PHONE, onIPhone(false));
  await see(tab, "Daily board");
  assert.equal(await tab.getByText("Safari").count(), 0);
  await daily(tab, "board");
  await click(tab, "Finish");
  await see(tab, "Safari deletes your rounds");
  await review(tab, "safari-advice", NARROW);
  await follow(tab, "Export your rounds");
  const file = await exported(tab);
  await follow(tab, "Progress");
  await click(tab, "Got it");
  assert.equal(await tab.getByText("Safari").count(), 0);

  const app = await open("", PHONE, onIPhone(true));
  await see(app, "Played in Safari before?");
  await review(app, "app-advice", NARROW);
  await follow(app, "Import your rounds");
  await openFile(app, "history.json", file);
  await see(app, "1 round added.");
  await follow(app, "Home");
  await see(app, "Streak: 1 day");
  assert.equal(await app.getByText("Safari").count(), 0);
});

test("Firefox, which would ask the player, is asked to keep the storage only when they export", async (t) => {
  const { open, host } = await start(t, server);
  const spy = () => navigator.storage && (navigator.storage.persist = async () => (window.wasAsked = true));
  const firefox = { ...PHONE, userAgent: "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0" };
  const page = await open("", firefox, (context) => context.addInitScript(spy));
  await playRound(page, host);
  await follow(page, "Home");
  await pastRounds(page);
  assert.equal(await page.evaluate(() => window.wasAsked), undefined);
  await exported(page);
  assert.ok(await page.evaluate(() => window.wasAsked));
});
