// Fills a field from a file, however that was saved.

import { backend } from "./backend.js";
import { button, el, fill, guarded } from "./dom.js";
import { t, translated } from "./translate.js";

/** A byte takes up to four characters in a request, and a request holds 256 KiB. */
const LARGEST_FILE = 60 << 10;

/**
 * The text of a file, unless it is too large or holds none.
 * @param {File} file
 * @param {Settings} settings whose language helps to tell one code page from another
 * @returns {Promise<FileText | undefined>}
 */
async function textOf(file, settings) {
  if (file.size > LARGEST_FILE) return;
  const bytes = [...new Uint8Array(await file.arrayBuffer())];
  return backend()
    .tool("text", { bytes, settings })
    .catch(() => undefined);
}

/**
 * The button that opens a file into a field, as if its text were typed there, and what there is to say of that file.
 * @param {HTMLElement} field
 * @param {() => Settings} settings
 * @returns {HTMLElement}
 */
export function fileOpener(field, settings) {
  const area = /** @type {HTMLTextAreaElement} */ (field.querySelector("textarea"));
  const news = el("div.slot", { role: "status" });
  const onchange = guarded(async () => {
    const [file] = chooser.files ?? [];
    const read = file && (await textOf(file, settings()));
    chooser.value = "";
    if (!read) return fill(news, el("p.problem", {}, t("That file cannot be read. Open it, and paste its text here.")));
    area.value = read.text;
    area.dispatchEvent(new Event("input"));
    fill(news, ...read.notes.map((note) => el("p.note", {}, el("bdi", {}, file.name), " ", `${translated(note)}.`)));
  });
  const chooser = /** @type {HTMLInputElement} */ (
    el("input", { type: "file", accept: ".csv,.tsv,.txt", hidden: true, onchange })
  );
  area.addEventListener("input", () => fill(news));
  const open = button(t("Open a text or CSV file"), () => chooser.click(), ".small");
  return el("div.field.opener", {}, open, chooser, news);
}
