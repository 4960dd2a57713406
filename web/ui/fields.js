// Labelled fields. Each shows the value that it is given, and tells of a change at once.

import { byOwnName } from "../text/languages.js";
import { attempt } from "./notice.js";
import { h } from "./render.js";

/**
 * @template T
 * @typedef {[value: T, label: string, about?: string]} Choice
 */

/** What keeps a phone from correcting the letters that are typed. */
export const AS_TYPED = { autocomplete: "off", autocorrect: "off", autocapitalize: "none", spellcheck: "false" };

/**
 * A control under its label, and over any line about it.
 * @param {string} id
 * @param {string} label
 * @param {View} control
 * @param {string | undefined} about
 * @param {string} labelTag
 * @returns {View}
 */
function field(id, label, { tag, props, children }, about, labelTag = "label") {
  return h(
    "div.field",
    {},
    h(labelTag, { for: id }, h("span", {}, label)),
    h(tag, { id, "aria-describedby": about ? `${id}-about` : null, ...props }, ...children),
    about && h("small", { id: `${id}-about` }, about),
  );
}

/**
 * A box for text. With `rows`, it takes several lines.
 * @param {string} value
 * @param {(value: string) => void} change
 * @param {Props} props
 * @returns {View}
 */
export function textBox(value, change, props = {}) {
  return h(props.rows ? "textarea" : "input", { ...props, value, oninput: ({ target }) => change(target.value) });
}

/**
 * The same with a label.
 * @param {string} id
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => void} change
 * @param {Props & {about?: string}} props
 * @returns {View}
 */
export function textField(id, label, value, change, { about, ...props } = {}) {
  return field(id, label, textBox(value, change, props), about);
}

/**
 * The choice that has some value, or else the first.
 * @template T
 * @param {T} chosen
 * @param {Choice<T>[]} choices
 * @returns {Choice<T>}
 */
function choiceOf(chosen, choices) {
  return choices.find(([value]) => value === chosen) ?? choices[0];
}

/**
 * A list to pick one of some values from.
 * @template T
 * @param {T} chosen
 * @param {Choice<T>[]} choices
 * @param {(value: T) => unknown} change
 * @param {Props} props
 * @returns {View}
 */
export function select(chosen, choices, change, props = {}) {
  /** @type {(event: {target: HTMLSelectElement}) => unknown} */
  const onchange = ({ target }) => attempt(() => change(choices[target.selectedIndex][0]));
  const options = choices.map(([value, label]) => h("option", { key: String(value), value: String(value) }, label));
  return h("select", { ...props, value: String(choiceOf(chosen, choices)[0]), onchange }, options);
}

/**
 * The same with a label, and a line on what the chosen value means.
 * @template T
 * @param {string} id
 * @param {string} label
 * @param {T} chosen
 * @param {Choice<T>[]} choices
 * @param {(value: T) => unknown} change
 * @param {string} [about] in place of that line
 * @returns {View}
 */
export function choiceField(id, label, chosen, choices, change, about) {
  return field(id, label, select(chosen, choices, change), about ?? choiceOf(chosen, choices)[2]);
}

/**
 * A choice of language, with a globe for someone who cannot read its label.
 * @param {string} id
 * @param {string} label
 * @param {string} chosen
 * @param {{code: string, name?: string}[]} languages
 * @param {(code: string) => unknown} change
 * @param {string} [about]
 * @returns {View}
 */
export function languageField(id, label, chosen, languages, change, about) {
  const choices = byOwnName(languages);
  const options = choices.map(([code, name]) => h("option", { value: code, lang: code }, name));
  return field(id, label, { ...select(chosen, choices, change), children: options }, about, "label.language");
}

/**
 * A box to tick.
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 * @returns {View}
 */
export function tickField(label, checked, change) {
  /** @type {(event: {target: HTMLInputElement}) => unknown} */
  const onchange = ({ target }) => attempt(() => change(target.checked));
  return h("label.tick", {}, h("input", { type: "checkbox", checked, onchange }), label);
}
