// Labelled fields, each of which tells of a change at once.

import { el } from "./dom.js";
import { byOwnName } from "./language.js";
import { t } from "./translate.js";

/** What keeps a phone from correcting the letters that are typed. */
export const AS_TYPED = { autocomplete: "off", autocorrect: "off", autocapitalize: "none", spellcheck: "false" };

let fieldsMade = 0;

/**
 * A control under its label, and over a line about it.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [about]
 * @returns {HTMLElement}
 */
function field(label, control, about) {
  const id = (control.id = `field-${++fieldsMade}`);
  if (about) control.setAttribute("aria-describedby", `${id}-about`);
  return el(
    "div.field",
    {},
    el("label", { for: id }, el("span", {}, label)),
    control,
    about && el("small", { id: `${id}-about` }, about),
  );
}

/**
 * A field for text. With `rows`, it takes several lines.
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => void} change
 * @param {Record<string, string | number> & {about?: string}} attributes
 * @returns {HTMLElement}
 */
export function textField(label, value, change, { about, ...attributes } = {}) {
  const control = el(attributes.rows ? "textarea" : "input", {
    ...attributes,
    oninput: ({ target }) => change(target.value),
  });
  return field(label, Object.assign(control, { value }), about);
}

/**
 * A field for one of some values.
 * @template Value
 * @param {string} label
 * @param {Value} chosen
 * @param {[value: Value, label: string][]} choices
 * @param {(value: Value) => void} change
 * @param {string} [about]
 * @returns {HTMLElement}
 */
export function choiceField(label, chosen, choices, change, about) {
  const select = el(
    "select",
    { onchange: ({ target }) => change(choices[target.selectedIndex][0]) },
    ...choices.map(([value, text]) => el("option", { value: String(value), selected: value === chosen }, text)),
  );
  return field(label, select, about);
}

/**
 * A box to tick.
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} change
 * @returns {HTMLElement}
 */
export function tickField(label, checked, change) {
  const box = el("input", { type: "checkbox", checked, onchange: ({ target }) => change(target.checked) });
  return el("label.tick", {}, box, label);
}

/**
 * The field for the language of the words.
 * @param {string} chosen
 * @param {Options} options
 * @param {(code: string) => void} change
 * @returns {HTMLElement}
 */
export function languageField(chosen, options, change) {
  const element = choiceField(t("Language"), chosen, byOwnName(options.languages), change);
  element.querySelector("label")?.classList.add("language");
  for (const option of element.querySelectorAll("option")) option.lang = option.value;
  return element;
}
