// Follows a finger or the mouse over the dice. Most of its moves change nothing, so it listens without the renderer.

import { redraw } from "../ui/render.js";

/** A drag takes a die within this distance of its middle, in dice. A diagonal passes the side ones at 0.71. */
const REACH = 0.38;
/** A drag is followed in steps this long, so that a fast one skips no die. */
const STEP = 0.08;

/** @typedef {import("./board.js").Board} Board */

/**
 * The die at a point, in dice from the corner, if its middle is within some distance.
 * @param {Board} board
 * @param {number[]} point
 * @param {number} reach
 * @returns {Cell | undefined}
 */
function cellAt(board, [y, x], reach) {
  const cell = board.grid[Math.floor(y)]?.[Math.floor(x)];
  return cell && board.face(cell) && Math.hypot((y % 1) - 0.5, (x % 1) - 0.5) <= reach ? cell : undefined;
}

/**
 * The dice that a straight drag reaches, in order. Most come several times.
 * @param {Board} board
 * @param {number[]} from
 * @param {number[]} to
 * @returns {Cell[]}
 */
export function cellsAlong(board, from, to) {
  const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / STEP);
  const cells = [];
  for (let step = 1; step <= steps; step++) {
    const point = from.map((start, axis) => start + ((to[axis] - start) * step) / steps);
    const cell = cellAt(board, point, REACH);
    if (cell) cells.push(cell);
  }
  return cells;
}

/**
 * Passes the presses and the drags on some dice to a hand.
 * @param {HTMLElement} dice
 * @param {Board} board
 * @param {import("./board.js").Hand} hand
 */
export function followFinger(dice, board, hand) {
  /** @type {(event: PointerEvent) => number[]} */
  const pointOf = ({ clientX, clientY }) => {
    const { top, left, height, width } = dice.getBoundingClientRect();
    return [((clientY - top) / height) * board.grid.length, ((clientX - left) / width) * board.grid[0].length];
  };
  /** @type {{id: number, at: number[]} | null} */
  let held = null;
  dice.onpointerdown = (event) => {
    const cell = event.button === 0 && cellAt(board, pointOf(event), 1);
    if (!cell) return;
    // The focus stays in the entry, so that typing can go on.
    event.preventDefault();
    dice.setPointerCapture(event.pointerId);
    held = { id: event.pointerId, at: pointOf(event) };
    hand.press(cell);
    redraw();
  };
  dice.onpointermove = (event) => {
    if (held?.id !== event.pointerId) return;
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const to of (samples.length > 0 ? samples : [event]).map(pointOf)) {
      for (const cell of cellsAlong(board, held.at, to)) hand.drag(cell);
      held.at = to;
    }
  };
  dice.onpointerup = dice.onpointercancel = (event) => {
    if (held?.id !== event.pointerId) return;
    held = null;
    if (event.type === "pointerup") hand.release();
    redraw();
  };
  dice.oncontextmenu = (event) => event.preventDefault();
  // Despite `touch-action`, Chromium takes a fast drag for a fling, and swallows the next tap to stop it.
  dice.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
}
