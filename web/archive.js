// The finished games, in IndexedDB. Each change is one transaction, so the tabs take turns and none undoes another's.

const DATABASE = "boggle-history";
const VERSION = 1;
const GAMES = "games";
/** How long the database may take to open. Some versions of Safari never answer. */
const PATIENCE_MS = 8000;

/**
 * Opens the database.
 * @returns {Promise<IDBDatabase>}
 */
async function connect() {
  const opening = indexedDB.open(DATABASE, VERSION);
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore(GAMES, { keyPath: "game.id" }).createIndex("started", "game.started");
  await new Promise((resolve, reject) => {
    Object.assign(opening, { onsuccess: resolve, onerror: reject });
    setTimeout(reject, PATIENCE_MS);
  });
  return opening.result;
}

/**
 * Does some work in one transaction, and fails if the browser refuses any of it. Each has a connection of its own,
 * since Safari cuts one that is idle, and a newer version in another tab must not wait for it.
 * @param {IDBTransactionMode} mode
 * @param {(games: IDBObjectStore) => void} work
 */
async function transact(mode, work) {
  const database = await connect();
  try {
    const transaction = database.transaction(GAMES, mode);
    work(transaction.objectStore(GAMES));
    await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
  } finally {
    database.close();
  }
}

/**
 * Adds some games, all or none. One that is there already gives way only to the true result of a partial one.
 * @param {Archived[]} entries
 */
export async function addToArchive(entries) {
  await transact("readwrite", (games) => {
    for (const entry of entries) {
      const reading = games.get(entry.game.id);
      reading.onsuccess = () => {
        /** @type {Archived | undefined} */
        const known = reading.result;
        const { game, round } = entry;
        if (!known) games.put(entry);
        else if (round && !known.round) games.put({ ...known, round });
        else if (round && !round.isPartial && known.round?.isPartial)
          games.put({ game, round: { ...round, at: known.round.at } });
      };
    }
  });
}

/**
 * Every game, oldest first.
 * @returns {Promise<Archived[]>}
 */
export async function wholeArchive() {
  /** @type {IDBRequest<Archived[]> | undefined} */
  let reading;
  await transact("readonly", (games) => (reading = games.index("started").getAll()));
  return reading?.result ?? [];
}

/**
 * The last few games that began no later than some time, oldest first.
 * @param {number} started in seconds since 1970
 * @param {number} count
 * @returns {Promise<Archived[]>}
 */
export async function archiveUpTo(started, count) {
  /** @type {Archived[]} */
  const found = [];
  await transact("readonly", (games) => {
    const walk = games.index("started").openCursor(IDBKeyRange.upperBound(started), "prev");
    walk.onsuccess = () => walk.result && found.unshift(walk.result.value) < count && walk.result.continue();
  });
  return found;
}
