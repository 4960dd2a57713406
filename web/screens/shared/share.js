// Links and results to pass on.

import { options } from "../../backend/backend.js";
import { ROOT, go, href, isLocal } from "../../base/address.js";
import { isPuzzle } from "../../store/played.js";
import { languageName } from "../../text/languages.js";
import { inARow, t } from "../../text/translate.js";
import { button } from "../../ui/controls.js";
import { dayName } from "./days.js";

/** How many squares the bar of a puzzle's result has. */
const SQUARES = 10;
const LIT = "🟩";
const UNLIT = "⬜";

/**
 * The address of a route, in a form that other devices can use too.
 * @param {string} route
 * @returns {string}
 */
export function linkTo(route) {
  return isLocal() && options.lan_url ? `${options.lan_url}/${href(route).slice(ROOT.href.length)}` : href(route);
}

/**
 * A count out of a goal, as in `3 of 20`.
 * @param {number} found
 * @param {number} goal
 * @returns {string}
 */
export function outOf(found, goal) {
  return t("common.out_of", { found, goal });
}

/**
 * The lines on how much of a puzzle was found.
 * @param {Game} game
 * @param {string | false} hinted
 * @returns {string[]}
 */
function puzzleLines({ common_found: found, common_total: goal, words }, hinted) {
  // Only a cleared puzzle fills the bar.
  const lit = Math.floor((SQUARES * Math.min(found, goal)) / (goal || 1));
  const bonus = words.length > found && t("puzzle.bonus_count", { count: words.length - found });
  return [LIT.repeat(lit) + UNLIT.repeat(SQUARES - lit), inARow([outOf(found, goal), bonus, hinted], ", ")];
}

/**
 * The result of a daily board or puzzle, to share. It gives no word away, and names the language, since each has its
 * own.
 * @param {Played} round
 * @param {import("./days.js").Days} days
 * @returns {string | undefined}
 */
export function dailyResult(round, { today, streak }) {
  const { day, challenge, points, words, bars, game, isLate } = round;
  const isOfPuzzle = game !== null && isPuzzle(round);
  if (day === null || !(bars || isOfPuzzle)) return undefined;
  const date = dayName(day, { dateStyle: "medium" });
  const heading = [`Boggle ${date}`, isOfPuzzle && t("puzzle_rules"), languageName(challenge.language ?? "en")];
  const count = words.filter(({ hinted }) => hinted).length;
  const hinted = count > 0 && t("result.hinted", { count });
  const totals = inARow(
    [t("points", { count: points }), t("common.word_count", { count: words.length }), hinted],
    ", ",
  );
  const scores = isOfPuzzle ? puzzleLines(game, hinted) : [totals, bars?.replaceAll("■", LIT).replaceAll("□", UNLIT)];
  const hasBest = words.some(({ feat, hinted }) => feat === "best" && !hinted);
  const best = hasBest && `⭐ ${t(isOfPuzzle ? "result.found_showpiece" : "result.found_best")}`;
  const run = day === today && !isLate && streak.current > 1 && `🔥 ${t("daily.streak", { count: streak.current })}`;
  return inARow([inARow(heading), ...scores, best, run, linkTo(day === today ? "/" : "/days")], "\n");
}

/**
 * The button that starts a duel from a finished round.
 * @param {string} id the round's
 * @returns {View}
 */
export function duelButton(id) {
  return button(t("duel.title"), () => go("/duel?new", false, id), "", { "aria-label": t("duel.start") });
}
