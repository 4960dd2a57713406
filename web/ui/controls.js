// Buttons, links and the other small pieces of a screen.

import { go, href } from "../base/address.js";
import { grouped, t } from "../text/translate.js";
import { attempt } from "./notice.js";
import { h } from "./render.js";

const DOUBLE_TAP = { ms: 400, px: 24 };

/** Where and when a press last set something going, to tell the second tap of a double one. */
let lastPress = { x: 0, y: 0, at: -Infinity };
/** @type {Set<string>} The buttons and the forms whose action is under way. */
const busy = new Set();

/**
 * Runs an action, unless it is under way already. A failure becomes a notice.
 * @param {string} key
 * @param {() => unknown} action
 */
function once(key, action) {
  if (busy.has(key)) return;
  attempt(() => {
    const outcome = action();
    if (!(outcome instanceof Promise)) return outcome;
    busy.add(key);
    return outcome.finally(() => busy.delete(key));
  });
}

/**
 * Whether a click is the second of a double tap. A key or a screen reader clicks with no pointer.
 * @param {MouseEvent} event
 * @returns {boolean}
 */
function isSecondTap({ clientX: x, clientY: y, detail, timeStamp }) {
  const isNear = Math.hypot(x - lastPress.x, y - lastPress.y) < DOUBLE_TAP.px;
  if (detail > 0 && isNear && timeStamp - lastPress.at < DOUBLE_TAP.ms) return true;
  lastPress = { x, y, at: timeStamp };
  return false;
}

/**
 * A button, which shows as busy while its action is under way. A double tap acts once, even if the first has put
 * another button under the finger, unless its class is `.repeats`.
 * @param {string} label
 * @param {() => unknown} action
 * @param {string} classes such as `.primary`
 * @param {Props} props
 * @returns {View}
 */
export function button(label, action, classes = "", props = {}) {
  const key = String(props["aria-label"] ?? label);
  /** @type {(event: MouseEvent) => void} */
  const onclick = (event) => {
    if (classes.includes(".repeats") || !isSecondTap(event)) once(key, action);
  };
  return h(
    `button.button${classes}`,
    { key, type: "button", "aria-busy": busy.has(key) && "true", onclick, ...props },
    label,
  );
}

/**
 * An action that asks first.
 * @param {string} question
 * @param {() => unknown} action
 * @returns {() => unknown}
 */
export function confirmed(question, action) {
  return () => confirm(question) && action();
}

/**
 * A form, which sends nothing anywhere.
 * @param {string} classes
 * @param {() => unknown} action
 * @param {...Child} children
 * @returns {View}
 */
export function form(classes, action, ...children) {
  /** @type {(event: SubmitEvent) => void} */
  const onsubmit = (event) => {
    event.preventDefault();
    once(`form${classes}`, action);
  };
  return h(`form${classes}`, { onsubmit }, ...children);
}

/**
 * A link to another screen.
 * @param {Child} label
 * @param {string} route
 * @param {string} classes
 * @param {Props} props
 * @returns {View}
 */
export function link(label, route, classes = "", props = {}) {
  /** @type {(event: MouseEvent) => void} */
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(route);
  };
  return h(`a${classes}`, { href: href(route), onclick, ...props }, label);
}

/**
 * The top of a screen: the way home, and a heading.
 * @param {string} title
 * @param {...Child} extras
 * @returns {View}
 */
export function header(title, ...extras) {
  const home = link("‹", "/", ".button.round", { "aria-label": t("common.home") });
  return h("header.top", {}, home, h("h1", {}, title), ...extras);
}

/**
 * A card with a heading.
 * @param {Child} title
 * @param {...Child} children
 * @returns {View}
 */
export function card(title, ...children) {
  return h("section.card", {}, h("h2", {}, title), ...children);
}

/**
 * A line of small print.
 * @param {...Child} children
 * @returns {View}
 */
export function note(...children) {
  return h("p.note", {}, ...children);
}

/**
 * A number over its label, for a row of `.figures`.
 * @param {number} value
 * @param {Child} label
 * @returns {View}
 */
export function figure(value, label) {
  return h("p", {}, h("b", {}, grouped(value)), " ", label);
}

/**
 * A name, over some facts about it. The name cannot turn the line around.
 * @param {string} name
 * @param {Child} facts
 * @returns {View}
 */
export function who(name, facts) {
  return h("span.who", {}, h("bdi", {}, name), h("small", {}, facts));
}
