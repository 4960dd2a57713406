// The board that the course's screens work on.

import { drafts } from "../../store/tables.js";
import { DiceField, boardField } from "../shared/dice.js";
import { linkedBoard } from "../tools/board-link.js";
import { toolSettings } from "../tools/tool.js";

/** An ordinary roll, for someone who comes with no board. */
const EXAMPLE = { board: "euir\npanv\nlmet\noutw", settings: { language: "en" } };

/** A board and its settings, as they are typed. */
export class CourseForm {
  dice = new DiceField();

  /**
   * The board of a link, or else the one that was typed into the solver, or else an example.
   * @param {URLSearchParams} query
   */
  constructor(query) {
    const draft = drafts.solve.all();
    /** @type {KeptSolve} */
    const { board, settings } = linkedBoard(query) ?? (draft.board.trim() ? draft : EXAMPLE);
    this.board = board;
    this.settings = settings;
  }

  /**
   * What a tool is told of it.
   * @returns {{board: string, settings: Settings & {language: string}}}
   */
  request() {
    return { board: this.board, settings: toolSettings(this.settings) };
  }

  /**
   * The field for the board.
   * @param {() => void} changed
   * @returns {View}
   */
  field(changed = () => {}) {
    /** @type {(board: string) => void} */
    const change = (board) => {
      this.board = board;
      changed();
    };
    return boardField(this.dice, { ...this.request(), change });
  }
}
