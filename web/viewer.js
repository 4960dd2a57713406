// A board that traces any word that is tapped, beside its meaning.

import { BoardView, placeName } from "./board.js";
import { el, fill } from "./dom.js";
import { explanation } from "./lookup.js";
import { grouped, t } from "./translate.js";

/** @type {Record<string, number>} How far each key moves the focus in a list. */
const MOVES = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, Home: -Infinity, End: Infinity };

/**
 * @typedef {Word & Partial<Find> & {note?: string, from?: string | null, cells?: Cell[]}} Shown a word, with anything
 *   to say above its meaning, the player's own word that leads to it, and the dice of its lesson
 */

/**
 * A list of buttons that is one stop for Tab. The arrow keys move within it.
 * @param {HTMLElement[]} buttons
 * @returns {HTMLElement}
 */
function oneStop(buttons) {
  buttons.forEach((button, place) => (button.tabIndex = place === 0 ? 0 : -1));
  /** @type {(event: KeyboardEvent) => void} */
  const onkeydown = (event) => {
    const from = buttons.findIndex((button) => button === event.target);
    if (!(event.key in MOVES) || from < 0) return;
    event.preventDefault();
    buttons[Math.max(0, Math.min(buttons.length - 1, from + MOVES[event.key]))].focus();
  };
  /** @type {(event: FocusEvent) => void} */
  const onfocusin = ({ target }) => buttons.forEach((button) => (button.tabIndex = button === target ? 0 : -1));
  return el("div.chips", { role: "toolbar", "aria-label": t("Words"), onkeydown, onfocusin }, ...buttons);
}

/**
 * The board with its meaning, and the function that makes a list of words for it. `mine` has the letters of those found.
 * @param {string[][]} faces
 * @param {import("./lookup.js").Terms} terms
 * @param {{hand?: import("./board.js").Hand, showsPoints?: boolean}} extras
 * @returns {{element: HTMLElement, board: BoardView, chips: (words: Shown[], mine?: Set<string>) => HTMLElement}}
 */
export function wordViewer(faces, terms, { hand, showsPoints } = {}) {
  const { language, hasMeanings } = terms;
  const board = new BoardView(faces, language, hand);
  const meaning = el(
    "div.meaning",
    { role: "status", tabindex: 0, "aria-label": t("Meaning") },
    el("p.note", {}, hasMeanings ? t("Tap any word for its path and its meaning.") : t("Tap any word for its path.")),
  );
  /** @type {(word: Shown) => void} */
  const look = ({ word, points, path, note, cells }) => {
    board.light(path);
    board.tint(cells ?? []);
    fill(
      meaning,
      el("h2", {}, el("span", { lang: language }, word), " ", el("small", {}, t("{count} points", { count: points }))),
      el("p.unseen", {}, t("Path: {places}.", { places: path.map(placeName).join("; ") })),
      note && el("p", {}, note),
      // A word that was played is long enough, whatever its finder's handicap.
      explanation(word, { ...terms, min_length: 1 }, true),
    );
  };
  /** @type {(word: Shown, isFound?: boolean) => HTMLElement} */
  const chip = (word, isFound) => {
    const marks = [
      word.cancelled && t("cancelled"),
      word.unique && t("unique"),
      word.hinted && t("hinted"),
      isFound && t("found"),
    ];
    const said = marks.filter(Boolean).join(", ");
    return el(
      "button.chip",
      {
        type: "button",
        "data-cancelled": word.cancelled,
        "data-mine": word.unique || isFound,
        onclick: () => look(word),
      },
      word.from && el("small", { lang: language }, `${word.from} → `),
      el("span", { lang: language }, word.word),
      word.hinted && "?",
      showsPoints && !word.cancelled && el("b", {}, ` ${grouped(word.points)}`),
      said && el("span.unseen", {}, ` (${said})`),
    );
  };
  return {
    element: el("div.viewer", {}, board.element, meaning),
    board,
    chips: (words, mine) => oneStop(words.map((word) => chip(word, mine?.has(word.letters)))),
  };
}
