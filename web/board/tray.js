// Draws a board, with a path on it. To a screen reader it is a grid, in which each die says what touches it.

import { inARow, locale, t } from "../text/translate.js";
import { moveFocus } from "../ui/focus.js";
import { h } from "../ui/render.js";
import { same } from "./cells.js";
import { followFinger } from "./finger.js";

/** @typedef {import("./board.js").Board} Board */

/**
 * @typedef {object} Marks what a tray shows besides its letters
 * @property {Cell[]} [path]
 * @property {"" | "good" | "bad" | "hint"} [tone] of the path
 * @property {Cell[]} [tinted] such as a corner
 * @property {Cell} [ringed]
 * @property {number[] | null} [points] what each die is worth, row by row
 * @property {Puzzle | null} [puzzle] says what each die still has to give
 * @property {boolean} [isClosed] whether it takes no more presses
 */

/** @type {WeakMap<Board, {inputs: string, view: View}>} How the dice of each board were last described. */
const lastDice = new WeakMap();

/**
 * Where a cell is, in words.
 * @param {Cell} cell
 * @returns {string}
 */
export function placeName([row, column]) {
  return t("board.place", { row: row + 1, column: column + 1 });
}

/**
 * What makes a die a button.
 * @param {Board} board
 * @param {import("./board.js").Hand} hand
 * @param {Cell} cell
 * @returns {Props}
 */
function keysOf(board, hand, cell) {
  return {
    tabindex: same(cell, board.cursor) ? 0 : -1,
    onclick(event) {
      // Only a key or a screen reader clicks with no pointer.
      if (event.detail > 0) return;
      hand.press(cell);
      hand.release();
    },
    onkeydown(event) {
      if (!board.moveCursor(cell, event.key)) return;
      event.preventDefault();
      moveFocus('.die[tabindex="0"]');
    },
  };
}

/**
 * What is in one cell of the grid.
 * @param {Board} board
 * @param {Cell} cell
 * @param {Marks} marks
 * @returns {Child}
 */
function die(board, cell, { path = [], tinted = [], ringed, points, puzzle }) {
  const face = board.face(cell);
  if (!face) return [h("div.die.blocked"), h("span.unseen", {}, t("board.blank"))];
  const index = cell[0] * board.faces[0].length + cell[1];
  const order = path.findIndex((lit) => same(lit, cell)) + 1;
  const worth = points?.[index] ?? 0;
  const starts = puzzle?.starts?.[index] ?? 0;
  const isSpent = puzzle?.needed[index] === false;
  const look = {
    "data-long": face.length > 2,
    "data-order": order > 0 && order,
    "data-spent": isSpent,
    "data-tinted": tinted.some((other) => same(other, cell)),
  };
  const print = [
    h("span", { lang: board.language }, face),
    worth > 0 && h("i.worth", { "data-mark": worth, "aria-hidden": "true" }),
    starts > 0 && h("i.starts", { "data-mark": starts, "aria-hidden": "true" }),
  ];
  if (!board.hand) return h("div.die", look, print);

  const facts = [
    face,
    placeName(board.place(cell)),
    worth > 0 && t("points", { count: worth }),
    starts > 0 && t("board.starts", { count: starts }),
    isSpent && t("board.spent"),
  ];
  const said = {
    "aria-label": inARow(facts, ", "),
    "aria-describedby": `touching-${index}`,
    "aria-pressed": String(order > 0),
    "aria-current": same(cell, ringed) && "true",
  };
  const touching = t("board.touches", { letters: board.neighbours(cell).join(", ") });
  return [
    h("button.die", { ...look, ...said, ...keysOf(board, board.hand, cell) }, print),
    h("span", { id: `touching-${index}`, hidden: true }, touching),
  ];
}

/**
 * The dice, row by row.
 * @param {Board} board
 * @param {Marks} marks
 * @returns {View}
 */
function dice(board, marks) {
  const { grid, hand } = board;
  const rows = grid.map((cells) => {
    const dice = cells.map((cell) => h("div", { role: hand ? "gridcell" : "cell" }, die(board, cell, marks)));
    return h("div", { role: "row" }, dice);
  });
  const letters = grid.map((cells) => cells.map((cell) => board.face(cell) || t("board.blank")).join(" ")).join(", ");
  const props = {
    key: hand && board.id,
    role: hand ? "grid" : "table",
    "aria-label": t("board.letters", { letters }),
    made: hand && ((/** @type {HTMLElement} */ element) => followFinger(element, board, hand)),
  };
  return h("div.dice", props, rows);
}

/**
 * The same, described anew only if something that they show has changed. They are most of a round's screen.
 * @param {Board} board
 * @param {Marks} marks
 * @returns {View}
 */
function rememberedDice(board, marks) {
  const inputs = JSON.stringify([marks, board.turns, board.cursor, locale]);
  const last = lastDice.get(board);
  const view = last?.inputs === inputs ? last.view : dice(board, marks);
  lastDice.set(board, { inputs, view });
  return view;
}

/**
 * The tray of dice.
 * @param {Board} board
 * @param {Marks} marks
 * @returns {View}
 */
export function tray(board, { path = [], tone = "", isClosed, ...marks } = {}) {
  const { grid, turns } = board;
  const points = path.map((cell) => board.place(cell)).map(([row, column]) => `${column + 0.5},${row + 0.5}`);
  const line = h("polyline", { points: points.join(" ") });
  const size = { "--rows": grid.length, "--columns": grid[0].length };
  return h(
    "div.tray",
    // After a turn it is a new element, which swings into place.
    { key: turns, "data-turned": turns > 0, "data-tone": tone, inert: isClosed, ...size },
    rememberedDice(board, { path, ...marks }),
    h("svg", { viewBox: `0 0 ${grid[0].length} ${grid.length}`, "aria-hidden": "true" }, line),
  );
}
