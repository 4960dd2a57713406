// What the history says of a player: their statistics, their rating, a review, and the words to drill.

import { Failure } from "../base/failure.js";
import { gamesBefore, gamesIn } from "../store/rounds.js";
import { keepsClean } from "../store/tables.js";
import { backend, usualSettings } from "./backend.js";
import { history } from "./recorder.js";
import { openRoom } from "./sitting.js";

/** So many of the latest games are summed up with their words. With all, a long history would not fit a request. */
const GAMES_WITH_WORDS = 10_000;
/** How many earlier games a review looks through for habits. */
const HABIT_GAMES = 30;

/**
 * A request about some games, of which only the latest few have their words, since those are most of a game.
 * @param {Game[]} games
 * @param {number} withWords
 * @param {string} language
 * @returns {ProgressRequest}
 */
function requestOf(games, withWords, language = usualSettings().language) {
  const bare = { words: [], times: [], hinted: [], missed: [] };
  const sent = games.map((game, place) => (place < games.length - withWords ? { ...game, ...bare } : game));
  return { games: sent, now: Math.floor(Date.now() / 1000), settings: { language, clean: keepsClean() } };
}

/**
 * The sums of some games. They need no language's words, so they work offline whatever is chosen.
 * @param {Game[]} games
 * @param {number} withWords
 * @returns {Promise<Stats>}
 */
export async function statsOf(games, withWords = GAMES_WITH_WORDS) {
  return (await backend.tool("progress", { ...requestOf(games, withWords), without_drill: true })).stats;
}

/**
 * The rating after each game that counts, oldest first.
 * @returns {Promise<Rated[]>}
 */
export async function ratings() {
  return (await statsOf(gamesIn(await history()), 0)).ratings;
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
export function wordsToDrill(games, language) {
  return backend.tool("drill", requestOf(games, GAMES_WITH_WORDS, language));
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
