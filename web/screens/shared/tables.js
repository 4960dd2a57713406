// Saves a table for a spreadsheet.

import { backend } from "../../backend/backend.js";
import { saveFile } from "../../ui/exchange.js";

/** Without it, Excel does not read the file as UTF-8, and garbles accented names. */
const BYTE_ORDER_MARK = "\ufeff";

/**
 * Has the browser save some CSV. Where the comma is the decimal mark, Excel splits cells only at semicolons.
 * @param {string} name of the file, between `boggle-` and its ending
 * @param {string} csv
 */
export async function saveCsv(name, csv) {
  const hasDecimalComma = (0.5).toLocaleString(navigator.language).includes(",");
  const table = hasDecimalComma ? await backend.tool("semicolons", { csv }) : { csv };
  saveFile(`boggle-${name}.csv`, new Blob([BYTE_ORDER_MARK, table.csv], { type: "text/csv" }));
}

/**
 * The same for rows of cells.
 * @param {string} name
 * @param {(string | number)[][]} rows
 */
export async function saveRows(name, rows) {
  const { csv } = await backend.tool("csv", { rows: rows.map((row) => row.map(String)) });
  await saveCsv(name, csv);
}
