// A board that traces any word that is tapped, beside its meaning.

import { backend } from "./backend.js";
import { BoardView } from "./board.js";
import { counted, el, fill } from "./dom.js";

/** @type {Record<string, number>} How far each key moves the focus in a list. */
const MOVES = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, Home: -Infinity, End: Infinity };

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
  return el("div.chips", { role: "toolbar", "aria-label": "Words", onkeydown, onfocusin }, ...buttons);
}

/**
 * The board with its meaning, and the function that makes a list of words for it. `mine` has the letters of those found.
 * @param {string[][]} faces
 * @param {string} language
 * @returns {{element: HTMLElement, chips: (words: (Word & Partial<Find>)[], mine?: Set<string>) => HTMLElement}}
 */
export function wordViewer(faces, language) {
  const board = new BoardView(faces, language);
  const meaning = el(
    "div.meaning",
    { role: "status", tabindex: 0, "aria-label": "Meaning" },
    el("p.note", {}, `Tap any word for its path${backend().define ? " and its meaning" : ""}.`),
  );
  /** @type {Word | undefined} */
  let shown;
  /** @type {(word: Word) => Promise<void>} */
  const look = async (word) => {
    shown = word;
    board.light(word.path);
    const places = word.path.map(([row, column]) => `row ${row + 1}, column ${column + 1}`).join("; ");
    fill(
      meaning,
      el("h2", { lang: language }, word.word, " ", el("small", { lang: "en" }, counted(word.points, "point"))),
      el("p.unseen", {}, `Path: ${places}.`),
    );
    const asked = backend().define?.(word.word, language);
    if (!asked) return;
    const { meanings } = await asked.catch((error) => ({ meanings: [error.message] }));
    if (shown === word)
      meaning.append(...(meanings.length > 0 ? meanings : ["No meaning was found."]).map((text) => el("p", {}, text)));
  };
  /** @type {(word: Word & Partial<Find>, isFound?: boolean) => HTMLElement} */
  const chip = (word, isFound) => {
    const marks = [word.cancelled && "cancelled", word.unique && "unique", word.hinted && "hinted", isFound && "found"];
    const said = marks.filter(Boolean).join(", ");
    return el(
      "button.chip",
      {
        type: "button",
        "data-cancelled": word.cancelled,
        "data-mine": word.unique || isFound,
        onclick: () => look(word),
      },
      el("span", { lang: language }, word.word),
      word.hinted && "?",
      said && el("span.unseen", {}, ` (${said})`),
    );
  };
  return {
    element: el("div.viewer", {}, board.element, meaning),
    chips: (words, mine) => oneStop(words.map((word) => chip(word, mine?.has(word.letters)))),
  };
}
