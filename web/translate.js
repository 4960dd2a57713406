// Puts English text into the page's language, by the catalogue. What the catalogue lacks stays in English.

import { ARRIVING, OWN } from "./catalogue.js";

const ENTRIES = { ...OWN, ...ARRIVING };
const PLACEHOLDER = /\{(\w+)\}/;
/** @type {Record<string, string>} What a placeholder stands for in English that arrives. Any other is one word. */
const STANDS_FOR = { count: "[\\d,]+", names: ".+", language: ".+", reason: ".+", text: ".+" };

/** The codes of the languages that the page can be shown in. */
export const PAGE_LANGUAGES = [...new Set(["en", ...Object.values(ENTRIES).flatMap(Object.keys)])];

/** @typedef {Record<string, string | number>} Values for the placeholders. `count` chooses the plural form. */
/** @typedef {string | Node} Part */

/** The page's language. */
export let pageLanguage = "en";
/** The same with the browser's region, which formats dates and numbers. */
export let locale = "en";

/**
 * Sets the language of all text that is made from here on.
 * @param {string} code
 */
export function translateInto(code) {
  document.documentElement.lang = pageLanguage = code;
  locale = navigator.languages.find((tag) => tag.split("-")[0] === code) ?? code;
}

/**
 * A number as the page's language writes it. Small ones skip `Intl`, whose first use holds up a slow phone.
 * @param {number} number
 * @param {string} tag of another locale
 * @returns {string}
 */
export function grouped(number, tag = locale) {
  return number < 1000 ? String(number) : number.toLocaleString(tag);
}

/**
 * A text of the catalogue, in parts, so that a placeholder can be an element.
 * @param {string} key
 * @param {Record<string, Part | number>} values
 * @param {string} tag of another locale
 * @returns {Part[]}
 */
export function parts(key, values, tag = locale) {
  const own = ENTRIES[key]?.[tag.split("-")[0]];
  const count = Number(values.count);
  const forms = own ?? ENTRIES[key]?.en ?? key;
  const text =
    typeof forms === "string"
      ? forms
      : (forms[count] ?? forms[new Intl.PluralRules(own ? tag : "en").select(count)] ?? forms.other);
  return text
    .split(PLACEHOLDER)
    .map((piece, place) => (place % 2 ? values[piece] : piece))
    .map((part) => (typeof part === "number" ? grouped(part, tag) : part));
}

/**
 * A text in the page's language. The key must be a literal, so that the tests can find it.
 * @param {string} key
 * @param {Values} values
 * @returns {string}
 */
export function t(key, values = {}) {
  return parts(key, values).join("");
}

/**
 * A text in English, to be stored. `translated` shows it.
 * @param {string} key
 * @param {Values} values
 * @returns {string}
 */
export function english(key, values = {}) {
  return parts(key, values, "en").join("");
}

/** Each way in which an entry can arrive. */
export const PATTERNS = Object.entries(ARRIVING).flatMap(([key, { en }]) =>
  Object.values(en ?? [key]).map((form) => {
    const pieces = form
      .split(PLACEHOLDER)
      .map((piece, place) =>
        place % 2 ? `(?<${piece}>${STANDS_FOR[piece] ?? "\\S+"})` : piece.replace(/[^\w ]/g, "\\$&"),
      );
    return { key, pattern: new RegExp(`^${pieces.join("")}$`) };
  }),
);

/**
 * A clause with a capital and a full stop.
 * @param {Part[]} clause
 * @returns {Part[]}
 */
function asSentence([first, ...rest]) {
  return [typeof first === "string" ? first.replace(/^./, (letter) => letter.toUpperCase()) : first, ...rest, "."];
}

/**
 * English that has arrived, in the page's language and in parts. Several sentences are matched whole, or one by one.
 * @param {string} text
 * @param {Record<string, (found: string) => Part>} dress what some placeholders are shown as
 * @returns {Part[]}
 */
export function translatedParts(text, dress) {
  const { key, pattern } = PATTERNS.find(({ pattern }) => pattern.test(text)) ?? {};
  if (!key || !pattern) {
    // The game makes a refusal from a clause, with a capital and a full stop.
    const clause = text.endsWith(".") && text[0].toLowerCase() + text.slice(1, -1);
    if (clause && PATTERNS.some(({ pattern }) => pattern.test(clause)))
      return asSentence(translatedParts(clause, dress));
    const [, first, rest] = text.match(/^(.+?\.) (.+)$/) ?? [];
    return rest ? [...translatedParts(first, dress), " ", ...translatedParts(rest, dress)] : [text];
  }
  /** @type {(name: string, found: string) => Part | number} */
  const value = (name, found) => {
    if (name in dress) return dress[name](found);
    return name !== "text" && /^\d[\d,]*$/.test(found) ? Number(found.replaceAll(",", "")) : found;
  };
  const { reason, ...found } = text.match(pattern)?.groups ?? {};
  const values = Object.fromEntries(Object.entries(found).map(([name, text]) => [name, value(name, text)]));
  // A reason is a clause with an entry of its own.
  return parts(key, { ...values, reason }).flatMap((part) =>
    reason && part === reason ? translatedParts(reason, dress) : [part],
  );
}

/**
 * English that has arrived, from the game or from storage, in the page's language. Never give it a player's own text.
 * @param {string} text
 * @returns {string}
 */
export function translated(text) {
  return translatedParts(text, {}).join("");
}
