// How players and teams are shown, and long lists of them.

import { say, t } from "../../text/translate.js";
import { h } from "../../ui/render.js";

/** The most players who are listed in full. */
const FEW = 8;

/**
 * Whether a list of players is so long that it would bury what comes after it.
 * @param {unknown[]} players
 * @returns {boolean}
 */
export function isCrowd(players) {
  return players.length > FEW;
}

/**
 * A list of players, which scrolls by itself, by keyboard too, for as long as it holds a crowd.
 * @param {string} classes
 * @param {string} label
 * @param {View[]} rows
 * @returns {View}
 */
export function playerList(classes, label, rows) {
  return h(`ul${classes}`, { "aria-label": label, "data-crowd": isCrowd(rows), tabindex: isCrowd(rows) && 0 }, rows);
}

/**
 * The seats that take part in rounds.
 * @param {State} state
 * @returns {Seat[]}
 */
export function playing({ seats }) {
  return seats.filter(({ watching }) => !watching);
}

/**
 * Those in the standings, with the leader first, whether or not they are still in the room.
 * @param {State} state
 * @returns {(Seat & {place: number})[]}
 */
export function contenders({ seats, departed, standings, places }) {
  return standings.flatMap((id, index) => {
    const seat = [...seats, ...departed].find((seat) => seat.id === id);
    return seat ? [{ ...seat, place: places[index] }] : [];
  });
}

/**
 * The totals of a room's teams, with the leader first.
 * @param {State} state
 * @returns {{team: number, points: number, place: number}[]}
 */
export function teamTotals({ teams, team_places }) {
  return inOrder(teams.map((points, team) => ({ team, points, place: team_places[team] })));
}

/**
 * Some players or teams in the order of their places.
 * @template {{place: number}} Placed
 * @param {Placed[]} all
 * @returns {Placed[]}
 */
export function inOrder(all) {
  return [...all].sort((one, other) => one.place - other.place);
}

/**
 * A player's name, which cannot turn its line around.
 * @param {{title: Value}} player
 * @returns {View}
 */
export function nameOf({ title }) {
  return h("bdi", {}, say(title));
}

/**
 * A team's name. The game counts them from zero, and people from one.
 * @param {number} team
 * @returns {string}
 */
export function teamName(team) {
  return t("team", { number: team + 1 });
}

/**
 * A team's name on its colour.
 * @param {number} team
 * @returns {View}
 */
export function teamLabel(team) {
  return h("span.team", { "data-team": team }, teamName(team));
}

/**
 * The number of a player's team on its colour, if they have a team.
 * @param {Seat} seat
 * @returns {Child}
 */
export function teamMark({ team }) {
  return (
    team !== null && h("span.team", { "data-team": team, role: "img", "aria-label": teamName(team) }, `${team + 1}`)
  );
}
