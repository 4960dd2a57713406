// The field for a board: a grid with a box for each die, over the same board as text.

import { backend, rulesOf } from "../../backend/backend.js";
import { placeName } from "../../board/tray.js";
import { capitalised, say, t } from "../../text/translate.js";
import { AS_TYPED, textField } from "../../ui/fields.js";
import { moveFocus } from "../../ui/focus.js";
import { Following } from "../../ui/question.js";
import { h } from "../../ui/render.js";
import { reveal } from "./list.js";

/** What the text has for a die that has not been filled in, and for a blocked cell. */
const EMPTY = "?";
const BLOCKED = ".";

/**
 * @typedef {object} BoardForm what a screen gives the field
 * @property {string} board
 * @property {Settings} settings
 * @property {(board: string) => unknown} change
 * @property {[id: string, label: string]} [named]
 */

/** The state of the field. */
export class DiceField {
  /** How the game reads a text that was typed or pasted. */
  read = new Following((/** @type {SolveRequest} */ request) => backend.tool("solve", request));
  /** The text that the grid last wrote, which needs no reading. */
  written = "";
  /** Whether the last letter was a Q, whose die has its U already. */
  isAfterQ = false;
}

/**
 * The dice of a text that the grid wrote, if it is one.
 * @param {DiceField} field
 * @param {string} board
 * @returns {string[][] | undefined}
 */
function ownFaces({ written }, board) {
  const rows = board.split("\n").map((row) => row.split(" "));
  const isGrid = rows.length <= 12 && rows.every((row) => row.length === rows[0].length && row.length <= 12);
  return board && isGrid && (board === written || rows.flat().includes(EMPTY)) ? rows : undefined;
}

/**
 * The dice of some rules, with none filled in.
 * @param {Settings} settings
 * @returns {string[][]}
 */
function emptyFaces(settings) {
  const [rows, columns] = rulesOf(settings).size.split("x").map(Number);
  return Array.from({ length: rows }, () => Array(columns).fill(EMPTY));
}

/**
 * The box of one die. A letter moves on to the next box, and Backspace in an empty one goes back.
 * The grid is one stop for Tab, and the arrows move within it.
 * @param {DiceField} field
 * @param {string[][]} faces
 * @param {Cell} cell
 * @param {(faces: string[][]) => void} write
 * @param {BoardForm} form
 * @returns {View}
 */
function dieBox(field, faces, [row, column], write, { settings, change }) {
  const face = faces[row][column] === EMPTY ? "" : faces[row][column];
  const place = row * faces[0].length + column;
  /** @type {(face: string) => void} */
  const show = (face) =>
    write(faces.map((others, at) => others.map((old, across) => (at === row && across === column ? face : old))));
  /** @type {(event: {target: HTMLInputElement}) => void} */
  const oninput = ({ target: { value } }) => {
    const typed = value.length > face.length && value.includes(face) ? value.replace(face, "") : value;
    const letter = typed
      .normalize("NFC")
      .match(/[\p{L}.]/gu)
      ?.at(-1);
    if (!letter) return value ? undefined : show(EMPTY);
    const capital = letter.toLocaleUpperCase(settings.language ?? undefined);
    const isSpare = field.isAfterQ && capital === "U";
    field.isAfterQ = capital === "Q";
    if (isSpare) return;
    show(capital === "Q" ? "Qu" : capital);
    moveFocus(".grid input", Math.min(place + 1, faces.flat().length - 1));
  };
  /** @type {(event: ClipboardEvent) => void} */
  const onpaste = (event) => {
    event.preventDefault();
    const text = event.clipboardData?.getData("text") ?? "";
    if (/^\p{L}{1,3}$/u.test(text)) show(text);
    else if (text.trim()) change(text);
  };
  /** @type {Record<string, number | undefined>} */
  const moves = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -faces[0].length,
    ArrowDown: faces[0].length,
    Backspace: face ? undefined : -1,
  };
  /** @type {(event: KeyboardEvent) => void} */
  const onkeydown = (event) => {
    const move = moves[event.key];
    if (move === undefined) return;
    event.preventDefault();
    if (place + move >= 0) moveFocus(".grid input", place + move);
  };
  return h("input", {
    ...AS_TYPED,
    tabindex: place === 0 ? 0 : -1,
    "aria-label": capitalised(placeName([row, column])),
    lang: settings.language,
    value: face,
    oninput,
    onpaste,
    onpointerdown: () => (field.isAfterQ = false),
    onfocus: ({ target }) => target.select(),
    onkeydown,
  });
}

/**
 * The whole field. The grid is closed while the text is not read, since a letter typed there would replace that text.
 * @param {DiceField} field
 * @param {BoardForm} form
 * @returns {View}
 */
export function boardField(field, form) {
  const { board, settings, change, named: [id, label] = ["board", t("tool.board")] } = form;
  const own = ownFaces(field, board) ?? (board.trim() ? undefined : emptyFaces(settings));
  const request = own ? null : { board, settings };
  const solved = own ? undefined : field.read.answer;
  const faces = own ?? solved?.faces.map((row) => row.map((face) => face || BLOCKED)) ?? emptyFaces(settings);
  /** @type {(faces: string[][]) => void} */
  const write = (faces) => {
    field.written = faces.flat().every((face) => face === EMPTY) ? "" : faces.map((row) => row.join(" ")).join("\n");
    change(field.written);
  };
  const boxes = faces.map((row, at) => row.map((_, column) => dieBox(field, faces, [at, column], write, form)));
  const grid = {
    role: "group",
    "aria-label": t("tool.dice"),
    "--columns": faces[0].length,
    inert: !own && (!solved || field.read.isBehind(request)),
    drawn: () => field.read.follow(request),
  };
  const notes = (field.read.isBehind(request) ? [] : (solved?.note_phrases ?? [])).map((note) =>
    h("li", {}, capitalised(say(note))),
  );
  const text = { ...AS_TYPED, class: "letters", rows: 4, about: t("tool.board_about"), onfocus: reveal };
  return h(
    "div.fields",
    {},
    h("div.grid", grid, boxes),
    h("div.slot", { role: "status" }, notes.length > 0 && h("ul.remarks", {}, notes)),
    textField(id, label, board, change, text),
  );
}
