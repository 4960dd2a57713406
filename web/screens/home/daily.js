// The first page's card of the daily board and the daily puzzle. A day has one of each, whatever its language.

import { usualSettings } from "../../backend/backend.js";
import { history } from "../../backend/recorder.js";
import { openRoom } from "../../backend/sitting.js";
import { go } from "../../base/address.js";
import { today } from "../../base/time.js";
import { isPuzzle } from "../../store/played.js";
import { daysOf, openRounds, streak } from "../../store/rounds.js";
import { latestSeats } from "../../store/seats.js";
import { t } from "../../text/translate.js";
import { button, note } from "../../ui/controls.js";
import { h } from "../../ui/render.js";
import { outOf } from "../shared/share.js";

/**
 * The request for today's board or puzzle.
 * @param {boolean} asPuzzle
 * @returns {NewRoom}
 */
export function dailyRequest(asPuzzle) {
  return {
    kind: "daily",
    day: today(),
    settings: { language: usualSettings().language, rules: asPuzzle ? "puzzle" : null },
  };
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
 * Shows the board or the puzzle of some day: in its room while that lasts, or among the past rounds, or else today's
 * anew.
 * @param {number} day
 * @param {boolean} asPuzzle
 */
async function showDaily(day, asPuzzle) {
  const seat = latestSeats().find(({ daily }) => daily?.day === day && daily.isPuzzle === asPuzzle);
  const code = openDaily(day, asPuzzle)?.live.code ?? seat?.code;
  if (code) return go(`/r/${code}`);
  if (!daysOf(asPuzzle).get(String(day)))
    return openRoom(dailyRequest(asPuzzle), { daily: { day, isPuzzle: asPuzzle } });
  const past = (await history()).filter((round) => round.day === day && isPuzzle(round) === asPuzzle);
  go("/past", false, past.at(-1)?.id);
}

/**
 * The card. Its buttons do what they say, even if the date has changed since it was drawn.
 * @param {number} day
 * @returns {View}
 */
export function dailyCard(day) {
  const days = streak();
  const tally = openDaily(day, true)?.live.tally;
  const seeResult = t("daily.see_result");
  const board = daysOf(false).get(String(day))
    ? button(seeResult, () => showDaily(day, false))
    : button(t("daily.play"), () => showDaily(today(), false));
  let puzzle = tally
    ? button(t("daily.go_on"), () => showDaily(day, true))
    : button(t("daily.solve"), () => showDaily(today(), true));
  if (daysOf(true).get(String(day)))
    puzzle = button(seeResult, () => showDaily(day, true), "", { "aria-label": `${seeResult}: ${t("daily.puzzle")}` });
  return h(
    "section.card.split",
    {},
    h("div", {}, h("h2", {}, t("daily.board")), note(days > 0 ? t("daily.streak", { count: days }) : t("daily.same"))),
    board,
    h("div", {}, h("h2", {}, t("daily.puzzle")), note(tally ? outOf(tally.found, tally.goal) : t("daily.find_all"))),
    puzzle,
  );
}
