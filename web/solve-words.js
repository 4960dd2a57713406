// The words of a solved board, and the filters on them.

import { placeName } from "./board.js";
import { button, el, fill } from "./dom.js";
import { same } from "./entry.js";
import { AS_TYPED, choiceField, textField } from "./fields.js";
import { grouped, t } from "./translate.js";
import { wordViewer } from "./viewer.js";

/** How many words are drawn at a time. A rich board has thousands, which a phone would be slow to draw. */
const BATCH = 150;
/** A board with more rows or columns than this is too small to tap when it is beside the meaning. */
const SMALL_SIDE = 5;

/** @typedef {{length: number, letters: string, tile?: Cell}} Filter a length of 0 is any */

/**
 * How many letters a word has.
 * @param {Word} word
 * @returns {number}
 */
function lengthOf({ letters }) {
  return [...letters].length;
}

/**
 * The words that pass a filter, each with a path that goes through its tile.
 * @param {SolvedWord[]} words
 * @param {Filter} filter
 * @returns {SolvedWord[]}
 */
function filtered(words, { length, letters, tile }) {
  return words.flatMap((word) => {
    const path = [word.path, ...word.other_paths].find((cells) => !tile || cells.some((cell) => same(cell, tile)));
    const hasLetters = word.word.includes(letters) || word.letters.includes(letters);
    return path && hasLetters && (!length || lengthOf(word) === length) ? [{ ...word, path }] : [];
  });
}

/**
 * Some words under a heading, a batch at a time.
 * @param {string} heading
 * @param {Word[]} words
 * @param {(words: Word[]) => HTMLElement} chips
 * @returns {HTMLElement | false}
 */
function wordCard(heading, words, chips) {
  const card = el("section.card");
  /** @type {(count: number) => void} */
  const draw = (count) => {
    const showMore = () => {
      draw(count * 2);
      /** @type {NodeListOf<HTMLElement>} */ (card.querySelectorAll(".chip"))[count].focus();
    };
    fill(
      card,
      el("h2", {}, heading),
      chips(words.slice(0, count)),
      words.length > count && button(t("Show more"), showMore, ".small"),
    );
  };
  draw(BATCH);
  return words.length > 0 && card;
}

/**
 * The board, the filters and the words.
 * @param {Solved} solved
 * @param {import("./lookup.js").Terms} terms
 * @param {HTMLElement} share the button that copies its link
 * @param {boolean} isPuzzle whether the words that are not common are a bonus
 * @returns {HTMLElement}
 */
export function solvedWords({ faces, words, points }, terms, share, isPuzzle) {
  /** @type {Filter} */
  const filter = { length: 0, letters: "" };
  const lists = el("div.stack");
  const tally = el("p.note", { role: "status" });
  const through = el("div.field");
  /** @type {(changes: Partial<Filter>) => void} */
  const narrow = (changes) => {
    const { length, letters, tile } = Object.assign(filter, changes);
    const passed = filtered(words, filter);
    const [common, rare] = [true, false].map((kind) => passed.filter((word) => word.common === kind));
    viewer.board.ring(tile);
    tally.textContent = [
      (length || letters || tile) &&
        t("Shown: {tally}", { tally: t("{found} of {goal}", { found: passed.length, goal: words.length }) }),
      tile && t("through {face} in {place}", { face: faces[tile[0]][tile[1]], place: placeName(tile) }),
    ]
      .filter(Boolean)
      .join(", ");
    fill(
      through,
      tile ? button(t("Any die"), anyTile, ".small") : el("small", {}, t("Tap a die for the words that use it.")),
    );
    const others = { tally: grouped(rare.length) };
    fill(
      lists,
      wordCard(t("Common words: {tally}", { tally: grouped(common.length) }), common, viewer.chips),
      wordCard(isPuzzle ? t("Bonus words: {tally}", others) : t("Rare words: {tally}", others), rare, viewer.chips),
    );
  };
  const anyTile = () => {
    narrow({ tile: undefined });
    heading.focus({ preventScroll: true });
  };
  /** @type {(cell: Cell) => void} */
  const press = (cell) => narrow({ tile: filter.tile && same(cell, filter.tile) ? undefined : cell });
  const viewer = wordViewer(faces, terms, { hand: { press, drag() {}, release() {} }, showsPoints: true });
  const totals = `${t("{count} words", { count: words.length })} · ${t("{count} points", { count: points })}`;
  const heading = el("h2", { tabindex: -1 }, words.length > 0 ? totals : t("No words on this board"));

  /** @type {[number, string][]} */
  const lengths = [...new Set(words.map(lengthOf))]
    .sort((one, other) => one - other)
    .map((count) => [count, t("{count} letters", { count })]);
  const filters = el(
    "div.pair",
    {},
    choiceField(t("Length"), 0, [[0, t("Any")], ...lengths], (length) => narrow({ length })),
    textField(
      t("Contains"),
      "",
      (typed) => narrow({ letters: typed.trim().toLocaleLowerCase(terms.language) }),
      AS_TYPED,
    ),
  );
  narrow({});
  return el(
    "div.reveal.solved",
    { "data-large": Math.max(faces.length, faces[0].length) > SMALL_SIDE },
    el("div.top", {}, heading, share),
    el("div.table", {}, viewer.element),
    el("div.side", {}, words.length > 0 && el("section.card", {}, filters, through, tally), lists),
  );
}
