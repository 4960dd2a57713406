// The review of a game: the few things most worth learning from it.

import { startDrill } from "../../backend/coach.js";
import { cellsOf, same } from "../../board/cells.js";
import { explain, grouped, parts, t } from "../../text/translate.js";
import { button, card, note } from "../../ui/controls.js";
import { h } from "../../ui/render.js";
import { wordChips } from "../shared/viewer.js";

/** A rating is shown once so many games have been rated. Before that it leaps about. */
export const GAMES_FOR_RATING = 5;

/** @typedef {import("../../ui/question.js").Question<Reviewed>} AskedReview */

/**
 * The board in small, with some cells lit.
 * @param {string[][]} faces
 * @param {Cell[]} lit
 * @returns {View}
 */
function patch(faces, lit) {
  const squares = cellsOf(faces)
    .flat()
    .map((cell) => h("span", { "data-lit": lit.some((other) => same(cell, other)) }));
  return h("div.patch", { "aria-hidden": "true", "--columns": faces[0].length }, squares);
}

/**
 * The corner that a review's first lesson says was neglected, for the board to tint.
 * @param {AskedReview} asked
 * @returns {Cell[] | undefined}
 */
export function neglectedCorner({ answer }) {
  return answer?.review.lessons.slice(0, 1).find(({ kind }) => kind === "corner")?.cells;
}

/**
 * The card of a review, or why there is none. All lessons but the first are folded away.
 * @param {AskedReview} asked
 * @param {import("../shared/viewer.js").Viewer} viewer
 * @param {Child} next what to do about the lessons
 * @returns {Child}
 */
export function reviewCard({ answer, failure }, viewer, next = null) {
  if (!answer) return failure && note(t("review.failed"), " ", explain(failure));
  const { lessons, faces } = answer.review;
  const items = lessons.map(({ kind, phrase, cells, words }) => {
    const sentence = parts(phrase.key, phrase, {
      letters: (letters) => h("b", { lang: viewer.terms.language }, letters),
    });
    const heading = h("div.lead", {}, h("p", {}, sentence), cells.length > 0 && patch(faces, cells));
    return h(
      "li",
      { "data-kind": kind },
      heading,
      wordChips(
        viewer,
        words.map((word) => ({ ...word, cells })),
      ),
    );
  });
  const [first, ...rest] = items;
  const more = h("details.rest", {}, h("summary", {}, t("common.show_more")), h("ul.lessons", {}, rest));
  return first && card(t("review.title"), h("ul.lessons", {}, first), rest.length > 0 && more, next);
}

/**
 * The button that starts a drill.
 * @param {string} language
 * @param {string} classes
 * @returns {View}
 */
export function drillButton(language, classes = "") {
  return button(t("drill.start"), () => startDrill(language), `.wraps${classes}`);
}

/**
 * How a rating has moved, as in `+12`.
 * @param {number} change
 * @returns {View}
 */
export function movement(change) {
  return h("span.change", { "data-up": change > 0 }, `${change < 0 ? "−" : "+"}${grouped(Math.abs(change))}`);
}
