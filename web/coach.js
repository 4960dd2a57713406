// What the history says of a player, and the opponent that follows their rating.

import { backend } from "./backend.js";
import { el, fill } from "./dom.js";
import { usualSettings } from "./language.js";
import { allPlayed, gamesIn } from "./rounds.js";
import { grouped, t } from "./translate.js";

/** So many of the latest games are summed up with their words. With all, a long history would not fit a request. */
const GAMES_WITH_WORDS = 10_000;

/**
 * A game without its words, which are most of it.
 * @param {Game} game
 * @returns {Game}
 */
function withoutWords(game) {
  return { ...game, words: [], times: [], hinted: [], missed: [] };
}

/**
 * Where the player stands, with the games that say so.
 * @param {Settings} settings give the language of the drill
 * @returns {Promise<Progress & {games: Game[], played: Played[]}>}
 */
export async function standing({ language, clean }) {
  const played = await allPlayed();
  const games = gamesIn(played);
  const now = Math.floor(Date.now() / 1000);
  const sent = games.map((game, place) => (place < games.length - GAMES_WITH_WORDS ? withoutWords(game) : game));
  return { ...(await backend().tool("progress", { games: sent, now, settings: { language, clean } })), games, played };
}

/**
 * The rating after each game that counts, oldest first.
 * @param {Settings} settings
 * @returns {Promise<{id: string, rating: number}[]>}
 */
async function ratings({ language }) {
  const games = gamesIn(await allPlayed()).map(withoutWords);
  const { stats } = await backend().tool("progress", { games, now: 0, settings: { language } });
  const rated = games.filter(({ performance }, place) => stats.are_fair[place] && performance !== null);
  return stats.ratings.map(({ rating }, place) => ({ id: rated[place].id, rating }));
}

/**
 * The same settings, with the player's rating if their opponent follows it.
 * @param {Settings} settings
 * @returns {Promise<Settings>}
 */
export async function withRating(settings) {
  if (settings.opponent !== "matched") return settings;
  return { ...settings, rating: (await ratings(settings)).at(-1)?.rating };
}

/**
 * Starts a lone player's next round, by the settings and the rating that they have now.
 * @param {Options} options
 * @param {import("./link.js").Link} link
 */
export async function playAgain(options, link) {
  link.send({ type: "settings", settings: await withRating(usualSettings(options)) });
  link.send({ type: "start" });
}

/**
 * How a number has moved, as in `+12`.
 * @param {number} change
 * @returns {HTMLElement}
 */
export function movement(change) {
  return el("span.change", { "data-up": change > 0 }, `${change < 0 ? "−" : "+"}${grouped(Math.abs(change))}`);
}

/**
 * The rating after a game, once it is known. It stays empty if the game does not count, or if no answer comes.
 * @param {Game} game
 * @returns {HTMLElement | false}
 */
export function ratingNews({ id, performance, is_unaided, spec }) {
  if (performance === null || !is_unaided) return false;
  const line = el("p.slot.rating");
  /** @type {(rated: {id: string, rating: number}[]) => void} */
  const tell = (rated) => {
    const place = rated.findIndex((game) => game.id === id);
    const before = rated[place - 1];
    const after = rated[place];
    if (after)
      fill(
        line,
        el("b", {}, grouped(after.rating)),
        " ",
        t("Rating"),
        " ",
        before && movement(after.rating - before.rating),
      );
  };
  ratings({ language: spec.language }).then(tell, () => {});
  return line;
}
