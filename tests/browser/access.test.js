// The smallest screens, a projector, a screen reader, and eyes that tell no red from green.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { server } from "./hosts.js";
import { start } from "./start.js";
import {
  DESKTOP,
  NARROW,
  PHONE,
  RICH,
  chip,
  click,
  cutOff,
  follow,
  guess,
  screenshot,
  see,
  wideFont,
} from "./support.js";

const SIX = "stngab/eiaecd/drlsef/sepogh/ijklmn/opqrst";
const styleOf = (page, selector, part, name) =>
  page
    .locator(selector)
    .first()
    .evaluate((element, [part, name]) => getComputedStyle(element, part)[name], [part, name]);

for (const [width, height] of [
  [480, 320],
  [568, 320],
  [320, 568],
]) {
  test(`at ${width}x${height}, the whole board shows, with three strikes and a time`, async (t) => {
    const { open } = await start(t, server);
    for (const [locale, board] of Object.entries({ en: RICH, de: SIX })) {
      const device = { ...PHONE, viewport: { width, height }, reducedMotion: "reduce", locale };
      const page = await open(`?board=${board}&rules=word-hunt&seconds=900&clock=strikes`, device, wideFont);
      await page.locator("button.huge").click();
      await page.locator(".entry").fill("relating");
      await page.keyboard.press("Enter");
      await page.locator(".status[data-tone=good]").waitFor();
      await screenshot(page, `strikes-${locale}-${width}x${height}`);
      assert.deepEqual(await cutOff(page, ".tray, .clock, .score, .strikes, .entry, .status, .actions button"), []);
    }
  });
}

test("on small dice no number covers a letter, and on large ones the numbers show", async (t) => {
  const page = await (await start(t, server)).open(`?board=${SIX}`, NARROW);
  await click(page, "Start");
  await page.getByLabel("Your word").fill("relating");
  assert.notEqual(await styleOf(page, "[data-order]", "::after", "fontSize"), "0px");
  await click(page, "Finish");
  await (await chip(page, "relating")).click();
  await screenshot(page, "small-dice");
  assert.equal(await styleOf(page, "[data-order]", "::after", "fontSize"), "0px");
  assert.match(await styleOf(page, '[data-order="1"]', null, "boxShadow"), /inset/);
});

test("with forty rounds, Export and Import are in view", async (t) => {
  const [round] = JSON.parse(readFileSync("tests/fixtures/browser-1.json", "utf8")).past;
  const past = Array.from({ length: 40 }, (_, place) => ({ ...round, id: String(place) }));
  const page = await (await start(t, server)).open("", NARROW);
  await page.evaluate((past) => (localStorage["boggle.1"] = JSON.stringify({ past })), past);
  await page.reload();
  await page.getByText("Settings").click();
  await follow(page, "Export or import your rounds");
  await see(page, "Show more");
  await screenshot(page, "forty-rounds");
  assert.equal(await page.locator(".sticky button").count(), 2);
  assert.deepEqual(await cutOff(page, ".sticky button"), []);
});

test("a good word, a refused one, a unique one and the winner each have a mark besides their colour", async (t) => {
  const page = await (
    await start(t, server)
  ).open(`?board=${RICH}&opponent=beginner&opponent_seed=1`, PHONE, (context) => context.clock.install());
  await click(page, "Start");
  await see(page, "0 words");
  await page.clock.pauseAt(Date.now() + 500);
  for (const [word, answer, mark] of [
    ["relating", "RELATING +11", "✓"],
    ["stn", "not in the dictionary", "✕"],
  ]) {
    await guess(page, word, answer);
    assert.ok((await styleOf(page, "[data-order]", "::after", "content")).includes(mark));
    assert.ok((await styleOf(page, ".status > span", "::before", "content")).includes(mark));
  }
  await page.clock.resume();
  await click(page, "Finish");
  await page.getByText("Words found").click();
  await see(page, "A star: nobody else found it.");
  assert.match(await styleOf(page, ".player [data-mine]", "::before", "content"), /★/);
  assert.match(await styleOf(page, "[data-winner] bdi", "::before", "content"), /♛/);
  const catalogue = readFileSync("web/text/en.json", "utf8");
  assert.doesNotMatch(catalogue, /\b(green|red|blue|yellow|grey|purple|gold)\b/i);
});

test("a screen reader gets a grid, each die's neighbours, a warning at one minute, and sentences", async (t) => {
  const { open, host } = await start(t, server);
  const page = await open("?board=cat/s.x/eri&seconds=63", DESKTOP, (context) => context.clock.install());
  await click(page, "Start");
  const rows = page.getByRole("grid", { name: "Board: C A T, S blank X, E R I" }).getByRole("row");
  await rows.first().waitFor();
  assert.deepEqual([await rows.count(), await rows.nth(1).getByRole("gridcell").count()], [3, 3]);
  const { nodes } = await (await page.context().newCDPSession(page)).send("Accessibility.getFullAXTree");
  const die = nodes.find(({ role, name }) => role?.value === "button" && name.value === "S, row 2, column 1");
  assert.equal(die.description.value, "Touches C, A, E, R.");
  await page.clock.runFor(3000);
  await page.locator("[aria-live]", { hasText: "60 seconds left." }).waitFor({ state: "attached" });

  await page.goto(`${host.url}?board=ca/ts&rules=puzzle`);
  await click(page, "Start");
  assert.match(await page.locator(".left").ariaSnapshot(), /^- list:\s+- listitem: \d words of 4 letters are left\.$/);
});

test("a browser that is older than the manual says gets a sentence, in its own language", async (t) => {
  const { open } = await start(t, server);
  const safari15 = () => delete HTMLElement.prototype.inert && delete Array.prototype.at && delete Object.hasOwn;
  await see(await open("", PHONE, (context) => context.addInitScript(safari15)), "This browser cannot run Boggle.");
  await see(await open("", { ...PHONE, locale: "fr" }, (context) => context.addInitScript(safari15)), "Ce navigateur");
});

test("the timer sounds on a silent iPhone, says when it cannot, and starts fresh for the next round", async (t) => {
  const onIPhone = () => {
    navigator.audioSession = { type: "auto" };
    delete Navigator.prototype.wakeLock;
    window.beeps = 0;
    OscillatorNode.prototype.start = () => window.beeps++;
    OscillatorNode.prototype.stop = () => {};
  };
  const prepare = async (context) => (await context.clock.setFixedTime(1e12), context.addInitScript(onIPhone));
  const page = await (await start(t, server)).open("referee?timer", NARROW, prepare);
  await see(page, "Keep the screen on");
  await click(page, "Start");
  await page.reload();
  await page.getByText("Tap the screen to turn the sound on.").click();
  await page.getByText("Tap the screen").waitFor({ state: "detached" });
  await page.clock.setFixedTime(1e12 + 181_000);
  await see(page, "Time is up!");
  assert.deepEqual(await page.evaluate(() => [window.beeps, navigator.audioSession.type]), [3, "playback"]);
  await follow(page, "Back to the referee");
  await follow(page, "Timer");
  await see(page, "3:00");
  assert.equal(await page.getByText("Time is up!").count(), 0);
});
