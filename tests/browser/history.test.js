// One history: what earlier releases stored, and files that pass between the page and the program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";

import { BOGGLE, onBothHosts, server } from "./hosts.js";
import { start } from "./start.js";
import {
  DESKTOP,
  NARROW,
  PHONE,
  RICH,
  archived,
  click,
  exported,
  follow,
  guess,
  heading,
  openFile,
  openTab,
  pastPrimer,
  pastRounds,
  review,
  see,
  stored,
} from "./support.js";

const fixture = (name) => readFileSync(`tests/fixtures/${name}.json`);
const OLD = JSON.parse(fixture("browser-1"));
const texts = (page, selector) => page.locator(selector).allTextContents();
const kept = (page) => page.evaluate(() => ({ ...localStorage }));
const journal = async (page) => Object.values(await stored(page, "round.1"));
const past = (host) => (host === server ? "past" : "#/past");
/** Gives a new player what an earlier release stored. */
const keep = (stored) => (context) =>
  context.addInitScript((text) => {
    if (location.href !== "about:blank") localStorage["boggle.1"] ??= text;
  }, JSON.stringify(stored));

/** The program, with a history of its own. */
function program(t) {
  const folder = mkdtempSync(join(tmpdir(), "boggle-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const env = { ...process.env, BOGGLE_DATA_DIR: folder };
  const run = (line, input = "") =>
    execFileSync(resolve(BOGGLE), line.split(" "), { env, input, cwd: folder, stdio: "pipe" });
  return { folder, run, stats: () => JSON.parse(run("stats --format json")) };
}

/** Plays some words on a board, to the result. */
async function play(page, url, board, ...words) {
  await page.goto(`${url}?board=${board}&seconds=900`);
  await click(page, "Start");
  for (const word of words) await guess(page, word);
  await click(page, "Finish");
  await see(page, "Common words");
}

/** Imports a file, and waits for the answer. */
async function offer(page, file, answer) {
  await openFile(page, "history.json", Buffer.from(file));
  await see(page, answer);
  await page.locator(".side:not([aria-busy])").waitFor();
}

onBothHosts("the first format's 200 rounds all move to the archive, and can be reviewed", async (t, host) => {
  const [first] = OLD.past;
  const more = Array.from({ length: 198 }, (_, place) => ({
    ...first,
    id: `old ${place}`,
    at: first.at - 1000 - place,
  }));
  const unreadable = { ...first, id: "odd", at: 5, outcome: "Odd", challenge: { board: "12/34" } };
  const old = { ...OLD, past: [first, ...more, unreadable] };
  const page = await (await start(t, host)).open("", PHONE, keep(old));
  await follow(page, "Your progress");
  await see(page, "199 Played");
  await see(page, "1 round could not be read");
  const entries = await archived(page);
  const moved = entries.find(({ game }) => game.id === first.id);
  assert.deepEqual(moved, { ...moved, ...first, outcome: { key: "you_win" } });
  assert.equal((await stored(page, "profile.1")).name, OLD.name);
  assert.deepEqual(Object.keys(await stored(page, "day.1")).map(Number), OLD.days);
  assert.deepEqual(await stored(page, "settings.1"), OLD.settings);
  const [left, ...others] = await journal(page);
  assert.deepEqual([left, others], [{ ...left, ...unreadable }, []]);

  await page.reload();
  await follow(page, "Past rounds");
  await page.getByText("You win!").first().click();
  await see(page, "Worth learning");
  await page
    .getByRole("button", { name: /quiet$/ })
    .first()
    .click();
  assert.equal(await page.locator("[data-order]").count(), 4);
  await review(page, "past-old", NARROW);
  for (let shown = 30; shown < 200; shown += 30) await page.getByRole("button", { name: "Show more" }).press("Enter");
  assert.equal(await page.locator(".player").count(), 200);
  await page.getByText("Odd").click();
  await page
    .locator(".player", { hasText: "Odd" })
    .getByRole("button", { name: /^quite/ })
    .waitFor();
});

onBothHosts("the first version of the archive opens whole", async (t, host) => {
  const { open, host: hosting } = await start(t, host);
  const page = await open("", PHONE, keep({ hasRounds: true }));
  const entries = JSON.parse(fixture("browser-history-1"));
  await page.evaluate(async (entries) => {
    const opening = indexedDB.open("boggle-history", 1);
    opening.onupgradeneeded = () => {
      const games = opening.result.createObjectStore("games", { keyPath: "game.id" });
      games.createIndex("started", "game.started");
      entries.forEach((entry) => games.put(entry));
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, entries);
  await page.goto(hosting.url + past(host));
  for (const place of entries.keys()) {
    const card = page.locator(".player").nth(place);
    await card.locator("summary").click();
    await card.getByText("Worth learning").waitFor();
  }
  const games = entries.map(({ game }) => game).sort((one, other) => one.started - other.started);
  assert.deepEqual(JSON.parse(await exported(page)).games, games);
});

onBothHosts(
  "a history passes between the program and the page, with no repeats and the same statistics",
  async (t, host) => {
    const { folder, run, stats } = program(t);
    copyFileSync("tests/fixtures/history-2.sqlite", join(folder, "history.sqlite"));
    run(
      "play --rules classic --opponent casual --board rsct/aeio/lnde/gbpm --no-window",
      "real\nlane\nline\nsend\nlend\n\n",
    );
    run("stats --export console.json");
    const theirs = readFileSync(join(folder, "console.json"));
    const count = stats().game_count;
    assert.ok(count > 1);

    const { open, host: hosting } = await start(t, host);
    const page = await open("", PHONE);
    await play(page, hosting.url, "tsre/naio/dlec/gump", "rail", "sand", "land", "rice");
    await follow(page, "Home");
    await pastRounds(page);
    await offer(page, theirs, `${count} rounds added.`);
    await offer(page, fixture("history-export-1"), "1 round added.");
    await offer(page, theirs, "0 rounds added.");
    await page
      .getByText(/^\d+ to \d+$/)
      .first()
      .click();
    await see(page, "Worth learning");
    await review(page, "past-console");

    writeFileSync(join(folder, "page.json"), await exported(page));
    for (let times = 0; times < 2; times++) run("stats --import page.json");
    const { game_count, won, ratings, records, longest_words, most_missed } = stats();
    assert.equal(game_count, count + 2);
    await follow(page, "Progress");
    await see(page, "Missed most often");
    const chips = (title) => texts(page, `section:has-text("${title}") .chip`);
    assert.deepEqual(await texts(page, ".figures p"), [`${game_count} Played`, `${won} Won`]);
    assert.deepEqual(
      await texts(page, ".rating b"),
      ratings
        .slice(4)
        .slice(-1)
        .map(({ rating }) => rating.toLocaleString("en")),
    );
    assert.deepEqual(
      await texts(page, ".record b"),
      records.map(({ points }) => points.toLocaleString("en")),
    );
    assert.deepEqual(await chips("Longest words"), longest_words);
    assert.deepEqual(
      await chips("Missed most often"),
      most_missed.map(({ word, times }) => `${word} ×${times}`),
    );
    await review(page, "progress-both", NARROW);

    run("stats --export both.json");
    await follow(page, "Past rounds");
    await offer(page, readFileSync(join(folder, "both.json")), "0 rounds added.");
    assert.equal(await page.locator(".player").count(), game_count);
  },
);

/** Runs in the page: gives the entry of the sums, after storing one if it is given. */
async function keptSums(entry) {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await result(indexedDB.open("boggle-sums"));
  const entries = database.transaction("games", "readwrite").objectStore("games");
  if (entry) entries.put(entry);
  const [stored] = await result(entries.getAll());
  database.close();
  return stored;
}

onBothHosts("the history is summed up once after each change, and the sums keep their form", async (t, host) => {
  const { open, host: hosting } = await start(t, host);
  const page = await open(past(host), PHONE);
  const count = JSON.parse(fixture("history-export-2")).games.length;
  await offer(page, fixture("history-export-2"), "added.");
  await follow(page, "Progress");
  await see(page, `${count} Played`);
  const { release, revision, ...entry } = await page.evaluate(keptSums);
  // Sums of another form need another name, or a browser would show those that an earlier release kept.
  assert.deepEqual(entry, JSON.parse(fixture("browser-sums-1")));

  entry.sums.stats.game_count = 999;
  await page.evaluate(keptSums, { ...entry, release, revision });
  await page.reload();
  await see(page, "999 Played");
  await play(page, hosting.url, RICH, "relating");
  await follow(page, "Home");
  await follow(page, "Your progress");
  await see(page, `${count + 1} Played`);
});

test("a server that is started again, perhaps as another release, sums up afresh", async (t) => {
  const { open, host } = await start(t, server);
  const page = await open(past(server), PHONE);
  const count = JSON.parse(fixture("history-export-2")).games.length;
  await offer(page, fixture("history-export-2"), "added.");
  await follow(page, "Progress");
  await see(page, `${count} Played`);
  const entry = await page.evaluate(keptSums);
  entry.sums.stats.game_count = 999;
  await page.evaluate(keptSums, entry);
  await host.kill();
  await host.serve();
  await page.reload();
  await see(page, `${count} Played`);
});

onBothHosts("a drill is offered for a word that was missed before all the latest games", async (t, host) => {
  const page = await (await start(t, host)).open(past(host), PHONE);
  const [game] = JSON.parse(fixture("history-export-2")).games;
  const bare = { ...game, words: [], times: [], hinted: [] };
  const games = Array.from({ length: 40 }, (_, started) => ({ ...bare, id: String(started), started, missed: [] }));
  games[0].missed = ["rain"];
  await offer(page, JSON.stringify({ format: "boggle-history", version: 2, games }), "40 rounds added.");
  await follow(page, "Progress");
  await see(page, "Drill the words you miss");
});

onBothHosts("a word that rests after a find before the latest games does not pass for due", async (t, host) => {
  const page = await (await start(t, host)).open(past(host), PHONE);
  const [game] = JSON.parse(fixture("history-export-2")).games;
  const bare = { ...game, words: [], times: [], hinted: [], missed: [] };
  const anHourAgo = Math.floor(Date.now() / 1000) - 3600;
  const games = Array.from({ length: 40 }, (_, place) => ({ ...bare, id: String(place), started: anHourAgo + place }));
  games[0].missed = ["rain"];
  Object.assign(games[1], { words: ["rain"], times: [0] });
  games[39].missed = ["rain", "sting"];
  await offer(page, JSON.stringify({ format: "boggle-history", version: 2, games }), "40 rounds added.");
  await follow(page, "Progress");
  await see(page, "Drill the words you miss");
  const { sums } = await page.evaluate(keptSums);
  assert.deepEqual(
    sums.latestMisses.flatMap(({ missed }) => missed),
    ["sting"],
  );
});

onBothHosts("a damaged or foreign file changes nothing, and the page says why", async (t, host) => {
  const page = await (await start(t, host)).open(past(host), PHONE, keep(OLD));
  await see(page, "You win!");
  const before = [await archived(page), await kept(page)];
  const [{ game }] = JSON.parse(fixture("browser-history-1"));
  const file = (more) => JSON.stringify({ format: "boggle-history", version: 2, days: [7], games: [game], ...more });
  const beside = (changes) => file({ games: [game, { ...game, id: "bad", ...changes }] });
  for (const [text, why] of [
    ["", "not a Boggle history"],
    [file().slice(0, -20), "damaged or cut short"],
    ['{"games": []}', "not a Boggle history"],
    [file({ version: 3 }), "from a newer version"],
    [file({ rounds: [{ id: game.id }] }), "damaged or cut short"],
    [file({ games: null }), "It is damaged (it has no list of games)"],
    [beside({ words: ["<b>"] }), "is wrong in its words"],
    [beside({ spec: { ...game.spec, board: "12/34" } }), "It is damaged"],
  ]) {
    await offer(page, text, why);
    assert.match(await page.locator(".problem").textContent(), /^Nothing was imported\. /);
    assert.deepEqual([await archived(page), await kept(page)], before, why);
  }
  await review(page, "import-refused", NARROW);
  await offer(page, file(), "1 round added.");
  // A file of that length would take the test a minute to send.
  await page.evaluate(() => Object.defineProperty(File.prototype, "size", { value: 501 << 20 }));
  await offer(page, file({}), "over 500 MiB");
});

onBothHosts("two tabs that finish rounds at the same moment keep them all", async (t, host) => {
  const { open, host: hosting } = await start(t, host);
  const first = await open("", DESKTOP, keep(OLD));
  const tabs = [first, await openTab(first.context(), hosting.url)];
  for (const word of ["sting", "rain", "relating"]) {
    for (const tab of tabs) {
      await tab.goto(`${hosting.url}?board=${RICH}&seconds=900`);
      await click(tab, "Start");
      await guess(tab, word);
    }
    await Promise.all(tabs.map((tab) => click(tab, "Finish")));
    await Promise.all(tabs.map((tab) => see(tab, "Worth learning")));
  }
  await follow(first, "Home");
  await pastRounds(first);
  assert.deepEqual(
    (await texts(first, ".points")).map(Number).sort((one, other) => one - other),
    [1, 1, 2, 2, 2, 11, 11],
  );
});

onBothHosts(
  "with blocked storage there is one notice, and the visit's rounds can be reviewed and exported",
  async (t, host) => {
    const block = () => {
      for (const name of ["localStorage", "indexedDB"])
        Object.defineProperty(self, name, {
          get() {
            throw new DOMException("Blocked", "SecurityError");
          },
        });
    };
    const page = await (
      await start(t, host)
    ).open(`?board=${RICH}&seconds=900`, PHONE, (context) => context.addInitScript(block));
    await page.evaluate(() => {
      const notice = document.getElementById("notice");
      window.notices = [];
      new MutationObserver(() => notice.textContent && window.notices.push(notice.textContent)).observe(notice, {
        childList: true,
      });
    });
    await click(page, "Start");
    await pastPrimer(page);
    await guess(page, "sting");
    await click(page, "Finish");
    await see(page, "Worth learning");
    await follow(page, "Home");
    await pastRounds(page);
    const file = await exported(page);
    assert.deepEqual(
      JSON.parse(file).games.map(({ words }) => words),
      [["sting"]],
    );
    await offer(page, fixture("history-export-1"), "Nothing was imported. This browser’s storage is full or blocked.");
    assert.match((await page.evaluate(() => window.notices)).join("|"), /^[^|]*storage is full or blocked[^|]*$/);
  },
);

onBothHosts("if the archive refuses, old and new rounds stay where they were", async (t, host) => {
  const { open, host: hosting } = await start(t, host);
  const refuse = () => {
    if (location.href === "about:blank" || sessionStorage.hasRoom) return;
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    };
  };
  const page = await open("", PHONE, async (context) => (await keep(OLD)(context), context.addInitScript(refuse)));
  await play(page, hosting.url, RICH, "relating");
  await follow(page, "Home");
  await follow(page, "Your progress");
  await see(page, "2 Played");
  assert.deepEqual([(await archived(page)).length, (await journal(page)).length], [0, 2]);
  await page.evaluate(() => (sessionStorage.hasRoom = "yes"));
  await page.reload();
  await heading(page, "Records");
  assert.deepEqual([(await archived(page)).length, (await journal(page)).length], [2, 0]);
});
