// Links and results to pass on.

import { el, notify } from "./dom.js";

/**
 * An address of this server that other devices can use too.
 * @param {string} path
 * @param {Options} options
 * @returns {string}
 */
export function linkTo(path, options) {
  return ((isLocal() && options.lan_url) || location.origin) + path;
}

/**
 * Whether the page's own address works on this device alone.
 * @returns {boolean}
 */
export function isLocal() {
  return /^(localhost|127\.|\[::1\])/.test(location.hostname);
}

/**
 * The path that plays a board again under the same rules.
 * @param {Settings} challenge
 * @returns {string}
 */
export function challengePath(challenge) {
  const given = Object.entries(challenge).filter(([key, value]) => value !== null && key !== "coop");
  return `/?${new URLSearchParams(given.map(([key, value]) => [key, String(value)]))}`;
}

/**
 * The settings of a challenge link, if the query is one.
 * @param {string} query
 * @returns {Settings | null}
 */
export function challengeIn(query) {
  const given = new URLSearchParams(query);
  /** @type {(key: string) => number | null} */
  const number = (key) => (/^\d{1,9}$/.test(given.get(key) ?? "") ? Number(given.get(key)) : null);
  const [board, rules, language, scoring] = ["board", "rules", "language", "scoring"].map((key) => given.get(key));
  const plain_q = given.has("plain_q") ? given.get("plain_q") === "true" : null;
  return board
    ? { board, rules, language, scoring, plain_q, seconds: number("seconds"), min_length: number("min_length") }
    : null;
}

/**
 * Copies a text. A page on a home network is not a secure context, and so has only the older way.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const [focused, field] = [document.activeElement, el("textarea.unseen", { readonly: true }, text)];
    document.body.append(field);
    /** @type {HTMLTextAreaElement} */ (field).select();
    const isCopied = document.execCommand("copy");
    field.remove();
    if (focused instanceof HTMLElement) focused.focus();
    if (!isCopied) return void prompt("Copy this:", text);
  }
  notify("Copied.");
}
