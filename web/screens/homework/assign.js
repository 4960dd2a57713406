// The first screen of homework: the form that sets it, and what has been set or begun in this browser.

import { backend } from "../../backend/backend.js";
import { keepTools } from "../../backend/offline.js";
import { WORK_ROUTE, go } from "../../base/address.js";
import { Failure } from "../../base/failure.js";
import { handInsOf } from "../../store/classwork.js";
import { assignments, drafts, practices } from "../../store/tables.js";
import { capitalised, inARow, locale, say, t } from "../../text/translate.js";
import { button, card, header, link, note } from "../../ui/controls.js";
import { choiceField } from "../../ui/fields.js";
import { moveFocus } from "../../ui/focus.js";
import { Question, problem } from "../../ui/question.js";
import { h } from "../../ui/render.js";
import { ListField, newNotes } from "../shared/list.js";
import { earlyReaderFields } from "../shared/settings.js";
import { listFields, toolSettings, toolSettingsCard } from "../tools/tool.js";

const kept = drafts.assign;

/** @typedef {{list: ListField, opened: import("../tools/tool.js").Opened, made: Question<void>}} Assigning */

/**
 * What some homework is called.
 * @param {{title: string}} homework
 * @returns {string}
 */
export function titleOf({ title }) {
  return title || t("homework.title");
}

/**
 * The route of the teacher's table of some homework.
 * @param {number} id
 * @returns {string}
 */
export function tableRoute(id) {
  return `/homework?id=${id}`;
}

/**
 * Sets the homework of the form, and goes to its link.
 * @param {Assigning} state
 */
async function assign({ list: field }) {
  const { list, corrections, title, help, isLowerCase, isLargePrint, settings } = kept.all();
  if (!list.trim()) return moveFocus("#list");
  if (!(await field.settled())) return;
  const print = { lower_case: isLowerCase, large_print: isLargePrint };
  const made = await backend.tool("homework", {
    list,
    corrections,
    title,
    help,
    ...print,
    settings: toolSettings(settings),
  });
  if (made.meanings_failed) throw new Failure({ key: "words.no_meanings" });
  // The next list is another, and must not go out under this title.
  kept.set({ title: "" });
  assignments.set({
    [made.id]: { id: made.id, title: made.title, words: made.words, data: made.data, at: Date.now() },
  });
  go(
    tableRoute(made.id),
    false,
    newNotes(made.note_phrases)
      .map((note) => capitalised(say(note)))
      .join("\n"),
  );
}

/**
 * A card of links to some homework, the latest first.
 * @template {{title: string, at: number}} Work
 * @param {string} heading
 * @param {Work[]} all
 * @param {(work: Work) => [route: string, fact: string]} describe
 * @returns {Child}
 */
function linksCard(heading, all, describe) {
  const rows = all
    .sort((one, other) => other.at - one.at)
    .map((work) => {
      const [route, fact] = describe(work);
      const date = new Date(work.at).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
      return h("li", {}, link(titleOf(work), route), h("small", {}, inARow([date, fact])));
    });
  return rows.length > 0 && card(heading, h("ul.works", {}, rows));
}

/** @type {PageScreen<Assigning>} */
export const assigning = {
  start() {
    keepTools();
    return { list: new ListField(), opened: new Question(), made: new Question() };
  },

  view(state) {
    const form = kept.all();
    /** @type {(changes: Partial<KeptAssignForm>) => void} */
    const change = (changes) => {
      kept.set(changes);
      state.made.forget();
    };
    /** @type {import("../../ui/fields.js").Choice<Help>[]} */
    const helps = [
      ["starts", t("homework.starts"), t("homework.starts_about")],
      ["bank", t("sheets.bank"), t("homework.bank_about")],
      ["clues", t("sheets.clues"), t("sheets.hints_about")],
      ["none", t("sheets.no_hints"), t("homework.no_help_about")],
    ];
    const own = linksCard(t("homework.yours"), practices.values(), ({ data, found }) => [
      WORK_ROUTE + data,
      t("common.word_count", { count: found.length }),
    ]);
    const set = linksCard(t("homework.set_here"), assignments.values(), ({ id }) => [
      tableRoute(id),
      t("homework.hand_in_count", { count: handInsOf(id).length }),
    ]);
    return h(
      "div.screen.tool",
      {},
      header(t("homework.title")),
      h(
        "div.stack.form",
        {},
        own,
        set,
        card(
          t("homework.set"),
          note(t("homework.about")),
          listFields(state, form, change, t("homework.list_about")),
          choiceField("help", t("sheets.hints"), form.help, helps, (help) => change({ help })),
          earlyReaderFields(form, change),
        ),
        toolSettingsCard(form.settings, (settings) => change({ settings })),
        problem(state.made),
        button(t("homework.make"), () => state.made.ask(assign(state)), ".primary"),
        note(t("homework.is_practice")),
      ),
    );
  },
};
