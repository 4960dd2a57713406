// What a puzzle or a drill asks for, beside its board.

import { grouped, t } from "../../text/translate.js";
import { note } from "../../ui/controls.js";
import { h } from "../../ui/render.js";

/**
 * The words that are left, by length, and what the dice show of them.
 * @param {Puzzle} puzzle
 * @returns {View}
 */
export function puzzlePanel({ found, bonus, showpiece, left, starts, starts_after }) {
  const lengths = left.map(([length, count]) =>
    h(
      "li",
      { key: length, "data-showpiece": length === showpiece },
      h(
        "span",
        { "aria-hidden": "true" },
        h("b", {}, grouped(count)),
        " ",
        h("small", {}, t("common.letter_count", { count: length })),
      ),
      h("span.unseen", {}, t("puzzle.left", { count, length })),
    ),
  );
  const clue = starts ? t("puzzle.clue") : t("puzzle.clue_later", { count: starts_after - found });
  return h(
    "section.task",
    { "data-cleared": left.length === 0 },
    left.length > 0 ? h("h2.unseen", {}, t("puzzle.words_left")) : h("h2", {}, t("puzzle_cleared")),
    left.length > 0 && h("ul.left", {}, lengths),
    left.at(-1)?.[0] === showpiece && note(t("puzzle.showpiece", { count: showpiece })),
    note(left.length > 0 ? clue : t("puzzle.go_on")),
    bonus > 0 && note(t("puzzle.bonus_count", { count: bonus })),
  );
}

/**
 * The words of a drill. One that is not found yet shows only its length.
 * @param {Round} round
 * @returns {Child}
 */
export function drillSlots({ drill, language }) {
  const slots = drill.map(({ length, word }) =>
    h(
      "li.chip",
      { "data-mine": word !== null, lang: word && language },
      word ?? t("common.letter_count", { count: length }),
    ),
  );
  return drill.length > 0 && h("section.task", {}, h("h2", {}, t("drill.title")), h("ul.chips", {}, slots));
}
