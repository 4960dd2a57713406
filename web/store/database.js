// The one way to IndexedDB. Each change is one transaction, so the tabs take turns and none undoes another's.

/** How long a database may take to open. Some versions of Safari never answer. */
const PATIENCE_MS = 8000;
/** Each database has one store, and has only had one layout. */
const STORE = "games";
const VERSION = 1;

/** A database of games, or of what they add up to. */
export class Database {
  /** @type {IDBDatabase | undefined} */
  #connection;

  /**
   * Names one, which is opened when it is first used.
   * @param {string} name
   * @param {string} keyPath
   * @param {[name: string, keyPath: string]} [index]
   */
  constructor(name, keyPath, index) {
    this.name = name;
    this.keyPath = keyPath;
    this.index = index;
  }

  /**
   * Does some work in one transaction, and fails if the browser refuses any of it.
   * @param {IDBTransactionMode} mode
   * @param {(games: IDBObjectStore) => void} work
   */
  async transact(mode, work) {
    try {
      await this.#try(mode, work);
    } catch (failure) {
      if (!this.#connection) throw failure;
      // Safari cuts a connection that has been idle, so a failure gets a second try on a new one.
      this.#close();
      await this.#try(mode, work);
    }
  }

  /**
   * One try at some work.
   * @param {IDBTransactionMode} mode
   * @param {(games: IDBObjectStore) => void} work
   */
  async #try(mode, work) {
    this.#connection ??= await this.#open();
    const transaction = this.#connection.transaction(STORE, mode);
    work(transaction.objectStore(STORE));
    await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
  }

  /**
   * Opens a connection.
   * @returns {Promise<IDBDatabase>}
   */
  async #open() {
    const opening = indexedDB.open(this.name, VERSION);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore(STORE, { keyPath: this.keyPath });
      if (this.index) store.createIndex(...this.index);
    };
    await new Promise((resolve, reject) => {
      Object.assign(opening, { onsuccess: resolve, onerror: reject });
      setTimeout(reject, PATIENCE_MS);
    });
    // A newer version in another tab must not wait for this one.
    opening.result.onversionchange = () => opening.result.close();
    return opening.result;
  }

  /** Drops the connection. */
  #close() {
    this.#connection?.close();
    this.#connection = undefined;
  }
}
