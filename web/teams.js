// What teams are called, and how they are marked. The game counts them from zero, and people from one.

import { el } from "./dom.js";
import { shownName } from "./names.js";
import { english } from "./translate.js";

/**
 * A team's name as it is stored.
 * @param {number} team
 * @returns {Name}
 */
export function storedTeamName(team) {
  return { name: `${english("Team")} ${team + 1}`, isGiven: true };
}

/**
 * A team's name in the page's language.
 * @param {number} team
 * @returns {string}
 */
export function teamName(team) {
  return shownName(storedTeamName(team));
}

/**
 * A team's name on its colour.
 * @param {number} team
 * @returns {HTMLElement}
 */
export function teamLabel(team) {
  return el("span.team", { "data-team": team }, teamName(team));
}

/**
 * The number of a player's team on its colour, if they have a team.
 * @param {Seat} seat
 * @returns {HTMLElement | false}
 */
export function teamMark({ team }) {
  return (
    team !== null && el("span.team", { "data-team": team, role: "img", "aria-label": teamName(team) }, `${team + 1}`)
  );
}
