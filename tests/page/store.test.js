// What the page stores: its tables, its rounds, and what it makes of older forms and of files.

import { seeded } from "./window.js";

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";

import { wholeArchive } from "../../web/store/archive.js";
import { addBelongings, addRounds, belongings } from "../../web/store/belongings.js";
import { Database } from "../../web/store/database.js";
import { isAnswered, keepDuel, latestDuels, noteSent, watchDuels } from "../../web/store/duels.js";
import { storeEvents } from "../../web/store/keys.js";
import { upgradeStorage, upgradedRound } from "../../web/store/migrations.js";
import { unanswered } from "../../web/store/outbox.js";
import { merged } from "../../web/store/played.js";
import { allRounds, gamesIn, keepRound, moveToArchive, openRoundIn, pastRounds } from "../../web/store/rounds.js";
import { forgetSeat, keepSeat, latestSeats, roundInPlay } from "../../web/store/seats.js";
import { areBelongings } from "../../web/store/shapes.js";
import { keepSums, keptSums } from "../../web/store/sums.js";
import { boardDays, drafts, journal, keepsClean, profile, seats, settings } from "../../web/store/tables.js";
import { say, useCatalogue } from "../../web/text/translate.js";

const json = (path) => JSON.parse(readFileSync(path, "utf8"));
const fixture = (name) => json(`tests/fixtures/${name}.json`);
const [OLD_ROUND] = fixture("browser-1").past;
const wordsOf = ({ words }) => words.map(({ word }) => word).join(" ");

/** An open round in a room. */
const open = (code, words, live = {}) => ({
  ...upgradedRound(OLD_ROUND),
  id: code,
  stage: "open",
  outcome: null,
  words: words.split(" ").map((word) => ({ word, path: [], common: true })),
  live: { code, endsAt: null, tally: null, ...live },
});
const gameOf = (id) => ({ ...fixture("history-export-2").games[0], id });
const over = (code, words) => ({ ...open(code, words), stage: "over", live: null, game: gameOf(code) });

beforeEach(() => localStorage.clear());

test("a change writes only its own field, and sees what another tab wrote", () => {
  settings.set({ rules: "big", difficulty: null });
  localStorage["boggle.settings.1.clean"] = "false";
  settings.set({ rules: undefined, seconds: 60 });
  assert.deepEqual(settings.all(), { clean: false, difficulty: null, seconds: 60 });
  localStorage["boggle.settings.1.difficulty"] = "{damaged";
  assert.equal(settings.get("difficulty"), "easy");
});

test("what the browser refuses still serves this visit, and is told", (t) => {
  const told = t.mock.fn();
  storeEvents.addEventListener("unsaved", told, { once: true });
  const refusing = t.mock.method(Object.getPrototypeOf(localStorage), "setItem", () => assert.fail("full"));
  assert.equal(profile.set({ name: "Ann" }), false);
  assert.deepEqual([profile.all().name, told.mock.callCount(), localStorage.length], ["Ann", 1, 0]);
  refusing.mock.restore();
  assert.ok(profile.set({ name: undefined }));
});

test("in whatever order copies of a round come, no word is lost and the true result holds", () => {
  const below = seeded(3);
  const copies = [open("A", "one"), open("A", "two"), open("A", "one three")];
  const unheard = { ...open("A", "one two three"), stage: "unheard", live: null };
  for (let count = 0; count < 50; count++) {
    const shuffled = (all) =>
      all
        .map((copy) => [below(100), copy])
        .sort(([one], [other]) => one - other)
        .map(([, copy]) => copy);
    assert.deepEqual(wordsOf(shuffled(copies).reduce(merged)).split(" ").sort(), ["one", "three", "two"]);
    assert.equal(shuffled([...copies, unheard, over("A", "one two three")]).reduce(merged).stage, "over");
  }
});

test("a round leaves the journal only for the archive, and a daily one marks its day", async () => {
  keepRound({ ...over("DAILY", "one"), day: 7 });
  assert.ok(journal.get("DAILY") && boardDays.get("7"));
  await moveToArchive();
  assert.equal(journal.get("DAILY"), undefined);
  assert.equal(wordsOf((await wholeArchive()).find(({ id }) => id === "DAILY")), "one");
});

test("old seats are forgotten and their rounds kept, but an open puzzle keeps its seat", async (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: 1e12 });
  keepRound(open("PZZL", "one", { tally: { found: 1, goal: 9 } }));
  keepRound(open("LEFT", "two"));
  for (const code of ["PZZL", "LEFT", ...Array.from({ length: 30 }, (_, place) => `S${place}`)]) {
    t.mock.timers.tick(1);
    keepSeat({ code, token: "" });
    assert.equal(roundInPlay()?.id, code === "LEFT" ? "LEFT" : undefined);
  }
  assert.deepEqual([latestSeats().length, latestSeats().at(-1).code], [31, "PZZL"]);
  assert.equal((await pastRounds()).find(({ id }) => id === "LEFT").stage, "unheard");
  forgetSeat("PZZL");
  assert.equal(openRoundIn("PZZL"), undefined);
});

test("every older key is taken in and taken away, and an old tab's later defaults undo nothing", () => {
  const old = {
    "boggle.1": fixture("browser-1"),
    "boggle.room.1.BCDFG": fixture("browser-room-1"),
    ...fixture("browser-tools-1"),
  };
  old["boggle.1"].past[0].id = "earlier";
  for (const [key, value] of Object.entries(old)) localStorage[key] = JSON.stringify(value);
  upgradeStorage();
  assert.deepEqual(
    Object.keys(old).filter((key) => key in localStorage),
    [],
  );
  assert.deepEqual(drafts.referee.all(), {
    ...drafts.referee.fresh,
    settings: { shared: "keep" },
    players: [
      { id: 1, name: "Ann", hasLeft: false },
      { id: 2, name: "Bo", hasLeft: true },
    ],
    rounds: [
      { board: "", words: {}, handicaps: [], points: { 1: 1, 2: 7 }, settings: null },
      { board: "stng eiae drls sepo", words: { 1: "sting rain" }, handicaps: [1], points: null, settings: null },
    ],
    open: 1,
    stage: "judged",
    table: "Name,Words\nBo,sting",
  });
  assert.deepEqual([wordsOf(openRoundIn("BCDFG")), unanswered("BCDFG")[0].word], ["quite", "tie"]);

  const game = drafts.referee.all();
  localStorage["boggle.referee.1"] = JSON.stringify(old["boggle.referee.1"]);
  upgradeStorage();
  assert.deepEqual(drafts.referee.all(), game);

  settings.set({ difficulty: "hard" });
  localStorage["boggle.1"] = JSON.stringify({
    name: "",
    settings: { difficulty: "easy" },
    past: [{ ...OLD_ROUND, id: "later" }],
  });
  localStorage["boggle.referee.1"] = JSON.stringify({ rounds: [], board: "cat/stx" });
  upgradeStorage();
  assert.deepEqual([profile.get("name"), settings.get("difficulty"), journal.values().length], ["Parent", "hard", 3]);
  assert.deepEqual(
    drafts.referee.get("rounds").map(({ board }) => board),
    ["", "stng eiae drls sepo", "cat/stx"],
  );
});

test("an older key that cannot be read, or whose contents cannot be stored, stays", (t) => {
  localStorage["boggle.1"] = '{"tickets": 7}';
  localStorage["boggle.solve.1"] = '{"board": "cat"}';
  const refusing = t.mock.method(Object.getPrototypeOf(localStorage), "setItem", () => assert.fail("full"));
  upgradeStorage();
  refusing.mock.restore();
  assert.deepEqual(Object.keys(localStorage).sort(), ["boggle.1", "boggle.solve.1"]);
  drafts.solve.set({ board: undefined });
});

test("each outcome that was stored in English becomes a phrase that says the same", () => {
  useCatalogue(json("web/text/en.json"), "en");
  const given = (...names) => names.map((name) => ({ name, isGiven: true }));
  for (const [outcome, more] of [
    ["1 point"],
    ["1,200 points"],
    ["3 of 25 words"],
    ["Puzzle cleared!"],
    ["You win round 2"],
    ["5 players tie in round 3"],
    ["You and Casual bot tie"],
    ["Team 2 wins round 4", { kind: "room", winners: given("Team 2") }],
    ["Expert bot 2 wins", { kind: "room", winners: given("Expert bot 2") }],
    ["Tom and Jerry wins", { kind: "room" }],
  ]) {
    const said = upgradedRound({ ...OLD_ROUND, outcome, ...more }).outcome;
    assert.deepEqual([typeof said, say(said)], ["object", outcome]);
  }
});

test("a file brings what is missing here, loosens nothing, and holds no secret", () => {
  settings.set({ clean: false, rules: "big" });
  drafts.sheets.set({ list: "theirs" });
  drafts.lesson.set({ list: "theirs" });
  keepSeat({ code: "BCDFG", token: "secret" });
  localStorage["boggle.marks.1.BCDFG"] = JSON.stringify({ code: "BCDFG", at: 1, csv: "Name", key: "secret" });
  const file = JSON.stringify(belongings([]));
  localStorage.clear();
  drafts.lesson.set({ list: "mine" });
  addBelongings(JSON.parse(file));
  assert.ok(keepsClean() && !file.includes("secret") && localStorage["boggle.marks.1.BCDFG"]);
  assert.deepEqual(
    [settings.get("rules"), drafts.sheets.get("list"), drafts.lesson.get("list")],
    ["big", "theirs", "mine"],
  );
});

test("a puzzle that was played on two devices has the words of both, and a finished round stays finished", async () => {
  const tally = { found: 2, goal: 9 };
  keepRound(open("BOTH", "one two", { tally }));
  keepSeat({ code: "BOTH", token: "" });
  keepRound(over("DONE", "one"));
  await moveToArchive();
  const arriving = [
    open("BOTH", "one three", { tally }),
    open("DONE", "one", { tally }),
    open("TIMED", "one", { endsAt: 5 }),
  ];
  assert.equal(await addRounds([], arriving), 1);
  assert.deepEqual([wordsOf(openRoundIn("BOTH")), openRoundIn("BOTH").live.tally.found], ["one two three", 3]);
  assert.deepEqual(
    [seats.get("BOTH"), journal.get("DONE"), journal.get("TIMED").stage],
    [undefined, undefined, "unheard"],
  );
});

test("a file ends an open round only with its true result, and never takes a word away", async () => {
  const tally = { found: 2, goal: 9 };
  for (const round of [open("MORE", "one two", { tally }), open("SAME", "one", { tally }), open("FREE", "one")]) {
    keepRound(round);
    keepSeat({ code: round.id, token: "" });
  }
  const arriving = [over("MORE", "one three"), over("SAME", "one two"), { ...over("FREE", "one"), stage: "unheard" }];
  await addRounds(gamesIn(arriving), arriving);
  const all = await allRounds();
  assert.deepEqual(
    ["MORE", "SAME", "FREE"].map((code) => [all.get(code).stage, wordsOf(all.get(code)), Boolean(seats.get(code))]),
    [
      ["open", "one two three", false],
      ["over", "one two", false],
      ["open", "one", true],
    ],
  );
});

test("a file's spelling list and totals come to tools in which only a choice was made", () => {
  drafts.sheets.set({ list: "theirs" });
  drafts.referee.set({ rounds: [{ board: "", words: {}, handicaps: [], points: { 1: 2 }, settings: null }] });
  const file = belongings([]);
  localStorage.clear();
  drafts.sheets.set({ list: "", isMade: true });
  drafts.referee.set({ settings: { rules: "big" } });
  addBelongings(file);
  assert.deepEqual([drafts.sheets.get("list"), drafts.referee.get("rounds")[0].points], ["theirs", { 1: 2 }]);
});

test("whatever one value of a file is changed to, checking it does not throw, and most changes are refused", () => {
  const { duels, sentDuels } = fixture("history-export-2-browser-3").browser;
  const browser = { ...fixture("history-export-2-browser-2").browser, version: 3, duels, sentDuels };
  const below = seeded(7);
  const strays = [null, 7, "x", [], [7], [[9, 9]], {}, true];
  let refused = 0;
  assert.ok(areBelongings(browser));
  for (let count = 0; count < 2000; count++) {
    const copy = structuredClone(browser);
    let holder = copy;
    let name = Object.keys(holder)[below(Object.keys(holder).length)];
    while (holder[name] instanceof Object && Object.keys(holder[name]).length > 0 && below(4) > 0) {
      holder = holder[name];
      name = Object.keys(holder)[below(Object.keys(holder).length)];
    }
    holder[name] = strays[below(strays.length)];
    if (!areBelongings(copy)) refused++;
  }
  assert.ok(refused > 1000, `${refused} refused`);
});

test("an answer to a duel that may be unsent counts once the friend has replied to it", () => {
  const leaving = new AbortController();
  const seen = [];
  watchDuels(() => seen.push(latestDuels().map(({ key, isAnswered }) => [key, isAnswered])), leaving.signal);
  keepDuel({ key: 1, answers: null, at: 1 });
  noteSent({ key: 2, answers: 1, mayBeUnsent: true });
  assert.equal(isAnswered(1), false);
  keepDuel({ key: 3, answers: 2, at: 2 });
  assert.equal(isAnswered(1), true);
  leaving.abort();
  assert.deepEqual(seen, [[[1, false]], [[1, false]], [[3, false]]]);
});

test("sums are kept for one revision of the history, and not if they lack some of the archive", async () => {
  await addRounds([gameOf("summed")], []);
  const count = (await wholeArchive()).length;
  await keepSums(7, { stats: { game_count: count } });
  await keepSums(8, { stats: { game_count: count - 1 } });
  assert.deepEqual([await keptSums(7), await keptSums(8)], [{ stats: { game_count: count } }, undefined]);
});

test("rounds that a tab of an earlier release has added since change the history's revision", () => {
  profile.set({ revision: 7 });
  localStorage["boggle.1"] = JSON.stringify({ hasRounds: true });
  upgradeStorage();
  upgradeStorage();
  assert.equal(profile.get("revision"), 8);
});

test("sums that another release has kept are not used", async () => {
  const entry = { ...fixture("browser-sums-1"), release: "/web-0123456789abcdef/", revision: 7 };
  await new Database("boggle-sums", "name").transact("readwrite", (entries) => entries.put(entry));
  assert.equal(await keptSums(7), undefined);
});
