// Chromium, and what a player does in it. SCREENSHOTS names a folder for pictures.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";

import axe from "axe-core";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 360, height: 680 }, hasTouch: true, isMobile: true };
export const NARROW = { ...PHONE, viewport: { width: 320, height: 568 } };
export const DESKTOP = { viewport: { width: 1200, height: 800 } };
/** A name for this machine that a browser does not trust, as it does not trust a home network. */
export const PLAIN_NAME = "boggle.test";
export const RICH = "stng/eiae/drls/sepo";

/** Where a program is. */
export const onPath = (name) =>
  process.env.PATH.split(delimiter)
    .map((path) => join(path, name))
    .find(existsSync);

/** Starts Chromium. Its headless shell is the same engine without the rest of the browser, and takes far less time. */
export const launch = (program = "chromium-headless-shell") =>
  chromium.launch({
    executablePath: onPath(program),
    args: ["--disable-gpu", "--disable-quic", `--host-resolver-rules=MAP ${PLAIN_NAME} 127.0.0.1`],
  });

/** What the first version of the tools stored, by key. */
export const TOOLS = JSON.parse(readFileSync("tests/fixtures/browser-tools-1.json", "utf8"));
/** Gives that to a new player. */
export const withTools = (context) =>
  context.addInitScript((keys) => {
    if (location.href === "about:blank") return;
    for (const [key, value] of Object.entries(keys)) localStorage[key] ??= JSON.stringify(value);
  }, TOOLS);

/** Makes a new player one who has allowed rude words in Settings. */
export const allowsRudeWords = (context) =>
  context.addInitScript(() => {
    if (location.href !== "about:blank") localStorage["boggle.1"] ??= JSON.stringify({ settings: { clean: false } });
  });

/** Makes a new player one who has spelled the first word. */
export const knowsRules = (context) =>
  context.addInitScript(() => {
    try {
      localStorage["boggle.profile.1.knowsRules"] = "true";
    } catch {
      // A blank page has no storage.
    }
  });
/** Gets past the first word for a player whose browser could not store that they know it. */
export async function pastPrimer(page) {
  await page.locator("button.die").first().waitFor();
  if ((await page.locator(".primer").count()) === 0) return;
  await click(page, "Skip");
  await click(page, "Start");
}
/** Leaves them one who has not. */
export const isNewcomer = () => {};

/** Another tab of the same player. */
export async function openTab(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** Where and when each page was last clicked. */
const lastClicks = new WeakMap();

/** Clicks a button. On the spot of the last click it waits first, since the page ignores the second half of a double tap. */
export async function click(page, name) {
  const button = page.getByRole("button", { name, exact: true });
  const spot = await button.evaluate((element) => {
    element.scrollIntoViewIfNeeded();
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
  const last = lastClicks.get(page);
  if (last && Math.hypot(spot.x - last.x, spot.y - last.y) < 48) await delay(Math.max(0, last.at + 450 - Date.now()));
  await button.click();
  lastClicks.set(page, { ...spot, at: Date.now() });
}

/** Opens whatever an element is folded away in, and gives it. */
export async function unfolded(locator) {
  await locator.evaluate((element) => {
    for (let fold = element.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  });
  return locator;
}

export const follow = async (page, name) =>
  (await unfolded(page.getByRole("link", { name, exact: true, includeHidden: true }))).click();
export const choose = async (page, label, choice) =>
  (await unfolded(page.getByLabel(label, { exact: true }))).selectOption(choice);
export const see = (page, text) => page.getByText(text).first().waitFor();
export const heading = (page, name) => page.getByRole("heading", { name }).waitFor();
export const openFile = (page, name, buffer) =>
  page.locator("[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
export const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Presses the button of a day's "puzzle" or "board", however far that has come. */
export const daily = (page, kind) => click(page, new RegExp(`^Daily ${kind}`));
/** The last button of a word in a result, out of its fold. */
export const chip = (page, word) =>
  unfolded(
    page
      .locator(".reveal button.chip")
      .filter({ has: page.getByText(word, { exact: true }) })
      .last(),
  );

/** Goes from the first screen to the past rounds, and waits for their list. */
export async function pastRounds(page) {
  await follow(page, "Your progress");
  await follow(page, "Past rounds");
  await page.locator(".player").first().waitFor();
}

/** Goes from a result to the link that plays its board again, and gives that. */
export async function challengeLink(page) {
  await see(page, "Common words");
  await follow(page, "Home");
  await pastRounds(page);
  await page.locator(".player > summary").first().click();
  return page.getByRole("link", { name: "Play this board again" }).getAttribute("href");
}

/** What the browser's archive of finished games holds. It is not made if it is missing. */
export const archived = (page) =>
  page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    if (!(await indexedDB.databases()).some(({ name }) => name === "boggle-history")) return [];
    const database = await result(indexedDB.open("boggle-history"));
    const entries = await result(database.transaction("games").objectStore("games").getAll());
    database.close();
    return entries;
  });

/** The fields that one of the page's tables has in `localStorage`, such as `settings.1`. */
export const stored = (page, table) =>
  page.evaluate((start) => {
    const entries = Object.entries(localStorage).filter(([key]) => key.startsWith(start));
    return Object.fromEntries(entries.sort().map(([key, text]) => [key.slice(start.length), JSON.parse(text)]));
  }, `boggle.${table}.`);

/** Waits until the site's service worker has taken a page over. */
export const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Waits until a file of the site is kept for use offline. */
export const isKept = (page, file) =>
  page.evaluate(async (file) => {
    while (!(await caches.match(file, { ignoreSearch: true }))) await new Promise((go) => setTimeout(go, 50));
  }, file);

/** Makes a new player one whose browser asks to save data. */
export const savesData = (context) =>
  context.addInitScript(() => Object.defineProperty(navigator, "connection", { value: { saveData: true } }));

/** About the widest that a phone's own font is. */
export const wideFont = (context) =>
  context.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => (document.documentElement.style.fontFamily = "DejaVu Sans")),
  );

/** The elements of a selector that are not wholly on the screen, or whose content is cut off. */
export const cutOff = (page, selector) =>
  page.locator(selector).evaluateAll((elements) =>
    elements
      .filter((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        const isClipped =
          element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 2;
        return (
          left < 0 ||
          top < 0 ||
          right > screen.width ||
          bottom > screen.height ||
          (isClipped && !element.matches("h1, .tray"))
        );
      })
      .map((element) => element.className || element.textContent),
  );

/** The file that a button saves. */
async function downloaded(page, name) {
  const download = page.waitForEvent("download");
  await click(page, name);
  return readFileSync(await (await download).path());
}

/** The file that Export saves. */
export const exported = (page) => downloaded(page, "Export");
/** The text that a button saves. */
export const saved = async (page, name) => String(await downloaded(page, name));

/** What the grid of a board's field shows, as a board is written. */
export const diceOf = (page) =>
  page.locator(".grid:not([inert])").evaluate((grid) => {
    const columns = Number(grid.style.getPropertyValue("--columns"));
    const faces = [...grid.children].map(({ value }, at) => (at > 0 && at % columns === 0 ? "/" : "") + value);
    return faces.join("").toLowerCase();
  });

/** Takes a picture, if pictures are wanted. In any case the page has then been drawn. */
export async function screenshot(page, name, fullPage = false) {
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage });
}

/** Types a word. */
export async function enter(page, word) {
  await page.getByLabel("Your word").fill(word);
  await page.keyboard.press("Enter");
}

/** Types a word, and waits for its answer. */
export async function guess(page, word, answer = `${word.toUpperCase()} +`) {
  await enter(page, word);
  await see(page, answer);
}

/** The middle of each die, by its place in reading order. */
export async function middles(page, ...places) {
  await page.locator("button.die").first().waitFor();
  const boxes = await Promise.all(places.map((place) => page.locator(".die").nth(place).boundingBox()));
  return boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
}

/** A finger on a page: the function drags it over some dice with no pause, and lifts it. */
export async function finger(page) {
  const session = await page.context().newCDPSession(page);
  return async (...places) => {
    const points = await middles(page, ...places);
    // Stamped times make it a flick however busy the machine is.
    let timestamp = Date.now() / 1000;
    const touch = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (timestamp += 0.01) });
    await touch("touchStart", points[0]);
    for (const point of points.slice(1)) await touch("touchMove", point);
    await touch("touchEnd");
  };
}

/** Holds the mouse down on a button while something else happens, and then lets go. */
export async function clickDuring(page, name, happening) {
  await page.getByRole("button", { name, exact: true }).hover();
  await page.mouse.down();
  await happening();
  await page.mouse.up();
}

/** The screens that have been checked. Both hosts draw a screen with the same code, so once is enough. */
const reviewed = new Set();

/** Checks a screen in both themes and at both sizes: axe finds nothing serious, and nothing sticks out sideways. */
export async function review(page, name, phone = PHONE) {
  if (reviewed.has(name)) return;
  reviewed.add(name);
  const usual = page.viewportSize();
  await page.evaluate(axe.source);
  for (const [device, { viewport }] of Object.entries({ phone, desktop: DESKTOP })) {
    for (const colorScheme of ["light", "dark"]) {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${device}-${colorScheme}.png`) });
      assert.ok(
        (await page.evaluate(() => document.documentElement.scrollWidth)) <= viewport.width,
        `${name} is too wide`,
      );
      // axe is slow, so it sees the whole screen once, and then only the colours of the other theme.
      if ((device === "phone") !== (colorScheme === "light")) continue;
      const options = { resultTypes: ["violations"], ...(colorScheme === "dark" && { runOnly: ["color-contrast"] }) };
      const { violations } = await page.evaluate((options) => window.axe.run(options), options);
      const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
      assert.deepEqual(
        serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
        `${name}, ${device}, ${colorScheme}`,
      );
    }
  }
  await page.setViewportSize(usual);
}

/** Opens a room on a known board, and has the others join by its link, or at another address. */
export async function room({ open, host: hosting }, names, address = hosting.url) {
  const host = await open("/", DESKTOP);
  await host.evaluate(
    (board) => localStorage.setItem("boggle.1", JSON.stringify({ settings: { board, seconds: 900 } })),
    RICH,
  );
  await host.reload();
  await host.getByLabel("Your name").fill(names[0]);
  await click(host, "New room");
  await click(host, "Copy link");
  const join = async (name) => {
    const page = await open((await copied(host)).replace(hosting.url, address), PHONE);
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
