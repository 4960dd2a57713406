// The ways back to a round that was left.

import { roundInPlay } from "../../store/seats.js";
import { t } from "../../text/translate.js";
import { link } from "../../ui/controls.js";
import { h } from "../../ui/render.js";
import { outOf } from "./share.js";

/**
 * The link to a round or a puzzle that can still be played.
 * @param {OpenRound} round
 * @param {string} classes
 * @returns {View}
 */
export function goOnLink({ live: { code, tally } }, classes = "") {
  const label = tally ? t("back.puzzle", { tally: outOf(tally.found, tally.goal) }) : t("back.round");
  return link(label, `/r/${code}`, `.button.wraps${classes}`);
}

/**
 * What stands in for a screen that would give words away, while a round is in play.
 * @returns {View | undefined}
 */
export function closedInPlay() {
  const round = roundInPlay();
  return round && h("section.card", {}, h("p", {}, t("words.closed")), goOnLink(round, ".primary"));
}
