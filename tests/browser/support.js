// A server of the test's own, and Chromium. BOGGLE names the program; SCREENSHOTS, a folder for pictures.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

import axe from "axe-core";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 360, height: 680 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1200, height: 800 } };
export const RICH = "stng/eiae/drls/sepo";

/** Starts a server and a browser, which end with the test. */
export async function start(test) {
  const folder = mkdtempSync(join(tmpdir(), "boggle-"));
  let server;
  let url = "http://127.0.0.1:0";
  const serve = async () => {
    const options = { env: { ...process.env, BOGGLE_DATA_DIR: folder }, stdio: ["ignore", "pipe", "ignore"] };
    server = spawn(process.env.BOGGLE ?? "target/debug/boggle", ["serve", "--port", new URL(url).port], options);
    url = String(await once(server.stdout, "data")).match(/http:\S+/)[0];
  };
  const kill = async () => server.kill("SIGKILL") && (await once(server, "exit"));
  await serve();
  const executablePath = process.env.PATH.split(delimiter)
    .map((path) => join(path, "chromium"))
    .find(existsSync);
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  const faults = [];
  test.after(async () => {
    await browser.close();
    await kill();
    rmSync(folder, { recursive: true });
    assert.deepEqual(faults, []);
  });
  /** A new player's page, which may load nothing from elsewhere and must throw nothing. */
  const open = async (path, device) => {
    const context = await browser.newContext({ ...device, permissions: ["clipboard-read", "clipboard-write"] });
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
    page.on("dialog", (dialog) => dialog.accept());
    await page.goto(new URL(path, url).href);
    return page;
  };
  return { open, kill, serve };
}

export const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const see = (page, text) => page.getByText(text).first().waitFor();
export const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Types a word, and waits for its answer. */
export async function guess(page, word, answer = `${word.toUpperCase()} +`) {
  await page.getByLabel("Your word").fill(word);
  await page.keyboard.press("Enter");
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

/** Checks a screen in both themes and at both sizes: axe finds nothing serious, and nothing sticks out sideways. */
export async function review(page, name) {
  const usual = page.viewportSize();
  await page.evaluate(axe.source);
  for (const [device, { viewport }] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
    for (const colorScheme of ["light", "dark"]) {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${device}-${colorScheme}.png`) });
      const { violations } = await page.evaluate(() => window.axe.run());
      const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
      assert.deepEqual(
        serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
        `${name}, ${device}, ${colorScheme}`,
      );
      assert.ok(
        (await page.evaluate(() => document.documentElement.scrollWidth)) <= viewport.width,
        `${name} is too wide`,
      );
    }
  }
  await page.setViewportSize(usual);
}
