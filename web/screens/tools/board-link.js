// A board with its language and rules in an address, as the solver and the course's screens have it.

import { options } from "../../backend/backend.js";

/**
 * The route of a screen with a board. It leaves out what is usual, and its slashes stay readable.
 * @param {string} path
 * @param {string} board in the written form
 * @param {Settings} settings
 * @returns {string}
 */
export function boardRoute(path, board, { language, rules }) {
  const given = new URLSearchParams({ board });
  if (language && language !== options.language) given.set("language", language);
  if (rules && rules !== "classic") given.set("rules", rules);
  // A chat program would take a blocked last cell for a full stop.
  return `${path}?${String(given).replaceAll("%2F", "/").replace(/\.$/, "%2E")}`;
}

/**
 * The board of such a route, if it has one. A link's language is its own, and never the browser's.
 * @param {URLSearchParams} query
 * @returns {KeptSolve | null}
 */
export function linkedBoard(query) {
  const board = query.get("board");
  const settings = { language: query.get("language") ?? options.language, rules: query.get("rules") };
  return board ? { board, settings } : null;
}
