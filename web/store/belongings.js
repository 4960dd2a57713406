// All that a player has besides their games, for a file that takes it to another browser.

import { addToArchive } from "./archive.js";
import { ended, isOpenPuzzle, roundOfGame } from "./played.js";
import { allRounds, daysOf, keepRound, notePast } from "./rounds.js";
import { keptMarks } from "./seats.js";
import { drafts, marks, profile, seats, settings } from "./tables.js";

/**
 * The days whose daily puzzle, or else daily board, was played, in order.
 * @param {boolean} ofPuzzles
 * @returns {number[]}
 */
export function listedDays(ofPuzzles) {
  return Object.keys(daysOf(ofPuzzles).stored()).map(Number);
}

/**
 * Gathers it all. Seats and a host's keys stay behind, since they are secrets and a file may be passed on.
 * @param {Played[]} rounds
 * @returns {Belongings}
 */
export function belongings(rounds) {
  return {
    version: 1,
    // A round with no faces has nothing but what its game says.
    rounds: rounds.filter(({ faces }) => faces.length > 0).map((round) => ({ ...round, game: null })),
    puzzleDays: listedDays(true),
    name: profile.get("name"),
    settings: settings.stored(),
    drafts: Object.fromEntries(Object.entries(drafts).map(([tool, table]) => [tool, table.stored()])),
    marks: keptMarks().flatMap(({ code, at, csv }) => (csv ? [{ code, at, csv }] : [])),
  };
}

/**
 * Adds the rounds of a file to those that are here, and gives how many were new. It fails if the archive refuses.
 * @param {Game[]} games
 * @param {Played[]} rounds without their games
 * @returns {Promise<number>}
 */
export async function addRounds(games, rounds) {
  const known = await allRounds();
  const arriving = new Map(rounds.map((round) => [round.id, round]));
  for (const game of games) arriving.set(game.id, { ...(arriving.get(game.id) ?? roundOfGame(game)), game });
  const all = [...arriving.values()];
  const finished = all.filter(({ game }) => game).map((round) => (round.live ? ended(round) : round));
  await addToArchive(finished);
  for (const round of all.filter(({ game }) => !game)) addUnfinished(round, known.get(round.id));
  for (const round of finished) if (known.get(round.id)?.live) keepRound(round);
  if (finished.length > 0) notePast(finished);
  return all.filter(({ id }) => !known.has(id)).length;
}

/**
 * Adds a round that has no game. A puzzle goes on here, and any other has ended with its room out of reach.
 * @param {Played} round
 * @param {Played | undefined} known the same round, if it is here already
 */
function addUnfinished(round, known) {
  const goesOn = isOpenPuzzle(round) && round.kind !== "room";
  if (!known) return keepRound(round.live && !goesOn ? ended(round) : round);
  const fresh = round.words.filter(({ word }) => !known.words.some((other) => other.word === word));
  if (!goesOn || !known.live?.tally || fresh.length === 0) return;
  const { found, goal } = known.live.tally;
  const tally = { found: found + fresh.filter(({ common }) => common).length, goal };
  keepRound({ ...round, live: { ...known.live, tally } });
  // Its room lacks those words. With no seat, the puzzle is taken up in a new one.
  seats.set({ [known.live.code]: undefined });
}

/**
 * Notes the days that a file says were played.
 * @param {number[]} days
 * @param {boolean} ofPuzzles
 */
export function addDays(days, ofPuzzles) {
  daysOf(ofPuzzles).set(Object.fromEntries(days.map((day) => [day, true])));
}

/**
 * Takes the rest of what a file holds, where this browser has nothing of its own.
 * @param {Belongings} belongings
 */
export function addBelongings(belongings) {
  addDays(belongings.puzzleDays, true);
  if (!profile.get("name")) profile.set({ name: belongings.name });
  if (settings.values().length === 0) settings.set({ ...belongings.settings, clean: undefined });
  for (const [tool, table] of Object.entries(drafts)) {
    if (table.values().length === 0) table.set(belongings.drafts[tool] ?? {});
  }
  for (const { code, at, csv } of belongings.marks) {
    const own = marks.get(code);
    if (!own || own.at < at) marks.set({ [code]: { ...own, code, at, csv } });
  }
}
