// Moves the focus, for a keyboard and for a screen reader.

import { afterDraw } from "./render.js";

/**
 * Moves the focus to an element, once that is drawn.
 * @param {string} selector
 * @param {number} place which of the matches, as `Array.at` counts
 * @param {FocusOptions} [options]
 */
export function moveFocus(selector, place = 0, options) {
  afterDraw(() => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]).at(place)?.focus(options));
}

/**
 * Takes the focus away from any of some elements.
 * @param {string} selector
 */
export function dropFocus(selector) {
  /** @type {HTMLElement | null} */ (document.querySelector(`${selector}:focus`))?.blur();
}

/**
 * Scrolls no further than it takes to show an element.
 * @param {Element} element
 */
export function bringIntoView(element) {
  element.scrollIntoView({ block: "nearest" });
}

/**
 * Brings an answer into view once it is drawn, and moves the focus to its heading.
 * @param {string} selector
 */
export function leadTo(selector) {
  moveFocus(`${selector} h2[tabindex]`, 0, { preventScroll: true });
  afterDraw(() => document.querySelector(selector)?.scrollIntoView());
}

/**
 * Starts a new screen at its top, and moves the focus to it so that a screen reader starts there.
 * @param {HTMLElement} screen
 */
export function arriveAt(screen) {
  const heading = screen.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  // On a phone, focusing the entry would cover the board with the keyboard.
  const entry = matchMedia("(pointer: fine)").matches ? screen.querySelector("input.entry") : null;
  /** @type {HTMLElement | null} */ (entry ?? heading)?.focus({ preventScroll: true });
  scrollTo(0, 0);
}
