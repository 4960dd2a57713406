// Which language the page is in, which the boards are in, and what languages are called.

import { stored } from "./storage.js";
import { PAGE_LANGUAGES, locale } from "./translate.js";

/**
 * The browser's languages, the most wanted first.
 * @returns {string[]}
 */
function browserLanguages() {
  return navigator.languages.map((tag) => tag.split("-")[0]);
}

/**
 * The language for the page's own words: the player's choice, or the browser's, or English.
 * @returns {string}
 */
export function wantedPageLanguage() {
  return [stored().pageLanguage, ...browserLanguages()].find((code) => code && PAGE_LANGUAGES.includes(code)) ?? "en";
}

/**
 * The remembered settings, with the language for boards: the player's choice, or the one that the server was started
 * with, or the browser's.
 * @param {Options} options
 * @returns {Settings & {language: string}}
 */
export function usualSettings({ language, languages, language_is_set }) {
  const { settings } = stored();
  const wanted = [settings.language, ...(language_is_set ? [] : browserLanguages())];
  return { ...settings, language: wanted.find((one) => languages.some(({ code }) => code === one)) ?? language };
}

/**
 * What a language is called, if the browser knows.
 * @param {string} code
 * @param {string} tag of the locale that names it, if not the page's
 * @returns {string | undefined}
 */
export function languageName(code, tag = locale) {
  try {
    const name = new Intl.DisplayNames([tag, locale], { type: "language", fallback: "none" }).of(code);
    return name?.replace(/^./, (first) => first.toLocaleUpperCase(tag));
  } catch {
    // A link or an imported file can hold any text as a code.
    return undefined;
  }
}

/**
 * Languages to choose from. Each has its own name for itself, so that it can be found from any other.
 * @param {{code: string, name?: string}[]} languages
 * @returns {[code: string, name: string][]}
 */
export function byOwnName(languages) {
  /** @type {[string, string][]} */
  const named = languages.map(({ code, name }) => [code, languageName(code, code) ?? name ?? code]);
  return named.sort(([, one], [, other]) => one.localeCompare(other, "en"));
}
