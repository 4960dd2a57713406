// What follows when a room has no seat for this browser any more.

import { takeUp } from "../../backend/sitting.js";
import { go } from "../../base/address.js";
import { unanswered } from "../../store/outbox.js";
import { isOpenPuzzle } from "../../store/played.js";
import { openRoundIn, pastRounds } from "../../store/rounds.js";
import { forgetSeat } from "../../store/seats.js";
import { marks } from "../../store/tables.js";
import { inARow, say, t } from "../../text/translate.js";
import { notify } from "../../ui/notice.js";
import { listed } from "../round/status.js";

/**
 * The lone player's open puzzle that a room has or had, which another room can take up.
 * @param {string} code
 * @returns {OpenRound | undefined}
 */
export function puzzleOf(code) {
  const round = openRoundIn(code);
  return round && round.kind !== "room" && isOpenPuzzle(round) ? round : undefined;
}

/**
 * Takes a puzzle up in a new room, and goes there unless the player has gone elsewhere.
 * @param {OpenRound} puzzle
 * @param {AbortSignal} signal
 */
export async function goOnWith(puzzle, signal) {
  const code = await takeUp(puzzle);
  if (!signal.aborted) go(`/r/${code}`, true);
}

/**
 * Leaves a room, for its result among the past rounds, its marks, or the first screen.
 * @param {string} code
 * @param {Phrase} why
 * @param {AbortSignal} signal
 */
export async function part(code, why, signal) {
  const lost = unanswered(code).filter(({ word }) => word);
  const kept = marks.get(code);
  forgetSeat(code);
  if (kept && why.key === "room_is_ended") marks.set({ [code]: { ...kept, key: undefined } });
  const result = (await pastRounds()).filter(({ id, kind }) => kind !== "room" && id.startsWith(`${code} `)).at(-1);
  if (signal.aborted) return;
  if (result) go("/past", true, result.id);
  else go(kept ? "/marks" : "/", true);
  const news = inARow([!result && say(why), lost.length > 0 && t("result.too_late", { words: listed(lost) })], " ");
  if (news) notify(news, lost.length > 0 ? "screen" : "moment");
}
