// Type that is made as large as its room allows. That takes measuring, so it follows the drawing.

import { redraw } from "./render.js";

const SMALLEST_PX = 8;

/** @type {WeakMap<Element, string>} What each element held when it was last fitted to this window. */
let fitted = new WeakMap();

addEventListener("resize", () => {
  fitted = new WeakMap();
  redraw();
});

/**
 * A `drawn` hook that fits an element only when its text or the window has changed, since measuring is slow.
 * @param {(element: HTMLElement, text: string) => void} fit
 * @returns {(element: HTMLElement & {value?: string}) => void}
 */
export function fitting(fit) {
  return (element) => {
    const text = element.value ?? String(element.textContent);
    if (fitted.get(element) !== text) fit(element, text);
    fitted.set(element, text);
  };
}

/**
 * A `drawn` hook that makes an element's type as much smaller as it takes to show all of its text.
 * @param {number} alwaysFits so many characters need no measuring
 * @returns {(element: HTMLElement) => void}
 */
export function shrinking(alwaysFits = 0) {
  return fitting((element, text) => {
    element.style.fontSize = "";
    if (text.length <= alwaysFits) return;
    const overflows = () =>
      element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight + 1;
    // Just before the frame, the browser has to lay the page out anyway.
    requestAnimationFrame(() => {
      let size = parseFloat(getComputedStyle(element).fontSize);
      while (size > SMALLEST_PX && overflows()) element.style.fontSize = `${--size}px`;
    });
  });
}
