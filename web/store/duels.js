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
 * Notes that a link was sent from here.
 * @param {SentDuel} sent
 */
export function noteSent(sent) {
  sentDuels.set({ [sent.key]: sent });
}

/**
 * Whether a link was sent from here.
 * @param {number} key
 * @returns {boolean}
 */
export function isOwn(key) {
  return sentDuels.get(String(key)) !== undefined;
}

/**
 * Whether a link that has come was answered from here.
 * @param {number} key
 * @returns {boolean}
 */
export function isAnswered(key) {
  return sentDuels.values().some(({ answers }) => answers === key);
}

/**
 * The latest link of each duel, the latest first, and whether it has been answered.
 * @returns {(KeptDuel & {isAnswered: boolean})[]}
 */
export function latestDuels() {
  const all = duels.values();
  const answered = sentDuels.values().map(({ answers }) => answers);
  const overtaken = all.map(({ answers }) => sentDuels.get(String(answers))?.answers);
  const latest = all.filter(({ key }) => !overtaken.includes(key)).sort((one, other) => other.at - one.at);
  return latest.map((duel) => ({ ...duel, isAnswered: answered.includes(duel.key) }));
}

/**
 * Adds those of a file's duels that are new, or have come further there.
 * @param {Pick<Belongings, "duels" | "sentDuels">} file
 */
export function addDuels(file) {
  for (const duel of file.duels) if (!duels.get(String(duel.key))?.words) keepDuel(duel);
  file.sentDuels.forEach(noteSent);
}
