// The tray of dice: it draws a path, turns, and tells of presses, drags and keys.

import { el, fill } from "./dom.js";
import { same } from "./entry.js";
import { t } from "./translate.js";

/** A drag takes a die within this distance of its middle, in dice. A diagonal passes the side ones at 0.71. */
const REACH = 0.38;
/** A drag is followed in steps this long, so that a fast one skips no die. */
const STEP = 0.08;
/** @type {Record<string, Cell>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @typedef {object} Hand what a board that can be played on calls
 * @property {(cell: Cell) => void} press
 * @property {(cell: Cell) => void} drag
 * @property {() => void} release
 */

/**
 * Where a cell is, in words.
 * @param {Cell} cell
 * @returns {string}
 */
export function placeName([row, column]) {
  return t("row {row}, column {column}", { row: row + 1, column: column + 1 });
}

/** A board on the screen. */
export class BoardView {
  element = el("div.tray");
  #dice = el("div.dice");
  #line = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  /** @type {Cell[][]} The cells as they are shown, which turning changes. */
  #grid;
  /** @type {HTMLElement[][]} By cell. */
  #elements;
  /** @type {Cell[]} */
  #path = [];
  /** @type {Map<HTMLElement, string>} What a screen reader says of each die's small print. */
  #notes = new Map();

  /**
   * A board to look at, or with a hand, one to play on.
   * @param {string[][]} faces
   * @param {string} language
   * @param {Hand} [hand]
   */
  constructor(faces, language, hand) {
    this.#grid = faces.map((row, r) => row.map((_, c) => /** @type {Cell} */ ([r, c])));
    this.#elements = faces.map((row) =>
      row.map((face) => {
        const tag = !face ? "div.die.blocked" : hand ? "button.die" : "div.die";
        return el(
          tag,
          { "data-long": face.length > 2, tabindex: hand && face && -1 },
          el("span", { lang: language }, face),
        );
      }),
    );
    this.#line.setAttribute("aria-hidden", "true");
    this.element.setAttribute("role", hand ? "group" : "img");
    this.element.append(this.#dice, this.#line);
    this.#lay();
    if (hand) this.#listen(hand);
  }

  /**
   * Lights a path, in order.
   * @param {Cell[]} path
   * @param {"" | "good" | "bad" | "hint"} tone
   */
  light(path, tone = "") {
    this.#path = path;
    this.element.dataset.tone = tone;
    for (const cell of this.#grid.flat()) {
      const die = this.#die(cell);
      const index = path.findIndex((lit) => same(lit, cell));
      if (index >= 0) die.dataset.order = String(index + 1);
      else delete die.dataset.order;
      if (die instanceof HTMLButtonElement) die.setAttribute("aria-pressed", String(index >= 0));
    }
    const line = document.createElementNS("http://www.w3.org/2000/svg", "polyline");
    line.setAttribute(
      "points",
      path
        .map((cell) => this.place(cell))
        .map(([row, column]) => `${column + 0.5},${row + 0.5}`)
        .join(" "),
    );
    this.#line.replaceChildren(line);
  }

  /**
   * Rings one die, or none.
   * @param {Cell} [cell]
   */
  ring(cell) {
    for (const die of this.#elements.flat()) die.removeAttribute("aria-current");
    if (cell) this.#die(cell).setAttribute("aria-current", "true");
  }

  /**
   * Shows the small print of a round: what each die is worth, and in a puzzle, what it still has to give.
   * @param {Pick<Round, "tile_points" | "puzzle">} round
   */
  mark({ tile_points, puzzle }) {
    if (!tile_points && !puzzle) return;
    this.#elements.flat().forEach((die, index) => {
      if (die.matches(".blocked")) return;
      const points = tile_points?.[index];
      const starts = puzzle?.starts?.[index];
      const isSpent = puzzle?.needed[index] === false;
      die.toggleAttribute("data-spent", isSpent);
      // The letter stays where it is, since a finger may be on it.
      die.querySelectorAll("i").forEach((old) => old.remove());
      if (points) die.append(el("i.worth", { "data-mark": points, "aria-hidden": "true" }));
      if (starts) die.append(el("i.starts", { "data-mark": starts, "aria-hidden": "true" }));
      const notes = [
        points && t("{count} points", { count: points }),
        starts && t("{count} words start here", { count: starts }),
        isSpent && t("no longer needed"),
      ];
      this.#notes.set(die, notes.map((note) => (note ? `, ${note}` : "")).join(""));
    });
    this.#label();
  }

  /**
   * Tints some dice, such as a corner.
   * @param {Cell[]} cells
   */
  tint(cells) {
    for (const die of this.#elements.flat()) die.removeAttribute("data-tinted");
    for (const cell of cells) this.#die(cell).toggleAttribute("data-tinted");
  }

  /** Turns the board a quarter clockwise. The letters stay upright. */
  turn() {
    this.#grid = this.#grid[0].map((_, column) => this.#grid.map((row) => row[column]).reverse());
    this.#lay();
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
      this.element.animate({ transform: ["rotate(-90deg) scale(.8)", "none"] }, { duration: 260, easing: "ease-out" });
    }
  }

  /**
   * Where a cell is shown.
   * @param {Cell} cell
   * @returns {Cell}
   */
  place(cell) {
    const row = this.#grid.findIndex((cells) => cells.some((other) => same(other, cell)));
    return [row, this.#grid[row].findIndex((other) => same(other, cell))];
  }

  /**
   * The element of a cell.
   * @param {Cell} cell
   * @returns {HTMLElement}
   */
  #die([row, column]) {
    return this.#elements[row][column];
  }

  /** Tells a screen reader of each die that can be pressed. */
  #label() {
    for (const cell of this.#grid.flat()) {
      const die = this.#die(cell);
      const label = `${die.textContent}, ${placeName(this.place(cell))}${this.#notes.get(die) ?? ""}`;
      if (die.matches("button")) die.setAttribute("aria-label", label);
    }
  }

  /** Sets the dice out as the grid has them. */
  #lay() {
    const rows = this.#grid.length;
    const columns = this.#grid[0].length;
    this.element.style.setProperty("--rows", String(rows));
    this.element.style.setProperty("--columns", String(columns));
    this.#line.setAttribute("viewBox", `0 0 ${columns} ${rows}`);
    const dice = this.#grid.map((row) => row.map((cell) => this.#die(cell)));
    this.#label();
    const letters = dice.map((row) => row.map((die) => die.textContent || t("blank")).join(" ")).join(", ");
    this.element.setAttribute("aria-label", t("Board: {letters}", { letters }));
    fill(this.#dice, ...dice.flat());
    this.light(this.#path, /** @type {any} */ (this.element.dataset.tone ?? ""));
  }

  /**
   * The die at a place on the screen, in dice from the corner, if its middle is within some distance.
   * @param {number[]} point
   * @param {number} reach
   * @returns {Cell | undefined}
   */
  #cellAt([y, x], reach) {
    const cell = this.#grid[Math.floor(y)]?.[Math.floor(x)];
    return cell && this.#die(cell).matches("button") && Math.hypot((y % 1) - 0.5, (x % 1) - 0.5) <= reach
      ? cell
      : undefined;
  }

  /**
   * Passes presses, drags and keys to a hand.
   * @param {Hand} hand
   */
  #listen(hand) {
    const dice = this.#dice;
    /** @type {(event: PointerEvent) => number[]} */
    const pointOf = (event) => {
      const box = dice.getBoundingClientRect();
      return [
        ((event.clientY - box.top) / box.height) * this.#grid.length,
        ((event.clientX - box.left) / box.width) * this.#grid[0].length,
      ];
    };
    /** @type {{id: number, at: number[]} | null} */
    let held = null;
    dice.onpointerdown = (event) => {
      const cell = event.button === 0 && this.#cellAt(pointOf(event), 1);
      if (!cell) return;
      // The focus stays in the entry, so that typing can go on.
      event.preventDefault();
      dice.setPointerCapture(event.pointerId);
      held = { id: event.pointerId, at: pointOf(event) };
      hand.press(cell);
    };
    dice.onpointermove = (event) => {
      const samples = event.getCoalescedEvents?.() ?? [];
      for (const to of (samples.length > 0 ? samples : [event]).map(pointOf)) {
        if (held?.id !== event.pointerId) return;
        const from = held.at;
        const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / STEP);
        for (let step = 1; step <= steps; step++) {
          const cell = this.#cellAt(
            from.map((start, axis) => start + ((to[axis] - start) * step) / steps),
            REACH,
          );
          if (cell) hand.drag(cell);
        }
        held.at = to;
      }
    };
    dice.onpointerup = dice.onpointercancel = (event) => {
      if (held?.id !== event.pointerId) return;
      held = null;
      if (event.type === "pointerup") hand.release();
    };
    dice.oncontextmenu = (event) => event.preventDefault();
    // Despite `touch-action`, Chromium takes a fast drag for a fling, and swallows the next tap to stop it.
    dice.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });

    for (const cell of this.#grid.flat()) {
      // A key or a screen reader clicks with no pointer.
      this.#die(cell).onclick = (event) => {
        if (event.detail > 0) return;
        hand.press(cell);
        hand.release();
      };
      this.#die(cell).onkeydown = (event) => this.#moveFocus(event, cell);
    }
    dice.querySelector("button")?.setAttribute("tabindex", "0");
  }

  /**
   * Moves the focus by an arrow key, over any blocked cell.
   * @param {KeyboardEvent} event
   * @param {Cell} from
   */
  #moveFocus(event, from) {
    const arrow = ARROWS[event.key];
    const [row, column] = this.place(from);
    if (!arrow) return;
    event.preventDefault();
    for (let step = 1, cell; (cell = this.#grid[row + arrow[0] * step]?.[column + arrow[1] * step]); step++) {
      if (this.#die(cell).matches("button")) {
        this.#die(from).tabIndex = -1;
        this.#die(cell).tabIndex = 0;
        return this.#die(cell).focus();
      }
    }
  }
}
