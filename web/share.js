// Links and results to pass on.

import { href } from "./address.js";
import { el, notify } from "./dom.js";

/**
 * The address of a route, in a form that other devices can use too.
 * @param {string} route
 * @param {Options} options
 * @returns {string}
 */
export function linkTo(route, options) {
  return isLocal() && options.lan_url ? options.lan_url + route : href(route);
}

/**
 * Whether the page's own address works on this device alone.
 * @returns {boolean}
 */
export function isLocal() {
  return /^(localhost|127\.|\[::1\])/.test(location.hostname);
}

/**
 * The route that plays a board again under the same rules.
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
  const number = (key) => (/^\d{1,15}$/.test(given.get(key) ?? "") ? Number(given.get(key)) : null);
  const [board, rules, language, scoring] = ["board", "rules", "language", "scoring"].map((key) => given.get(key));
  const plain_q = given.has("plain_q") ? given.get("plain_q") === "true" : null;
  const [seconds, min_length, seed] = ["seconds", "min_length", "seed"].map(number);
  if (!board && seed === null) return null;
  return { board, seed, difficulty: given.get("difficulty"), rules, language, scoring, plain_q, seconds, min_length };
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
