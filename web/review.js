// The review of a game: the few things most worth learning from it, and its pace.

import { backend } from "./backend.js";
import { barChart } from "./charts.js";
import { el, fill, minutes } from "./dom.js";
import { gamesBefore } from "./rounds.js";
import { keepsClean } from "./storage.js";
import { t, translated, translatedParts } from "./translate.js";

/** How many earlier games a review looks through for habits. */
const HABIT_GAMES = 30;

/** @typedef {ReturnType<typeof import("./viewer.js").wordViewer>} Viewer */

/**
 * Asks for the review of a game.
 * @param {Game} game
 * @returns {Promise<Reviewed>}
 */
export async function reviewOf(game) {
  return backend().tool("review", { game, earlier: await gamesBefore(game, HABIT_GAMES), clean: keepsClean() });
}

/**
 * The board in small, with some cells lit.
 * @param {string[][]} faces
 * @param {Cell[]} cells
 * @returns {HTMLElement}
 */
function patch(faces, cells) {
  const squares = faces.flatMap((row, r) =>
    row.map((_, c) => el("span", { "data-lit": cells.some((cell) => cell[0] === r && cell[1] === c) })),
  );
  const element = el("div.patch", { "aria-hidden": "true" }, ...squares);
  element.style.setProperty("--columns", String(faces[0].length));
  return element;
}

/**
 * The words of each part of a round.
 * @param {Pace} pace
 * @returns {HTMLElement}
 */
function paceCard({ elapsed_ms, words, text }) {
  const chart = barChart(words, t("Words in each sixth of the round: {counts}", { counts: words.join(", ") }), true);
  const ends = [0, Math.round(elapsed_ms / 1000)].map((seconds) => el("span", {}, minutes(seconds)));
  const axis = el("p.note.axis", { "aria-hidden": "true" }, ...ends);
  return el(
    "section.card",
    {},
    el("h2", {}, t("Your pace")),
    el("div", {}, chart, axis),
    el("p", {}, translated(text)),
  );
}

/**
 * The cards of a review. The corner that was neglected is lit on the viewer's board.
 * @param {Review} review
 * @param {string} language
 * @param {Viewer} viewer
 * @param {HTMLElement | false} next what to do about the lessons
 * @returns {(HTMLElement | false | null)[]}
 */
export function reviewCards({ lessons, pace, faces }, language, viewer, next = false) {
  /** @type {(lesson: Lesson) => HTMLElement} */
  const item = ({ kind, text, cells, words }) => {
    const sentence = translatedParts(text, { letters: (letters) => el("b", { lang: language }, letters) });
    const heading = el("div.lead", {}, el("p", {}, ...sentence), cells.length > 0 && patch(faces, cells));
    return el("li", { "data-kind": kind }, heading, viewer.chips(words.map((word) => ({ ...word, cells }))));
  };
  viewer.board.tint(lessons.find(({ kind }) => kind === "corner")?.cells ?? []);
  const list = el("ul.lessons", {}, ...lessons.map(item));
  return [
    lessons.length > 0 && el("section.card", {}, el("h2", {}, t("Worth learning")), list, next),
    pace && paceCard(pace),
  ];
}

/**
 * An element that will hold the review of a game, or why there is none.
 * @param {Game} game
 * @param {Viewer} viewer
 * @param {HTMLElement | false} next
 * @returns {HTMLElement}
 */
export function reviewSlot(game, viewer, next) {
  const slot = el("div.review.slot");
  reviewOf(game).then(
    ({ review }) => fill(slot, ...reviewCards(review, game.spec.language, viewer, next)),
    (error) => fill(slot, noReview(error)),
  );
  return slot;
}

/**
 * The line that says why a review is missing.
 * @param {Error} error
 * @returns {HTMLElement}
 */
export function noReview({ message }) {
  return el("p.note", {}, t("The review did not load."), " ", translated(message));
}
