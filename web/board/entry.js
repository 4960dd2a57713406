// The word being spelled, by dice and by keys at once. The session judges it; this only decides what is lit.

import { cellsOf, same, touches } from "./cells.js";

/** The most steps of a search for a path. A board of one letter has too many paths to try. */
const MOST_STEPS = 5000;

/** A word so far, and the dice that spell it. */
export class Entry {
  text = "";
  /** @type {Cell[]} */
  path = [];
  #capitals;
  /** @type {Map<string, string>} The tile letters that each character stands for. */
  #folded = new Map();
  #letters;
  #wasTyped = false;

  /**
   * An empty entry.
   * @param {string[][]} faces
   * @param {Pick<LanguageOffer, "code" | "folding">} language
   */
  constructor(faces, { code, folding }) {
    for (const [letters, characters] of Object.entries(folding)) {
      for (const character of characters ?? "") this.#folded.set(character, letters);
    }
    this.#capitals = faces.map((row) => row.map((face) => face.toLocaleUpperCase(code)));
    this.#letters = faces.map((row) => row.map((face) => this.#fold(face)));
  }

  /**
   * The word so far, as tiles spell it.
   * @returns {string}
   */
  get letters() {
    return this.#fold(this.text);
  }

  /**
   * Takes what was typed, and lights as much of it as can be traced, along the present path where that works.
   * @param {string} text
   */
  type(text) {
    this.text = text;
    this.#wasTyped = true;
    this.path = this.#trace(this.#fold(text));
  }

  /**
   * The furthest path for some letters. If it can spell them all and end on a wanted die, it does.
   * @param {string} wanted
   * @param {Cell} [last]
   * @returns {Cell[]}
   */
  #trace(wanted, last) {
    const cells = cellsOf(this.#letters).flat();
    let best = /** @type {Cell[]} */ ([]);
    let steps = 0;
    /** @type {(path: Cell[], rest: string) => void} */
    const explore = (path, rest) => {
      const end = path.at(-1);
      const usual = this.path[path.length];
      best = path.length > best.length || (last && !rest && same(last, end)) ? path : best;
      for (const cell of usual ? [usual, ...cells.filter((other) => !same(other, usual))] : cells) {
        const letters = this.#at(cell);
        const fits = letters && rest && (rest.startsWith(letters) || letters.startsWith(rest));
        if (fits && (!end || touches(end, cell)) && !path.some((used) => same(used, cell)) && steps++ < MOST_STEPS) {
          explore([...path, cell], rest.slice(letters.length));
        }
      }
    };
    explore([], wanted);
    return best;
  }

  /**
   * Takes a die that was pressed. One in the word goes back to it, and one out of reach starts a new word.
   * @param {Cell} cell
   */
  press(cell) {
    const index = this.path.findIndex((used) => same(used, cell));
    const end = this.path.at(-1);
    if (index >= 0) this.#follow(this.path.slice(0, index + 1));
    else if (end && !touches(end, cell)) this.#reroute(cell);
    else this.#follow([...this.path, cell]);
  }

  /**
   * Takes a die that a drag has reached, and says whether that changed anything. The one before the last undoes a step.
   * @param {Cell} cell
   * @returns {boolean}
   */
  drag(cell) {
    const before = this.path;
    const end = this.path.at(-1);
    if (same(cell, this.path.at(-2))) this.#follow(this.path.slice(0, -1));
    else if (end && touches(end, cell) && !this.path.some((used) => same(used, cell)))
      this.#follow([...this.path, cell]);
    return this.path !== before;
  }

  /** Takes back the last die, or the last letter that could not be traced. */
  undo() {
    if (this.#fold(this.text) === this.#spelled(this.path)) this.#follow(this.path.slice(0, -1));
    else this.type(this.text.slice(0, -1));
  }

  /**
   * Goes on to a die that is out of reach, if the letters so far were typed and have another path that leads there.
   * @param {Cell} cell
   */
  #reroute(cell) {
    const wanted = this.#fold(this.text) + this.#at(cell);
    const path = this.#wasTyped ? this.#trace(wanted, cell) : [];
    this.#follow(this.#spelled(path) === wanted && same(cell, path.at(-1)) ? path : [cell]);
  }

  /**
   * Takes a path, and spells it.
   * @param {Cell[]} path
   */
  #follow(path) {
    this.path = path;
    this.#wasTyped = false;
    this.text = path.map(([row, column]) => this.#capitals[row][column]).join("");
  }

  /**
   * The letters of a path.
   * @param {Cell[]} path
   * @returns {string}
   */
  #spelled(path) {
    return path.map((cell) => this.#at(cell)).join("");
  }

  /**
   * The letters of a die.
   * @param {Cell} cell
   * @returns {string}
   */
  #at([row, column]) {
    return this.#letters[row][column];
  }

  /**
   * Text in the letters of tiles.
   * @param {string} text
   * @returns {string}
   */
  #fold(text) {
    return [...text.normalize("NFC")].map((character) => this.#folded.get(character) ?? character).join("");
  }
}
