// All that a player has besides their games, for a file that takes it to another browser.

import { addToArchive } from "./archive.js";
import { addClasswork, classwork } from "./classwork.js";
import { daysOf } from "./days.js";
import { addDuels } from "./duels.js";
import { ended, isOpenPuzzle, roundOfGame } from "./played.js";
import { allRounds, keepRound, notePast } from "./rounds.js";
import { forgetSeat, keptMarks } from "./seats.js";
import { drafts, duels, marks, profile, seats, sentDuels, settings } from "./tables.js";

/**
 * The days whose daily puzzle, or else daily board, was played on the day, in order.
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
    version: 3,
    // A round with no faces has nothing but what its game says.
    rounds: rounds.filter(({ faces }) => faces.length > 0).map((round) => ({ ...round, game: null })),
    puzzleDays: listedDays(true),
    name: profile.get("name"),
    settings: settings.stored(),
    drafts: Object.fromEntries(Object.entries(drafts).map(([tool, table]) => [tool, table.stored()])),
    marks: keptMarks().flatMap(({ code, at, csv }) => (csv ? [{ code, at, csv }] : [])),
    ...classwork(),
    duels: duels.values(),
    sentDuels: sentDuels.values(),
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
  const results = all.filter((round) => isResult(round, known.get(round.id)));
  const finished = results.map((round) => (round.live ? ended(round) : round));
  await addToArchive(finished);
  for (const round of all) if (!isResult(round, known.get(round.id))) addUnfinished(round, known.get(round.id));
  for (const round of finished) {
    const live = known.get(round.id)?.live;
    if (live) keepRound(round);
    if (live && round.kind !== "room") forgetSeat(live.code);
  }
  if (finished.length > 0) notePast(finished);
  return all.filter(({ id }) => !known.has(id)).length;
}

/**
 * The words of one copy of a round that another lacks.
 * @param {Played} copy
 * @param {Played} other
 * @returns {PlayedWord[]}
 */
function wordsOnlyIn(copy, other) {
  return copy.words.filter(({ word }) => !other.words.some((found) => found.word === word));
}

/**
 * Whether a file's round has a result to keep. A round that is open here yields only to its true end, with every word.
 * @param {Played} round
 * @param {Played | undefined} known the same round, if it is here already
 * @returns {boolean}
 */
function isResult(round, known) {
  if (!round.game) return false;
  return !known?.live || (round.stage !== "unheard" && wordsOnlyIn(known, round).length === 0);
}

/**
 * Adds a round that has no such result. A puzzle goes on here, and any other has ended with its room out of reach.
 * @param {Played} round
 * @param {Played | undefined} known the same round, if it is here already
 */
function addUnfinished(round, known) {
  const goesOn = round.kind !== "room" && isOpenPuzzle(known ?? round);
  if (!known) return keepRound(round.live && !goesOn ? ended(round) : round);
  const words = wordsOnlyIn(round, known);
  if (!goesOn || !known.live?.tally || words.length === 0) return;
  const { found, goal } = known.live.tally;
  const tally = { found: found + words.filter(({ common }) => common).length, goal };
  keepRound({ ...known, words, live: { ...known.live, tally } });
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
 * Whether a tool holds anything that was typed or scored, and not only choices.
 * @param {Partial<KeptGame & KeptSheets & KeptTimer & KeptSolve>} draft
 * @returns {boolean}
 */
function holdsWork({ board, list, title, table, rounds = [], players = [] }) {
  const typed = rounds.flatMap((round) => [round.board, round.points, ...Object.values(round.words)]);
  return [board, list, title, table, ...typed, ...players.map(({ name }) => name)].some(Boolean);
}

/**
 * Takes the rest of what a file holds, where this browser has nothing of its own.
 * @param {Belongings} belongings
 */
export function addBelongings(belongings) {
  addDays(belongings.puzzleDays, true);
  addClasswork(belongings);
  addDuels(belongings);
  if (!profile.get("name")) profile.set({ name: belongings.name });
  if (settings.values().length === 0) settings.set({ ...belongings.settings, clean: undefined });
  for (const [tool, table] of Object.entries(drafts)) {
    const draft = belongings.drafts[tool] ?? {};
    if (table.values().length === 0 || (holdsWork(draft) && !holdsWork(table.stored()))) {
      // A field that the file lacks must not stay, since it would be about another list or another game.
      table.clear("");
      table.set(draft);
    }
  }
  for (const { code, at, csv } of belongings.marks) {
    const own = marks.get(code);
    if (!own || own.at < at) marks.set({ [code]: { ...own, code, at, csv } });
  }
}
