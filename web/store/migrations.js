// What earlier releases stored, brought into today's forms. No other file knows the older ones.
//
// A tab of an earlier release may still be open, or a copy of it may lie on the same host. So this runs at every start,
// and takes in whatever they have written since.

import { Table, keysUnder, readKey, writeKey } from "./keys.js";
import { merged, roundOfGame } from "./played.js";
import { boardDays, drafts, journal, late, profile, puzzleDays, requests, seats, settings } from "./tables.js";

/** @typedef {import("./keys.js").Table<any>} AnyTable */

const ROOM_KEYS = "boggle.room.1.";
/** The referee's game, when its totals went by name and only the round under way had a board and words. */
const OLDER_REFEREE = new Table("referee.2", { settings: {}, board: "", table: "", isJudged: false, rounds: [] });
/** @type {[english: RegExp, key: TextKey][]} The outcomes were stored in English. The first that fits holds. */
const OUTCOMES = [
  [/^No words on this board$/, "no_words_on_board"],
  [/^Nobody played this round$/, "nobody_played"],
  [/^Goal reached!$/, "goal_reached"],
  [/^Puzzle cleared!$/, "puzzle_cleared"],
  [/^(?<found>[\d,]+) of (?<count>[\d,]+) words?$/, "words_of_goal"],
  [/^(?<count>[\d,]+) points?$/, "points"],
  [/^You win!$/, "you_win"],
  [/^You win round (?<round>\d+)$/, "you_win_round"],
  [/^(?<count>\d+) players tie$/, "many_tie"],
  [/^(?<count>\d+) players tie in round (?<round>\d+)$/, "many_tie_in_round"],
  [/^(?<names>.+) wins$/, "wins"],
  [/^(?<names>.+) wins round (?<round>\d+)$/, "wins_round"],
  [/^(?<names>.+) tie$/, "tie"],
  [/^(?<names>.+) tie in round (?<round>\d+)$/, "tie_in_round"],
];

/**
 * A name that the game gave, from its English.
 * @param {string} name
 * @returns {object | string}
 */
function givenName(name) {
  const [, title, number] = name.match(/^(You|Team|\w+ bot)(?: (\d+))?$/) ?? [];
  if (!title) return name;
  const key = title.toLowerCase().replace(" ", "_");
  if (!number) return { key };
  return key === "team" ? { key, number: Number(number) } : { key: "numbered", name: { key }, number: Number(number) };
}

/**
 * The outcome of an older round. The earliest kept their winners only in its text.
 * @param {{outcome: string, kind?: Kind, winners?: {name: string, isGiven: boolean}[]}} old
 * @returns {Played["outcome"]}
 */
function upgradedOutcome({ outcome, kind, winners }) {
  if (outcome === "Ended while you were away") return null;
  const [english, key] = OUTCOMES.find(([english]) => english.test(outcome)) ?? [];
  if (!english || !key) return outcome;
  const { names, ...numbers } = outcome.match(english)?.groups ?? {};
  /** @type {Said} */
  const said = { key };
  for (const [name, digits] of Object.entries(numbers)) said[name] = Number(digits.replaceAll(",", ""));
  if (names && winners) said.names = winners.map(({ name, isGiven }) => (isGiven ? givenName(name) : name));
  else if (names) said.names = kind === "room" ? [names] : names.split(" and ").map(givenName);
  return said;
}

/**
 * A round of the first form, which localStorage, the archive and exported files all had.
 * @param {any} old
 * @param {Game | null} game
 * @returns {Played}
 */
export function upgradedRound(old, game = old.game ?? null) {
  const { id, at, kind = "solo", day = null, challenge, faces, words, points, toBeat = null } = old;
  const stage = old.isPartial ? "unheard" : "over";
  const outcome = upgradedOutcome(old);
  // The earliest had a heading above the bars.
  const bars = old.bars?.split("\n").slice(-4).join("\n") ?? null;
  return {
    version: 2,
    id,
    stage,
    at,
    kind,
    day,
    challenge,
    faces,
    words,
    points,
    toBeat,
    outcome,
    bars,
    game,
    live: null,
  };
}

/**
 * An entry of the archive. They are upgraded as they are read, so that an earlier release can still open it.
 * @param {any} entry
 * @returns {Played}
 */
export function upgradedEntry(entry) {
  if (entry.version) return entry;
  return entry.round ? upgradedRound(entry.round, entry.game) : roundOfGame(entry.game);
}

/**
 * Sets those of some fields that have not been set, and says whether the browser has stored them.
 * @param {AnyTable} table
 * @param {[name: string | number, value: unknown][]} fields
 * @returns {boolean}
 */
function fillIn(table, fields) {
  const stored = table.stored();
  return table.set(Object.fromEntries(fields.filter(([name, value]) => !(name in stored) && value !== undefined)));
}

/**
 * Adds a round to the journal, and says whether the browser has stored it.
 * @param {Played} round
 * @returns {boolean}
 */
function addRound(round) {
  return journal.set({ [round.id]: merged(journal.get(round.id), round) });
}

/**
 * Takes in what `boggle.1` held: the settings, the seats, the days, and the rounds that were not in the archive.
 * @param {any} old
 * @returns {boolean[]}
 */
function takeInMain({ tickets = [], days = [], past = [], ...old }) {
  /** @type {(code: string) => KeptSeat["daily"]} */
  const dailyOf = (code) => {
    if (old.daily?.code === code) return { day: old.daily.day, isPuzzle: false };
    return old.dailyPuzzle?.code === code ? { day: old.dailyPuzzle.day, isPuzzle: true } : undefined;
  };
  /** @type {(ticket: KeptSeat, place: number) => [string, KeptSeat]} They were listed with the latest first. */
  const seat = (ticket, place) => [ticket.code, { ...ticket, at: ticket.at ?? -place, daily: dailyOf(ticket.code) }];
  /** @type {(day: number) => [number, true]} */
  const played = (day) => [day, true];
  // Those releases added to the history without changing its revision.
  const revised = old.hasRounds || past.length > 0 ? { revision: profile.get("revision") + 1 } : {};
  return [
    profile.set(revised),
    fillIn(profile, Object.entries({ name: old.name || undefined, pageLanguage: old.pageLanguage })),
    fillIn(settings, Object.entries(old.settings ?? {})),
    fillIn(seats, tickets.map(seat)),
    fillIn(boardDays, days.map(played)),
    fillIn(puzzleDays, (old.puzzleDays ?? []).map(played)),
    ...past.map((/** @type {object} */ round) => addRound(upgradedRound(round))),
  ];
}

/**
 * Takes in what was kept of a room: its waiting and its late words, and its open round.
 * @param {string} code
 * @param {any} old
 * @returns {boolean[]}
 */
function takeInRoom(code, { waiting = [], late: missed = [], round }) {
  /** @type {(request: Waiting) => [string, Waiting]} */
  const named = (request) => [`${code}.${request.id}`, request];
  const live = { code, endsAt: round?.endsAt ?? null, tally: round?.tally ?? null };
  return [
    fillIn(requests, waiting.map(named)),
    fillIn(late, missed.map(named)),
    !round || addRound({ ...upgradedRound(round), stage: "open", live }),
  ];
}

/**
 * Takes in what was typed into a tool. A field that was left as it came does not overrule a newer one.
 * @param {AnyTable} table
 * @param {object} old
 * @returns {boolean[]}
 */
function takeInDraft(table, old) {
  const typed = Object.entries(old).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(table.fresh[name]),
  );
  return [table.set(Object.fromEntries(typed))];
}

/**
 * A referee's game with the rounds of an older one behind its own.
 * @param {any} old
 * @param {KeptGame} game
 * @returns {KeptGame}
 */
function withOlderGame({ players: cards = [], rounds: scores = [], board = "", ...old }, game) {
  const rounds = game.rounds.filter((round) => round.board || round.points || Object.values(round.words).some(Boolean));
  const players = game.players.filter(({ name }) => name || rounds.length > 0 || cards.length === 0);
  /** @type {(name: string, hasLeft: boolean) => number} */
  const idOf = (name, hasLeft) => {
    const known = name && players.find((player) => player.name === name);
    const id = known ? known.id : Math.max(0, ...players.map((player) => player.id)) + 1;
    if (!known) players.push({ id, name, hasLeft });
    return id;
  };
  const typed = /** @type {TypedPlayer[]} */ (cards);
  const ids = typed.map(({ name }, place) =>
    !name.trim() && players[place]?.name === "" ? players[place].id : idOf(name.trim(), false),
  );
  /** @type {(score: {name: string, points: number}) => [number, number]} A card with no name was called by its number. */
  const scored = ({ name, points }) => {
    const place = Number(name.match(/^\D+ (\d+)$/)?.[1]) - 1;
    const isNumbered = typed[place]?.name.trim() === "" && !players.some((player) => player.name === name);
    return [isNumbered ? ids[place] : idOf(name, true), points];
  };
  // An older tab may write its whole game again, and what is here already must not count twice.
  for (const [place, round] of scores.entries()) {
    const points = Object.fromEntries(round.map(scored));
    const isHere = JSON.stringify(rounds[place]?.points) === JSON.stringify(points);
    if (!isHere) rounds.push({ board: "", words: {}, handicaps: [], points, settings: null });
  }
  const words = Object.fromEntries(typed.map(({ words }, at) => [ids[at], words]));
  const handicaps = ids.filter((_, at) => typed[at].handicap);
  const latest = rounds.at(-1);
  if (!latest || !board || latest.board !== board)
    rounds.push({ board, words, handicaps, points: null, settings: null });
  else if (!latest.points) rounds[rounds.length - 1] = { ...latest, words: { ...latest.words, ...words } };
  const { settings = game.settings, table = game.table, isJudged } = old;
  return { ...game, settings, table, players, rounds, open: rounds.length - 1, stage: isJudged ? "judged" : "form" };
}

/**
 * The page's own part of an exported history, in today's form. It throws if an older one cannot be read.
 * @param {any} browser
 * @returns {Belongings}
 */
export function upgradedBelongings(browser) {
  if (browser.version === 2) return { ...browser, version: 3, duels: [], sentDuels: [] };
  if (browser.version !== 1) return browser;
  const old = browser.drafts.referee ?? {};
  const referee = Object.keys(old).length > 0 ? withOlderGame(old, drafts.referee.fresh) : {};
  return upgradedBelongings({
    ...browser,
    version: 2,
    drafts: { ...browser.drafts, referee },
    lists: [],
    homework: [],
    handIns: [],
    practices: [],
  });
}

/** Moves the referee's older game into today's table. */
function moveOlderGame() {
  const old = OLDER_REFEREE.stored();
  try {
    if (Object.keys(old).length > 0 && drafts.referee.set(withOlderGame(old, drafts.referee.all())))
      OLDER_REFEREE.clear("");
  } catch {
    // As for any other key.
  }
}

/**
 * Moves an older key into today's tables. It is taken away only once all that it held is stored.
 * @param {string} key
 * @param {(old: any) => boolean[]} takeIn
 */
function move(key, takeIn) {
  const old = readKey(key);
  try {
    if (old && takeIn(old).every(Boolean)) writeKey(key, undefined);
  } catch {
    // What cannot be read stays where it is, and must not keep the page from starting.
  }
}

/** Brings `localStorage` up to date. */
export function upgradeStorage() {
  move("boggle.1", takeInMain);
  for (const key of keysUnder(ROOM_KEYS)) move(key, (old) => takeInRoom(key.slice(ROOM_KEYS.length), old));
  const tools = Object.entries({ ...drafts, referee: OLDER_REFEREE });
  for (const [name, table] of tools) move(`boggle.${name}.1`, (old) => takeInDraft(table, old));
  moveOlderGame();
}
