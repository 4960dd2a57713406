// Links and results to pass on.

import { href } from "./address.js";
import { el, notify } from "./dom.js";
import { t } from "./translate.js";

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
 * The route that plays a round again. Its first key and its last show whether all of it has arrived.
 * @param {Settings} challenge
 * @param {number | null} [toBeat]
 * @returns {string}
 */
export function challengePath(challenge, toBeat) {
  const keys = Object.entries({ link: 2, ...challenge, coop: null, beat: toBeat, end: 1 });
  return `/?${new URLSearchParams(keys.flatMap(([key, value]) => (value == null ? [] : [[key, String(value)]])))}`;
}

/**
 * What a challenge link says, if the query is one.
 * @param {string} query
 * @returns {Challenge | null}
 */
export function challengeIn(query) {
  const given = new URLSearchParams(query);
  if (!["board", "seed", "link"].some((key) => given.has(key))) return null;
  /** @type {<T>(keys: string, read: (text: string) => T) => Record<string, T>} */
  const some = (keys, read) =>
    Object.fromEntries(
      [...given].filter(([key]) => keys.split(" ").includes(key)).map(([key, text]) => [key, read(text)]),
    );
  const { beat, ...numbers } = some("seconds min_length seed rating beat", (text) =>
    /^\d{1,15}$/.test(text) ? +text : NaN,
  );
  const texts = some("board rules language scoring clock difficulty opponent opponent_seed", String);
  return {
    settings: { opponent: "none", ...texts, ...numbers, ...some("plain_q clean", (text) => text === "true") },
    toBeat: Number.isFinite(beat) ? beat : undefined,
    isCut:
      (given.has("link") && given.get("end") !== "1") || Object.values(numbers).includes(NaN) || texts.board === "",
  };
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
    const field = el("textarea.unseen", { readonly: true }, text);
    document.body.append(field);
    /** @type {HTMLTextAreaElement} */ (field).select();
    const isCopied = document.execCommand("copy");
    field.remove();
    if (focused instanceof HTMLElement) focused.focus();
    if (!isCopied) return void prompt(t("Copy this:"), text);
  }
  notify(t("Copied."));
}
