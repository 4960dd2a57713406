// The rounds that have ended and have their games, in IndexedDB.

import { Database } from "./database.js";
import { upgradedEntry } from "./migrations.js";
import { merged } from "./played.js";

const database = new Database("boggle-history", "game.id", ["started", "game.started"]);

/**
 * Adds some rounds, all or none.
 * @param {Played[]} rounds
 */
export async function addToArchive(rounds) {
  await database.transact("readwrite", (games) => {
    for (const round of rounds) {
      const reading = games.get(round.id);
      reading.onsuccess = () => games.put(merged(reading.result && upgradedEntry(reading.result), round));
    }
  });
}

/**
 * Every round, oldest first.
 * @returns {Promise<Played[]>}
 */
export async function wholeArchive() {
  /** @type {IDBRequest<Played[]> | undefined} */
  let reading;
  await database.transact("readonly", (games) => (reading = games.index("started").getAll()));
  return reading?.result.map(upgradedEntry) ?? [];
}

/**
 * How many rounds there are.
 * @returns {Promise<number>}
 */
export async function archiveCount() {
  /** @type {IDBRequest<number> | undefined} */
  let counting;
  await database.transact("readonly", (games) => (counting = games.count()));
  return counting?.result ?? 0;
}

/**
 * The last few rounds that began no later than some time, oldest first.
 * @param {number} started in seconds since 1970
 * @param {number} count
 * @returns {Promise<Played[]>}
 */
export async function archiveUpTo(started, count) {
  /** @type {Played[]} */
  let found = [];
  await database.transact("readonly", (games) => {
    const walk = games.index("started").openCursor(IDBKeyRange.upperBound(started), "prev");
    found = [];
    walk.onsuccess = () => {
      if (!walk.result) return;
      found.unshift(upgradedEntry(walk.result.value));
      if (found.length < count) walk.result.continue();
    };
  });
  return found;
}
