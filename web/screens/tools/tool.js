// What the solver, the referee and the sheets share.

import { backend, languageOf, options, rulesOf, usualSettings } from "../../backend/backend.js";
import { Failure } from "../../base/failure.js";
import { languageName } from "../../text/languages.js";
import { capitalised, inARow, say, t } from "../../text/translate.js";
import { note } from "../../ui/controls.js";
import { fileButton } from "../../ui/exchange.js";
import { AS_TYPED, choiceField, languageField, textField } from "../../ui/fields.js";
import { problem } from "../../ui/question.js";
import { h } from "../../ui/render.js";
import { rulesChoices, settingsCard } from "../shared/settings.js";

/** A byte takes up to four characters in a request, and a request holds 256 KiB. */
const LARGEST_FILE = 60 << 10;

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
 * The field for a board's letters.
 * @param {string} board
 * @param {(board: string) => void} change
 * @returns {View}
 */
export function boardField(board, change) {
  const about = t("tool.board_about");
  return textField("board", t("tool.board"), board, change, { ...AS_TYPED, class: "letters", rows: 4, about });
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
 * @returns {Promise<FileText & {name: string}>}
 */
async function textOf(file, settings) {
  const unreadable = new Failure({ key: "tool.unreadable" });
  if (file.size > LARGEST_FILE) throw unreadable;
  const bytes = [...new Uint8Array(await file.arrayBuffer())];
  const read = await backend.tool("text", { bytes, settings }).catch((failure) => {
    throw ["bad_request", "too_large"].includes(failure.refused?.cause) ? unreadable : failure;
  });
  return { ...read, name: file.name };
}

/**
 * The button that opens a file into a field, and what there is to say of that file.
 * @param {Opened} opened
 * @param {Settings} settings
 * @param {(text: string) => void} take
 * @returns {View}
 */
export function fileOpener(opened, settings, take) {
  /** @type {(file: File) => Promise<void>} */
  const open = async (file) => {
    const read = await opened.ask(textOf(file, toolSettings(settings)));
    if (read) take(read.text);
  };
  const { name, note_phrases = [] } = opened.answer ?? {};
  const notes = note_phrases.map((reason) => note(h("bdi", {}, name), " ", say({ key: "sentence", reason })));
  const opener = fileButton(t("tool.open"), ".csv,.tsv,.txt", open, ".small");
  return h("div.field.opener", {}, opener, problem(opened), h("div.slot", { role: "status" }, notes));
}
