// A board as it lies before a player, with no drawing: its turns, and the die that a keyboard is on.

import { cellsOf, same, touches } from "./cells.js";

/** @type {Record<string, Cell | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @typedef {object} Hand what a board that can be played on calls
 * @property {(cell: Cell) => void} press
 * @property {(cell: Cell) => void} drag
 * @property {() => void} release
 */

let boardCount = 0;

/** The dice of one round. */
export class Board {
  /** Tells it from a board with the same faces and another hand. */
  id = boardCount++;
  turns = 0;

  /**
   * A board to look at, or with a hand, one to play on.
   * @param {string[][]} faces
   * @param {string} language
   * @param {Hand} [hand]
   */
  constructor(faces, language, hand) {
    this.faces = faces;
    this.language = language;
    this.hand = hand;
    /** The cells as they are shown, which turning changes. */
    this.grid = cellsOf(faces);
    /** The die that Tab leads to. */
    this.cursor = this.grid.flat().find((cell) => this.face(cell));
  }

  /**
   * What a die shows. A blocked cell shows nothing.
   * @param {Cell} cell
   * @returns {string}
   */
  face([row, column]) {
    return this.faces[row][column];
  }

  /**
   * Where a cell is shown.
   * @param {Cell} cell
   * @returns {Cell}
   */
  place(cell) {
    const row = this.grid.findIndex((cells) => cells.some((other) => same(other, cell)));
    return [row, this.grid[row].findIndex((other) => same(other, cell))];
  }

  /**
   * The faces of the dice that touch one, in the order that they are shown.
   * @param {Cell} cell
   * @returns {string[]}
   */
  neighbours(cell) {
    return this.grid.flat().flatMap((other) => (touches(cell, other) && this.face(other) ? [this.face(other)] : []));
  }

  /** Turns it a quarter clockwise. */
  turn() {
    this.grid = this.grid[0].map((_, column) => this.grid.map((row) => row[column]).reverse());
    this.turns++;
  }

  /**
   * Moves the cursor from a die by a key, over any blocked cell, and says whether that is an arrow key.
   * @param {Cell} from
   * @param {string} key
   * @returns {boolean}
   */
  moveCursor(from, key) {
    const arrow = ARROWS[key];
    if (!arrow) return false;
    const [row, column] = this.place(from);
    const steps = Array.from({ length: Math.max(this.grid.length, this.grid[0].length) }, (_, step) => step + 1);
    const ahead = steps.map((step) => this.grid[row + arrow[0] * step]?.[column + arrow[1] * step]);
    this.cursor = ahead.find((cell) => cell && this.face(cell)) ?? from;
    return true;
  }
}
