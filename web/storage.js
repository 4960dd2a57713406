// What this browser remembers. The key holds the format's version.

import { notify } from "./dom.js";

const KEY = "boggle.1";
const KEPT = { tickets: 30, past: 200 };

/** @type {Stored} What stands in where the browser refuses to store. */
let unsaved = { name: "", settings: { difficulty: "easy" }, tickets: [], days: [], daily: null, past: [] };
let canStore = true;
let hasWarned = false;

/** Says, once, that the browser will not store. */
export function warnUnsaved() {
  if (!hasWarned)
    notify("This browser’s storage is full or blocked. You can play, but rounds are not saved.", "next screen");
  hasWarned = true;
}

/**
 * All that is remembered. It is read afresh, since another tab may have changed it.
 * @returns {Stored}
 */
export function stored() {
  try {
    return canStore ? { ...unsaved, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") } : unsaved;
  } catch {
    return unsaved;
  }
}

/**
 * Remembers some changes.
 * @param {Partial<Stored>} changes
 */
export function store(changes) {
  unsaved = { ...stored(), ...changes };
  unsaved.tickets = unsaved.tickets.slice(0, KEPT.tickets);
  unsaved.past = unsaved.past.slice(0, KEPT.past);
  try {
    localStorage.setItem(KEY, JSON.stringify(unsaved));
  } catch {
    canStore = false;
    warnUnsaved();
  }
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
  store({ tickets: stored().tickets.filter((ticket) => ticket.code !== code) });
}
