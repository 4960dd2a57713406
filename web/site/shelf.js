// The saved games, in IndexedDB. Each change is one transaction, so the tabs take turns and none undoes another's.

const DATABASE = "boggle";
const VERSION = 1;
const GAMES = "games";
/** How many games are kept, the latest first. An open puzzle is kept however old it is. */
const KEPT = 30;

/** @typedef {(saved: string | undefined) => string | undefined} Change gives the text to keep for the text that is kept */

/** @type {Map<string, string | undefined>} What this tab last saw of each game, for when the browser will not store. */
const seen = new Map();
/** @type {IDBDatabase | undefined} */
let database;
let canStore = true;
let queue = Promise.resolve();

/**
 * Changes a saved game, after any change that was asked for earlier, and says whether it is stored.
 * @param {string} code
 * @param {Change} change
 * @returns {Promise<boolean>}
 */
export function update(code, change) {
  let isChanged = false;
  /** @type {Change} */
  const once = (saved) => {
    if (!isChanged) seen.set(code, change(saved));
    isChanged = true;
    return seen.get(code);
  };
  queue = queue.then(async () => {
    // Safari cuts a connection that has been idle, so a failure gets a second try on a new one.
    const again = () => ((database = undefined), transact(code, once));
    if (canStore)
      await transact(code, once)
        .catch(again)
        .catch(() => (canStore = false));
    once(seen.get(code));
  });
  return queue.then(() => canStore);
}

/**
 * Opens the database.
 * @returns {Promise<IDBDatabase>}
 */
async function connect() {
  const opening = indexedDB.open(DATABASE, VERSION);
  opening.onupgradeneeded = () => opening.result.createObjectStore(GAMES, { keyPath: "code" }).createIndex("at", "at");
  await new Promise((resolve, reject) => Object.assign(opening, { onsuccess: resolve, onerror: reject }));
  // A newer version in another tab must not wait for this one.
  opening.result.onversionchange = () => opening.result.close();
  return opening.result;
}

/**
 * Makes a change in the database.
 * @param {string} code
 * @param {Change} change
 */
async function transact(code, change) {
  const transaction = (database ??= await connect()).transaction(GAMES, "readwrite");
  const games = transaction.objectStore(GAMES);
  const reading = games.get(code);
  reading.onsuccess = () => {
    const before = reading.result?.saved;
    const saved = change(reading.result?.saved);
    if (saved === before) return;
    const isNew = before === undefined;
    if (isNew) makeRoom(games);
    if (saved === undefined) games.delete(code);
    else games.put({ code, saved, at: Date.now() });
    // From here on the browser finishes it, even if the tab is closed.
    if (!isNew) transaction.commit();
  };
  await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
}

/**
 * Whether a saved game is a puzzle that has not ended.
 * @param {string} saved
 * @returns {boolean}
 */
function isOpenPuzzle(saved) {
  try {
    const { deal } = JSON.parse(saved).record.table;
    return !deal.is_over && deal.rules.name === "puzzle";
  } catch {
    return false;
  }
}

/**
 * Drops the oldest games, to make room for one more.
 * @param {IDBObjectStore} games
 */
function makeRoom(games) {
  const listing = games.index("at").getAll();
  listing.onsuccess = () => {
    for (const { code, saved } of listing.result.slice(0, 1 - KEPT)) if (!isOpenPuzzle(saved)) games.delete(code);
  };
}
