// The languages that the page can be shown in, and what languages are called.

import { Failure } from "../base/failure.js";
import { download, jsonIn } from "../base/network.js";
import { capitalised, nameOfLanguage, useCatalogue } from "./translate.js";

/** One for each catalogue in this folder. Building the page lists them. */
export const PAGE_LANGUAGES = String(document.documentElement.dataset.languages).split(" ");

/**
 * The browser's languages, the most wanted first.
 * @returns {string[]}
 */
export function browserLanguages() {
  return navigator.languages.map((tag) => tag.split("-")[0]);
}

/**
 * Where a catalogue is.
 * @param {string} code
 * @returns {URL}
 */
export function catalogueAddress(code) {
  return new URL(`${code}.json`, import.meta.url);
}

/** @type {(string | null)[]} The languages that were last asked for. */
let lastWanted = [];

/**
 * Puts the page into the first of some languages whose catalogue can be had, or fails.
 * @param {(string | null)[]} wanted
 * @returns {Promise<boolean>} false if a later wish has overtaken this one
 */
export async function translateInto(wanted) {
  lastWanted = wanted;
  for (const code of new Set(wanted)) {
    if (!code || !PAGE_LANGUAGES.includes(code)) continue;
    const response = await download(catalogueAddress(code));
    const catalogue = response?.status === 200 && (await jsonIn(response.body));
    if (wanted !== lastWanted) return false;
    if (!catalogue) continue;
    useCatalogue(catalogue, navigator.languages.find((tag) => tag.split("-")[0] === code) ?? code);
    document.documentElement.lang = code;
    return true;
  }
  throw new Failure({ key: "error.no_catalogue" });
}

/**
 * What a language is called, standing by itself.
 * @param {string} code
 * @returns {string}
 */
export function languageName(code) {
  return capitalised(nameOfLanguage(code) ?? code);
}

/** @type {Map<string, string | undefined>} What each language calls itself. `Intl` is slow to ask. */
const ownNames = new Map();

/**
 * Languages to choose from. Each has its own name for itself, so that it can be found from any other.
 * @param {{code: string, name?: string}[]} languages
 * @returns {[code: string, name: string][]}
 */
export function byOwnName(languages) {
  for (const { code } of languages) if (!ownNames.has(code)) ownNames.set(code, nameOfLanguage(code, code));
  /** @type {[string, string][]} */
  const named = languages.map(({ code, name }) => [code, capitalised(ownNames.get(code) ?? name ?? code)]);
  return named.sort(([, one], [, other]) => one.localeCompare(other, "en"));
}
