// Links and results to pass on.

import { options } from "../../backend/backend.js";
import { ROOT, href, isLocal } from "../../base/address.js";
import { DAY_MS } from "../../base/time.js";
import { isPuzzle } from "../../store/played.js";
import { streak } from "../../store/rounds.js";
import { languageName } from "../../text/languages.js";
import { inARow, locale, t } from "../../text/translate.js";

/** How many squares the bar of a puzzle's result has. */
const SQUARES = 10;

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
 * The result of a daily board or puzzle, to copy. It gives no word away, and names the language, since each has its
 * own.
 * @param {Played} round
 * @returns {string | undefined}
 */
export function dailyResult(round) {
  const { day, challenge, points, words, bars, game } = round;
  if (day === null) return undefined;
  const date = new Date(day * DAY_MS).toLocaleDateString(locale, { dateStyle: "medium", timeZone: "UTC" });
  const heading = inARow([
    `Boggle ${date}`,
    isPuzzle(round) && t("puzzle_rules"),
    languageName(challenge.language ?? "en"),
  ]);
  const count = words.filter(({ hinted }) => hinted).length;
  const hinted = count > 0 && t("result.hinted", { count });
  if (bars) {
    const totals = inARow(
      [t("points", { count: points }), t("common.word_count", { count: words.length }), hinted],
      ", ",
    );
    return [heading, totals, bars, t("result.streak", { count: streak() })].join("\n");
  }
  if (!game || !isPuzzle(round)) return undefined;
  const { common_found: found, common_total: goal } = game;
  // Only a cleared puzzle fills the bar.
  const lit = Math.floor((SQUARES * Math.min(found, goal)) / (goal || 1));
  const bar = `${"■".repeat(lit)}${"□".repeat(SQUARES - lit)} ${outOf(found, goal)}`;
  const bonus = words.length > found && t("puzzle.bonus_count", { count: words.length - found });
  return inARow([heading, bar, inARow([bonus, hinted], ", ")], "\n");
}
