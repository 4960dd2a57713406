// A board that traces any word that is tapped, beside its meaning.

import { backend, languageOf } from "../../backend/backend.js";
import { Board } from "../../board/board.js";
import { placeName, tray } from "../../board/tray.js";
import { grouped, inARow, t } from "../../text/translate.js";
import { note } from "../../ui/controls.js";
import { Question } from "../../ui/question.js";
import { h } from "../../ui/render.js";
import { explanation } from "./meanings.js";

/** @type {Record<string, number | undefined>} How far each key moves the focus in a list. */
const MOVES = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, Home: -Infinity, End: Infinity };

/**
 * @typedef {PlayedWord & {note?: string, from?: string | null, cells?: Cell[]}} Shown a word, with anything to say above
 *   its meaning, the player's own word that leads to it, and the dice of its lesson
 */

/** The state of a viewer. */
export class Viewer {
  /** @type {Shown | undefined} */
  word;
  /** @type {Question<Defined>} */
  definition = new Question();

  /**
   * One with no word chosen.
   * @param {string[][]} faces
   * @param {Terms} terms
   * @param {{hand?: import("../../board/board.js").Hand, showsPoints?: boolean}} extras
   */
  constructor(faces, terms, { hand, showsPoints = false } = {}) {
    this.board = new Board(faces, terms.language, hand);
    this.terms = terms;
    this.showsPoints = showsPoints;
  }

  /**
   * Chooses a word, and asks what it means.
   * @param {Shown} word
   */
  look(word) {
    this.word = word;
    // A word that was played is long enough, whatever its finder's handicap.
    this.definition.ask(backend.define({ ...this.terms, word: word.word, min_length: 1 }));
  }
}

/**
 * The board, and the meaning of the chosen word.
 * @param {Viewer} viewer
 * @param {import("../../board/tray.js").Marks} marks
 * @returns {View}
 */
export function boardAndMeaning({ board, word, definition, terms }, marks = {}) {
  const { language } = terms;
  const hint = languageOf(language)?.has_meanings ? t("viewer.tap_for_meaning") : t("viewer.tap_for_path");
  const points = word?.points !== undefined && h("small", {}, t("points", { count: word.points }));
  const meaning = word && [
    h("h2", { key: word.word }, h("span", { lang: language }, word.word), " ", points),
    h("p.unseen", {}, t("viewer.path", { places: word.path.map(placeName).join("; ") })),
    word.note && h("p", {}, word.note),
    explanation(definition, language, true),
  ];
  return h(
    "div.viewer",
    {},
    tray(board, word ? { ...marks, path: word.path, tinted: word.cells } : marks),
    h("div.meaning", { role: "status", tabindex: 0, "aria-label": t("viewer.meaning") }, meaning ?? note(hint)),
  );
}

/**
 * Moves the focus within a list by an arrow key.
 * @param {KeyboardEvent & {currentTarget: HTMLElement}} event
 */
export function moveInList(event) {
  const move = MOVES[event.key];
  if (move === undefined) return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const from = buttons.findIndex((button) => button === event.target);
  buttons[Math.max(0, Math.min(buttons.length - 1, from + move))].focus();
}

/**
 * Some words, each of which can be chosen. They are one stop for Tab.
 * @param {Viewer} viewer
 * @param {Shown[]} words
 * @param {Set<string | undefined>} [found] the letters of those to mark as found
 * @returns {View}
 */
export function wordChips(viewer, words, found) {
  const { language } = viewer.terms;
  const stop = Math.max(
    0,
    words.findIndex(({ word }) => word === viewer.word?.word),
  );
  const chips = words.map((word, place) => {
    const isFound = found?.has(word.letters);
    const marks = [
      word.cancelled && t("word.cancelled"),
      word.unique && t("word.unique"),
      word.hinted && t("word.hinted"),
      isFound && t("word.found"),
    ];
    const said = inARow(marks, ", ");
    const look = { "data-cancelled": word.cancelled, "data-mine": word.unique || isFound, "data-unique": word.unique };
    return h(
      "button.chip",
      { ...look, type: "button", tabindex: place === stop ? 0 : -1, onclick: () => viewer.look(word) },
      word.from && h("small", { lang: language }, `${word.from} → `),
      h("span", { lang: language }, word.word),
      word.hinted && "?",
      viewer.showsPoints && !word.cancelled && h("b", {}, ` ${grouped(word.points ?? 0)}`),
      said && h("span.unseen", {}, ` (${said})`),
    );
  });
  return h("div.chips", { role: "toolbar", "aria-label": t("common.words"), onkeydown: moveInList }, chips);
}

/**
 * The heading of the words that are not common. A puzzle's are a bonus, since some of them are well known.
 * @param {RulesOffer} rules
 * @param {string} tally
 * @returns {string}
 */
export function uncommonHeading({ is_puzzle }, tally) {
  return t(is_puzzle ? "words.bonus" : "words.rare", { tally });
}
