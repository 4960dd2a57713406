// The host's own material for the next rounds: a spelling list, or a board.

import { backend, options } from "../../backend/backend.js";
import { drafts } from "../../store/tables.js";
import { capitalised, explain, say, t } from "../../text/translate.js";
import { button } from "../../ui/controls.js";
import { moveFocus } from "../../ui/focus.js";
import { h } from "../../ui/render.js";
import { boardField } from "../shared/dice.js";
import { listField, newNotes } from "../shared/list.js";

/** @typedef {import("../../backend/room.js").Room} Room */
/** @typedef {import("../../ui/question.js").Question<Value[]>} Reading what the game made of a text, a line at a time */

/**
 * @typedef {object} Material
 * @property {"list" | "board"} name
 * @property {View} field
 * @property {[string, (text: string) => Promise<Value[]>]} use a button's label, and what gives the room the text
 * @property {[string, () => unknown]} drop a button's label, and what takes it from the room again
 * @property {string} held what the room has, or nothing
 */

/**
 * A field whose text is given to the room, with what the game made of it.
 * @param {Reading} reading
 * @param {Material} material
 * @returns {View}
 */
function materialForm(reading, { name, field, use: [useLabel, use], drop: [dropLabel, drop], held }) {
  const id = `lesson-${name}`;
  const text = drafts.lesson.get(name);
  const give = () => (text.trim() ? reading.ask(use(text)) : moveFocus(`#${id}`));
  const takeBack = () => {
    reading.forget();
    moveFocus(`#${id}`);
    return drop();
  };
  const lines = reading.answer?.map((line) =>
    h("li.note", {}, typeof line === "string" ? line : capitalised(say(line))),
  );
  const notes = h("ul.slot", {}, lines, reading.failure && h("li.fault", {}, explain(reading.failure)));
  return h(
    "div.field",
    {},
    field,
    h("div.actions", {}, button(useLabel, give, ".small"), held && button(dropLabel, takeBack, ".small")),
    h("div", { role: "status" }, held && h("p.held", {}, held), notes),
  );
}

/**
 * How far a room has come through its spelling list.
 * @param {SpellingState} spelling
 * @returns {string}
 */
function progressOf({ words, left }) {
  if (left === words) return t("lesson.list_held", { count: words });
  if (left === 0) return t("lesson.list_again");
  return t("lesson.list_left", { count: left });
}

/**
 * The field for a spelling list.
 * @param {Room} room
 * @param {Reading} reading
 * @param {import("../shared/list.js").ListField} field
 * @returns {View}
 */
export function spellingForm(room, reading, field) {
  const draft = drafts.lesson.all();
  /** @type {(list: string) => Promise<Value[]>} */
  const use = async (list) => {
    const proposal = await field.settled();
    if (!proposal) return [];
    const { words, note_phrases } = await backend.tool("spelling", {
      list,
      corrections: draft.corrections,
      settings: { ...room.settings, board: null },
    });
    room.send({ type: "spelling", words });
    return [words.join(", "), ...newNotes(note_phrases)];
  };
  return materialForm(reading, {
    name: "list",
    field: listField(field, {
      id: "lesson-list",
      about: t("lesson.list_about"),
      draft,
      language: room.settings.language ?? options.language,
      change: (changes) => drafts.lesson.set(changes),
      changeLanguage: (language) => room.changeSettings({ language }),
    }),
    use: [t("lesson.use_list"), use],
    drop: [t("lesson.drop_list"), () => room.send({ type: "spelling", words: [] })],
    held: room.state.spelling ? progressOf(room.state.spelling) : "",
  });
}

/**
 * The field for the next round's board.
 * @param {Room} room
 * @param {Reading} reading
 * @param {import("../shared/dice.js").DiceField} field
 * @returns {View}
 */
export function boardForm(room, reading, field) {
  /** @type {(typed: string) => Promise<Value[]>} */
  const use = async (typed) => {
    const { board, words } = await backend.tool("solve", {
      board: typed,
      settings: { ...room.settings, board: null },
    });
    await room.changeSettings({ board });
    return [t("common.word_count", { count: words.length })];
  };
  const { board } = room.state.settings;
  return materialForm(reading, {
    name: "board",
    field: boardField(field, {
      board: drafts.lesson.get("board"),
      settings: { ...room.settings, board: null },
      change: (board) => drafts.lesson.set({ board }),
      named: ["lesson-board", t("lesson.board")],
    }),
    use: [t("lesson.use_board"), use],
    drop: [t("lesson.drop_board"), () => room.changeSettings({ board: null })],
    held: board ? t("lesson.board_held", { board }) : "",
  });
}
