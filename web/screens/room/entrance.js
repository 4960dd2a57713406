// Decides what the address of a room leads to.

import { IS_SITE } from "../../base/address.js";
import { seats } from "../../store/tables.js";
import { explain } from "../../text/translate.js";
import { Question } from "../../ui/question.js";
import { door, makersDoor } from "./door.js";
import { goOnWith, puzzleOf } from "./parting.js";
import { searching, seated } from "./seated.js";

/**
 * The way to a puzzle that came in a file, and so has no room here yet.
 * @param {OpenRound} puzzle
 * @returns {PageScreen<Question<void>>}
 */
function takingUp(puzzle) {
  return {
    start({ signal }) {
      const asking = new Question();
      asking.ask(goOnWith(puzzle, signal));
      return asking;
    },
    view: ({ failure }) => searching(failure && explain(failure)),
  };
}

/**
 * The screen for a room: this browser's seat there, or else a way to one.
 * @param {string} code
 * @param {Visit} visit
 * @returns {PageScreen<any>}
 */
export function roomScreen(code, { path, key }) {
  const isBig = path.endsWith("/screen");
  const seat = seats.get(code);
  const puzzle = puzzleOf(code);
  if (key && !IS_SITE) return makersDoor(code, key);
  if (seat) return seated({ code, token: seat.token }, isBig);
  if (puzzle) return takingUp(puzzle);
  // The site's rooms are all this browser's own, so they need no token.
  return IS_SITE ? seated({ code, token: "" }, isBig) : door(code, isBig);
}
