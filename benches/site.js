// How soon the site answers on a slow phone: `node benches/site.js`, after `cargo xtask site target/site`
//
// Chromium slows only the page's own thread. So each call into the WebAssembly is stretched by the same factor, and so
// is the worker's share of each transaction.

import { appendFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { site } from "../tests/browser/hosts.js";
import { PHONE, click, choose, follow, knowsRules, launch, see } from "../tests/browser/support.js";

const SLOWER = 4;
const RUNS = 9;
const WORDS = 4;
/** The milliseconds that a person takes to see the first screen and press a button. */
const REACTION = 1000;
/** Long enough for the first screen to fetch all that it will. */
const SETTLING = 5000;

/**
 * Code for the end of the script that loads the WebAssembly. It waits out the rest of the slower time after each call.
 * @returns {string}
 */
const stretching = () => `
  const stretched = (call) => function (...values) {
    const start = performance.now();
    try { return call.apply(this, values); }
    finally { for (const end = start + ${SLOWER} * (performance.now() - start); performance.now() < end; ); }
  };
  for (const owner of [Game, Game.prototype, IDBFactory.prototype, IDBObjectStore.prototype])
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(owner)))
      if (typeof value === "function" && !/^(constructor|__)/.test(name)) owner[name] = stretched(value);
  [prepare, tool] = [stretched(prepare), stretched(tool)];
`;

/**
 * Runs in the page: presses a button, and gives the milliseconds until something is in the page, and until the start
 * of the frame that draws it.
 * @param {[string, string]} names the button's text, and a selector of what to wait for
 * @returns {Promise<number[]>}
 */
async function timed([label, selector]) {
  const start = performance.now();
  await new Promise((resolve) => {
    const watcher = new MutationObserver(() => document.querySelector(selector) && resolve(watcher.disconnect()));
    watcher.observe(document.body, { childList: true, subtree: true });
    [...document.querySelectorAll("button")].find((button) => button.firstChild?.nodeValue === label)?.click();
  });
  const inPage = performance.now() - start;
  await new Promise(requestAnimationFrame);
  return [inPage, performance.now() - start];
}

const host = await site();
const browser = await launch();
const version = readdirSync(host.folder).find((name) => name.startsWith("web-"));
appendFileSync(join(host.folder, `${version}/site/session.js`), stretching());

/** @type {Record<string, number[][]>} */
const times = {};

/**
 * The first screen on a new, slow phone.
 * @returns {Promise<import("playwright-core").Page>}
 */
async function firstVisit() {
  const page = await (await browser.newContext(PHONE)).newPage();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWER });
  await knowsRules(page.context());
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto(host.url);
  return page;
}

/**
 * Times a button that leads to a board.
 * @param {import("playwright-core").Page} page
 * @param {string} label
 * @param {string} name of the measure
 */
async function deal(page, label, name) {
  await page.getByRole("button", { name: new RegExp(`^${label}`) }).waitFor();
  await page.waitForTimeout(REACTION);
  (times[`${name}, to the board`] ??= []).push(await page.evaluate(timed, [label, "button.die"]));
}

/**
 * What a first visit has fetched before play, and then once the site is ready for use offline.
 * @returns {Promise<string[]>}
 */
async function visitSizes() {
  const size = () => host.sent.reduce((sum, body) => sum + gzipSync(body).length, 0).toLocaleString("en");
  const page = await firstVisit();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.waitForTimeout(SETTLING);
  const before = size();
  await click(page, "Play");
  await page.waitForFunction(() => localStorage["boggle.profile.1.isOffline"]);
  await page.context().close();
  return [before, size()];
}

const [beforePlay, inAll] = await visitSizes();
for (let run = 0; run < RUNS; run++) {
  for (const label of ["Play", "Daily board"]) {
    const page = await firstVisit();
    await deal(page, label, label);
    for (let words = 0; words < WORDS; words++) {
      for (let hints = 0; hints < 3; hints++) await page.getByRole("button", { name: "Hint", exact: true }).click();
      const hint = await page.getByText("The word is").textContent();
      await page.getByLabel("Your word").fill(hint?.match(/(\w+)\.$/)?.[1] ?? "");
      await page.waitForTimeout(100);
      const name = words === 0 ? "The first good word, to its verdict" : "A later one";
      (times[name] ??= []).push(await page.evaluate(timed, ["Enter", '[data-tone="good"]']));
    }
    await page.context().close();
  }

  const page = await firstVisit();
  await deal(page, "Daily puzzle", "The daily puzzle");
  for (const difficulty of ["Easy", "Medium", "Hard"]) {
    await follow(page, "Home");
    await choose(page, "Rules", "Puzzle, 4×4");
    await choose(page, "Board", difficulty);
    await deal(page, "Play", `A puzzle, ${difficulty.toLowerCase()}`);
    await click(page, "Finish");
    await see(page, "Worth learning");
  }
  await deal(page, "Drill the words you miss", "A drill");
  await page.context().close();
}
await browser.close();
host.close();

console.log("| Measure | In the page: median | Slowest | Next frame: median | Slowest |\n|---|--:|--:|--:|--:|");
for (const [name, runs] of Object.entries(times)) {
  const columns = [0, 1].map((column) => runs.map((run) => run[column]).sort((one, other) => one - other));
  const figures = columns.flatMap((column) => [column[runs.length >> 1], column[runs.length - 1]]);
  console.log(`| ${name} | ${figures.map((figure) => `${figure.toFixed(0)} ms`).join(" | ")} |`);
}
console.log(
  `\nThe first visit, in bytes gzipped: ${beforePlay} before play, and ${inAll} with all that is kept offline`,
);
