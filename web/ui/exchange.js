// What goes in and out of the page: files, the clipboard and the share sheet.

import { t } from "../text/translate.js";
import { button } from "./controls.js";
import { attempt, notify } from "./notice.js";
import { h } from "./render.js";

/**
 * Has the browser save a file.
 * @param {string} name
 * @param {Blob} content
 */
export function saveFile(name, content) {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name }).click();
}

/**
 * The button that opens a file. A screen has one at most.
 * @param {string} label
 * @param {string} accept the endings of the files to offer
 * @param {(file: File) => unknown} open
 * @param {string} classes
 * @returns {Child}
 */
export function fileButton(label, accept, open, classes = "") {
  /** @type {(event: {target: HTMLInputElement}) => Promise<void>} */
  const onchange = async ({ target }) => {
    const file = target.files?.[0];
    if (file) await attempt(() => open(file));
    // The same file can then be chosen again.
    target.value = "";
  };
  return [
    button(label, () => document.getElementById("chooser")?.click(), classes),
    h("input", { id: "chooser", type: "file", accept, hidden: true, onchange }),
  ];
}

/**
 * Copies a text. A page on a home network is not a secure context, and so has only the older way.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const focused = document.activeElement;
    const field = Object.assign(document.createElement("textarea"), {
      className: "unseen",
      readOnly: true,
      value: text,
    });
    document.body.append(field);
    field.select();
    const isCopied = document.execCommand("copy");
    field.remove();
    if (focused instanceof HTMLElement) focused.focus();
    if (!isCopied) return void prompt(t("common.copy_this"), text);
  }
  notify(t("common.copied"));
}

/**
 * Passes a text on through a phone's share sheet, or else copies it.
 * @param {string} text
 * @returns {Promise<boolean>} false if the player has closed the sheet instead
 */
export async function share(text) {
  // A computer's sheet seldom has the chat that is wanted.
  if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
    try {
      await navigator.share({ text });
      return true;
    } catch (thrown) {
      if (thrown instanceof DOMException && thrown.name === "AbortError") return false;
    }
  }
  await copy(text);
  return true;
}
