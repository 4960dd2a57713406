// The results of the rooms that were run in this browser. They are kept after each round, and outlast their room.

import { anchor, button, el, header, show } from "./dom.js";
import { saveResults } from "./results.js";
import { keysUnder, readKey, writeKey } from "./storage.js";
import { locale, t } from "./translate.js";

const KEY_START = "boggle.marks.1.";

/**
 * What is kept of each room, the latest first.
 * @returns {KeptMarks[]}
 */
export function keptMarks() {
  const all = keysUnder(KEY_START).map((key) => /** @type {KeptMarks} */ (readKey(key)));
  return all.filter((kept) => kept?.code).sort((one, other) => other.at - one.at);
}

/**
 * Keeps a room's results for its owner. Once there is play to come back to, the way back is kept even without them.
 * @param {State} state
 * @param {Ticket} ticket
 */
export function keepMarks({ kind, code, csv, round, seats, you, owner, maker }, { token }) {
  if (kind !== "room" || you !== owner || !(round || seats.some(({ watching }) => watching))) return;
  const known = /** @type {KeptMarks | undefined} */ (readKey(KEY_START + code));
  if (known && (!csv || csv === known.csv)) return;
  writeKey(KEY_START + code, { code, at: Date.now(), csv, key: you === maker ? token : undefined });
}

/**
 * The route that gives a room back to its maker, on any device.
 * @param {string} code
 * @param {string} key
 * @returns {string}
 */
export function makersRoute(code, key) {
  return `/r/${code}#key=${key}`;
}

/**
 * One room's card.
 * @param {KeptMarks} kept
 * @returns {HTMLElement}
 */
function card({ code, at, csv, key }) {
  const forget = () => {
    if (!confirm(t("Delete the results of room {code} from this browser?", { code }))) return;
    writeKey(KEY_START + code, undefined);
    show(marks());
  };
  return el(
    "section.card",
    {},
    el("h2", {}, t("Room {code}", { code })),
    el("p.note", {}, new Date(at).toLocaleString(locale, { dateStyle: "full", timeStyle: "short" })),
    csv && button(t("Save results as CSV"), () => saveResults(code, csv), ".primary"),
    key && anchor(t("Back to room {code}", { code }), makersRoute(code, key), ".quiet"),
    button(t("Delete"), forget, ".quiet"),
  );
}

/**
 * The screen that lists them.
 * @returns {HTMLElement}
 */
export function marks() {
  const cards = keptMarks().map(card);
  const none = cards.length === 0 && el("p.card", {}, t("No results are kept in this browser."));
  return el("div.screen.narrow", {}, header(t("Your rooms’ results")), none, ...cards);
}
