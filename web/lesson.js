// The host's own material for the next rounds: a spelling list, or a board.

import { backend } from "./backend.js";
import { button, el, fill, refresh } from "./dom.js";
import { readKey, writeKey } from "./storage.js";
import { t, translated } from "./translate.js";

/** Holds what was last typed, as `{list, board}`, for any room. */
const KEY = "boggle.lesson.1";

/**
 * @typedef {object} Material
 * @property {"list" | "board"} name
 * @property {string} label of the field
 * @property {string} about what to type
 * @property {[string, (text: string) => Promise<string[]>]} use a button's label, and what gives the room the text
 * @property {[string, () => void]} drop a button's label, and what takes it from the room again
 * @property {(state: State) => string} status what the room has, or nothing
 */

/**
 * A field whose text is given to the room, with what the game made of it.
 * @param {Material} material
 * @returns {import("./host.js").Control}
 */
function materialForm({ name, label, about, use: [useLabel, use], drop: [dropLabel, drop], status }) {
  const id = `lesson-${name}`;
  const held = el("p.held.slot");
  const notes = el("ul.slot");
  const actions = el("div.actions");
  const oninput = () => writeKey(KEY, { ...readKey(KEY), [name]: field.value });
  // A browser would reveal only the caret, and might leave that under the buttons at the foot.
  const onfocus = () => field.scrollIntoView({ block: "nearest" });
  const attributes = { id, rows: 4, spellcheck: "false", autocapitalize: "off", "aria-describedby": `${id}-about` };
  const field = /** @type {HTMLTextAreaElement} */ (el("textarea", { ...attributes, oninput, onfocus }));
  field.value = String(/** @type {Record<string, unknown> | undefined} */ (readKey(KEY))?.[name] ?? "");

  const give = async () => {
    if (!field.value.trim()) return field.focus();
    try {
      fill(notes, ...(await use(field.value)).map((note) => el("li.note", {}, note)));
    } catch (error) {
      fill(notes, el("li.fault", {}, translated(/** @type {Error} */ (error).message)));
    }
  };
  const takeBack = () => {
    drop();
    fill(notes);
    field.focus();
  };
  const giver = button(useLabel, give, ".small");
  const taker = button(dropLabel, takeBack, ".small");
  return {
    element: el(
      "div.field",
      {},
      el("label", { for: id }, el("span", {}, label)),
      field,
      el("small", { id: `${id}-about` }, about),
      actions,
      el("div", { role: "status" }, held, notes),
    ),
    draw(state) {
      const line = status(state);
      if (line !== held.textContent) held.textContent = line;
      refresh(actions, giver, !!line && taker);
    },
  };
}

/**
 * The field for a spelling list.
 * @param {() => State} now
 * @param {import("./link.js").Link} link
 * @returns {import("./host.js").Control}
 */
export function spellingForm(now, link) {
  /** @type {(list: string) => Promise<string[]>} */
  const use = async (list) => {
    const { words, notes } = await backend().tool("spelling", { list, settings: { ...now().settings, board: null } });
    link.send({ type: "spelling", words });
    return [words.join(", "), ...notes.map(translated)];
  };
  /** @type {(list: SpellingState) => string} */
  const progress = ({ words, left }) => {
    if (left === words) return t("The next boards hold your {count} words.", { count: words });
    if (left === 0) return t("Every word has been on a board. The list now starts again.");
    return t("{count} words have not yet been on a board.", { count: left });
  };
  return materialForm({
    name: "list",
    label: t("Spelling list"),
    about: t("Paste it as you keep it. A long list takes several rounds."),
    use: [t("Use this list"), use],
    drop: [t("Drop the list"), () => link.send({ type: "spelling", words: [] })],
    status: ({ spelling }) => (spelling ? progress(spelling) : ""),
  });
}

/**
 * The field for the next round's board.
 * @param {() => State} now
 * @param {import("./link.js").Link} link
 * @returns {import("./host.js").Control}
 */
export function boardForm(now, link) {
  /** @type {(board: string | null) => void} */
  const set = (board) => link.send({ type: "settings", settings: { ...now().settings, board } });
  /** @type {(typed: string) => Promise<string[]>} */
  const use = async (typed) => {
    const settings = { ...now().settings, board: null };
    const { board, words, notes } = await backend().tool("solve", { board: typed, settings });
    set(board);
    return [t("{count} words", { count: words.length }), ...notes.map(translated)];
  };
  return materialForm({
    name: "board",
    label: t("Your own board"),
    about: t("Type each row on its own line."),
    use: [t("Use this board"), use],
    drop: [t("Drop the board"), () => set(null)],
    status: ({ settings: { board } }) => (board ? t("The next round is played on {board}.", { board }) : ""),
  });
}
