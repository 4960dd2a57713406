// The guesses and the Finish of a room that wait to be answered, whichever tab made them.

import { late, requests } from "./tables.js";

/**
 * Compares two requests, so that the oldest is first.
 * @param {Waiting} one
 * @param {Waiting} other
 * @returns {number}
 */
function byAge(one, other) {
  return one.at - other.at;
}

/**
 * The requests that wait, the oldest first.
 * @param {string} code
 * @returns {Waiting[]}
 */
export function unanswered(code) {
  return requests.values(`${code}.`).sort(byAge);
}

/**
 * Adds a guess or a Finish to those that wait.
 * @param {string} code
 * @param {number} round
 * @param {string} [word] none for a Finish
 * @returns {number} its id
 */
export function post(code, round, word) {
  const id = Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
  // The times give the order, so each must be later than the last.
  const at = Math.max(Date.now(), (unanswered(code).at(-1)?.at ?? 0) + 1);
  requests.set({ [`${code}.${id}`]: { id, round, word, at } });
  return id;
}

/**
 * Takes a request out of those that wait. A word that did not arrive in time is kept, for the result to show.
 * @param {string} code
 * @param {number} id
 * @param {boolean} isLate
 */
export function settle(code, id, isLate = false) {
  const name = `${code}.${id}`;
  const request = requests.get(name);
  if (isLate && request?.word) late.set({ [name]: request });
  requests.set({ [name]: undefined });
}

/**
 * The words that came too late for a round, the oldest first.
 * @param {string} code
 * @param {number} round
 * @returns {Waiting[]}
 */
export function tooLate(code, round) {
  return late
    .values(`${code}.`)
    .filter((request) => request.round === round)
    .sort(byAge);
}
