// The links of duels that have come, and those that were sent. Each link holds its own scores and tally.

import { duels, sentDuels } from "./tables.js";

/**
 * Stores a link that has come, or more about it.
 * @param {KeptDuel} duel
 */
export function keepDuel(duel) {
  duels.set({ [duel.key]: duel });
}

/**
 * Notes that a link was sent from here, or may have been. One that has once gone stays sent.
 * @param {SentDuel} sent
 */
export function noteSent(sent) {
  if (sent.mayBeUnsent && isOwn(sent.key)) return;
  sentDuels.set({ [sent.key]: sent });
}

/**
 * Whether a link was written here.
 * @param {number} key
 * @returns {boolean}
 */
export function isOwn(key) {
  return sentDuels.get(String(key)) !== undefined;
}

/**
 * The keys of the links that were answered from here. An answer that may be unsent counts once it has had a reply.
 * @returns {Set<number | null>}
 */
function answeredKeys() {
  const repliedTo = new Set(duels.values().map(({ answers }) => answers));
  const gone = sentDuels.values().filter(({ key, mayBeUnsent }) => !mayBeUnsent || repliedTo.has(key));
  return new Set(gone.map(({ answers }) => answers));
}

/**
 * Whether a link that has come was answered from here.
 * @param {number} key
 * @returns {boolean}
 */
export function isAnswered(key) {
  return answeredKeys().has(key);
}

/**
 * The latest link of each duel, the latest first, and whether it has been answered.
 * @returns {(KeptDuel & {isAnswered: boolean})[]}
 */
export function latestDuels() {
  const all = duels.values();
  const answered = answeredKeys();
  const overtaken = all.map(({ answers }) => sentDuels.get(String(answers))?.answers);
  const latest = all.filter(({ key }) => !overtaken.includes(key)).sort((one, other) => other.at - one.at);
  return latest.map((duel) => ({ ...duel, isAnswered: answered.has(duel.key) }));
}

/**
 * Calls a listener whenever any tab has changed a duel, until a signal.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function watchDuels(listener, signal) {
  for (const table of [duels, sentDuels]) table.watchAll(listener, signal);
}

/**
 * Adds those of a file's duels that are new, or have come further there.
 * @param {Pick<Belongings, "duels" | "sentDuels">} file
 */
export function addDuels(file) {
  for (const duel of file.duels) if (!duels.get(String(duel.key))?.words) keepDuel(duel);
  file.sentDuels.forEach(noteSent);
}
