// The history as a file, which `boggle stats` also writes and reads.

import { Failure } from "../base/failure.js";
import { jsonIn } from "../base/network.js";
import { addBelongings, addDays, addRounds, belongings, listedDays } from "../store/belongings.js";
import { upgradedBelongings, upgradedRound } from "../store/migrations.js";
import { allRounds, gamesIn } from "../store/rounds.js";
import { areBelongings, areDays, isRound } from "../store/shapes.js";
import { backend } from "./backend.js";
import { sumUpAhead } from "./coach.js";
import { history } from "./recorder.js";

const FORMAT = "boggle-history";
const VERSION = 2;
const MAX_FILE_MIB = 500;
/** How much of a file the game is given at once, in characters. */
const PART = 500_000;

/**
 * All that the player has, as a file. Only the page reads `days` and `browser`.
 * @returns {Promise<Blob>}
 */
export async function exported() {
  const games = gamesIn(await history());
  const browser = belongings([...(await allRounds()).values()]);
  const file = { format: FORMAT, version: VERSION, games, days: listedDays(false), browser };
  return new Blob([JSON.stringify(file)], { type: "application/json" });
}

/**
 * The rounds that a file of an earlier release has for the page, if they can be read.
 * @param {any} contents
 * @returns {Played[] | undefined}
 */
function olderRounds({ rounds, past }) {
  try {
    return (rounds ?? past ?? []).map((/** @type {object} */ round) => upgradedRound(round, null));
  } catch {
    return undefined;
  }
}

/**
 * What only the page reads of a file, if it can be read.
 * @param {unknown} browser
 * @returns {Belongings | undefined}
 */
function pagesPart(browser) {
  try {
    return [upgradedBelongings(browser)].find(areBelongings);
  } catch {
    return undefined;
  }
}

/**
 * What a file holds, with the parts that only the page reads checked.
 * @param {File} file
 * @returns {Promise<HistoryFile & {rounds: Played[], days: number[], browser?: Belongings}>}
 */
async function read(file) {
  if (file.size > MAX_FILE_MIB << 20) {
    throw new Failure({ key: "file.too_large", count: MAX_FILE_MIB });
  }
  const contents = await jsonIn(file);
  const isOurs = contents === undefined ? (await file.text()).includes(FORMAT) : contents?.format === FORMAT;
  if (!isOurs) throw new Failure({ key: "file.foreign" });
  const { version, days = [] } = contents ?? {};
  if (version > VERSION || contents?.browser?.version > 3) {
    throw new Failure({ key: "file.newer" });
  }
  const browser = contents?.browser && pagesPart(contents.browser);
  const rounds = contents && (contents.browser ? browser?.rounds : olderRounds(contents));
  if (!rounds || !rounds.every(isRound) || !areDays(days)) {
    throw new Failure({ key: "file.damaged" });
  }
  return {
    ...contents,
    browser,
    days,
    rounds: rounds.map((/** @type {Played} */ round) => ({ ...round, version: 2, game: null })),
  };
}

/**
 * The games of a file, as the game has checked them, a part at a time.
 * @param {HistoryFile} contents
 * @returns {Promise<Game[]>}
 */
async function checkedGames(contents) {
  const { format, version } = contents;
  const list = version < 2 ? "past" : "games";
  const all = contents[list];
  if (!Array.isArray(all)) return backend.tool("history", { format, version });
  const parts = [];
  for (let start = 0, end = 0; start < all.length; start = end) {
    for (let length = 0; end < all.length && length < PART; end++) length += JSON.stringify(all[end]).length;
    parts.push(await backend.tool("history", { format, version, [list]: all.slice(start, end) }));
  }
  return parts.flat();
}

/**
 * Adds what a file holds to what is here, all or none, and says how many rounds were new.
 * @param {File} file
 * @returns {Promise<{count: number, hasClasswork: boolean}>}
 */
export async function imported(file) {
  const contents = await read(file);
  const games = await checkedGames(contents);
  const count = await addRounds(games, contents.rounds).catch(() => {
    throw new Failure({ key: "file.no_storage" });
  });
  addDays(contents.days, false);
  if (contents.browser) addBelongings(contents.browser);
  sumUpAhead();
  const { lists = [], homework = [], practices = [] } = contents.browser ?? {};
  return { count, hasClasswork: lists.length + homework.length + practices.length > 0 };
}
