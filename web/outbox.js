// What this browser keeps of one room, apart from the rest so that each word is a small write: the requests that wait
// to be answered, the words that came too late, and the round so far.

import { readKey, roomKey, writeKey } from "./storage.js";
import { t } from "./translate.js";

/**
 * What is kept of a room. It is read afresh, since another tab may have changed it.
 * @param {string} code
 * @returns {KeptRoom}
 */
export function kept(code) {
  return { waiting: [], late: [], round: null, ...readKey(roomKey(code)) };
}

/**
 * Changes what is kept of a room.
 * @param {string} code
 * @param {Partial<KeptRoom>} changes
 */
export function keep(code, changes) {
  const room = { ...kept(code), ...changes };
  writeKey(roomKey(code), room.waiting.length > 0 || room.late.length > 0 || room.round ? room : undefined);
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
  keep(code, { waiting: [...kept(code).waiting, { id, round, word, at: Date.now() }] });
  return id;
}

/**
 * Takes a request out of those that wait. A word that did not arrive in time is kept, for the result to show.
 * @param {string} code
 * @param {number} id
 * @param {boolean} isLate
 */
export function settle(code, id, isLate = false) {
  const { waiting, late } = kept(code);
  const missed = waiting.filter((request) => isLate && request.id === id && request.word);
  keep(code, { waiting: waiting.filter((request) => request.id !== id), late: [...late, ...missed].slice(-200) });
}

/**
 * Some requests in a few words, such as `STING, RAIN, Finish`.
 * @param {Waiting[]} requests
 * @param {string} [language] of the words
 * @returns {string}
 */
export function listed(requests, language) {
  return [...new Set(requests.map(({ word }) => word?.toLocaleUpperCase(language) ?? t("Finish")))].join(", ");
}
