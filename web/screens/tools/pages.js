// The pages of some worksheets, on the screen and on paper. `tools.css` prints them and nothing else.

import { t } from "../../text/translate.js";
import { h, picture } from "../../ui/render.js";

/**
 * One page.
 * @param {string} svg
 * @param {string} label
 * @returns {View}
 */
function page(svg, label) {
  return h("figure", {}, h("figcaption.note", {}, label), picture("div", svg));
}

/**
 * The pupils' pages, and then the key.
 * @param {string[]} sheets
 * @param {string[]} key
 * @param {string} paper
 * @returns {View}
 */
export function pages(sheets, key, paper) {
  return h(
    "div.pages",
    { "data-paper": paper },
    sheets.map((svg, place) => page(svg, t("sheets.page", { number: place + 1 }))),
    key.map((svg, place) => page(svg, t("sheets.key_page", { number: sheets.length + place + 1 }))),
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
