// How soon the site answers on a slow phone: `node benches/site.js`, after `cargo xtask site target/site`
//
// Chromium slows only the page's own thread. So each call into the WebAssembly is stretched by the same factor, and so
// is the worker's share of each transaction.
//
// It also times the progress of a long history at full speed, on the site and on the server that BOGGLE names.
// `node benches/site.js progress` does only that.

import { execFileSync } from "node:child_process";
import { appendFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { BOGGLE, server, site } from "../tests/browser/hosts.js";
import { PHONE, click, choose, follow, knowsRules, launch, openFile, see } from "../tests/browser/support.js";

const SLOWER = 4;
const RUNS = 9;
const WORDS = 4;
/** The milliseconds that a person takes to see the first screen and press a button. */
const REACTION = 1000;
/** Long enough for the first screen to fetch all that it will. */
const SETTLING = 5000;
const STORED_GAMES = 10_000;
const STORED_WORDS = 20;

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
 * Runs in the page: presses a button or a link, and gives the milliseconds until something is in the page, and until the start
 * of the frame that draws it.
 * @param {[string, string]} names the button's text, and a selector of what to wait for
 * @returns {Promise<number[]>}
 */
async function timed([label, selector]) {
  const start = performance.now();
  await new Promise((resolve) => {
    const watcher = new MutationObserver(() => document.querySelector(selector) && resolve(watcher.disconnect()));
    watcher.observe(document.body, { childList: true, subtree: true });
    [...document.querySelectorAll("button, a")].find((button) => button.firstChild?.nodeValue === label)?.click();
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

/** Times what a first visit presses. */
async function timePlay() {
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
}

/**
 * A file of many games, as `startup.rs` stores them.
 * @returns {Buffer}
 */
function longHistory() {
  /** @type {(line: string, input?: string) => string} */
  const run = (line, input) => execFileSync(BOGGLE, line.split(" "), { input, encoding: "utf8", maxBuffer: 1 << 30 });
  const solutions = run("solve --each --format json", run(`generate --count ${STORED_GAMES} --seed 1`));
  const rules = { name: "solo", min_length: 3, scoring: "solo", plain_q: false, time_ms: 0 };
  const games = solutions
    .trim()
    .split("\n")
    .map((line, place) => {
      const solution = JSON.parse(line);
      const common = solution.words.filter(({ common }) => common).map(({ word }) => word);
      const words = common.slice(0, STORED_WORDS);
      return {
        id: String(place),
        started: place,
        day: null,
        spec: { board: solution.board, language: "en", rules, is_clean: false, is_coop: false, players: [] },
        opponent: "none",
        points: words.length,
        opponent_points: null,
        words,
        times: words.map(() => 0),
        elapsed_ms: 0,
        hinted: [],
        missed: common.slice(STORED_WORDS),
        common_found: words.length,
        common_total: common.length,
        is_unaided: true,
        // A line that wanders takes longer to draw than a level one.
        performance: 1000 + 4 * (common.length % 100),
      };
    });
  return Buffer.from(JSON.stringify({ format: "boggle-history", version: 2, games }));
}

/**
 * Times the way from the first screen to the progress of a history.
 * @param {string} hostName
 * @param {string} url of the host
 * @param {Buffer} history
 */
async function timeProgress(hostName, url, history) {
  const page = await (await browser.newContext(PHONE)).newPage();
  await knowsRules(page.context());
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto(url);
  await follow(page, "Export or import your rounds");
  await openFile(page, "history.json", history);
  await page.getByText("rounds added.").waitFor({ timeout: 0 });
  await page.waitForTimeout(SETTLING);
  /** @type {(occasion: string) => Promise<void>} */
  const press = async (occasion) => {
    (times[`Progress on ${hostName}: ${occasion}`] ??= []).push(
      await page.evaluate(timed, ["Your progress", ".figures"]),
    );
    await see(page, "Drill the words you miss");
    await follow(page, "Home");
  };
  for (let run = 0; run < RUNS; run++) {
    await page.goto(url);
    await page.waitForTimeout(REACTION);
    await press("a new visit");

    await click(page, "Play");
    await click(page, "Finish");
    await see(page, "Worth learning");
    await page.waitForTimeout(REACTION);
    await follow(page, "Home");
    await page.waitForTimeout(REACTION);
    await press("after a round");

    await page.waitForTimeout(REACTION);
    await page.evaluate(() => localStorage["boggle.profile.1.revision"]++);
    await press("the instant that the history changes");
  }
  await page.context().close();
}

const isOnlyProgress = process.argv[2] === "progress";
if (!isOnlyProgress) {
  const [beforePlay, inAll] = await visitSizes();
  console.log(
    `The first visit, in bytes gzipped: ${beforePlay} before play, and ${inAll} with all that is kept offline\n`,
  );
  await timePlay();
}
const history = longHistory();
for (const [hostName, start] of Object.entries({ "the site": site, "the server": server })) {
  const unslowed = await start();
  await timeProgress(hostName, unslowed.url, history);
  await unslowed.close();
}
await browser.close();
host.close();

console.log("| Measure | In the page: median | Slowest | Next frame: median | Slowest |\n|---|--:|--:|--:|--:|");
for (const [name, runs] of Object.entries(times)) {
  const columns = [0, 1].map((column) => runs.map((run) => run[column]).sort((one, other) => one - other));
  const figures = columns.flatMap((column) => [column[runs.length >> 1], column[runs.length - 1]]);
  console.log(`| ${name} | ${figures.map((figure) => `${figure.toFixed(0)} ms`).join(" | ")} |`);
}
