// The host's own material for the next rounds: a spelling list, or a board.

import { backend } from "../../backend/backend.js";
import { drafts } from "../../store/tables.js";
import { capitalised, explain, say, t } from "../../text/translate.js";
import { button } from "../../ui/controls.js";
import { textField } from "../../ui/fields.js";
import { moveFocus } from "../../ui/focus.js";
import { h } from "../../ui/render.js";

/** @typedef {import("../../backend/room.js").Room} Room */
/** @typedef {import("../../ui/question.js").Question<Value[]>} Reading what the game made of a text, a line at a time */

/**
 * @typedef {object} Material
 * @property {keyof KeptLesson} name
 * @property {string} label of the field
 * @property {string} about what to type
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
function materialForm(reading, { name, label, about, use: [useLabel, use], drop: [dropLabel, drop], held }) {
  const id = `lesson-${name}`;
  const text = drafts.lesson.get(name);
  const field = textField(id, label, text, (text) => drafts.lesson.set({ [name]: text }), {
    about,
    rows: 4,
    spellcheck: "false",
    autocapitalize: "off",
    // A browser would reveal only the caret, and might leave that under the buttons at the foot.
    onfocus: ({ target }) => target.scrollIntoView({ block: "nearest" }),
  });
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
 * @returns {View}
 */
export function spellingForm(room, reading) {
  /** @type {(list: string) => Promise<Value[]>} */
  const use = async (list) => {
    const { words, note_phrases } = await backend.tool("spelling", {
      list,
      settings: { ...room.settings, board: null },
    });
    room.send({ type: "spelling", words });
    return [words.join(", "), ...note_phrases];
  };
  return materialForm(reading, {
    name: "list",
    label: t("lesson.list"),
    about: t("lesson.list_about"),
    use: [t("lesson.use_list"), use],
    drop: [t("lesson.drop_list"), () => room.send({ type: "spelling", words: [] })],
    held: room.state.spelling ? progressOf(room.state.spelling) : "",
  });
}

/**
 * The field for the next round's board.
 * @param {Room} room
 * @param {Reading} reading
 * @returns {View}
 */
export function boardForm(room, reading) {
  /** @type {(typed: string) => Promise<Value[]>} */
  const use = async (typed) => {
    const { board, words, note_phrases } = await backend.tool("solve", {
      board: typed,
      settings: { ...room.settings, board: null },
    });
    await room.changeSettings({ board });
    return [t("common.word_count", { count: words.length }), ...note_phrases];
  };
  const { board } = room.state.settings;
  return materialForm(reading, {
    name: "board",
    label: t("lesson.board"),
    about: t("lesson.board_about"),
    use: [t("lesson.use_board"), use],
    drop: [t("lesson.drop_board"), () => room.changeSettings({ board: null })],
    held: board ? t("lesson.board_held", { board }) : "",
  });
}
