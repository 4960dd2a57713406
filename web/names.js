// What seats are called. A name that the game gave is translated, and one that a person gave never is.

import { locale, translated } from "./translate.js";

/**
 * A seat's name, and whether the game gave it. The game names the computer, and whoever plays alone.
 * @param {State} state
 * @param {number} seat
 * @param {string} name
 * @returns {Name}
 */
export function nameAt({ kind, seats, departed }, seat, name) {
  return {
    name,
    isGiven: kind !== "room" || [...seats, ...departed].some(({ id, opponent }) => id === seat && opponent),
  };
}

/**
 * A name as it is shown. A second computer of one level keeps its number.
 * @param {Name} name
 * @returns {string}
 */
export function shownName({ name, isGiven }) {
  return isGiven ? name.replace(/^\D*[^\d ]/, translated) : name;
}

/**
 * What a seat is shown as.
 * @param {State} state
 * @param {Seat | Player} holder
 * @returns {string}
 */
export function seatName(state, holder) {
  return shownName(nameAt(state, "id" in holder ? holder.id : holder.seat, holder.name));
}

/**
 * Some names, as in `Ann, Bo, and Cy`.
 * @param {string[]} names
 * @param {string} tag of a locale other than the page's
 * @returns {string}
 */
export function joined(names, tag = locale) {
  return new Intl.ListFormat(tag).format(names);
}
