// The site's saved games, which only its worker uses. What a saved game holds is the session's business.

import { Database } from "./database.js";

/** How many games are kept, the latest first, besides those that wait for their player. */
const KEPT = 30;

/** @typedef {(saved: string | undefined) => string | undefined} Change gives the text to keep for the text that is kept */

const database = new Database("boggle", "code", ["at", "at"]);
/** @type {Map<string, string | undefined>} What this tab last saw of each game, for when the browser will not store. */
const seen = new Map();
let canStore = true;
let queue = Promise.resolve();

/**
 * Changes a saved game, after any change that was asked for earlier, and says whether it is stored.
 * @param {string} code
 * @param {Change} change
 * @param {(saved: string) => boolean} waits whether a game is to be kept however old it is
 * @returns {Promise<boolean>}
 */
export function update(code, change, waits) {
  let isChanged = false;
  /** @type {Change} A second try must not play the move again. */
  const once = (saved) => {
    if (!isChanged) seen.set(code, change(saved));
    isChanged = true;
    return seen.get(code);
  };
  /** @type {(games: IDBObjectStore) => void} */
  const work = (games) => {
    const reading = games.get(code);
    reading.onsuccess = () => {
      const before = reading.result?.saved;
      const saved = once(before);
      if (saved === before) return;
      if (before === undefined) makeRoom(games, waits);
      if (saved === undefined) games.delete(code);
      else games.put({ code, saved, at: Date.now() });
      // From here on the browser finishes it, even if the tab is closed.
      if (before !== undefined) games.transaction.commit();
    };
  };
  queue = queue.then(async () => {
    if (canStore) await database.transact("readwrite", work).catch(() => (canStore = false));
    once(seen.get(code));
  });
  return queue.then(() => canStore);
}

/**
 * Drops the oldest games, to make room for one more.
 * @param {IDBObjectStore} games
 * @param {(saved: string) => boolean} waits
 */
function makeRoom(games, waits) {
  const listing = games.index("at").getAll();
  listing.onsuccess = () => {
    for (const { code, saved } of listing.result.slice(0, 1 - KEPT)) if (!waits(saved)) games.delete(code);
  };
}
