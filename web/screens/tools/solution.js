// The words of a solved board, and the filters on them.

import { rulesOf } from "../../backend/backend.js";
import { same } from "../../board/cells.js";
import { placeName } from "../../board/tray.js";
import { grouped, inARow, t } from "../../text/translate.js";
import { button, card } from "../../ui/controls.js";
import { AS_TYPED, choiceField, textField } from "../../ui/fields.js";
import { moveFocus } from "../../ui/focus.js";
import { h } from "../../ui/render.js";
import { termsOf } from "../shared/meanings.js";
import { outOf } from "../shared/share.js";
import { Viewer, boardAndMeaning, uncommonHeading, wordChips } from "../shared/viewer.js";

/** How many words are drawn at first. A rich board has thousands, which a phone would be slow to draw. */
const BATCH = 150;
/** A board with more rows or columns than this is too small to tap when it is beside the meaning. */
const SMALL_SIDE = 5;

/** A solved board, and how its words are filtered. */
export class Solution {
  /** Zero is any. */
  length = 0;
  contains = "";
  /** @type {Cell | undefined} */
  tile;
  /** How many of each kind are drawn. */
  shown = { common: BATCH, others: BATCH };

  /**
   * A board with no filter yet.
   * @param {Solved} solved
   * @param {Settings} settings
   */
  constructor(solved, settings) {
    this.solved = solved;
    this.settings = settings;
    /** @type {(cell: Cell) => unknown} */
    const press = (cell) => (this.tile = same(cell, this.tile) ? undefined : cell);
    this.viewer = new Viewer(solved.faces, termsOf(settings), {
      hand: { press, drag() {}, release() {} },
      showsPoints: true,
    });
  }
}

/**
 * How many letters a word has.
 * @param {Word} word
 * @returns {number}
 */
function lengthOf({ letters }) {
  return [...letters].length;
}

/**
 * The words that pass the filters, each with a path that goes through any chosen tile.
 * @param {Solution} solution
 * @returns {SolvedWord[]}
 */
function filtered({ solved, length, contains, tile, viewer }) {
  const letters = contains.trim().toLocaleLowerCase(viewer.terms.language);
  return solved.words.flatMap((word) => {
    const path = [word.path, ...word.other_paths].find((cells) => !tile || cells.some((cell) => same(cell, tile)));
    const hasLetters = word.word.includes(letters) || word.letters.includes(letters);
    return path && hasLetters && (!length || lengthOf(word) === length) ? [{ ...word, path }] : [];
  });
}

/**
 * Some words under a heading, a batch at a time.
 * @param {Solution} solution
 * @param {keyof Solution["shown"]} kind
 * @param {string} heading
 * @param {Word[]} words
 * @returns {Child}
 */
function wordsCard({ shown, viewer }, kind, heading, words) {
  const showMore = () => {
    moveFocus(`#${kind} .chip`, shown[kind]);
    shown[kind] *= 2;
  };
  const chips = h("div", { id: kind }, wordChips(viewer, words.slice(0, shown[kind])));
  return (
    words.length > 0 &&
    card(heading, chips, words.length > shown[kind] && button(t("common.show_more"), showMore, ".small"))
  );
}

/**
 * The filters, and how many words pass them.
 * @param {Solution} solution
 * @param {number} count
 * @returns {View}
 */
function filtersCard(solution, count) {
  const { solved, length, contains, tile, viewer } = solution;
  /** @type {[number, string][]} */
  const lengths = [...new Set(solved.words.map(lengthOf))]
    .sort((one, other) => one - other)
    .map((count) => [count, t("common.letter_count", { count })]);
  const anyTile = () => {
    solution.tile = undefined;
    moveFocus(".solved h2[tabindex]", 0, { preventScroll: true });
  };
  const tally = [
    Boolean(length || contains.trim() || tile) && t("solve.shown", { tally: outOf(count, solved.words.length) }),
    tile && t("solve.through", { face: viewer.board.face(tile), place: placeName(tile) }),
  ];
  return h(
    "section.card",
    {},
    h(
      "div.pair",
      {},
      choiceField(
        "length",
        t("solve.length"),
        length,
        [[0, t("solve.any")], ...lengths],
        (length) => (solution.length = length),
      ),
      textField("contains", t("solve.contains"), contains, (typed) => (solution.contains = typed), AS_TYPED),
    ),
    h("div.field", {}, tile ? button(t("solve.any_die"), anyTile, ".small") : h("small", {}, t("solve.tap"))),
    h("p.note", { role: "status" }, inARow(tally, ", ")),
  );
}

/**
 * The board, the filters and the words.
 * @param {Solution} solution
 * @param {View} share the button that copies its link
 * @returns {View}
 */
export function solutionView(solution, share) {
  const { faces, words, points } = solution.solved;
  const passed = filtered(solution);
  const [common, others] = [true, false].map((kind) => passed.filter((word) => word.common === kind));
  const totals = inARow([t("common.word_count", { count: words.length }), t("points", { count: points })]);
  return h(
    "div.reveal.solved",
    { "data-large": Math.max(faces.length, faces[0].length) > SMALL_SIDE },
    h("div.top", {}, h("h2", { tabindex: -1 }, words.length > 0 ? totals : t("no_words_on_board")), share),
    h("div.table", {}, boardAndMeaning(solution.viewer, { ringed: solution.tile })),
    h(
      "div.side",
      {},
      words.length > 0 && filtersCard(solution, passed.length),
      wordsCard(solution, "common", t("words.common", { tally: common.length }), common),
      wordsCard(solution, "others", uncommonHeading(rulesOf(solution.settings), grouped(others.length)), others),
    ),
  );
}
