// How soon the site answers on a slow phone: `node benches/site.js`, after `cargo xtask site target/site`
//
// Chromium slows only the page's own thread. So each call into the WebAssembly is stretched by the same factor, and so
// is the worker's share of each transaction.

import { appendFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { site } from "../tests/browser/hosts.js";
import { PHONE, launch } from "../tests/browser/support.js";

const [SLOWER, RUNS] = [4, 9];
/** The milliseconds that a person takes to see the first screen and press a button. */
const REACTION = 1000;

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
  prepare = stretched(prepare);
`;

/**
 * Runs in the page: presses a button, and gives the milliseconds until something is drawn.
 * @param {[string, string]} names the button's text, and a selector of what to wait for
 * @returns {Promise<number>}
 */
function timed([label, selector]) {
  const start = performance.now();
  [...document.querySelectorAll("button")].find((button) => button.textContent === label)?.click();
  return new Promise((resolve) => {
    const look = () =>
      document.querySelector(selector) ? resolve(performance.now() - start) : requestAnimationFrame(look);
    requestAnimationFrame(look);
  });
}

const [host, browser] = [await site(), await launch()];
const version = readdirSync(host.folder).find((name) => name.startsWith("web-"));
appendFileSync(join(host.folder, `${version}/site/session.js`), stretching());

/** @type {Record<string, number[]>} */
const times = {};
let bytes = 0;
for (let run = 0; run < RUNS; run++) {
  for (const label of ["Play", "Play today’s"]) {
    const page = await (await browser.newContext(PHONE)).newPage();
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWER });
    host.sent.length = 0;
    await page.goto(host.url);
    await page.getByRole("button", { name: label, exact: true }).waitFor();
    await page.waitForTimeout(REACTION);
    (times[`${label}, to the board`] ??= []).push(await page.evaluate(timed, [label, "button.die"]));
    for (let hints = 0; hints < 3; hints++) await page.getByRole("button", { name: "Hint" }).click();
    const hint = await page.getByText("The word is").textContent();
    await page.getByLabel("Your word").fill(hint?.match(/(\w+)\.$/)?.[1] ?? "");
    (times["A good word, to its verdict"] ??= []).push(await page.evaluate(timed, ["Enter", '[data-tone="good"]']));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    bytes = host.sent.reduce((sum, body) => sum + gzipSync(body).length, 0);
    await page.context().close();
  }
}
await browser.close();
host.close();

console.log("| Measure | Median | Slowest |\n|---|--:|--:|");
for (const [name, runs] of Object.entries(times)) {
  runs.sort((one, other) => one - other);
  console.log(`| ${name} | ${runs[runs.length >> 1].toFixed(0)} ms | ${runs[runs.length - 1].toFixed(0)} ms |`);
}
console.log(`\nThe first visit, with all that is kept for use offline: ${bytes.toLocaleString("en")} bytes gzipped`);
