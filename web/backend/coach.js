// What the history says of a player: their statistics, their rating, a review, and the words to drill.

import { Failure } from "../base/failure.js";
import { DAY_MS } from "../base/time.js";
import { gamesBefore, gamesIn, pastRounds } from "../store/rounds.js";
import { keepSums, keptSums } from "../store/sums.js";
import { keepsClean, profile } from "../store/tables.js";
import { backend, usualSettings } from "./backend.js";
import { catchUpBriefly, history } from "./recorder.js";
import { openRoom } from "./sitting.js";

/** So many of the latest games are summed up with their words. With all, a long history would not fit a request. */
const GAMES_WITH_WORDS = 10_000;
/** How many earlier games a review looks through for habits. */
const HABIT_GAMES = 30;
/** So many of the latest games nearly always have a word to drill. */
const LATEST_GAMES = 30;
/** What a game has in place of its words, where they are left out. */
const NO_WORDS = { words: [], times: [], hinted: [], missed: [] };

/** @type {Map<number, Promise<Sums>>} The sums that are on their way, by the history's revision. */
const summing = new Map();

/**
 * A request about some games, of which only the latest few have their words, since those are most of a game.
 * @param {Game[]} games
 * @param {number} withWords
 * @param {string} language
 * @returns {ProgressRequest}
 */
function requestOf(games, withWords, language = usualSettings().language) {
  const sent = games.map((game, place) => (place < games.length - withWords ? { ...game, ...NO_WORDS } : game));
  return { games: sent, now: Math.floor(Date.now() / 1000), settings: { language, clean: keepsClean() } };
}

/**
 * The sums of some games. They need no language's words, so they work offline whatever is chosen.
 * @param {Game[]} games
 * @param {number} withWords
 * @returns {Promise<Stats>}
 */
async function statsOf(games, withWords) {
  return (await backend.tool("progress", { ...requestOf(games, withWords), without_drill: true })).stats;
}

/**
 * The latest games, with only the missed words that are due whatever the earlier games hold. A word rests only after a
 * find, and once it is missed again, for no more than a day from that find.
 * @param {Game[]} games oldest first
 * @returns {Game[]}
 */
function latestMisses(games) {
  const latest = games.slice(-LATEST_GAMES);
  const dayBefore = (latest.at(-1)?.started ?? 0) - DAY_MS / 1000;
  const lastDay = games.filter(({ started }) => started > dayBefore);
  const mayRest = new Set([...latest, ...lastDay].flatMap(({ words }) => words));
  return latest.map((game) => ({ ...game, ...NO_WORDS, missed: game.missed.filter((word) => !mayRest.has(word)) }));
}

/**
 * Sums up some rounds.
 * @param {Played[]} rounds oldest first
 * @returns {Promise<Sums>}
 */
async function sumsOf(rounds) {
  const games = gamesIn(rounds);
  const stats = await statsOf(games, GAMES_WITH_WORDS);
  /** @type {(word: string, list: "words" | "missed") => string | undefined} */
  const languageOf = (word, list) => games.find((game) => game[list].includes(word))?.spec.language;
  return {
    stats,
    longestWords: stats.longest_words.map((word) => ({ word, lang: languageOf(word, "words") })),
    mostMissed: stats.most_missed.map((missed) => ({ ...missed, lang: languageOf(missed.word, "missed") })),
    hadRivals: games.some(({ opponent_points }) => opponent_points !== null),
    unread: rounds.filter(({ game, live }) => !game && !live).length,
    latestMisses: latestMisses(games),
  };
}

/**
 * The sums of the history at its present revision: those that are kept, or else new ones, which are then kept.
 * @param {number} revision
 * @returns {Promise<Sums>}
 */
async function sumsAt(revision) {
  const kept = await keptSums(revision);
  if (kept) return kept;
  const fresh = await sumsOf(await pastRounds());
  await keepSums(revision, fresh);
  return fresh;
}

/**
 * What the history adds up to. It is worked out once after each change.
 * @returns {Promise<Sums>}
 */
export async function currentSums() {
  await catchUpBriefly();
  // This is read before the rounds, so that sums are never older than the revision that they are kept under.
  const revision = profile.get("revision");
  const sums = summing.get(revision) ?? sumsAt(revision).finally(() => summing.delete(revision));
  summing.set(revision, sums);
  return sums;
}

/** Has the sums of any history ready before they are wanted. A failure is told to whoever then asks for them. */
export function sumUpAhead() {
  if (profile.get("revision") !== 0) currentSums().catch(() => {});
}

/**
 * The rating after each game that counts, oldest first.
 * @returns {Promise<Rated[]>}
 */
export async function ratings() {
  try {
    return (await currentSums()).stats.ratings;
  } catch {
    // The ratings need no words, so they fit a request even where the sums do not.
    return (await statsOf(gamesIn(await history()), 0)).ratings;
  }
}

/**
 * The same settings, with the player's rating if their opponent follows it.
 * @param {Settings} settings
 * @returns {Promise<Settings>}
 */
export async function withRating(settings) {
  return settings.opponent === "matched" ? { ...settings, rating: (await ratings()).at(-1)?.rating } : settings;
}

/**
 * The words of a language that some games say are due for a drill.
 * @param {Game[]} games
 * @param {string} language
 * @returns {Promise<string[]>}
 */
function wordsToDrill(games, language) {
  return backend.tool("drill", requestOf(games, GAMES_WITH_WORDS, language));
}

/**
 * Whether any word of a language is due for a drill. The whole history is read only if its latest games have none.
 * @param {Sums} sums
 * @param {string} language
 * @returns {Promise<boolean>}
 */
export async function canDrill(sums, language) {
  if ((await wordsToDrill(sums.latestMisses, language)).length > 0) return true;
  return (await wordsToDrill(gamesIn(await history()), language)).length > 0;
}

/**
 * Deals a drill by the player's usual settings, or fails if no word is due.
 * @param {string} language
 */
export async function startDrill(language) {
  const drill = await wordsToDrill(gamesIn(await history()), language);
  if (drill.length === 0) throw new Failure({ key: "drill.none_due" });
  await openRoom({ kind: "solo", settings: { ...usualSettings(), language, opponent: null, drill } });
}

/**
 * The review of a game.
 * @param {Game} game
 * @returns {Promise<Reviewed>}
 */
export async function reviewOf(game) {
  return backend.tool("review", { game, earlier: await gamesBefore(game, HABIT_GAMES), clean: keepsClean() });
}
