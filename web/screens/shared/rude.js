// What a player is told of a board that someone else has chosen.

import { backend, options } from "../../backend/backend.js";
import { keepsClean } from "../../store/tables.js";

/**
 * The settings of a link, but clean if the player or the server is.
 * @param {Settings} linked
 * @returns {Settings}
 */
export function asAllowed(linked) {
  return keepsClean() || options.always_clean ? { ...linked, clean: true } : linked;
}

/**
 * Whether a board that is to be played clean can spell a rude word.
 * @param {Settings} settings
 * @returns {Promise<boolean>}
 */
export async function hasRudeWord({ board, ...settings }) {
  if (!board || settings.clean === false) return false;
  // Whatever is wrong with the board, Start will say.
  const solved = await backend.tool("solve", { board, settings }).catch(() => undefined);
  return solved?.clean === false;
}
