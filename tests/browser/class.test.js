// A class or a party: the host's controls, the big screen, and a crowd on small phones.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import axe from "axe-core";

import { server } from "./hosts.js";
import { start } from "./start.js";
import { PHONE, click, guess, heading, openTab, review, room, screenshot, see } from "./support.js";

const SMALL = { width: 320, height: 568 };
const PROJECTORS = [
  { width: 1920, height: 1080 },
  { width: 1280, height: 720 },
  { width: 1024, height: 768 },
];
const NAMES = `Amara Ben Chloé Dev Elif Finn Gus Hana Ibrahim Jade Kai Lena Mateo Nia Oscar Priya Quinn Rosa Sam Tomás
  Uma Viktor Wen Xavi Yara Zoë Alexandra Bruno Cleo Dylan Esme Farid Greta Hugo Isla Jonas Kira Leo
  Maximilian-Alexander`.split(/\s+/);
/** Words of the board that `room` sets. */
const WORDS = "sting rain relating stain line lines rate rates pose drain slate rise ride tide seat".split(" ");

const openPanel = (host) => host.getByText("For a class or a party").click();
const codeOf = (page) => new URL(page.url()).pathname.split("/")[2];
const texts = (page, selector) => page.locator(selector).allTextContents();

/** Ticks or unticks a box by keyboard, and waits until the room has it so. */
async function tick(host, name, checked = true) {
  await host.getByLabel(name).press("Space");
  await host.getByRole("checkbox", { name, checked }).waitFor();
}

/** Opens the big screen from the host's lobby. */
async function bigScreen(host) {
  const opened = host.context().waitForEvent("page");
  await host.getByRole("link", { name: "Open the big screen" }).click();
  const screen = await opened;
  await screen.setViewportSize(PROJECTORS[1]);
  await heading(screen, codeOf(host));
  return screen;
}

/** The bytes of the results, as text. */
async function savedResults(host) {
  const download = host.waitForEvent("download");
  await click(host, "Save results as CSV");
  return readFileSync(await (await download).path(), "utf8");
}

/** Checks that nothing sticks out sideways on the smallest phone. */
async function fitsPhone(page, name) {
  const usual = page.viewportSize();
  await page.setViewportSize(SMALL);
  await screenshot(page, `${name}-320`, true);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), SMALL.width, name);
  await page.setViewportSize(usual);
}

/** Checks that all of the big screen shows at once, with so many names, in type that is a 40th of its height or more. */
async function fitsProjector(screen, name, names) {
  await screen.emulateMedia({ reducedMotion: "reduce" });
  for (const viewport of PROJECTORS) {
    await screen.setViewportSize(viewport);
    await screenshot(screen, `${name}-${viewport.height}`);
    const faults = await screen
      .locator("html, .big :is(h1, p, img, li, bdi, button, .tray, .words)")
      .evaluateAll((all) =>
        all
          .filter((element) => {
            const { left, top, right, bottom } = element.getBoundingClientRect();
            const isCut = element.matches(".roster bdi")
              ? element.scrollWidth > element.clientWidth
              : element.matches("html, .words") && element.scrollHeight > element.clientHeight + 1;
            const isSmall =
              element.matches("li, .chip") && parseFloat(getComputedStyle(element).fontSize) < innerHeight / 40;
            return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || isCut || isSmall;
          })
          .map((element) => element.textContent),
      );
    assert.deepEqual(faults, [], `${name}, ${viewport.height}`);
  }
  assert.equal(await screen.locator(".roster li").count(), names);
}

/** Checks with axe, once, a screen that is too large to check in every theme and size. */
async function isAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.filter(({ impact }) => ["serious", "critical"].includes(impact)).map(({ id }) => id),
    [],
  );
}

/** Seats people who have a socket and no page. The functions that it gives make them play, and one of them go. */
async function crowd({ open }, code, names) {
  const page = await open("/", PHONE);
  const sockets = await page.evaluateHandle(
    async ([code, names]) => {
      const sockets = [];
      for (const name of names) {
        const seat = await fetch(`/api/v1/rooms/${code}/seats`, {
          method: "POST",
          headers: { "content-type": "application/json" },
          body: JSON.stringify({ name }),
        });
        const hello = JSON.stringify({ type: "hello", ...(await seat.json()) });
        const socket = new WebSocket(`ws://${location.host}/api/v1/socket`);
        socket.onopen = () => socket.send(hello);
        await new Promise((resolve) => (socket.onmessage = resolve));
        sockets.push(socket);
      }
      return sockets;
    },
    [code, names],
  );
  return {
    /** Each plays one to three of the words. Each word waits for its verdict, or a busy machine would fall behind. */
    play: (round, words) =>
      sockets.evaluate(
        async (sockets, [round, words]) => {
          for (const [place, socket] of sockets.entries()) {
            for (let id = 0; id <= place % 3; id++) {
              socket.send(JSON.stringify({ type: "guess", round, id, word: words[(place + id) % words.length] }));
              await new Promise((resolve, reject) => {
                socket.onmessage = ({ data }) => JSON.parse(data).type === "verdict" && resolve();
                socket.onclose = () => reject(new Error("a socket was dropped"));
              });
            }
          }
        },
        [round, words],
      ),
    dropFirst: () => sockets.evaluate(([first]) => first.close()),
  };
}

test("a teacher sits out, and runs a round of teams on a spelling list from the big screen", async (t) => {
  const started = await start(t, server);
  const { pages, begin } = await room(started, ["Teacher", "Ana", "Bo"]);
  const [teacher, ana, bo] = pages;
  assert.deepEqual(await teacher.getByRole("checkbox").all(), []);
  await teacher.getByText("For a class or a party").press("Enter");
  await tick(teacher, "Watch, and do not play");
  await click(teacher, "Drop the board");
  await teacher.getByLabel("Spelling list").fill("123");
  await click(teacher, "Use this list");
  await teacher.locator(".reading .problem:focus").waitFor();
  await teacher.getByLabel("Spelling list").fill("Week 6 spelling\n\n1. grass\n2. hello\n3. don't");
  await click(teacher, "Use this list");
  await see(teacher, "The next boards hold your 3 words.");
  await see(teacher, "is on the board as DONT");
  await teacher.getByLabel("Teams", { exact: true }).selectOption("2 teams");
  await teacher.getByLabel("Team of Ana").selectOption("Team 1");
  await see(ana, "You play for Team 1");
  await teacher.getByLabel("Team of Bo").selectOption("Team 2");
  await see(bo, "You play for Team 2");
  await see(bo, "A word that two players find scores for neither, unless it is a spelling word.");
  await teacher.getByLabel("Shared words").selectOption("Score for all");
  await see(bo, "Everyone keeps all their words.");
  await see(teacher, "Everyone keeps all their words.");
  assert.doesNotMatch(await teacher.locator("main").innerText(), /for neither/);
  await review(teacher, "host-panel");
  await fitsPhone(teacher, "host-panel");

  const screen = await bigScreen(teacher);
  assert.deepEqual(await texts(screen, ".roster li"), ["1Ana", "2Bo"]);
  await screen.getByRole("button", { name: "Start" }).press("Enter");
  await begin();
  await see(ana, "3 spelling words are on the board.");
  await see(ana, "You play for Team 1");
  for (const word of ["grass", "hello"]) await guess(ana, word);
  await guess(bo, "grass");
  await see(teacher, "Bo 1");
  await see(screen, "2Bo1");
  for (const page of [screen, teacher]) assert.doesNotMatch(await page.content(), /grass|hello|don'?t/i);
  await review(teacher, "watch");
  await fitsPhone(teacher, "watch");
  await review(screen, "screen-playing");
  await click(teacher, "Room, players and settings");
  await click(teacher, "Back to the round");
  await click(teacher, "End the round for all");

  for (const page of [screen, teacher, bo]) await heading(page, "Team 1 wins");
  await see(bo, "Spelling words: 1 of 3");
  await see(teacher, "Spelling words: 2 of 3");
  assert.deepEqual(await texts(screen, ".scores li"), ["Team 1 4", "Team 2 2"]);
  assert.deepEqual(await texts(screen, ".words section:first-child .chip"), ["grass 2", "hello 1", "don't 0"]);
  await screen.getByRole("button", { name: "don't 0" }).press("Enter");
  assert.equal(await screen.locator(".die[data-order]").count(), 4);
  await fitsProjector(screen, "screen-spelling", 0);
  await review(screen, "screen-words");
  await fitsPhone(screen, "screen-words");
  await review(bo, "teams-reveal");
  await click(screen, "Standings");
  await heading(screen, "After round 1: Team 1 leads");
  await click(screen, "Next round");
  await see(ana, "Round 2: get ready");
});

test("the host locks the room, renames a player, gives a board, plays it unseen, and saves the results", async (t) => {
  const started = await start(t, server);
  const { pages, begin } = await room(started, ["Host"]);
  const [host] = pages;
  await host.evaluate(
    (kept) => localStorage.setItem("boggle.lesson.1", kept),
    readFileSync("tests/fixtures/browser-lesson-1.json", "utf8"),
  );
  await host.reload();
  await openPanel(host);
  assert.equal(await host.getByLabel("Spelling list").inputValue(), "1. class\n2. ice cream");
  await host.getByLabel("Your own board").fill("c a t\nd o g");
  await host.reload();
  await openPanel(host);
  await click(host, "Use this board");
  await see(host, "The next round is played on cat/dog.");

  await tick(host, "Lock the room");
  const guest = await started.open(`${host.url()}/screen`, PHONE);
  await see(guest, "Open the big screen in the browser that made the room.");
  const tryName = async (name, answer) => {
    await guest.getByLabel("Your name").fill(name);
    await guest.keyboard.press("Enter");
    await see(guest, answer);
  };
  await see(guest, "The host has locked this room.");
  assert.equal(await guest.getByLabel("Your name").count(), 0);
  await tick(host, "Lock the room", false);
  await click(guest, "Try again");
  await tryName("Mr Sh1t", "That name cannot be used here.");
  await tryName("Zed", "Waiting for Host");
  await host.getByLabel("Player to rename").selectOption("Zed");
  await host.getByLabel("New name").fill("host");
  await host.keyboard.press("Enter");
  await see(host, "Someone in the room has that name.");
  await host.getByLabel("New name").fill("Zoë; Ø");
  await host.keyboard.press("Enter");
  await see(guest, "Zoë; Ø");

  const screen = await bigScreen(host);
  await click(host, "Start");
  await begin();
  await guess(host, "goat");
  for (const word of ["cat", "dog"]) await guess(guest, word);
  await see(screen, "Zoë; Ø2");
  assert.doesNotMatch(await screen.content(), /goat/i);
  await click(screen, "End the round for all");
  await heading(screen, "Zoë; Ø wins");
  await click(host, "Room, players and settings");
  await openPanel(host);
  assert.deepEqual((await savedResults(host)).split("\n").slice(0, 3), [
    "\ufeffName,Team,Total,Round 1 points,Round 1 words,Found in round 1",
    "Zoë; Ø,,2,2,2,cat dog",
    "Host,,1,1,1,goat",
  ]);

  // Where the comma is the decimal mark, Excel splits at semicolons.
  await host.context().addInitScript(() => Object.defineProperty(navigator, "language", { value: "en-DK" }));
  await host.context().addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["en"] }));
  const abroad = await openTab(host.context(), host.url());
  await click(abroad, "Room, players and settings");
  await openPanel(abroad);
  assert.equal((await savedResults(abroad)).split("\n")[1], '"Zoë; Ø";;2;2;2;cat dog');
  await abroad.getByLabel("Player to rename").selectOption("Zoë; Ø");
  await abroad.getByLabel("New name").fill("Zoë");
  await click(abroad, "Rename");
  await heading(screen, "Zoë wins");
});

test("a family's lobby stays plain, and Tab reaches all the controls that it hides", async (t) => {
  const started = await start(t, server);
  const [host] = (await room(started, ["Parent"])).pages;
  await crowd(started, codeOf(host), ["Child", "Guest"]);
  await see(host, "Guest");
  assert.doesNotMatch(await host.locator("main").innerText(), /team|spelling|lock\b the|big screen|skip|CSV/i);
  await screenshot(host, "family-lobby", true);
  const [offer, foot] = await Promise.all([".host", ".sticky"].map((part) => host.locator(part).boundingBox()));
  assert.ok(offer.y + offer.height <= foot.y, "a teacher sees the way in without scrolling");
  await host.setViewportSize(SMALL);
  await host.getByText("For a class or a party").press("Enter");
  const stops = [];
  while (stops.at(-1) !== "Save results as CSV" && stops.length < 20) {
    await host.keyboard.press("Tab");
    stops.push(
      await host.locator(":focus").evaluate((control) => {
        const { x, y, width, height } = control.getBoundingClientRect();
        const isSeen = control.contains(document.elementFromPoint(x + width / 2, y + Math.min(height / 2, 20)));
        return isSeen
          ? (control.ariaLabel ?? (control.labels?.[0] ?? control).textContent)
          : `hidden: ${control.outerHTML}`;
      }),
    );
  }
  assert.equal(
    stops.join("; "),
    "Open the big screen; Watch, and do not play; Lock the room; Copy your host link; Teams; Shared words; Spelling list; Use this list; " +
      "Row 1, column 1; Your own board; Use this board; Drop the board; Player to rename; New name; Rename; Save results as CSV",
  );
});

test("three players fit a projector, from the code to the standings", async (t) => {
  const started = await start(t, server);
  const { pages, begin } = await room(started, ["Host"]);
  const others = await crowd(started, codeOf(pages[0]), NAMES.slice(-2));
  await openPanel(pages[0]);
  const screen = await bigScreen(pages[0]);
  await heading(screen, "3 players");
  await fitsProjector(screen, "few-joining", 3);
  await click(screen, "Start");
  await begin();
  await screen.locator(".tray").waitFor();
  await others.play(1, ["sting", "relating"]);
  await see(screen, "Maximilian-Alexander2");
  assert.doesNotMatch(await screen.content(), /sting|relating/i);
  await fitsProjector(screen, "few-playing", 3);
  await click(screen, "End the round for all");
  await heading(screen, "Maximilian-Alexander wins");
  await fitsProjector(screen, "few-words", 0);
  await click(screen, "Standings");
  await fitsProjector(screen, "few-standings", 3);
});

test("a class of 40 fits a projector, and a phone of 320 pixels", async (t) => {
  const started = await start(t, server);
  const { pages, begin } = await room(started, ["Teacher", "Pupil"]);
  const [teacher, pupil] = pages;
  await pupil.setViewportSize(SMALL);
  await openPanel(teacher);
  await tick(teacher, "Watch, and do not play");
  const others = await crowd(started, codeOf(teacher), NAMES);
  await teacher.getByLabel("Teams", { exact: true }).selectOption("8 teams");
  await see(pupil, "You play for Team");
  await heading(pupil, "40 players");
  await see(pupil, "one that no rival found scores double");
  await isAccessible(pupil);
  await teacher.getByRole("button", { name: "Copy link" }).press("Tab");
  await teacher.keyboard.press("Enter");
  assert.equal(await teacher.locator(":focus").getAttribute("aria-label"), "Level of a computer player");
  await isAccessible(teacher);
  for (const [name, page] of Object.entries({ teacher, pupil })) await fitsPhone(page, `crowd-lobby-${name}`);
  const screen = await bigScreen(teacher);
  await fitsProjector(screen, "crowd-joining", 40);
  await isAccessible(screen);

  await click(screen, "Start");
  await begin();
  await guess(pupil, "delegates");
  await others.play(1, WORDS);
  await see(pupil, "Maximilian-Alexander 3");
  // News of a seat comes with no round in it, so the page must keep its words, its counts and its clock.
  await pupil.clock.install();
  await pupil.reload();
  await see(pupil, "11 points");
  await pupil.clock.fastForward("05:00");
  await pupil.getByRole("timer").filter({ hasText: /^\d:/ }).waitFor();
  await others.dropFirst();
  await pupil.locator("[data-away]", { hasText: "Amara 1" }).waitFor();
  assert.match(await pupil.getByRole("timer").textContent(), /^\d:/);
  assert.deepEqual(await texts(pupil, ".found .chip"), ["delegates 11"]);
  const [own, counts] = await Promise.all([".found", ".rivals"].map((part) => pupil.locator(part).boundingBox()));
  assert.ok(own.y < counts.y, "a pupil's own words come first");
  await fitsPhone(pupil, "crowd-play");
  await fitsProjector(screen, "crowd-playing", 40);

  await click(screen, "End the round for all");
  await see(pupil, "more players");
  assert.ok((await pupil.locator(".player:visible").count()) <= 4);
  await pupil.getByRole("button", { name: "delegates (unique)" }).waitFor();
  await fitsPhone(pupil, "crowd-reveal");
  await heading(screen, "Best words found");
  await fitsProjector(screen, "crowd-words", 0);
  await click(screen, "Standings");
  await fitsProjector(screen, "crowd-standings", 40);
  await isAccessible(screen);
  await fitsPhone(screen, "crowd-standings");
});
