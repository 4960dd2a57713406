// The days whose daily board or puzzle was played.

import { isPuzzle } from "./played.js";
import { boardDays, journal, lateDays, puzzleDays } from "./tables.js";

/**
 * The days whose daily puzzle, or else daily board, was begun on its day and is over.
 * @param {boolean} ofPuzzles
 * @returns {typeof boardDays}
 */
export function daysOf(ofPuzzles) {
  return ofPuzzles ? puzzleDays : boardDays;
}

/**
 * The key of a board or a puzzle that was played after its day.
 * @param {number} day
 * @param {boolean} asPuzzle
 * @returns {string}
 */
function lateKey(day, asPuzzle) {
  return `${day}.${asPuzzle ? "puzzle" : "board"}`;
}

/**
 * Notes the day of a round that has been played, if it has one.
 * @param {Played} round
 */
export function noteDay(round) {
  if (round.day === null) return;
  if (round.isLate) lateDays.set({ [lateKey(round.day, isPuzzle(round))]: true });
  else daysOf(isPuzzle(round)).set({ [round.day]: true });
}

/**
 * Whether the puzzle of a day, or else its board, has been played, on that day or later.
 * @param {number} day
 * @param {boolean} asPuzzle
 * @returns {boolean}
 */
export function isPlayed(day, asPuzzle) {
  return Boolean(daysOf(asPuzzle).get(String(day)) ?? lateDays.get(lateKey(day, asPuzzle)));
}

/**
 * The days that count for the streak. A first word is enough, since a large puzzle may take several days.
 * @returns {number[]}
 */
export function streakDays() {
  const begun = journal.values().flatMap(({ day, isLate, words }) => (day && !isLate && words.length > 0 ? [day] : []));
  const over = Object.keys({ ...boardDays.stored(), ...puzzleDays.stored() }).map(Number);
  return [...new Set([...over, ...begun])].filter((day) => day >= 0);
}
