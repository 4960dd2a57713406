// One step of the search: the dice, the prefix, the call stack, the counts and the words so far.

import { Board } from "../../board/board.js";
import { tray } from "../../board/tray.js";
import { capitalised, grouped, joined, say, t } from "../../text/translate.js";
import { card } from "../../ui/controls.js";
import { tickField } from "../../ui/fields.js";
import { h } from "../../ui/render.js";

/** @typedef {import("./stepper.js").Stepper} Stepper */

/** @type {Finding[]} Those after which a call returns at once. */
const ENDINGS = ["blocked", "used", "pruned"];
/** How many prefixes a sentence has room for. */
const MOST_NAMED = 2;
/** How many of the latest words are shown. */
const LATEST_WORDS = 24;

/**
 * The dice that the path holds after a step.
 * @param {ShownStep} step
 * @returns {Cell[]}
 */
function held({ stack, finding }) {
  return ENDINGS.includes(finding) ? stack.slice(0, -1) : stack;
}

/**
 * What some cells spell, in capitals.
 * @param {Board} board
 * @param {Cell[]} cells
 * @returns {string}
 */
function spelled(board, cells) {
  const faces = cells.map((cell) => board.face(cell));
  return faces.join("").toLocaleUpperCase(board.language);
}

/**
 * The calls that have returned since the step before, since they had no neighbour left to try.
 * @param {Board} board
 * @param {ShownStep} step
 * @param {ShownStep | undefined} before
 * @returns {string}
 */
function returned(board, step, before) {
  const path = before ? held(before) : [];
  const prefixes = path.map((_, place) => spelled(board, path.slice(0, place + 1)));
  const done = prefixes.slice(step.stack.length - 1).reverse();
  const named = done.length > MOST_NAMED ? `${done[0]} … ${done.at(-1)}` : joined(done);
  return done.length > 0 ? t("search.returned", { prefixes: named, count: done.length }) : "";
}

/**
 * The dice with the path, and what the step finds.
 * @param {Stepper} stepper
 * @param {Board} board
 * @param {ShownStep} step
 * @returns {Child}
 */
function scene(stepper, board, step) {
  const { stack, word_counts, finding, phrase } = step;
  const tinted = ENDINGS.includes(finding) ? stack.slice(-1) : [];
  const said = [
    h("b.prefix", { lang: board.language }, spelled(board, stack.slice(0, word_counts.length))),
    h("span", {}, capitalised(say({ key: "sentence", reason: phrase }))),
    h("small", {}, returned(board, step, stepper.step(stepper.at - 1))),
  ];
  return [
    tray(board, { path: held(step), tinted, tone: finding === "new_word" ? "good" : "" }),
    // A screen reader could not keep up with play.
    h(
      "p.finding",
      { role: "status", "aria-live": stepper.isPlaying ? "off" : "polite", "data-finding": finding },
      said,
    ),
  ];
}

/**
 * A table with a row of headings.
 * @param {string[]} headings
 * @param {View[]} rows
 * @returns {View}
 */
function table(headings, rows) {
  const top = headings.map((heading) => (heading ? h("th", { scope: "col" }, heading) : h("td")));
  return h("table", {}, h("thead", {}, h("tr", {}, top)), h("tbody", {}, rows));
}

/**
 * The calls that have not returned, with the latest last.
 * @param {Board} board
 * @param {ShownStep} step
 * @returns {View}
 */
function stackCard(board, { stack, word_counts, finding }) {
  const rows = stack.map(([row, column], depth) => {
    const hasDie = depth < word_counts.length;
    return h(
      "tr",
      { "data-finding": depth === stack.length - 1 && finding },
      h("td", {}, h("code", { lang: "en" }, `explore(${row + 1},${column + 1})`)),
      h("td", { lang: board.language }, hasDie ? spelled(board, stack.slice(0, depth + 1)) : "–"),
      h("td", {}, hasDie ? grouped(word_counts[depth]) : "–"),
    );
  });
  const headings = [t("search.call"), t("search.prefix"), t("search.begin_so")];
  return h("section.card.calls", {}, h("h2", {}, t("search.stack")), table(headings, rows));
}

/**
 * The switch for pruning, over what the whole search takes either way.
 * @param {Stepper} stepper
 * @returns {View}
 */
function countsCard(stepper) {
  /** @type {(heading: string, count: (search: Stepped) => number) => View} */
  const row = (heading, count) => {
    const cells = [stepper.pruned, stepper.unpruned].map((search, place) => {
      const text = search.is_cut ? t("search.more_than", { count: count(search) }) : grouped(count(search));
      return h("td", { "data-chosen": stepper.prunes === (place === 0) }, text);
    });
    return h("tr", {}, h("th", { scope: "row" }, heading), cells);
  };
  const rows = [
    row(t("search.paths"), (search) => search.path_count),
    row(t("search.steps"), (search) => search.step_count),
  ];
  return h(
    "section.card.counts",
    {},
    tickField(t("search.prune"), stepper.prunes, (prunes) => stepper.prune(prunes)),
    table(["", t("search.pruned"), t("search.unpruned")], rows),
  );
}

/**
 * The words that have been found so far, with the latest first.
 * @param {Stepper} stepper
 * @param {Board} board
 * @returns {View}
 */
function wordsCard({ stretch, pruned, at }, board) {
  const found = stretch.words.filter(([number]) => number <= at);
  const latest = found.slice(-LATEST_WORDS).reverse();
  const chips = latest.map(([, word]) => h("li.chip", { key: word }, word));
  const heading = t("search.found", { found: found.length, all: pruned.words.length });
  return card(heading, chips.length > 0 && h("ul.chips", { lang: board.language }, chips));
}

/**
 * All that is shown of a step, with the controls under the dice.
 * @param {Stepper} stepper
 * @param {View} controls
 * @returns {View}
 */
export function stepView(stepper, controls) {
  const board = new Board(stepper.pruned.faces, stepper.request.settings.language ?? "");
  const step = /** @type {ShownStep} */ (stepper.step(stepper.at));
  return h(
    "div.stepping",
    {},
    h("div.scene", {}, scene(stepper, board, step)),
    controls,
    countsCard(stepper),
    stackCard(board, step),
    h("div.so-far", {}, wordsCard(stepper, board)),
  );
}
