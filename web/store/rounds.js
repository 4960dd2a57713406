// The player's rounds. Each is written to the journal, which is done at once and so outlives a closed tab. It leaves
// there only when it has ended and the archive has it.

import { addToArchive, archiveUpTo, wholeArchive } from "./archive.js";
import { noteDay } from "./days.js";
import { isPast, merged } from "./played.js";
import { journal, profile } from "./tables.js";

let moving = Promise.resolve();

/**
 * Notes that the history has gained some rounds, and the days of the daily ones.
 * @param {Played[]} rounds
 */
export function notePast(rounds) {
  rounds.forEach(noteDay);
  // Browsers clear what a site stores unless they agree to this. Firefox would ask the player, so it waits for Export.
  if (profile.get("revision") === 0 && !navigator.userAgent.includes("Firefox")) askToPersist();
  profile.set({ revision: Math.max(Date.now(), profile.get("revision") + 1) });
}

/** Asks the browser never to clear what the page has stored. */
export function askToPersist() {
  navigator.storage?.persist?.().catch(() => {});
}

/**
 * Stores a round, or what is new about it.
 * @param {Played} round
 */
export function keepRound(round) {
  const kept = merged(journal.get(round.id), round);
  journal.set({ [kept.id]: kept });
  if (isPast(kept)) notePast([kept]);
  if (kept.stage !== "open") moveToArchive([kept]);
}

/**
 * Moves those of some rounds that have ended, and have their games, from the journal to the archive. It never fails.
 * @param {Played[]} rounds
 * @returns {Promise<void>}
 */
export function moveToArchive(rounds = journal.values()) {
  const ready = rounds.filter(({ stage, game }) => stage !== "open" && game);
  const move = async () => {
    if (ready.length === 0) return;
    await addToArchive(ready);
    // Meanwhile another tab may have heard more of a round.
    for (const round of ready) {
      if (merged(round, journal.get(round.id) ?? round) === round) journal.set({ [round.id]: undefined });
    }
  };
  // If the archive refuses, they stay where they are.
  moving = moving.then(move).catch(() => {});
  return moving;
}

/**
 * The rounds that have not ended, as far as is known here, the latest first.
 * @returns {OpenRound[]}
 */
export function openRounds() {
  const open = /** @type {OpenRound[]} */ (journal.values().filter(({ live }) => live));
  return open.sort((one, other) => other.at - one.at);
}

/**
 * The open round of a room.
 * @param {string} code
 * @returns {OpenRound | undefined}
 */
export function openRoundIn(code) {
  return openRounds().find(({ live }) => live.code === code);
}

/**
 * Every round, open or not, by its id.
 * @returns {Promise<Map<string, Played>>}
 */
export async function allRounds() {
  // In this order, a round that is being moved is seen in one place or both.
  const waiting = journal.values();
  const archived = await wholeArchive().catch(() => []);
  /** @type {Map<string, Played>} */
  const all = new Map();
  for (const round of [...archived, ...waiting]) all.set(round.id, merged(all.get(round.id), round));
  return all;
}

/**
 * The history, oldest first.
 * @returns {Promise<Played[]>}
 */
export async function pastRounds() {
  /** @type {(round: Played) => number} */
  const start = ({ game, at }) => game?.started ?? at / 1000;
  const past = [...(await allRounds()).values()].filter(isPast);
  return past.sort((one, other) => start(one) - start(other) || one.at - other.at);
}

/**
 * The games of some rounds.
 * @param {Played[]} rounds
 * @returns {Game[]}
 */
export function gamesIn(rounds) {
  return rounds.flatMap(({ game }) => (game ? [game] : []));
}

/**
 * The last few games before one, oldest first.
 * @param {Game} game
 * @param {number} count
 * @returns {Promise<Game[]>}
 */
export async function gamesBefore({ id, started }, count) {
  const near = await archiveUpTo(started, count + 1).catch(pastRounds);
  return gamesIn(near)
    .filter((other) => other.id !== id && other.started <= started)
    .slice(-count);
}
