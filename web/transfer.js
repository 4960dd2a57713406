// The history as a file, which `boggle stats` also writes and reads.

import { addToArchive } from "./archive.js";
import { backend } from "./backend.js";
import { FORMAT, allPlayed, gamesIn, notePlayed } from "./rounds.js";
import { store, stored } from "./storage.js";
import { t } from "./translate.js";

const VERSION = 2;
const MAX_FILE_MIB = 500;
/** How much of a file the game is given at once, in characters. */
const PART = 500_000;

/**
 * The history as the text of a file. Only the page reads `days` and `rounds`.
 * @returns {Promise<string>}
 */
export async function exported() {
  const played = await allPlayed();
  const rounds = played.flatMap(({ round }) => (round ? [round] : []));
  return JSON.stringify({ format: FORMAT, version: VERSION, games: gamesIn(played), days: stored().days, rounds });
}

/**
 * Whether something from a file has all that the past rounds show of a round.
 * @param {any} round
 * @returns {boolean}
 */
function isRound(round) {
  /** @type {(items: unknown, isSound: (item: any) => boolean) => boolean} */
  const all = (items, isSound) => Array.isArray(items) && items.every(isSound);
  /** @type {(text: unknown) => boolean} */
  const isText = (text) => typeof text === "string";
  /** @type {(cell: any) => boolean} */
  const isCell = (cell) => all(cell, Number.isInteger) && isText(round.faces[cell[0]]?.[cell[1]]);
  return (
    all([round?.id, round?.outcome, round?.challenge?.board, round?.bars ?? ""], isText) &&
    all([round.at, round.points, round.day ?? 0], Number.isFinite) &&
    all(round.faces, (row) => all(row, isText) && row.length === round.faces[0].length) &&
    round.faces.length > 0 &&
    all(round.winners ?? [], (winner) => isText(winner?.name)) &&
    all(round.words, (word) => isText(word?.word) && Number.isFinite(word.points) && all(word.path, isCell))
  );
}

/**
 * What a file holds, with the parts that only the page reads checked. It throws a sentence.
 * @param {File} file
 * @returns {Promise<{contents: HistoryFile, rounds: PastRound[], days: number[]}>}
 */
async function read(file) {
  if (file.size > MAX_FILE_MIB << 20)
    throw new Error(t("That file is over {count} MiB. Choose one from Export.", { count: MAX_FILE_MIB }));
  const text = await file.text();
  const contents = await new Response(text).json().catch(() => undefined);
  if (contents === undefined ? !text.includes(FORMAT) : contents?.format !== FORMAT)
    throw new Error(t("That is not a Boggle history. Choose a file from Export."));
  if (contents?.version > VERSION)
    throw new Error(t("That file is from a newer version of the game. Reload the page, and try again."));
  const rounds = contents?.rounds ?? contents?.past ?? [];
  const days = contents?.days ?? [];
  if (!contents || !rounds.every?.(isRound) || !days.every?.(Number.isInteger))
    throw new Error(t("That file is damaged or cut short. Export it again."));
  return { contents, days, rounds: rounds.map((/** @type {PastRound} */ round) => ({ ...round, game: undefined })) };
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
  if (!Array.isArray(all)) return backend().tool("history", { format, version });
  /** @type {Map<string, Game>} */
  const games = new Map();
  for (let start = 0, end = 0; start < all.length; start = end) {
    for (let length = 0; end < all.length && length < PART; end++) length += JSON.stringify(all[end]).length;
    const checked = await backend().tool("history", { format, version, [list]: all.slice(start, end) });
    for (const game of checked) if (!games.has(game.id)) games.set(game.id, game);
  }
  return [...games.values()];
}

/**
 * Adds the rounds of a file to those that are here, all or none, and gives how many were new.
 * @param {File} file
 * @returns {Promise<number>}
 */
export async function imported(file) {
  const { contents, rounds, days } = await read(file);
  const games = await checkedGames(contents);
  const known = new Set((await allPlayed()).map(({ id }) => id));
  const notes = new Map(rounds.map((round) => [round.id, round]));
  await addToArchive(games.map((game) => ({ game, round: notes.get(game.id) }))).catch(() => {
    throw new Error(t("This browser’s storage is full or blocked."));
  });
  games.forEach(({ id }) => notes.delete(id));
  // What the other browser could not make into games is kept here as it was there.
  const bare = [...notes.values()].filter(({ id }) => !known.has(id));
  store({ past: [...stored().past, ...bare] });
  notePlayed(
    games.map(({ day, spec }) => ({ day, rules: spec.rules.name })),
    days,
  );
  return games.filter(({ id }) => !known.has(id)).length + bare.length;
}
