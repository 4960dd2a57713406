// The results of the rooms that were run in this browser. They are kept after each round, and outlast their room.

import { keptMarks } from "../../store/seats.js";
import { marks } from "../../store/tables.js";
import { locale, t } from "../../text/translate.js";
import { button, card, confirmed, header, link, note } from "../../ui/controls.js";
import { h } from "../../ui/render.js";
import { saveCsv } from "../shared/tables.js";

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
 * @returns {View}
 */
function marksCard({ code, at, csv, key }) {
  const question = t("marks.delete_question", { code });
  return card(
    t("common.room", { code }),
    note(new Date(at).toLocaleString(locale, { dateStyle: "full", timeStyle: "short" })),
    csv && button(t("marks.save"), () => saveCsv(code, csv), ".primary"),
    key && link(t("back.room", { code }), makersRoute(code, key), ".button.quiet"),
    button(
      t("marks.delete"),
      confirmed(question, () => marks.set({ [code]: undefined })),
      ".quiet",
    ),
  );
}

/** @type {PageScreen<void>} */
export const marksScreen = {
  start() {},

  view() {
    const cards = keptMarks().map(marksCard);
    const none = cards.length === 0 && h("p.card", {}, t("marks.none"));
    return h("div.screen.narrow", {}, header(t("marks.title")), none, cards);
  },
};
