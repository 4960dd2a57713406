// The server's HTTP routes, and moving between the page's own.

import { store, stored } from "./storage.js";

/**
 * Asks the server, and throws its sentence if it refuses.
 * @param {string} route
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function ask(route, body) {
  const post = body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`/api/v1/${route}`, post).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!response?.ok) throw new Error(answer?.message ?? "The server cannot be reached. Check the connection.");
  return answer;
}

/**
 * Goes to another screen.
 * @param {string} path
 */
export function go(path) {
  if (path !== location.pathname + location.search) history.pushState(null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * Takes a seat, remembers it, and goes there.
 * @param {string} route
 * @param {object} body
 * @returns {Promise<Ticket>}
 */
export async function sit(route, body) {
  const ticket = await ask(route, body);
  store({ tickets: [ticket, ...stored().tickets] });
  go(`/r/${ticket.code}`);
  return ticket;
}
