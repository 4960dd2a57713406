// The line at the top of the page.

import { asFailure } from "../base/failure.js";
import { explain } from "../text/translate.js";
import { h, redraw } from "./render.js";

const MOMENT_MS = 5000;

/** @typedef {"screen" | "moment" | "next screen"} Lasting */

/** @type {{text: string, lasts: Lasting} | null} */
let shown = null;

/**
 * Shows a line: for a moment, for as long as the screen, or for a moment even into the next screen.
 * @param {string} text
 * @param {Lasting} lasts
 */
export function notify(text, lasts = "moment") {
  const notice = { text, lasts };
  shown = notice;
  if (lasts !== "screen") setTimeout(() => dismissNotice((other) => other === notice), MOMENT_MS);
  redraw();
}

/**
 * Whether a notice shows that will go by itself.
 * @returns {boolean}
 */
export function hasBriefNotice() {
  return shown?.lasts === "moment";
}

/**
 * Takes the notice away, if it is the one that is meant.
 * @param {(notice: {text: string, lasts: Lasting}) => boolean} isMeant
 */
export function dismissNotice(isMeant) {
  if (!shown || !isMeant(shown)) return;
  shown = null;
  redraw();
}

/**
 * Does something, shows any failure as a notice, and redraws.
 * @param {() => unknown} action
 */
export async function attempt(action) {
  try {
    const outcome = action();
    // What is done at once needs no later redraw.
    if (!(outcome instanceof Promise)) return redraw();
    await outcome;
  } catch (thrown) {
    notify(explain(asFailure(thrown)));
  }
  redraw();
}

/**
 * The notice. Each has an element of its own, so that a screen reader says it.
 * @returns {Child}
 */
export function notice() {
  return shown && h("span", { key: shown.text }, shown.text);
}
