// The referee's game: who plays, what each found in each round, and what that comes to. It draws nothing.

import { backend } from "../../backend/backend.js";
import { drafts } from "../../store/tables.js";
import { t } from "../../text/translate.js";
import { toolSettings } from "./tool.js";

export const kept = drafts.referee;

/**
 * The place of the round that shows.
 * @param {KeptGame} game
 * @returns {number}
 */
export function openPlace({ rounds, open }) {
  return open in rounds ? open : rounds.length - 1;
}

/**
 * That round.
 * @param {KeptGame} game
 * @returns {KeptRound}
 */
export function openRound(game) {
  return game.rounds[openPlace(game)];
}

/**
 * Whether that is the latest round. Only there do players come and go.
 * @param {KeptGame} game
 * @returns {boolean}
 */
export function isAtLatest(game) {
  return openPlace(game) === game.rounds.length - 1;
}

/**
 * Changes a player of the stored game.
 * @param {number} id
 * @param {Partial<KeptPlayer>} changes
 */
export function changePlayer(id, changes) {
  kept.set({ players: kept.get("players").map((player) => (player.id === id ? { ...player, ...changes } : player)) });
}

/**
 * Whether a round has nothing but its points, which an earlier release kept.
 * @param {KeptRound} round
 * @returns {boolean}
 */
export function hasOnlyPoints({ points, settings }) {
  return points !== null && settings === null;
}

/**
 * Changes a round of the stored game.
 * @param {(round: KeptRound) => Partial<KeptRound>} changesTo
 * @param {number} place
 */
export function changeRound(changesTo, place = openPlace(kept.all())) {
  kept.set({
    rounds: kept.get("rounds").map((round, at) => (at === place ? { ...round, ...changesTo(round) } : round)),
  });
}

/**
 * Sets a player's words in the round that shows.
 * @param {number} id
 * @param {string} text
 */
export function setWords(id, text) {
  changeRound(({ words }) => ({ words: { ...words, [id]: text } }));
}

/**
 * What a player is called. One with no name has a number, and so has the second of two with one name.
 * @param {KeptPlayer} player
 * @param {KeptPlayer[]} players
 * @returns {string}
 */
export function nameOf({ id, name }, players) {
  const number = players.filter((other) => other.name.trim() === name.trim() && other.id <= id).length;
  if (!name.trim()) return t("referee.player", { number: id });
  return number > 1 ? `${name.trim()} (${number})` : name.trim();
}

/**
 * A player whom the others leave room for.
 * @param {KeptPlayer[]} others
 * @param {string} name
 * @returns {KeptPlayer}
 */
export function newPlayer(others, name = "") {
  return { id: Math.max(0, ...others.map(({ id }) => id)) + 1, name, hasLeft: false };
}

/**
 * Those who have a card in a round: all who play on, and those who have left but took part in it.
 * @param {KeptGame} game
 * @param {KeptRound} round
 * @returns {KeptPlayer[]}
 */
export function seatedIn({ players }, round) {
  return players.filter(({ id, hasLeft }) => !hasLeft || id in round.words || id in (round.points ?? {}));
}

/**
 * Those whom a round is judged for. A card with nothing on it is no player, and nobody joins a round that is past.
 * @param {KeptGame} game
 * @param {KeptRound} round
 * @returns {KeptPlayer[]}
 */
function playersOf(game, round) {
  const isLatest = round === game.rounds.at(-1);
  return seatedIn(game, round).filter(
    ({ id, name }) => round.words[id]?.trim() || (name.trim() && (isLatest || id in round.words)),
  );
}

/**
 * Takes a player out of the latest round, and of those to come. Their other rounds stay theirs.
 * @param {number} id
 */
export function removePlayer(id) {
  /** @type {<T>(byPlayer: Record<number, T>) => Record<number, T>} */
  const without = (byPlayer) => Object.fromEntries(Object.entries(byPlayer).filter(([other]) => other !== String(id)));
  changeRound(({ words, points, handicaps }) => ({
    words: without(words),
    points: points && without(points),
    handicaps: handicaps.filter((other) => other !== id),
  }));
  const hasPlayed = kept.get("rounds").some(({ words, points }) => words[id] || id in (points ?? {}));
  if (hasPlayed) changePlayer(id, { hasLeft: true });
  else kept.set({ players: kept.get("players").filter((player) => player.id !== id) });
}

/**
 * A game with a class's table taken into the round that shows. A known name is that player's, and empty cards go.
 * Once the round has been scored, a table is a correction, and its words replace those of its players.
 * @param {KeptGame} game
 * @param {TableProposal["players"]} rows
 * @returns {KeptGame}
 */
export function withClass(game, rows) {
  const isUsed = (/** @type {KeptPlayer} */ { id, name }) =>
    name.trim() || game.rounds.some(({ words, points }) => words[id]?.trim() || id in (points ?? {}));
  const players = game.players.filter(isUsed).map((player) => ({ ...player }));
  const round = openRound(game);
  const words = Object.fromEntries(
    Object.entries(round.words).filter(([id]) => players.some((player) => String(player.id) === id)),
  );
  const handicaps = round.handicaps.filter((id) => players.some((player) => player.id === id));
  const taken = new Set();
  for (const [name, found] of rows) {
    const known =
      name && players.find((player) => player.name.trim().toLowerCase() === name.toLowerCase() && !taken.has(player));
    const player = known || newPlayer(players, name);
    if (!known) players.push(player);
    taken.add(player);
    player.hasLeft = false;
    words[player.id] = [round.points ? "" : (words[player.id] ?? ""), ...found].join(" ").trim();
  }
  const rounds = game.rounds.map((other) => (other === round ? { ...round, words, handicaps } : other));
  return { ...game, players, rounds, table: "", corrections: {} };
}

/**
 * What to ask the referee of a round.
 * @param {KeptGame} game
 * @param {number} place
 * @returns {RefereeRequest}
 */
export function requestOf(game, place) {
  const round = game.rounds[place];
  const typed = (/** @type {KeptPlayer} */ player) => ({
    name: nameOf(player, game.players),
    handicap: round.handicaps.includes(player.id),
    words: round.words[player.id] ?? "",
  });
  const settings = toolSettings(round.settings ?? game.settings);
  return {
    board: round.board,
    players: playersOf(game, round).map(typed),
    allowed: game.allowed,
    settings,
    round: place + 1,
  };
}

/**
 * Has a round judged, and gives the verdicts with the round as it is then to be kept.
 * @param {KeptGame} game
 * @param {number} place
 * @returns {Promise<{answer: Refereed, round: KeptRound}>}
 */
export async function judged(game, place) {
  const round = game.rounds[place];
  const request = requestOf(game, place);
  const answer = await backend.tool("referee", request);
  const ids = playersOf(game, round).map(({ id }) => id);
  const words = Object.fromEntries(ids.map((id) => [id, round.words[id] ?? ""]));
  const points = Object.fromEntries(ids.map((id, at) => [id, answer.report.players[at].points]));
  return { answer, round: { ...round, words, points, settings: request.settings } };
}

/**
 * Scores a round again, if it has been scored, so that the totals follow what has been changed.
 * @param {number} place
 */
export async function rescore(place) {
  const game = kept.all();
  if (!game.rounds[place].settings) return;
  const { round } = await judged(game, place);
  changeRound(() => ({ points: round.points }), place);
}

/**
 * Each player's points in each round that has been scored, and their total, with the leader first.
 * @param {KeptGame} game
 * @returns {{name: string, each: number[], total: number}[]}
 */
export function totalsOf({ players, rounds }) {
  const scores = rounds.flatMap(({ points }) => (points ? [points] : []));
  const totals = players
    .filter(({ id }) => scores.some((points) => id in points))
    .map((player) => {
      const each = scores.map((points) => points[player.id] ?? 0);
      return { name: nameOf(player, players), each, total: each.reduce((sum, points) => sum + points) };
    });
  return totals.sort((one, other) => other.total - one.total);
}

/**
 * Opens an empty round behind some others. The handicaps stay as they were.
 * @param {KeptRound[]} rounds
 */
export function beginAfter(rounds) {
  const round = {
    board: "",
    words: {},
    handicaps: kept.get("rounds").at(-1)?.handicaps ?? [],
    points: null,
    settings: null,
  };
  kept.set({ rounds: [...rounds, round], open: rounds.length, stage: "form", table: "", corrections: {} });
}

/** Starts a new game among those who still play. */
export function beginGame() {
  kept.set({ players: kept.get("players").filter(({ hasLeft }) => !hasLeft), allowed: [] });
  beginAfter([]);
}
