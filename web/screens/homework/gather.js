// The teacher's screen of some homework: its link, and the table that the hand-ins are gathered into.

import { backend } from "../../backend/backend.js";
import { WORK_ROUTE, go } from "../../base/address.js";
import { asFailure } from "../../base/failure.js";
import { addHandIn, handInsOf, removeHandIn, removeHomework } from "../../store/classwork.js";
import { assignments } from "../../store/tables.js";
import { explain, grouped, locale, t } from "../../text/translate.js";
import { button, card, confirmed, header, link, note } from "../../ui/controls.js";
import { AS_TYPED, textField } from "../../ui/fields.js";
import { bringIntoView } from "../../ui/focus.js";
import { h } from "../../ui/render.js";
import { saveRows } from "../shared/tables.js";
import { titleOf } from "./assign.js";
import { dataIn, newQrCode, passing } from "./passing.js";

/**
 * @typedef {object} Gathering
 * @property {number} id
 * @property {import("./passing.js").QrCode} code
 * @property {string} pasted
 * @property {string[]} news what came of the latest links
 */

/**
 * The homework here that a hand-in is for, if there is any.
 * @param {HandIn} handIn
 * @returns {KeptHomework | undefined}
 */
export function homeworkOf({ homework, words }) {
  const kept = assignments.get(String(homework));
  return kept?.words.join("\n") === words.join("\n") ? kept : undefined;
}

/**
 * Adds a hand-in to its table, and says what came of that.
 * @param {HandIn} handIn
 * @returns {string}
 */
export function gather(handIn) {
  const { name, homework, words } = handIn;
  const { before, now } = addHandIn(handIn);
  const values = { name, found: now, before, count: words.length };
  if (before !== undefined) return t(before === now ? "homework.nothing_new" : "homework.again", values);
  const namesakes = handInsOf(homework).filter((other) => other.name.toLowerCase() === name.toLowerCase());
  const twin = handInsOf(homework).find(
    (other) => other.pupil === handIn.pupil && !namesakes.some(({ name }) => name === other.name),
  );
  if (twin) return t("homework.same_work", { ...values, other: twin.name });
  return t(namesakes.length > 1 ? "homework.same_name" : "homework.added", values);
}

/**
 * Takes in one pasted link, and says what came of it and whether it is done with.
 * @param {number} id of the homework that shows
 * @param {string} data
 * @returns {Promise<[news: string, isTaken: boolean]>}
 */
async function takeIn(id, data) {
  try {
    const opened = await backend.tool("link", { data });
    if (opened.kind === "homework") return [t("homework.not_a_hand_in"), false];
    if (homeworkOf(opened)?.id === id) return [gather(opened), true];
    return [t("homework.other_list", { name: opened.name, title: titleOf(opened) }), false];
  } catch (thrown) {
    return [explain(asFailure(thrown)), false];
  }
}

/**
 * Takes in the pasted links. If any cannot be taken, the text stays.
 * @param {Gathering} state
 */
async function takeInPasted(state) {
  const { pasted } = state;
  const outcomes = [];
  for (const data of dataIn(pasted)) outcomes.push(await takeIn(state.id, data));
  state.news = outcomes.length > 0 ? outcomes.map(([news]) => news) : [t("homework.no_link")];
  if (outcomes.length > 0 && outcomes.every(([, isTaken]) => isTaken) && state.pasted === pasted) state.pasted = "";
}

/**
 * Has the browser save the table. A word that was found is a 1, and any other a 0.
 * @param {KeptHomework} homework
 * @param {KeptHandIn[]} pupils
 * @returns {Promise<void>}
 */
function save(homework, pupils) {
  const { words } = homework;
  const rows = pupils.map(({ name, found }) => [
    name,
    found.length,
    ...words.map((_, place) => Number(found.includes(place))),
  ]);
  const name = titleOf(homework).replace(/[^\p{L}\p{N}]+/gu, "-");
  return saveRows(name, [[t("referee.name"), t("homework.found"), ...words], ...rows]);
}

/**
 * The table of pupils by words, with how many found each word at its foot.
 * @param {KeptHomework} homework
 * @param {KeptHandIn[]} pupils
 * @returns {View}
 */
function table({ words }, pupils) {
  const headings = [t("referee.name"), t("homework.found"), ...words].map((text, at) =>
    h("th", { scope: "col", lang: at > 1 && "" }, text),
  );
  /** @type {(pupil: KeptHandIn) => View} */
  const row = (pupil) => {
    const { name, found } = pupil;
    const remove = confirmed(t("referee.remove_question", { name }), () => removeHandIn(pupil));
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, h("bdi", {}, name)),
      h("td", {}, grouped(found.length)),
      words.map((_, place) => h("td", { "data-found": found.includes(place) }, found.includes(place) ? "✓" : "–")),
      h("td", {}, button("✕", remove, ".quiet.small", { "aria-label": t("common.remove", { name }) })),
    );
  };
  const counts = words.map((_, place) =>
    h("td", {}, grouped(pupils.filter(({ found }) => found.includes(place)).length)),
  );
  return h(
    "div.marks",
    { tabindex: 0, role: "group", "aria-label": t("homework.hand_ins") },
    h(
      "table",
      {},
      h("thead", {}, h("tr", {}, headings)),
      h("tbody", {}, pupils.map(row)),
      h("tfoot", {}, h("tr", {}, h("th", { scope: "row", colspan: 2 }, t("homework.found_by")), counts)),
    ),
  );
}

/**
 * The card that gathers the hand-ins.
 * @param {Gathering} state
 * @param {KeptHomework} homework
 * @param {KeptHandIn[]} pupils
 * @returns {View}
 */
function handInsCard(state, homework, pupils) {
  const about = t("homework.paste_about");
  return card(
    t("homework.hand_in_count", { count: pupils.length }),
    pupils.length > 0 && [
      table(homework, pupils),
      button(t("homework.save"), () => save(homework, pupils), ".primary.wraps"),
    ],
    textField("hand-ins", t("homework.paste"), state.pasted, (text) => (state.pasted = text), {
      ...AS_TYPED,
      rows: 2,
      about,
    }),
    button(t("homework.add"), () => takeInPasted(state), ".wraps"),
  );
}

/** @type {PageScreen<Gathering>} The screen before may leave it some lines of news. */
export const gathering = {
  start: ({ query, memo }) => ({
    id: Number(query.get("id")),
    code: newQrCode(),
    pasted: "",
    news: memo ? memo.split("\n") : [],
  }),

  view(state) {
    const homework = assignments.get(String(state.id));
    const all = link(t("homework.all"), "/homework", ".button.quiet");
    if (!homework)
      return h("div.screen.narrow", {}, header(t("homework.title")), h("p.card", {}, t("homework.gone")), all);
    const pupils = handInsOf(state.id).sort((one, other) =>
      one.name.localeCompare(other.name, locale, { numeric: true }),
    );
    const remove = confirmed(t("homework.delete_question"), () => {
      removeHomework(state.id);
      go("/homework", true);
    });
    const news =
      state.news.length > 0 &&
      h(
        "ul.remarks",
        { key: state.news.join(), made: bringIntoView },
        state.news.map((line) => h("li", {}, line)),
      );
    const { data } = homework;
    const giving =
      data &&
      card(
        t("homework.give"),
        note(t("homework.give_about")),
        passing(state.code, data),
        link(t("homework.try"), WORK_ROUTE + data, ".button.quiet"),
      );
    return h(
      "div.screen.tool.gathering",
      {},
      header(titleOf(homework)),
      h("div.slot", { role: "status" }, news),
      pupils.length === 0 && giving,
      handInsCard(state, homework, pupils),
      pupils.length > 0 && giving,
      note(t("homework.is_practice")),
      h("div.actions", {}, all, button(t("homework.delete"), remove, ".quiet")),
    );
  },
};
