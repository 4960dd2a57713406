// What the solver, the referee, the sheets and the homework share.

import { backend, languageOf, options, rulesOf, usualSettings } from "../../backend/backend.js";
import { Failure } from "../../base/failure.js";
import { languageName } from "../../text/languages.js";
import { capitalised, inARow, say, t } from "../../text/translate.js";
import { note } from "../../ui/controls.js";
import { fileButton } from "../../ui/exchange.js";
import { choiceField, languageField, textField } from "../../ui/fields.js";
import { problem } from "../../ui/question.js";
import { h } from "../../ui/render.js";
import { listField } from "../shared/list.js";
import { rulesChoices, settingsCard } from "../shared/settings.js";

/** The largest file whose text goes into a field. */
const LARGEST_FILE = 60 << 10;
/** The largest word list, which is the most that the game reads for a page. */
const LARGEST_WORD_LIST = 4 << 20;

/** @typedef {import("../../ui/question.js").Question<FileText & {name: string}>} Opened the file that was opened last */

/**
 * The settings of a request. What was not chosen in the tool follows the first page.
 * @param {Settings} chosen
 * @returns {Settings & {language: string}}
 */
export function toolSettings(chosen) {
  const { language, clean } = usualSettings();
  return { ...chosen, clean, language: chosen.language ?? language };
}

/**
 * The settings that few people change, folded away under a line that names the rules and the language.
 * @param {Settings} chosen
 * @param {(settings: Settings) => unknown} change
 * @param {Child} more further fields
 * @returns {View}
 */
export function toolSettingsCard(chosen, change, more = null) {
  const { language } = toolSettings(chosen);
  const rules = rulesOf(chosen);
  const fields = [
    languageField("language", t("settings.language"), language, options.languages, (language) =>
      change({ ...chosen, language }),
    ),
    choiceField("rules", t("settings.rules"), rules.name, rulesChoices(), (rules) => change({ ...chosen, rules })),
  ];
  const facts = [
    say(rules.title),
    languageName(language),
    languageOf(language)?.screened === false && t("settings.rude_unscreened"),
  ];
  return settingsCard(inARow(facts), h("div.fields", {}, fields, more));
}

/**
 * What the game says about how it read the input, if anything.
 * @param {Phrase[]} notes
 * @returns {Child}
 */
export function notesCard(notes) {
  const items = notes.map((note) => h("li", {}, capitalised(say(note))));
  return notes.length > 0 && h("section.card.notes", {}, h("h2", {}, t("tool.notes")), h("ul", {}, items));
}

/**
 * The text of a file, however it was saved.
 * @param {File} file
 * @param {Settings} settings whose language helps to tell one code page from another
 * @param {boolean} isList whether it is a spelling list, whose letters must be those of that language
 * @returns {Promise<FileText & {name: string}>}
 */
async function textOf(file, settings, isList) {
  const unreadable = new Failure({ key: "tool.unreadable" });
  const bytes = [...new Uint8Array(await file.arrayBuffer())];
  const read = await backend.tool("text", { bytes, settings, is_list: isList }).catch((failure) => {
    const reason = failure.said?.reason;
    if (["other_format", "garbled_text"].includes(reason?.key))
      throw new Failure({ key: "tool.of_file", name: file.name, reason });
    throw ["bad_request", "too_large"].includes(failure.refused?.cause) ? unreadable : failure;
  });
  return { ...read, name: file.name };
}

/**
 * A button that opens a file, and what there is to say of that file.
 * @param {string} label
 * @param {Opened} opened
 * @param {(file: File) => Promise<FileText & {name: string}>} read
 * @param {(text: string) => void} take
 * @returns {View}
 */
function opener(label, opened, read, take) {
  /** @type {(file: File) => Promise<void>} */
  const open = async (file) => {
    const answer = await opened.ask(read(file));
    if (answer) take(answer.text);
  };
  const { name, note_phrases = [] } = opened.answer ?? {};
  const notes = note_phrases.map((reason) => note(h("bdi", {}, name), " ", say({ key: "sentence", reason })));
  const picker = fileButton(label, ".csv,.tsv,.txt", open, ".small");
  return h("div.field.opener", {}, picker, problem(opened), h("div.slot", { role: "status" }, notes));
}

/**
 * The same for a file whose text goes into a field.
 * @param {Opened} opened
 * @param {Settings} settings
 * @param {(text: string) => void} take
 * @param {boolean} isList
 * @returns {View}
 */
export function fileOpener(opened, settings, take, isList = false) {
  /** @type {(file: File) => Promise<FileText & {name: string}>} */
  const read = async (file) => {
    if (file.size > LARGEST_FILE) throw new Failure({ key: "tool.unreadable" });
    return textOf(file, toolSettings(settings), isList);
  };
  return opener(t("tool.open"), opened, read, take);
}

/**
 * The same for a whole word list.
 * @param {Opened} opened
 * @param {Settings} settings
 * @param {() => void} changed
 * @returns {View}
 */
export function wordListOpener(opened, settings, changed) {
  /** @type {(file: File) => Promise<FileText & {name: string}>} */
  const read = async (file) => {
    changed();
    if (file.size > LARGEST_WORD_LIST) throw new Failure({ key: "grade.large_list", limit: LARGEST_WORD_LIST >> 20 });
    return textOf(file, toolSettings(settings), true);
  };
  return opener(t("grade.open_list"), opened, read, changed);
}

/**
 * The fields for a spelling list and its title. A list's own title holds, so then there is no field for another.
 * @param {{list: import("../shared/list.js").ListField, opened: Opened}} state
 * @param {ListDraft & {settings: Settings, title: string}} form
 * @param {(changes: Partial<ListDraft & {settings: Settings, title: string}>) => unknown} change
 * @param {string} about
 * @returns {Child}
 */
export function listFields({ list, opened }, form, change, about) {
  const field = listField(list, {
    id: "list",
    about,
    draft: form,
    language: toolSettings(form.settings).language,
    change(changes) {
      opened.forget();
      change(changes);
    },
    changeLanguage: (language) => change({ settings: { ...form.settings, language } }),
    opener: fileOpener(opened, form.settings, (list) => change({ list, corrections: {} }), true),
  });
  const title = textField("title", t("sheets.heading"), form.title, (title) => change({ title }), {
    maxlength: 100,
    autocomplete: "off",
  });
  return [field, !list.proposal.answer?.title && title];
}
