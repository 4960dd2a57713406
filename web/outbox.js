// What this browser keeps of one room, apart from the rest so that each word is a small write: the requests that wait
// to be answered, the words that came too late, and the round so far. Tabs cannot take turns at localStorage, so each
// request has a key of its own, and no tab writes back an old list over what another has added or taken out.

import { readKey, requestKey, requestKeys, roomKey, writeKey } from "./storage.js";
import { t } from "./translate.js";

/**
 * What is kept of a room. It is read afresh, since another tab may have changed it.
 * @param {string} code
 * @returns {KeptRoom}
 */
export function kept(code) {
  return { late: [], round: null, ...readKey(roomKey(code)) };
}

/**
 * Changes what is kept of a room.
 * @param {string} code
 * @param {Partial<KeptRoom>} changes
 */
export function keep(code, changes) {
  const room = { ...kept(code), ...changes };
  writeKey(roomKey(code), room.late.length > 0 || room.round ? room : undefined);
}

/**
 * The requests of every tab that wait to be answered, the oldest first.
 * @param {string} code
 * @returns {Waiting[]}
 */
export function unanswered(code) {
  const requests = requestKeys(code).map((key) => /** @type {Waiting} */ (readKey(key)));
  return requests.filter((request) => request?.at).sort((one, other) => one.at - other.at);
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
  writeKey(requestKey(code, id), { id, round, word, at });
  return id;
}

/**
 * Takes a request out of those that wait. A word that did not arrive in time is kept, for the result to show.
 * @param {string} code
 * @param {number} id
 * @param {boolean} isLate
 */
export function settle(code, id, isLate = false) {
  const missed = isLate && unanswered(code).find((request) => request.id === id && request.word);
  if (missed) keep(code, { late: [...kept(code).late, missed].slice(-200) });
  writeKey(requestKey(code, id), undefined);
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
