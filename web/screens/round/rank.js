// How far a player has come on a board.

import { t } from "../../text/translate.js";
import { h } from "../../ui/render.js";

/** @type {TextKey[]} */
const NAMES = ["rank.start", "rank.warm", "rank.good", "rank.great", "rank.amazing", "rank.genius"];

/**
 * What a rank is called.
 * @param {number} level
 * @returns {string}
 */
export function rankName(level) {
  return t(NAMES[level]);
}

/**
 * A rank, as its name and a row of steps.
 * @param {Rank} rank
 * @param {boolean} goesOn whether to say what the next one takes
 * @returns {View}
 */
export function rankBar({ level, to_next: count }, goesOn) {
  const steps = NAMES.slice(1).map((_, place) => h("span", { "data-reached": place < level }));
  return h(
    "div.rank",
    {},
    h("b", {}, rankName(level)),
    goesOn && count !== null && h("small", {}, t("rank.next", { count, rank: rankName(level + 1) })),
    h("div.steps", { role: "img", "aria-label": t("rank.level", { level, most: steps.length }) }, steps),
  );
}
