// The review of a game: the few things most worth learning from it, and its pace.

import { startDrill } from "../../backend/coach.js";
import { cellsOf, same } from "../../board/cells.js";
import { minutes } from "../../base/time.js";
import { explain, grouped, parts, say, t } from "../../text/translate.js";
import { barChart } from "../../ui/charts.js";
import { button, card, note } from "../../ui/controls.js";
import { h } from "../../ui/render.js";
import { wordChips } from "../shared/viewer.js";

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
 * The words of each part of a round.
 * @param {Pace} pace
 * @returns {View}
 */
function paceCard({ elapsed_ms, words, phrase }) {
  const chart = barChart(words, t("review.pace_chart", { counts: words.join(", ") }), true);
  const ends = [0, Math.round(elapsed_ms / 1000)].map((seconds) => h("span", {}, minutes(seconds)));
  const axis = h("p.note.axis", { "aria-hidden": "true" }, ends);
  return card(t("review.pace"), h("div", {}, chart, axis), h("p", {}, say(phrase)));
}

/**
 * The corner that a review says was neglected, for the board to tint.
 * @param {AskedReview} asked
 * @returns {Cell[] | undefined}
 */
export function neglectedCorner({ answer }) {
  return answer?.review.lessons.find(({ kind }) => kind === "corner")?.cells;
}

/**
 * The cards of a review, or why there is none.
 * @param {AskedReview} asked
 * @param {import("../shared/viewer.js").Viewer} viewer
 * @param {Child} next what to do about the lessons
 * @returns {Child}
 */
export function reviewCards({ answer, failure }, viewer, next = null) {
  if (!answer) return failure && note(t("review.failed"), " ", explain(failure));
  const { lessons, pace, faces } = answer.review;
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
  return [items.length > 0 && card(t("review.title"), h("ul.lessons", {}, items), next), pace && paceCard(pace)];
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
