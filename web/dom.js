// Builds elements. Text only ever becomes text nodes, so a name cannot become markup.

import { href } from "./address.js";
import { t, translated } from "./translate.js";

const DOUBLE_TAP = { ms: 400, px: 24 };

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * An element. `tag` may carry classes, as in `p.note`; an `on…` attribute is a listener, and a false one is left out.
 * @param {string} tag
 * @param {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} attributes
 * @param {...Child} children
 * @returns {HTMLElement}
 */
export function el(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(key.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(key, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * Brings controls up to date. One that has not changed is left where it is, since replacing it would lose a press
 * that is under way; so its listeners may depend only on what it shows. The focus follows `data-key`.
 * @param {Element} element
 * @param {...(Element | false)} children
 */
export function refresh(element, ...children) {
  const key = element.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  const shown = [...element.children];
  const wanted = children.flatMap((child) => (child ? [shown.find((old) => old.isEqualNode(child)) ?? child] : []));
  for (const old of shown) if (!wanted.includes(old)) old.remove();
  wanted.forEach((child, place) => {
    if (element.children[place] !== child) element.insertBefore(child, element.children[place] ?? null);
  });
  const again = key && element.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}

/** Where and when a press last set something going, to tell the second tap of a double one. */
let lastPress = { x: 0, y: 0, at: -Infinity };

/**
 * A button. A double tap acts once, even if the first has put another button under the finger, unless its class is
 * `.repeats`. While its action is under way, it shows as busy and further presses do nothing. A failure becomes a
 * notice.
 * @param {string} label
 * @param {() => unknown} action
 * @param {string} classes such as `.primary`
 * @param {string} name what a screen reader says, if the label is not enough
 * @returns {HTMLElement}
 */
export function button(label, action, classes = "", name = label) {
  const act = guarded(async () => {
    try {
      const pending = action();
      if (pending instanceof Promise) element.setAttribute("aria-busy", "true");
      await pending;
    } finally {
      element.removeAttribute("aria-busy");
    }
  });
  /** @type {(event: MouseEvent) => Promise<void>} */
  const once = async ({ clientX: x, clientY: y, detail, timeStamp }) => {
    const isSecond =
      timeStamp - lastPress.at < DOUBLE_TAP.ms && Math.hypot(x - lastPress.x, y - lastPress.y) < DOUBLE_TAP.px;
    // A key or a screen reader clicks with no pointer.
    if (detail > 0 && isSecond) return;
    lastPress = { x, y, at: timeStamp };
    await act();
  };
  const attributes = { type: "button", "data-key": name, "aria-label": name !== label && name };
  const onclick = classes.includes(".repeats") ? act : once;
  const element = el(`button.button${classes}`, { ...attributes, onclick }, label);
  return element;
}

/**
 * Makes an element's type as much smaller as it takes to show all of its text.
 * @param {HTMLElement} element
 */
export function fit(element) {
  element.style.fontSize = "";
  const overflows = () => element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight + 1;
  for (let size = parseFloat(getComputedStyle(element).fontSize); size > 8 && overflows();)
    element.style.fontSize = `${--size}px`;
}

/**
 * A link to another screen, which looks like a button.
 * @param {string} label
 * @param {string} route
 * @param {string} classes such as `.quiet`
 * @param {string} name what a screen reader says, if the label is not enough
 * @returns {HTMLElement}
 */
export function anchor(label, route, classes = "", name = label) {
  return el(
    `a.button${classes}`,
    { href: href(route), "data-route": route, "aria-label": name !== label && name },
    label,
  );
}

/**
 * A listener that runs one action at a time, and shows its failure.
 * @param {() => unknown} action
 * @returns {(event?: Event) => Promise<void>}
 */
export function guarded(action) {
  let isBusy = false;
  return async (event) => {
    event?.preventDefault();
    if (isBusy) return;
    isBusy = true;
    try {
      await action();
    } catch (error) {
      notify(translated(error instanceof Error ? error.message : String(error)));
    }
    isBusy = false;
  };
}

const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
let noticeTimer = 0;
/** @typedef {"screen" | "moment" | "next screen"} Lasting */
/** @type {Lasting} */
let noticeLasts = "moment";

/**
 * Shows a line at the top of the page: for a moment, for as long as the screen, or into the next screen.
 * @param {string} text
 * @param {Lasting} lasts
 */
export function notify(text, lasts = "moment") {
  [notice.textContent, noticeLasts] = [text, lasts];
  clearTimeout(noticeTimer);
  if (lasts !== "screen") noticeTimer = setTimeout(() => (notice.textContent = ""), 5000);
}

/**
 * Whether a notice shows that will go by itself.
 * @returns {boolean}
 */
export function hasBriefNotice() {
  return noticeLasts === "moment" && notice.textContent !== "";
}

/**
 * Takes away the notice of the last screen, or only one with some text.
 * @param {string} [text]
 */
export function dismissNotice(text) {
  if (text ? notice.textContent === text : noticeLasts !== "next screen") notice.textContent = "";
}

/**
 * Shows a screen, and moves the focus to it so that a screen reader starts there.
 * @param {HTMLElement} screen
 */
export function show(screen) {
  document.querySelector("main")?.replaceChildren(screen);
  const heading = screen.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  // On a phone, focusing the entry would cover the board with the keyboard.
  const entry = matchMedia("(pointer: fine)").matches ? screen.querySelector("input.entry") : null;
  /** @type {HTMLElement | null} */ (entry ?? heading)?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/**
 * The top of a screen: the way home, and a heading.
 * @param {string} title
 * @param {...Child} extras
 * @returns {HTMLElement}
 */
export function header(title, ...extras) {
  return el("header.top", {}, anchor("‹", "/", ".round", t("Home")), el("h1", {}, title), ...extras);
}

/**
 * A time as `2:05`.
 * @param {number} seconds
 * @returns {string}
 */
export function minutes(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
