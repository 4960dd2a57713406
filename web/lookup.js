// The ruling on any string, with its meanings.

import { backend } from "./backend.js";
import { anchor, el, fill, header } from "./dom.js";
import { AS_TYPED, languageField } from "./fields.js";
import { unfinished } from "./history.js";
import { usualSettings } from "./language.js";
import { rulesOf } from "./settings.js";
import { keepsClean } from "./storage.js";
import { t, translated } from "./translate.js";

/** @typedef {{language: string, clean: boolean, min_length?: number, hasMeanings?: boolean}} Terms what a word is judged by */

/**
 * The terms of a round with some settings.
 * @param {Settings} settings
 * @param {Options} options
 * @returns {Terms}
 */
export function termsOf(settings, options) {
  const language = settings.language ?? options.language;
  return {
    language,
    hasMeanings: options.languages.some(({ code, has_meanings }) => code === language && has_meanings),
    clean: options.always_clean || keepsClean() || (settings.clean ?? true),
    min_length: settings.min_length ?? rulesOf(settings, options).min_length,
  };
}

/**
 * Asks about a word. The element says that it is loading, and then holds the answer.
 * @param {string} word
 * @param {Terms} terms
 * @param {boolean} isBrief whether to leave out that a word counts, if there are meanings to show
 * @returns {HTMLElement}
 */
export function explanation(word, { language, clean, min_length }, isBrief = false) {
  const element = el("div.explanation", {}, el("p.note.loading", {}, t("Loading the dictionary…")));
  backend()
    .define({ word, language, clean, min_length })
    .then(
      ({ counts, ruling, meanings, meanings_failed }) =>
        fill(
          element,
          !(isBrief && counts && meanings.length > 0) &&
            el("p.ruling", { "data-counts": counts }, `${translated(ruling)}.`),
          ...meanings.map((meaning) => el("p", { lang: language }, meaning)),
          meanings_failed && el("p.note", {}, t("The meanings did not load. Check the connection, and try again.")),
        ),
      (error) => fill(element, el("p", {}, translated(error.message))),
    );
  return element;
}

/**
 * A field for a word, and the answer under it. Nothing is asked until the player does.
 * @param {Terms} terms
 * @param {string} typed what the field starts with
 * @returns {HTMLElement}
 */
export function lookUpForm(terms, typed = "") {
  const input = /** @type {HTMLInputElement} */ (
    el("input", {
      "aria-label": t("Word to look up"),
      placeholder: t("Word to look up"),
      lang: terms.language,
      value: typed,
      maxlength: 64,
      ...AS_TYPED,
      enterkeyhint: "search",
    })
  );
  const answer = el("div.answer", { role: "status" });
  /** @type {(event: SubmitEvent) => void} */
  const onsubmit = (event) => {
    event.preventDefault();
    const word = input.value.trim();
    fill(answer, word && el("h2", { lang: terms.language }, word), word && explanation(word, terms));
    input.select();
  };
  const submit = el("button.button.primary", {}, t("Look up"));
  return el("div.look-up", {}, el("form.row", { onsubmit }, input, submit), answer);
}

/**
 * What stands in for a screen that would give words away, while a round is in play.
 * @returns {HTMLElement | undefined}
 */
export function closedInPlay() {
  const open = unfinished();
  if (!open) return;
  const back = anchor(t("Go on with your round"), `/r/${open.code}`, ".primary");
  return el("section.card", {}, el("p", {}, t("You can look words up once your round is over.")), back);
}

/**
 * The screen that looks words up by the player's settings. It waits while a round is in play.
 * @param {Options} options
 * @returns {HTMLElement}
 */
export function lookUp(options) {
  const terms = termsOf(usualSettings(options), options);
  let form = lookUpForm(terms);
  const language = languageField(terms.language, options, (language) => {
    const next = lookUpForm({ ...terms, language }, form.querySelector("input")?.value);
    form.replaceWith(next);
    form = next;
  });
  const card = closedInPlay() ?? el("section.card", {}, language, form);
  return el("div.screen.narrow", {}, header(t("Look up a word")), card);
}
