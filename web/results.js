// Saves a room's results as a file that a spreadsheet opens rightly on a double click.

import { el } from "./dom.js";

/** Without it, Excel does not read the file as UTF-8, and garbles accented names. */
const BYTE_ORDER_MARK = "\ufeff";

/**
 * The same table with semicolons between its cells.
 * @param {string} csv
 * @returns {string}
 */
function withSemicolons(csv) {
  return csv.replace(/"[^"]*"|([^",\r\n]+)|(,)/g, (piece, bare, comma) => {
    if (comma) return ";";
    return bare?.includes(";") ? `"${bare}"` : piece;
  });
}

/**
 * Has the browser save the results. Where the comma is the decimal mark, Excel splits cells only at semicolons.
 * @param {string} code of the room
 * @param {string} csv
 */
export function saveResults(code, csv) {
  const hasDecimalComma = (0.5).toLocaleString(navigator.language).includes(",");
  const file = new Blob([BYTE_ORDER_MARK, hasDecimalComma ? withSemicolons(csv) : csv], { type: "text/csv" });
  el("a", { href: URL.createObjectURL(file), download: `boggle-${code}.csv` }).click();
}
