// The one way to `localStorage`. Tabs cannot take turns at it, so each field has a key of its own: a tab writes only
// what it has changed, and reads everything afresh.

/** @type {Map<string, string | null>} What stands in where the browser refuses to store. */
const unsaved = new Map();
/** Sends `change` with a key when any tab has written one, and `unsaved` when the browser refuses. */
export const storeEvents = new EventTarget();

/**
 * Tells whoever listens that a key has changed.
 * @param {string | null} key none if all were cleared
 */
function announce(key) {
  storeEvents.dispatchEvent(new CustomEvent("change", { detail: key }));
}

addEventListener("storage", ({ key }) => announce(key));

/**
 * What a key holds, if anything that can be read.
 * @param {string} key
 * @returns {any}
 */
export function readKey(key) {
  try {
    const text = unsaved.has(key) ? unsaved.get(key) : localStorage.getItem(key);
    return text ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Sets a key, or with no value takes it away.
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} whether the browser has stored it
 */
export function writeKey(key, value) {
  const text = JSON.stringify(value) ?? null;
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
    storeEvents.dispatchEvent(new Event("unsaved"));
  }
  announce(key);
  return !unsaved.has(key);
}

/**
 * The keys that start in some way, in order.
 * @param {string} start
 * @returns {string[]}
 */
export function keysUnder(start) {
  const keys = [...unsaved.keys()];
  try {
    keys.push(...Object.keys(localStorage));
  } catch {
    // Where storage is blocked, every key is among the unsaved.
  }
  return [...new Set(keys.filter((key) => key.startsWith(start)))].sort();
}

/**
 * Some fields, each under the key `boggle.NAME.VERSION.FIELD`.
 * @template {Record<string, any>} Fields
 */
export class Table {
  /**
   * A table with a name and a version.
   * @param {string} name such as `timer.2`
   * @param {Fields} fresh what the fields hold until they are set
   */
  constructor(name, fresh) {
    this.start = `boggle.${name}.`;
    this.fresh = fresh;
  }

  /**
   * One field.
   * @template {keyof Fields & string} Name
   * @param {Name} name
   * @returns {Fields[Name]}
   */
  get(name) {
    const value = readKey(this.start + name);
    return value === undefined ? this.fresh[name] : value;
  }

  /**
   * The fields that have been set, or those of them whose names start in some way.
   * @param {string} start
   * @returns {Partial<Fields>}
   */
  stored(start = "") {
    const entries = keysUnder(this.start + start).map((key) => [key.slice(this.start.length), readKey(key)]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }

  /**
   * Every field.
   * @returns {Fields}
   */
  all() {
    return { ...this.fresh, ...this.stored() };
  }

  /**
   * The values of the fields that have been set, or of those whose names start in some way.
   * @param {string} start
   * @returns {NonNullable<Fields[string]>[]}
   */
  values(start = "") {
    return Object.values(this.stored(start));
  }

  /**
   * Sets some fields, and takes away those that are given as `undefined`.
   * @param {Partial<Fields>} changes
   * @returns {boolean} whether the browser has stored them all
   */
  set(changes) {
    return Object.entries(changes)
      .map(([name, value]) => writeKey(this.start + name, value))
      .every(Boolean);
  }

  /**
   * Takes away the fields whose names start in some way.
   * @param {string} start
   */
  clear(start) {
    for (const key of keysUnder(this.start + start)) writeKey(key, undefined);
  }

  /**
   * Calls a listener whenever any tab has set a field, until any signal. The writer first finishes what it is doing.
   * @param {keyof Fields & string} name
   * @param {() => void} listener
   * @param {AbortSignal} [signal]
   */
  watch(name, listener, signal) {
    /** @type {(event: any) => void} */
    const filter = ({ detail }) => {
      if (detail === this.start + name) queueMicrotask(listener);
    };
    storeEvents.addEventListener("change", filter, { signal });
  }

  /**
   * Calls a listener as soon as any tab has set any field, or has cleared them all, until a signal.
   * @param {() => void} listener
   * @param {AbortSignal} signal
   */
  watchAll(listener, signal) {
    /** @type {(event: any) => void} */
    const filter = ({ detail }) => {
      if (detail === null || detail.startsWith(this.start)) listener();
    };
    storeEvents.addEventListener("change", filter, { signal });
  }
}
