// The ruling on any string, with its meanings.

import { backend, options, rulesOf } from "../../backend/backend.js";
import { keepsClean } from "../../store/tables.js";
import { explain, say, t } from "../../text/translate.js";
import { form, note } from "../../ui/controls.js";
import { AS_TYPED, textBox } from "../../ui/fields.js";
import { Question } from "../../ui/question.js";
import { afterDraw, h } from "../../ui/render.js";

/**
 * The terms of a round with some settings.
 * @param {Settings} settings
 * @returns {Terms}
 */
export function termsOf(settings) {
  return {
    language: settings.language ?? options.language,
    clean: options.always_clean || keepsClean() || (settings.clean ?? true),
    min_length: settings.min_length ?? rulesOf(settings).min_length,
  };
}

/**
 * What is said of a word that has been asked about.
 * @param {Question<Defined>} definition
 * @param {string} language
 * @param {boolean} isBrief whether to leave out that a word counts, if there are meanings to show
 * @returns {View}
 */
export function explanation({ answer, failure, isWaiting }, language, isBrief = false) {
  if (failure) return h("div.explanation", {}, h("p", {}, explain(failure)));
  if (isWaiting || !answer) return h("div.explanation", {}, h("p.note.loading", {}, t("words.loading")));
  const { counts, phrase, meanings, meanings_failed } = answer;
  return h(
    "div.explanation",
    {},
    !(isBrief && counts && meanings.length > 0) &&
      h("p.ruling", { "data-counts": counts }, say({ key: "sentence", reason: phrase })),
    meanings.map((meaning) => h("p", { lang: language }, meaning)),
    meanings_failed && note(t("words.no_meanings")),
  );
}

/** The state of a form that looks words up. */
export class WordSearch {
  typed = "";
  /** The word that was last asked about. */
  word = "";
  /** @type {Question<Defined>} */
  definition = new Question();
}

/**
 * A field for a word, and the answer under it. Nothing is asked until the player does.
 * @param {WordSearch} search
 * @param {Terms} terms
 * @returns {View}
 */
export function searchForm(search, terms) {
  const { word } = search;
  const lookUp = () => {
    search.word = search.typed.trim();
    if (search.word) search.definition.ask(backend.define({ word: search.word, ...terms }));
    afterDraw(() => /** @type {HTMLInputElement | null} */ (document.querySelector(".look-up input"))?.select());
  };
  const label = t("words.word");
  const props = {
    ...AS_TYPED,
    "aria-label": label,
    placeholder: label,
    lang: terms.language,
    maxlength: 64,
    enterkeyhint: "search",
  };
  const box = textBox(search.typed, (typed) => (search.typed = typed), props);
  return h(
    "div.look-up",
    {},
    form(".row", lookUp, box, h("button.button.primary", {}, t("words.look_up"))),
    h(
      "div.answer",
      { role: "status" },
      word && [h("h2", { lang: terms.language }, word), explanation(search.definition, terms.language)],
    ),
  );
}
