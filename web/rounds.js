// The finished rounds. Each is first put among the `past` of localStorage, which is done at once and so outlives a
// closed tab. It leaves there only when the archive has it. What earlier releases kept there takes the same way.

import { addToArchive, archiveUpTo, wholeArchive } from "./archive.js";
import { backend } from "./backend.js";
import { store, stored } from "./storage.js";

export const FORMAT = "boggle-history";
/** How many refusals end the search for the rounds of one language that can be read. */
const MOST_REFUSALS = 16;
/** How many rounds of the first form are read at once, which is all that a release kept. */
const BATCH = 200;

/** @type {Set<string>} The rounds that this page has recorded whole. Every later state of a room tells of them again. */
const recorded = new Set();
/** @type {Set<string>} The rounds that could not be made into games. The next visit tries again. */
const unread = new Set();
let moving = Promise.resolve();

/**
 * Notes that there are rounds, and the days of the daily ones.
 * @param {{day?: number | null, rules?: string | null}[]} rounds
 * @param {number[]} moreDays of daily boards
 */
export function notePlayed(rounds, moreDays = []) {
  const { days, puzzleDays, hasRounds } = stored();
  /** @type {(isPuzzle: boolean) => number[]} */
  const daysOf = (isPuzzle) =>
    rounds.flatMap(({ day, rules }) => (day != null && (rules === "puzzle") === isPuzzle ? [day] : []));
  // Safari clears what a site stores after a week unused, unless it agrees to this.
  if (!hasRounds) navigator.storage?.persist?.().catch(() => {});
  store({
    hasRounds: true,
    days: [...new Set([...days, ...moreDays, ...daysOf(false)])],
    puzzleDays: [...new Set([...puzzleDays, ...daysOf(true)])],
  });
}

/**
 * Adds a round to the past ones. Its true result takes the place of what was pieced together without one.
 * @param {PastRound} round
 */
export function record(round) {
  const { past } = stored();
  const known = past.find(({ id }) => id === round.id);
  if (recorded.has(round.id) || (known && (!known.isPartial || round.isPartial))) return;
  if (!round.isPartial) recorded.add(round.id);
  const latest = { ...round, at: known?.at ?? round.at };
  store({ past: [latest, ...past.filter((other) => other !== known)] });
  notePlayed([{ day: round.day, rules: round.challenge.rules }]);
  // Another tab may write localStorage at the same moment, so the round is also handed over directly.
  moving = moving.then(() => move([latest]));
  moveToArchive();
}

/**
 * The games of some rounds that have none. One bad round spoils a request, so a refused one is tried again in halves.
 * @param {PastRound[]} rounds
 * @returns {Promise<Game[]>}
 */
async function gamesOf(rounds) {
  /** @type {Game[][]} */
  const games = [];
  for (const language of new Set(rounds.map(({ challenge }) => challenge?.language))) {
    const batches = [rounds.filter(({ challenge }) => challenge?.language === language)];
    for (let refusals = 0, past; refusals < MOST_REFUSALS && (past = batches.shift());) {
      const file = { format: FORMAT, version: 1, past };
      const read =
        past.length <= BATCH &&
        (await backend()
          .tool("history", file)
          .catch(() => void refusals++));
      if (read) games.push(read);
      else if (past.length > 1) batches.push(past.slice(0, past.length >> 1), past.slice(past.length >> 1));
    }
  }
  return games.flat();
}

/**
 * Stores some rounds that have their games, and only then takes them out of localStorage.
 * @param {PastRound[]} rounds
 */
async function move(rounds) {
  const entries = rounds.flatMap(({ game, ...round }) => (game ? [{ game, round }] : []));
  if (entries.length === 0) return;
  // If the archive refuses, they stay where they are. A notice is due only if localStorage refuses too.
  const isStored = await addToArchive(entries).then(
    () => true,
    () => false,
  );
  const past = stored().past.flatMap((round) => {
    const entry = entries.find((entry) => entry.round.id === round.id && entry.round.isPartial === round.isPartial);
    if (!entry) return [round];
    return isStored ? [] : [{ ...round, game: entry.game }];
  });
  store({ past, hasRounds: true });
}

/**
 * Moves every round that can go from localStorage to the archive. It never fails.
 * @returns {Promise<void>}
 */
export function moveToArchive() {
  return (moving = moving.then(async () => {
    await move(stored().past);
    const bare = stored().past.filter(({ id, game }) => !game && !unread.has(id));
    const games = new Map((await gamesOf(bare)).map((game) => [game.id, game]));
    for (const { id } of bare) if (!games.has(id)) unread.add(id);
    await move(bare.map((round) => ({ ...round, game: games.get(round.id) })));
  }));
}

/**
 * Every round, wherever it is kept, oldest first.
 * @returns {Promise<Played[]>}
 */
export async function allPlayed() {
  await moveToArchive();
  // In this order, a round that another tab is moving is seen in one place or both.
  const waiting = stored().past.map(({ game, ...round }) => ({ id: round.id, game, round }));
  const archived = (await wholeArchive().catch(() => [])).map((entry) => ({ id: entry.game.id, ...entry }));
  /** @type {Map<string, Played>} */
  const all = new Map([...waiting, ...archived].map((played) => [played.id, played]));
  /** @type {(played: Played) => number} */
  const start = (played) => played.game?.started ?? endOf(played) / 1000;
  return [...all.values()].sort((one, other) => start(one) - start(other) || endOf(one) - endOf(other));
}

/**
 * When a round ended, in milliseconds since 1970.
 * @param {Played} played
 * @returns {number}
 */
export function endOf({ round, game }) {
  return round?.at ?? (game ? game.started * 1000 + game.elapsed_ms : 0);
}

/**
 * The games of some rounds.
 * @param {{game?: Game}[]} played
 * @returns {Game[]}
 */
export function gamesIn(played) {
  return played.flatMap(({ game }) => (game ? [game] : []));
}

/**
 * The last few games before one, oldest first.
 * @param {Game} game
 * @param {number} count
 * @returns {Promise<Game[]>}
 */
export async function gamesBefore({ id, started }, count) {
  const near = await archiveUpTo(started, count + 1).catch(() => [...stored().past].reverse());
  return gamesIn(near)
    .filter((other) => other.id !== id && other.started <= started)
    .slice(-count);
}

/**
 * The id of the latest round that is the daily board or the daily puzzle of some day.
 * @param {number} day
 * @param {boolean} isPuzzle
 * @returns {Promise<string | undefined>}
 */
export async function dailyId(day, isPuzzle) {
  /** @type {(played: Played) => boolean} */
  const fits = ({ game, round }) =>
    (game ?? round)?.day === day && ((game?.spec.rules.name ?? round?.challenge.rules) === "puzzle") === isPuzzle;
  return (await allPlayed()).filter(fits).at(-1)?.id;
}
