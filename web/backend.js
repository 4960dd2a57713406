// Where the game runs: on the server, or for the site, in a worker.

import { IS_SITE, go } from "./address.js";
import { localBackend } from "./local.js";
import { serverBackend } from "./server.js";
import { keepTicket } from "./storage.js";

/** @type {Backend | undefined} */
let started;

/**
 * The one backend. It throws a sentence if this browser cannot run it.
 * @returns {Backend}
 */
export function backend() {
  return (started ??= IS_SITE ? localBackend() : serverBackend);
}

/**
 * Remembers a seat, and goes there.
 * @param {KeptTicket} ticket
 */
export function sit(ticket) {
  keepTicket(ticket);
  go(`/r/${ticket.code}`);
}

/**
 * Opens a room, and sits in it.
 * @param {NewRoom} request
 * @param {number} [toBeat] the score of a challenge
 */
export async function openRoom(request, toBeat) {
  sit({ ...(await backend().open(request)), toBeat });
}
