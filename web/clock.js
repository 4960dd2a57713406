// The clock of a round, which runs on between the states that tell of it.

import { el, minutes } from "./dom.js";
import { t } from "./translate.js";

export const LAST_SECONDS = 10;
export const TICK_MS = 200;

/** @type {WeakMap<Round, number>} When the time of each round is up. */
const ends = new WeakMap();

/**
 * Notes that a round has just been heard of, since its time left counts from now.
 * @param {Round} round
 */
export function setClock(round) {
  ends.set(round, performance.now() + (round.left_ms ?? Infinity));
}

/**
 * A clock that shows nothing yet.
 * @returns {HTMLElement}
 */
export function clockFace() {
  return el("span.clock", { role: "timer", "aria-label": t("Time left") });
}

/**
 * Shows a round's time on a clock, and gives the seconds left if they are new.
 * @param {HTMLElement} face
 * @param {Round} round
 * @returns {number | undefined}
 */
export function showTime(face, round) {
  const seconds = Math.max(0, Math.ceil(((ends.get(round) ?? Infinity) - performance.now()) / 1000));
  const text = Number.isFinite(seconds) ? minutes(seconds) : "";
  if (text === face.textContent) return undefined;
  face.textContent = text;
  face.toggleAttribute("data-urgent", seconds <= LAST_SECONDS);
  return seconds;
}

/**
 * Draws the eye to a clock that a word has just added to.
 * @param {HTMLElement} face
 */
export function showGain(face) {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches)
    face.animate(
      { background: ["var(--good)", "var(--ink)"], scale: [1.25, 1] },
      { duration: 700, easing: "ease-out" },
    );
}
