// This browser's seats in rooms, and the marks of the rooms that it has run.

import { ended, isOpenPuzzle, isOverdue } from "./played.js";
import { keepRound, openRoundIn, openRounds } from "./rounds.js";
import { late, marks, requests, seats } from "./tables.js";

/** How many seats are remembered, besides those at open puzzles. */
const KEPT = 30;

/**
 * Every seat, the latest first.
 * @returns {KeptSeat[]}
 */
export function latestSeats() {
  return seats.values().sort((one, other) => other.at - one.at);
}

/**
 * Remembers a seat, or more about it, as the latest.
 * @param {Omit<KeptSeat, "at">} seat
 */
export function keepSeat(seat) {
  seats.set({ [seat.code]: { ...seats.get(seat.code), ...seat, at: Date.now() } });
  for (const { code } of latestSeats().slice(KEPT)) {
    const open = openRoundIn(code);
    if (!open || !isOpenPuzzle(open)) forgetSeat(code);
  }
}

/**
 * Forgets a seat, and ends any round that was open there.
 * @param {string} code
 */
export function forgetSeat(code) {
  const open = openRoundIn(code);
  if (open) keepRound(ended(open));
  requests.clear(`${code}.`);
  late.clear(`${code}.`);
  seats.set({ [code]: undefined });
}

/**
 * The rounds that were left and can still be played, the latest first.
 * @returns {OpenRound[]}
 */
export function unfinishedRounds() {
  return openRounds().filter((round) => round.game === null && !isOverdue(round));
}

/**
 * The round that is being played. One with no clock is put aside once the player has sat down elsewhere.
 * @returns {OpenRound | undefined}
 */
export function roundInPlay() {
  const latest = latestSeats().at(0)?.code;
  return unfinishedRounds().find(({ live }) => !live.tally && (live.endsAt !== null || live.code === latest));
}

/**
 * The results of the rooms that were run here, the latest first.
 * @returns {KeptMarks[]}
 */
export function keptMarks() {
  return marks.values().sort((one, other) => other.at - one.at);
}

/**
 * Keeps a room's results for its owner. Once there is play to come back to, the way back is kept even without them.
 * @param {State} state
 * @param {string} token
 */
export function keepMarks({ kind, code, csv, round, seats, you, owner, maker }, token) {
  if (kind !== "room" || you !== owner || !(round || seats.some(({ watching }) => watching))) return;
  const known = marks.get(code);
  if (known && (!csv || csv === known.csv)) return;
  marks.set({ [code]: { code, at: Date.now(), csv, key: you === maker ? token : undefined } });
}
