// The players of a room, and long lists of them.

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
 * Lets a list scroll by itself, by keyboard too, for as long as it holds a crowd.
 * @param {HTMLElement} list
 * @returns {HTMLElement}
 */
export function boxed(list) {
  if (list.classList.toggle("crowd", isCrowd([...list.children]))) list.tabIndex = 0;
  else list.removeAttribute("tabindex");
  return list;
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
 * Those who have a place in the standings, whether or not they are still in the room.
 * @param {State} state
 * @returns {Seat[]}
 */
export function contenders({ seats, departed, standings }) {
  return [...seats, ...departed].filter(({ id }) => standings.includes(id));
}

/**
 * Some players or teams with the highest score first, each with its place. Those who are level share one.
 * @template T
 * @param {T[]} all
 * @param {(one: T) => number} scoreOf
 * @returns {(T & {place: number})[]}
 */
export function ranked(all, scoreOf) {
  return all
    .map((one) => ({ ...one, place: 1 + all.filter((other) => scoreOf(other) > scoreOf(one)).length }))
    .sort((one, other) => one.place - other.place);
}
