// What this browser remembers. Each key holds its format's version.

import { notify } from "./dom.js";
import { t } from "./translate.js";

const KEY = "boggle.1";
/** How many seats are remembered, besides those at open puzzles. */
const TICKETS = 30;

/** @type {Stored} */
const FRESH = {
  name: "",
  settings: { difficulty: "easy" },
  tickets: [],
  days: [],
  daily: null,
  puzzleDays: [],
  dailyPuzzle: null,
  past: [],
  hasRounds: false,
};

/** @type {Map<string, object | undefined>} What stands in where the browser refuses to store. */
const unsaved = new Map();
let hasWarned = false;

/** Says, once, that the browser will not store. */
export function warnUnsaved() {
  if (!hasWarned)
    notify(t("This browser’s storage is full or blocked. You can play, but rounds are not saved."), "next screen");
  hasWarned = true;
}

/**
 * What a key holds. It is read afresh, since another tab may have changed it.
 * @param {string} key
 * @returns {object | undefined}
 */
export function readKey(key) {
  try {
    return unsaved.has(key) ? unsaved.get(key) : JSON.parse(localStorage.getItem(key) ?? "{}");
  } catch {
    return undefined;
  }
}

/**
 * Sets a key, or with no value takes it away.
 * @param {string} key
 * @param {object | undefined} value
 */
export function writeKey(key, value) {
  try {
    if (value) localStorage.setItem(key, JSON.stringify(value));
    else localStorage.removeItem(key);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
    warnUnsaved();
  }
}

/**
 * What a screen keeps under a key of its own, and the function that changes it.
 * @template {object} Kept
 * @param {string} key
 * @param {Kept} fresh
 * @returns {[Kept, (changes: Partial<Kept>) => void]}
 */
export function draft(key, fresh) {
  const kept = { ...fresh, ...readKey(key) };
  return [kept, (changes) => writeKey(key, Object.assign(kept, changes))];
}

/**
 * The key of what is kept of one room.
 * @param {string} code
 * @returns {string}
 */
export function roomKey(code) {
  return `boggle.room.1.${code}`;
}

/**
 * The key of one request that waits in a room.
 * @param {string} code
 * @param {number | ""} id
 * @returns {string}
 */
export function requestKey(code, id) {
  return `boggle.request.1.${code}.${id}`;
}

/**
 * The keys of a room's requests.
 * @param {string} code
 * @returns {string[]}
 */
export function requestKeys(code) {
  return keysUnder(requestKey(code, ""));
}

/**
 * The keys that start in some way.
 * @param {string} start
 * @returns {string[]}
 */
export function keysUnder(start) {
  const keys = new Set(unsaved.keys());
  try {
    Object.keys(localStorage).forEach((key) => keys.add(key));
  } catch {
    // Where storage is blocked, every key is among the unsaved.
  }
  return [...keys].filter((key) => key.startsWith(start));
}

/**
 * Forgets all that is kept of a room.
 * @param {string} code
 */
function forgetRoom(code) {
  [roomKey(code), ...requestKeys(code)].forEach((key) => writeKey(key, undefined));
}

/**
 * Whether a room has a puzzle that was begun here and has not ended.
 * @param {string} code
 * @returns {boolean}
 */
export function hasOpenPuzzle(code) {
  return Boolean(/** @type {KeptRoom | undefined} */ (readKey(roomKey(code)))?.round?.tally);
}

/**
 * All that is remembered.
 * @returns {Stored}
 */
export function stored() {
  return { ...FRESH, ...readKey(KEY) };
}

/**
 * Whether the player keeps rude words off. No link, room or old round loosens that.
 * @returns {boolean}
 */
export function keepsClean() {
  return stored().settings.clean !== false;
}

/**
 * Remembers some changes.
 * @param {Partial<Stored>} changes
 */
export function store(changes) {
  const all = { ...stored(), ...changes };
  const dropped = all.tickets.slice(TICKETS).filter(({ code }) => !hasOpenPuzzle(code));
  dropped.forEach(({ code }) => forgetRoom(code));
  writeKey(KEY, { ...all, tickets: all.tickets.filter((ticket) => !dropped.includes(ticket)) });
}

/**
 * This browser's seat in a room.
 * @param {string} code
 * @returns {KeptTicket | undefined}
 */
export function ticketFor(code) {
  return stored().tickets.find((ticket) => ticket.code === code);
}

/**
 * Remembers a seat, as the latest.
 * @param {KeptTicket} ticket
 */
export function keepTicket(ticket) {
  store({ tickets: [ticket, ...stored().tickets.filter(({ code }) => code !== ticket.code)] });
}

/**
 * Forgets a seat.
 * @param {string} code
 */
export function forgetTicket(code) {
  forgetRoom(code);
  store({ tickets: stored().tickets.filter((ticket) => ticket.code !== code) });
}
