// Shows how a list or a class's table is read, cell by cell, with the buttons that correct that.

import { capitalised, explain, say, t } from "../../text/translate.js";
import { button, note } from "../../ui/controls.js";
import { h } from "../../ui/render.js";

/** The most lines that are drawn. A slow phone would take seconds over a thousand. */
const MOST_LINES = 220;

/** @type {Record<CellRole, TextKey>} */
const ROLES = {
  title: "reading.title",
  header: "reading.header",
  word: "reading.word",
  clue: "reading.clue",
  player: "reading.player",
  left_out: "reading.left_out",
};

/** @typedef {(corrections: Corrections) => unknown} Correct is given all that now holds */

/**
 * What still holds of some corrections once their text has changed. They follow their lines while half of those stay,
 * and say nothing of another list.
 * @param {Corrections} corrections
 * @param {string} before
 * @param {string} after
 * @returns {Corrections}
 */
export function stillHolding(corrections, before, after) {
  const old = before.split("\n");
  const lines = after.split("\n");
  const isInPlace = lines.length === old.length && lines.filter((line, at) => line !== old[at]).length <= 1;
  if (isInPlace && lines.length > 1) return corrections;
  const filled = old.filter((line) => line.trim());
  if (filled.filter((line) => lines.includes(line)).length * 2 < Math.max(filled.length, 1)) return {};
  if (!corrections.lines) return corrections;
  const moved = Object.entries(corrections.lines).map(([line, role]) => [
    lines.indexOf(old[Number(line) - 1]) + 1,
    role,
  ]);
  return { ...corrections, lines: Object.fromEntries(moved.filter(([line]) => line)) };
}

/**
 * The buttons that say which column holds the words, or where the players are.
 * @param {Reading} reading
 * @param {Corrections} corrections
 * @param {Correct} correct
 * @returns {Child}
 */
function layoutButtons({ columns, players, question }, corrections, correct) {
  /** @type {(label: string, isChosen: boolean, change: Corrections, key?: string) => View} */
  const choice = (label, isChosen, change, key = label) =>
    button(label, () => correct({ ...corrections, ...change }), ".small.wraps.repeats", {
      key,
      "aria-pressed": String(isChosen && !question),
    });
  const isAll = columns.every(({ has_words }) => has_words);
  const names = columns
    .slice(0, 8)
    .map(({ number, name, has_words }) =>
      choice(name || String(number), has_words && !isAll, { column: String(number) }, String(number)),
    );
  /** @type {(label: TextKey, buttons: Child) => View} */
  const group = (label, buttons) =>
    h("div.choices", { key: label, role: "group", "aria-label": t(label) }, h("small", {}, t(label)), buttons);
  const hasSpaces = question?.key === "asks_spaces" || (columns.length === 0 && !players && corrections.column);
  return [
    columns.length > 0 &&
      group("reading.words_are_in", [names, choice(t("reading.all_columns"), isAll, { column: "all" })]),
    hasSpaces &&
      group("reading.a_line_is", [
        choice(t("reading.one_entry"), corrections.column === "1", { column: "1" }),
        choice(t("reading.several_words"), corrections.column === "all", { column: "all" }),
      ]),
    players &&
      group("reading.players_have", [
        choice(t("reading.rows"), players === "rows", { players: "rows" }),
        choice(t("reading.columns"), players === "columns", { players: "columns" }),
      ]),
  ];
}

/**
 * The question, with the answers to it if it is about a line.
 * @param {Phrase} question
 * @param {(line: number, role: LineRole) => unknown} mark
 * @returns {View}
 */
function asking(question, mark) {
  /** @type {[LineRole, TextKey][]} */
  const answers = [
    ["title", "reading.is_title"],
    ["header", "reading.is_header"],
    ["data", "reading.is_data"],
  ];
  const buttons =
    question.key === "asks_first_line" &&
    answers.map(([role, label]) => button(t(label), () => mark(question.line, role), ".small.wraps"));
  return h("div.choices.question", { tabindex: -1 }, h("b", {}, capitalised(say(question))), buttons);
}

/**
 * One line, with the buttons that make it the title or leave it out. Pressed again, each makes it data.
 * @param {ReadRow} row
 * @param {(line: number, role: LineRole) => unknown} mark
 * @returns {View}
 */
function lineRow({ line, role, cells }, mark) {
  const shown = cells.map((cell) => {
    const label = t(ROLES[cell.role]);
    const isPlain = role === "data" && cell.role !== "left_out";
    return h(
      "span.cell",
      { "data-role": cell.role },
      h("bdi", { lang: "" }, cell.text),
      h(isPlain ? "span.unseen" : "small", {}, ` (${label})`),
    );
  });
  /** @type {(sign: string, label: TextKey, isPressed: boolean, other: LineRole) => View} */
  const toggle = (sign, label, isPressed, other) =>
    h(
      "td",
      {},
      button(sign, () => mark(line, isPressed ? "data" : other), ".round.repeats", {
        "aria-label": t(label, { line }),
        "aria-pressed": String(isPressed),
      }),
    );
  return h(
    "tr",
    { key: line, "data-role": role },
    h("td", {}, h("div.cells", {}, shown)),
    toggle("T", "reading.make_title", role === "title", "title"),
    toggle("✕", "reading.leave_out", role === "left_out" || role === "header", "left_out"),
  );
}

/**
 * A reading as a table.
 * @param {Reading} reading
 * @param {Corrections} corrections
 * @param {Correct} correct
 * @returns {Child}
 */
function readingTable(reading, corrections, correct) {
  /** @type {(line: number, role: LineRole) => unknown} */
  const mark = (line, role) => {
    // A list has one title, so any other gives way.
    const others = reading.rows.filter((row) => role === "title" && row.role === "title");
    const lines = {
      ...corrections.lines,
      ...Object.fromEntries(others.map((row) => [row.line, "left_out"])),
      [line]: role,
    };
    return correct({ ...corrections, lines });
  };
  const headings = h(
    "tr",
    {},
    h("th", { scope: "col" }, t("reading.read_as")),
    h("th", { scope: "col" }, t("reading.title")),
    h("th", { scope: "col" }, t("reading.left_out")),
  );
  const rows = reading.rows.slice(0, MOST_LINES).map((row) => lineRow(row, mark));
  const more = reading.rows.length - rows.length;
  return [
    reading.question && asking(reading.question, mark),
    layoutButtons(reading, corrections, correct),
    h(
      "div.lines",
      { tabindex: 0, role: "group", "aria-label": t("reading.read_as") },
      h("table", {}, h("thead", {}, headings), h("tbody", {}, rows)),
    ),
    more > 0 && note(t("reading.more_lines", { count: more })),
  ];
}

/**
 * The proposal for a text, which follows it as it is typed.
 * @template {{corrections?: Corrections}} Request
 * @template {{reading: Reading, note_phrases: Phrase[]}} Answer
 * @param {import("../../ui/question.js").Following<Request, Answer>} proposal
 * @param {Request | null} request none while the text is empty
 * @param {Correct} correct
 * @param {(answer: Answer) => Child} summary
 * @returns {View}
 */
export function proposalView(proposal, request, correct, summary) {
  const { answer, failure } = proposal;
  const notes = answer?.note_phrases.slice(0, 20).map((note) => h("li", {}, capitalised(say(note))));
  const isCorrected = Object.keys(request?.corrections ?? {}).length > 0;
  return h(
    "div.reading",
    {
      drawn: () => proposal.follow(request),
      "data-stale": proposal.isBehind(request),
      "data-empty": !answer && !failure,
    },
    h(
      "div.slot",
      { role: "status" },
      failure && h("p.problem", { tabindex: -1 }, explain(failure)),
      answer && summary(answer),
    ),
    answer && readingTable(answer.reading, request?.corrections ?? {}, correct),
    h("ul.slot.remarks", {}, notes),
    isCorrected && button(t("reading.undo"), () => correct({}), ".quiet.small"),
  );
}
