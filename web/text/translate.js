// Fills in the texts of one catalogue. A key with a dot is the page's own, and any other is a phrase of the game's.

/** @typedef {Record<string, unknown>} Values for the placeholders. `count` chooses the plural form. */

const PLACEHOLDER = /\{(\w+)\}/;

/** @type {Catalogue} */
let texts = {};
/** @type {Intl.PluralRules | undefined} It is made when it is first needed, since that holds up a slow phone. */
let plurals;
/** The page's language. */
export let pageLanguage = "en";
/** The same with the browser's region, which formats dates and numbers. */
export let locale = "en";

/**
 * Has all text from here on come from a catalogue.
 * @param {Catalogue} catalogue
 * @param {string} tag its language, with any region
 */
export function useCatalogue(catalogue, tag) {
  // A page that was open during a deploy may get a newer catalogue, which need not have all its keys.
  texts = { ...texts, ...catalogue };
  plurals = undefined;
  pageLanguage = tag.split("-")[0];
  locale = tag;
}

/**
 * A number as the page's language writes it. Small ones skip `Intl`, whose first use holds up a slow phone.
 * @param {number} number
 * @returns {string}
 */
export function grouped(number) {
  return number < 1000 ? String(number) : number.toLocaleString(locale);
}

/**
 * Some names, as in `Ann, Bo, and Cy`.
 * @param {string[]} names
 * @returns {string}
 */
export function joined(names) {
  return new Intl.ListFormat(locale).format(names);
}

/**
 * What a language is called within a sentence, if the browser knows.
 * @param {string} code
 * @param {string} tag of the locale that names it
 * @returns {string | undefined}
 */
export function nameOfLanguage(code, tag = locale) {
  try {
    return new Intl.DisplayNames([tag, locale], { type: "language", fallback: "none" }).of(code);
  } catch {
    // A link or an imported file can hold any text as a code.
    return undefined;
  }
}

/**
 * A text with a capital at its start.
 * @param {string} text
 * @returns {string}
 */
export function capitalised(text) {
  return text.replace(/^\p{Ll}/u, (first) => first.toLocaleUpperCase(locale));
}

/**
 * The form of a text that suits a count.
 * @param {string} key
 * @param {unknown} count
 * @returns {string}
 */
function formOf(key, count) {
  const forms = texts[key] ?? key;
  if (typeof forms === "string") return forms;
  plurals ??= new Intl.PluralRules(locale);
  return forms[Number(count)] ?? forms[plurals.select(Number(count))] ?? forms.other;
}

/**
 * A text in parts, so that a placeholder can be an element.
 * @template Part
 * @param {TextKey} key
 * @param {Values} values
 * @param {Record<string, (value: any) => Part>} slots make the parts for some placeholders, in inner phrases too
 * @returns {(string | Part)[]}
 */
export function parts(key, values, slots) {
  const pieces = formOf(key, values.count).split(PLACEHOLDER);
  return pieces.flatMap((piece, place) => {
    if (place % 2 === 0) return [piece];
    const value = /** @type {any} */ (values[piece]);
    if (piece in slots) return [slots[piece](value)];
    return value?.key ? parts(value.key, value, slots) : [say(value)];
  });
}

/**
 * A text of the catalogue.
 * @param {TextKey} key
 * @param {Values} values
 * @returns {string}
 */
export function t(key, values = {}) {
  return parts(key, values, {}).join("");
}

/**
 * A phrase, or anything that can stand in one. A person's own text stays as it is.
 * @param {Value | Said | undefined} value
 * @returns {string}
 */
export function say(value) {
  if (typeof value === "number") return grouped(value);
  if (typeof value !== "object" || value === null) return String(value ?? "");
  if (Array.isArray(value)) return joined(value.map(say));
  return "key" in value ? t(value.key, value) : (nameOfLanguage(value.code) ?? value.name);
}

/**
 * The sentence for a failure. That of a newer server may have only its English.
 * @param {import("../base/failure.js").Failure} failure
 * @returns {string}
 */
export function explain({ said, refused }) {
  return refused && !(said.key in texts) ? refused.message : capitalised(say(said));
}

/**
 * Some facts in a row, without those that are missing.
 * @param {(string | false | null | undefined)[]} facts
 * @param {string} separator
 * @returns {string}
 */
export function inARow(facts, separator = " · ") {
  return facts.filter(Boolean).join(separator);
}
