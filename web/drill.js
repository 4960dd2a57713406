// Drills: boards that hold the words which the player has missed.

import { openRoom } from "./backend.js";
import { standing } from "./coach.js";
import { button, el } from "./dom.js";
import { usualSettings } from "./language.js";
import { t } from "./translate.js";

/**
 * Deals a drill by the player's usual settings, or throws a sentence if no word is due.
 * @param {Options} options
 * @param {string} language
 */
export async function startDrill(options, language) {
  const usual = usualSettings(options);
  const { drill } = await standing({ ...usual, language });
  if (drill.length === 0) throw new Error(t("No words are due for a drill. Play a round first."));
  await openRoom({ kind: "solo", settings: { ...usual, language, opponent: null, drill } });
}

/**
 * The button that starts a drill.
 * @param {Options} options
 * @param {string} language
 * @param {string} classes
 * @returns {HTMLElement}
 */
export function drillButton(options, language, classes = "") {
  return button(t("Drill the words you miss"), () => startDrill(options, language), `.wraps${classes}`);
}

/**
 * The words of a drill in play. One that is not found yet shows only its length.
 * @param {Round} round
 * @returns {HTMLElement | false}
 */
export function drillSlots({ drill, language }) {
  /** @type {(drilled: Drilled) => HTMLElement} */
  const slot = ({ length, word }) =>
    word
      ? el("li.chip", { "data-mine": true, lang: language }, word)
      : el("li.chip", {}, t("{count} letters", { count: length }));
  const title = el("h2", {}, t("Words that you missed before"));
  return drill.length > 0 && el("section.task", {}, title, el("ul.chips", {}, ...drill.map(slot)));
}

/**
 * The words of a drill that is over.
 * @param {Round} round
 * @param {Ending} result
 * @param {import("./review.js").Viewer} viewer
 * @returns {HTMLElement | false}
 */
export function drillCard({ drill, words }, { answers }, viewer) {
  const drilled = answers.filter(({ word }) => drill.some((one) => one.word === word));
  const tally = t("{found} of {goal}", { found: drill.filter(({ found }) => found).length, goal: drill.length });
  const title = t("Drill words: {tally}", { tally });
  const mine = new Set(words.map(({ letters }) => letters));
  return drill.length > 0 && el("section.card", {}, el("h2", {}, title), viewer.chips(drilled, mine));
}
