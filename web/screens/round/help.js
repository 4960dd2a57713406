// How to play, and the screen that stands in for the board during a pause or while the help is read.

import { say, t } from "../../text/translate.js";
import { button, card, note } from "../../ui/controls.js";
import { h } from "../../ui/render.js";
import { soundFields } from "../shared/settings.js";

/**
 * What a round asks for.
 * @param {boolean} isPuzzle
 * @param {number | null} count the fewest letters of a word
 * @returns {string}
 */
export function goalOf(isPuzzle, count) {
  return t(isPuzzle ? "help.puzzle" : "help.game", { count });
}

/**
 * The rules in a few lines.
 * @param {Round} round
 * @returns {View}
 */
function rulesCard({ puzzle, min_length, counts, goal, rule_phrase }) {
  const hasRivals = counts.length > 1 && goal === null;
  const lines = [goalOf(puzzle !== null, min_length), t("help.touch"), t("help.send"), hasRivals && say(rule_phrase)];
  return card(
    t("help.title"),
    h(
      "ul.help",
      {},
      lines.map((line) => line && h("li", {}, line)),
    ),
  );
}

/**
 * What shows in place of the board.
 * @param {import("./turn.js").Turn} turn
 * @returns {Child}
 */
export function interlude(turn) {
  const { round, showsHelp, canPause } = turn;
  return [
    round.paused && h("p.paused", {}, t("help.paused")),
    !canPause && round.left_ms !== null && note(t("help.clock_runs")),
    showsHelp && rulesCard(round),
    button(t("help.go_on"), () => turn.goOn(), ".primary.huge"),
    soundFields(),
  ];
}
