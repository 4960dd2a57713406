// The big screen's list of names. Its type is as large as its room allows, so that it never scrolls.

import { el, fill } from "./dom.js";
import { seatName } from "./names.js";
import { teamMark } from "./teams.js";

/** The most names that go in one column, in two and in three. */
const LONGEST = [7, 22, 30];

/**
 * One name, between what goes before it and after it.
 * @param {State} state
 * @param {Seat} seat
 * @param {import("./dom.js").Child} before
 * @param {...import("./dom.js").Child} after
 * @returns {HTMLElement}
 */
export function rosterRow(state, seat, before, ...after) {
  const name = el("bdi", {}, seatName(state, seat));
  return el("li", { "data-away": !seat.online }, before, teamMark(seat), name, ...after);
}

/**
 * Puts rows into a `.roster`, in so many columns that none is longer than it must be.
 * @param {HTMLElement} roster
 * @param {string} label
 * @param {HTMLElement[]} rows
 * @param {number} [most] columns that there is room for
 */
export function fillRoster(roster, label, rows, most = 3) {
  const columns = Math.min(most, 1 + LONGEST.filter((longest) => rows.length > longest).length);
  roster.style.setProperty("--roster-columns", String(columns));
  roster.style.setProperty("--roster-rows", String(Math.max(1, Math.ceil(rows.length / columns))));
  fill(roster, rows.length > 0 && el("ul", { "aria-label": label }, ...rows));
}

/**
 * Compares seats so that team mates come together.
 * @param {Seat} one
 * @param {Seat} other
 * @returns {number}
 */
export function byTeam(one, other) {
  return (one.team ?? 0) - (other.team ?? 0);
}
