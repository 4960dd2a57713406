// The state of a pupil's work at some homework, and what their fingers and their keys do to it.

import { Board } from "../../board/board.js";
import { same } from "../../board/cells.js";
import { Entry } from "../../board/entry.js";
import { union } from "../../store/classwork.js";
import { practices, profile } from "../../store/tables.js";
import { redraw } from "../../ui/render.js";

/**
 * A number that tells this pupil's work from a namesake's.
 * @returns {number}
 */
function newPupil() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** One pupil's work. What they have found is stored at once, so they can stop and go on. */
export class Pupil {
  /** The place of the board that shows. */
  place = 0;
  /** @type {Said | null} What came of the last word. */
  news = null;
  /** @type {Cell[]} Its dice, if it was found. */
  lit = [];
  #sendsOnRelease = false;

  /**
   * The start of some homework, or the way back into it, at the first board with a word left.
   * @param {Practice} homework
   * @param {string} data what its link carries
   */
  constructor(homework, data) {
    const { id, title, boards, language, folding } = homework;
    this.homework = homework;
    /** @type {KeptPractice} */
    this.fresh = { id, title, data, pupil: newPupil(), name: profile.get("name"), found: [], at: Date.now() };
    this.boards = boards.map(({ faces }) => new Board(faces, language, this));
    this.entries = boards.map(({ faces }) => new Entry(faces, { code: language, folding }));
    /** Every word, in the order of the list. */
    this.words = boards.flatMap(({ words }) => words).sort((one, other) => one.place - other.place);
    this.place = this.nextBoard ?? 0;
  }

  /**
   * The work as it is stored.
   * @returns {KeptPractice}
   */
  get kept() {
    return practices.get(String(this.homework.id)) ?? this.fresh;
  }

  /**
   * The word so far, on the board that shows.
   * @returns {Entry}
   */
  get entry() {
    return this.entries[this.place];
  }

  /**
   * The place of the first board that has a word left, if any has.
   * @returns {number | undefined}
   */
  get nextBoard() {
    const { found } = this.kept;
    const place = this.homework.boards.findIndex(({ words }) => words.some(({ place }) => !found.includes(place)));
    return place < 0 ? undefined : place;
  }

  /**
   * Stores a change.
   * @param {Partial<KeptPractice>} changes
   */
  keep(changes) {
    practices.set({ [this.homework.id]: { ...this.kept, ...changes, at: Date.now() } });
  }

  /** Starts again with nothing, as another pupil. */
  startAgain() {
    this.keep({ pupil: newPupil(), name: "", found: [] });
    this.show(0);
  }

  /**
   * Shows a board.
   * @param {number} place
   */
  show(place) {
    this.place = place;
    this.news = null;
    this.type("");
  }

  /**
   * Takes what was typed. Spaces, hyphens and apostrophes have no dice, so they are passed over.
   * @param {string} text
   */
  type(text) {
    this.lit = [];
    this.entry.type(text.replace(/[^\p{L}\p{M}]/gu, ""));
  }

  /**
   * Takes a press on a die. A second tap on the last one sends the word.
   * @param {Cell} cell
   */
  press(cell) {
    this.#sendsOnRelease = same(cell, this.entry.path.at(-1));
    this.lit = [];
    this.entry.press(cell);
  }

  /**
   * Takes a die that a drag has reached. A drag sends its word when it ends.
   * @param {Cell} cell
   */
  drag(cell) {
    if (!this.entry.drag(cell)) return;
    this.#sendsOnRelease = true;
    redraw();
  }

  /** Takes the end of a press or a drag. */
  release() {
    if (this.#sendsOnRelease) this.submit();
  }

  /** Judges the word so far, and clears it. It may be typed with its article. */
  submit() {
    const { letters, text, path } = this.entry;
    if (!letters) return;
    const { found } = this.kept;
    /** @type {(word: PracticeWord) => boolean} */
    const isMeant = (word) => {
      this.type(word.written);
      return word.letters === letters || this.entry.letters === letters;
    };
    const here = this.homework.boards[this.place].words.filter(isMeant);
    const fresh = here.filter(({ place }) => !found.includes(place));
    const other = this.homework.boards.findIndex(({ words }) => words.some(isMeant));
    this.type("");
    if (fresh.length > 0) {
      this.keep({
        found: union(
          found,
          fresh.map(({ place }) => place),
        ),
      });
      this.lit = path.length === fresh[0].path.length ? path : fresh[0].path;
      this.news = { key: "homework.good", word: fresh[0].written };
    } else if (here.length > 0) this.news = { key: "homework.found_before", word: here[0].written };
    else if (other >= 0) this.news = { key: "homework.other_board", word: text, number: other + 1 };
    else this.news = { key: "homework.not_listed", word: text };
  }
}
