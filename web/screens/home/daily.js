// The ways to a day's board and its puzzle. A day has one of each, whatever its language.

import { rulesOf, usualSettings } from "../../backend/backend.js";
import { history } from "../../backend/recorder.js";
import { openRoom } from "../../backend/sitting.js";
import { go } from "../../base/address.js";
import { minutes, today } from "../../base/time.js";
import { isPlayed } from "../../store/days.js";
import { isPuzzle } from "../../store/played.js";
import { openRounds } from "../../store/rounds.js";
import { latestSeats } from "../../store/seats.js";
import { t } from "../../text/translate.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/render.js";
import { afterPrimer } from "../round/primer.js";
import { outOf } from "../shared/share.js";

/**
 * The request for the board or the puzzle of a day.
 * @param {number} day
 * @param {boolean} asPuzzle
 * @returns {NewRoom & {settings: Settings}}
 */
export function dailyRequest(day, asPuzzle) {
  const settings = { language: usualSettings().language, rules: asPuzzle ? "puzzle" : null };
  return { kind: "daily", day, late: day < today(), settings };
}

/**
 * The board or the puzzle of some day, if it is open.
 * @param {number} day
 * @param {boolean} asPuzzle
 * @returns {OpenRound | undefined}
 */
export function openDaily(day, asPuzzle) {
  return openRounds().find((round) => round.day === day && isPuzzle(round) === asPuzzle);
}

/**
 * Shows the board or the puzzle of some day: in its room while that lasts, or among the past rounds, or else anew.
 * @param {number} day
 * @param {boolean} asPuzzle
 */
async function showDaily(day, asPuzzle) {
  const seat = latestSeats().find(({ daily }) => daily?.day === day && daily.isPuzzle === asPuzzle);
  const code = openDaily(day, asPuzzle)?.live.code ?? seat?.code;
  if (code) return go(`/r/${code}`);
  if (!isPlayed(day, asPuzzle)) {
    const request = dailyRequest(day, asPuzzle);
    return afterPrimer(request.settings, () => openRoom(request, { daily: { day, isPuzzle: asPuzzle } }));
  }
  const past = (await history()).filter((round) => round.day === day && isPuzzle(round) === asPuzzle);
  go("/past", false, past.at(-1)?.id);
}

/**
 * How far the board or the puzzle of a day has come, unless it has not been begun.
 * @param {number} day
 * @param {boolean} asPuzzle
 * @returns {string | undefined}
 */
function progressOf(day, asPuzzle) {
  if (isPlayed(day, asPuzzle)) return `✓ ${t("daily.see_result")}`;
  const live = openDaily(day, asPuzzle)?.live;
  return live && (live.tally ? outOf(live.tally.found, live.tally.goal) : t("daily.go_on"));
}

/**
 * The button for the board or the puzzle of a day, which says how far that has come.
 * @param {number} day
 * @param {boolean} asPuzzle
 * @param {string} classes
 * @param {() => number} freshDay the day to start, if the button is for whichever day it is by then
 * @returns {View}
 */
export function dailyButton(day, asPuzzle, classes, freshDay = () => day) {
  const label = t(asPuzzle ? "daily.puzzle" : "daily.board");
  const progress = progressOf(day, asPuzzle);
  const show = () => showDaily(progress ? day : freshDay(), asPuzzle);
  // Whoever presses it is to know that a clock starts.
  const about = progress ?? (!asPuzzle && minutes(rulesOf({}).seconds));
  const children = [label, about && h("small", {}, " ", about)];
  return { ...button(label, show, `.door${classes}`), children };
}
