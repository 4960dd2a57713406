// The pages of some worksheets, on the screen and on paper. `tools.css` prints them and nothing else.

import { el } from "./dom.js";
import { t } from "./translate.js";

/**
 * One page. The game writes a user's text into its SVG as text, and the content security policy lets no script run.
 * @param {string} svg
 * @param {string} label
 * @returns {HTMLElement}
 */
function page(svg, label) {
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  return el("figure", {}, el("figcaption.note", {}, label), picture);
}

/**
 * The pupils' pages, and then the key.
 * @param {string[]} sheets
 * @param {string[]} key
 * @param {string} paper
 * @returns {HTMLElement}
 */
export function pages(sheets, key, paper) {
  return el(
    "div.pages",
    { "data-paper": paper },
    ...sheets.map((svg, place) => page(svg, t("Page {number}", { number: place + 1 }))),
    ...key.map((svg, place) => page(svg, t("Page {number}: answer key", { number: sheets.length + place + 1 }))),
  );
}

/**
 * Opens the browser's print dialog. A browser names a PDF after the page's title.
 * @param {string} title
 */
export function printPages(title) {
  const usual = document.title;
  document.title = title;
  addEventListener("afterprint", () => (document.title = usual), { once: true });
  print();
}
