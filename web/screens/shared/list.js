// The field for a spelling list: its text, how that is read, and the lists that are kept.

import { backend, languageOf } from "../../backend/backend.js";
import { lists } from "../../store/tables.js";
import { capitalised, inARow, locale, say, t } from "../../text/translate.js";
import { button, confirmed, form } from "../../ui/controls.js";
import { choiceField, textField } from "../../ui/fields.js";
import { bringIntoView, moveFocus } from "../../ui/focus.js";
import { notify } from "../../ui/notice.js";
import { Following } from "../../ui/question.js";
import { h } from "../../ui/render.js";
import { proposalView, stillHolding } from "./reading.js";

/**
 * @typedef {object} ListForm what a screen gives the field
 * @property {string} id
 * @property {string} about
 * @property {ListDraft} draft
 * @property {string} language
 * @property {(changes: Partial<ListDraft>) => unknown} change
 * @property {(language: string) => unknown} changeLanguage
 * @property {Child} [opener] goes below the text
 */

/** The state of the field. */
export class ListField {
  proposal = new Following((/** @type {SpellingRequest} */ request) => backend.tool("reading", request));
  /** @type {string | null} The name to keep the list under, once one is typed. */
  name = null;

  /**
   * The list as it is read, unless it cannot be or has an open question. That is then brought into view.
   * @returns {Promise<ListProposal | undefined>}
   */
  async settled() {
    const answer = await this.proposal.settled();
    if (answer && !answer.problem && !answer.reading.question) return answer;
    moveFocus(".reading :is(.question, .problem)");
    return undefined;
  }
}

/**
 * The choice of a kept list.
 * @param {ListField} field
 * @param {ListForm} form
 * @param {KeptList | undefined} current
 * @returns {Child}
 */
function keptChoice(field, { id, draft, change, changeLanguage }, current) {
  const all = lists.values().sort((one, other) => one.name.localeCompare(other.name, locale, { numeric: true }));
  /** @type {(name: string) => void} */
  const open = (name) => {
    if (!current && draft.list.trim() && !confirm(t("list.discard_question"))) return;
    const kept = all.find((list) => list.name === name);
    field.name = null;
    change({ list: kept?.list ?? "", corrections: kept?.corrections ?? {} });
    if (kept && languageOf(kept.language)) changeLanguage(kept.language);
  };
  /** @type {[string, string][]} */
  const choices = [["", t("list.new")], ...all.map(({ name }) => /** @type {[string, string]} */ ([name, name]))];
  return all.length > 0 && choiceField(`${id}-kept`, t("list.kept"), current?.name ?? "", choices, open);
}

/**
 * The name to keep a list under, or if it is kept, the way to delete it.
 * @param {ListField} field
 * @param {ListForm} form
 * @param {KeptList | undefined} current
 * @returns {View}
 */
function keeping(field, { id, draft: { list, corrections }, language }, current) {
  if (current && JSON.stringify([current.corrections, current.language]) === JSON.stringify([corrections, language])) {
    const remove = confirmed(t("list.delete_question", { name: current.name }), () =>
      lists.set({ [current.name]: undefined }),
    );
    return button(t("list.delete", { name: current.name }), remove, ".quiet.small");
  }
  const name = field.name ?? current?.name ?? field.proposal.answer?.title ?? "";
  const keep = () => {
    const kept = { name: name.trim(), list, corrections, language, at: Date.now() };
    if (!kept.name) return moveFocus(`#${id}-name`);
    const isTaken = lists.values().some((other) => other.name === kept.name && other.list !== list);
    if (isTaken && !confirm(t("list.replace_question", { name: kept.name }))) return;
    if (lists.set({ [kept.name]: kept })) notify(t("list.is_kept", { name: kept.name }));
    field.name = null;
  };
  const box = textField(`${id}-name`, t("list.name"), name, (name) => (field.name = name), {
    maxlength: 100,
    autocomplete: "off",
  });
  return form(".row.keeping", keep, box, h("button.button.small", {}, t("list.keep")));
}

/**
 * What a list comes to, with the offer of its language if it has a letter that this one lacks.
 * @param {ListProposal} proposal
 * @param {ListForm} form
 * @returns {Child}
 */
function summary({ words, reading, problem, note_phrases }, { changeLanguage }) {
  if (problem && !reading.question) return h("p.problem", { tabindex: -1 }, capitalised(say(problem)));
  const clues = reading.rows.filter(({ cells }) => cells.some(({ role }) => role === "clue")).length;
  const offers = note_phrases.flatMap((note) =>
    note.key === "foreign_letter" && languageOf(note.language.code) ? [note.language] : [],
  );
  return [
    h(
      "b.count",
      {},
      inARow([t("common.word_count", { count: words.length }), clues > 0 && t("list.clues", { count: clues })]),
    ),
    offers.map((language) =>
      button(t("list.use_language", { language }), () => changeLanguage(language.code), ".small.primary.wraps"),
    ),
  ];
}

/**
 * The whole field.
 * @param {ListField} field
 * @param {ListForm} form
 * @returns {View}
 */
export function listField(field, form) {
  const { id, about, draft, language, change } = form;
  const { list, corrections } = draft;
  const current = lists.values().find((kept) => kept.list === list);
  const request = list.trim() ? { list, corrections, settings: { language } } : null;
  /** @type {(typed: string) => unknown} */
  const type = (typed) => change({ list: typed, corrections: stillHolding(corrections, list, typed) });
  return h(
    "div.fields",
    {},
    keptChoice(field, form, current),
    textField(id, t("lesson.list"), list, type, { rows: 6, autocapitalize: "none", about, onfocus: reveal }),
    form.opener,
    proposalView(
      field.proposal,
      request,
      (corrections) => change({ corrections }),
      (answer) => summary(answer, form),
    ),
    request && keeping(field, form, current),
  );
}

/**
 * Brings all of a field into view. A browser would reveal only the caret, and might leave that under some buttons.
 * @param {{target: HTMLElement}} event
 */
export function reveal({ target }) {
  bringIntoView(target);
}

/**
 * Those of some notes that come of putting a list on boards. The field has shown the rest.
 * @param {Phrase[]} notes
 * @returns {Phrase[]}
 */
export function newNotes(notes) {
  return notes.filter(({ key }) => ["has_bare_q", "too_long_for_board", "fewer_on_page"].includes(key));
}
