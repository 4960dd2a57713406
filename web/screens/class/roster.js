// The big screen's list of names. It never scrolls and cuts no name: its type is as large as its room allows.

import { fitting } from "../../ui/fit.js";
import { h } from "../../ui/render.js";
import { nameOf, teamMark } from "../shared/players.js";

const MOST_COLUMNS = 5;
/** The largest type, as a multiple of the screen's own. */
const LARGEST = 1.4;

/**
 * One name, between what goes before it and after it.
 * @param {Seat} seat
 * @param {Child} before
 * @param {Child} after
 * @returns {View}
 */
export function rosterRow(seat, before = null, after = null) {
  return h("li", { key: seat.id, "data-away": !seat.online }, before, teamMark(seat), nameOf(seat), after);
}

/**
 * Gives a roster the number of columns with which its type is largest. Only a projector's layout heeds that.
 * @param {HTMLElement} roster
 */
function fit(roster) {
  const list = roster.querySelector("ul");
  if (!list) return;
  /** @type {(rows: number, scale: number) => void} */
  const lay = (rows, scale) => {
    roster.style.setProperty("--roster-rows", String(rows));
    roster.style.setProperty("--roster-scale", String(scale));
  };
  let best = { rows: 1, scale: 0 };
  for (let columns = 1; columns <= MOST_COLUMNS; columns++) {
    const rows = Math.ceil(list.children.length / columns);
    lay(rows, 1);
    // Type does not grow quite in step with its size, so a little is left over.
    const scale = Math.min(
      LARGEST,
      (0.97 * roster.clientWidth) / list.offsetWidth,
      (0.97 * roster.clientHeight) / list.offsetHeight,
    );
    if (scale > best.scale) best = { rows, scale };
  }
  lay(best.rows, best.scale);
}

/**
 * Some rows as a roster.
 * @param {string} label
 * @param {View[]} rows
 * @returns {View}
 */
export function roster(label, rows) {
  return h("div.roster", { drawn: fitting(fit) }, rows.length > 0 && h("ul", { "aria-label": label }, rows));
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
