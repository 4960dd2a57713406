// The screen of a link that carries homework or a hand-in. It shows the one, and gathers the other.

import { backend } from "../../backend/backend.js";
import { keepTools } from "../../backend/offline.js";
import { go } from "../../base/address.js";
import { assignments } from "../../store/tables.js";
import { t } from "../../text/translate.js";
import { button, card, header, link, note } from "../../ui/controls.js";
import { Question, problem } from "../../ui/question.js";
import { h } from "../../ui/render.js";
import { tableRoute, titleOf } from "./assign.js";
import { gather, homeworkOf } from "./gather.js";
import { newQrCode } from "./passing.js";
import { practiceScreen } from "./practice.js";
import { Pupil } from "./pupil.js";

/** @typedef {{opened: Question<Pupil | HandIn>, handingIn: import("./practice.js").HandingIn}} Linked */

/**
 * Adds a hand-in to its table, and goes there.
 * @param {HandIn} handIn
 */
function showInTable(handIn) {
  go(tableRoute(handIn.homework), true, gather(handIn));
}

/**
 * What is said of a hand-in whose homework this browser does not have, with the way to gather it here all the same.
 * @param {HandIn} handIn
 * @returns {View}
 */
function strangerCard(handIn) {
  const { homework: id, title, words, name, found } = handIn;
  const begin = () => {
    assignments.set({ [id]: { id, title, words, data: null, at: Date.now() } });
    showInTable(handIn);
  };
  return card(
    t("homework.result", { name, found: found.length, count: words.length }),
    h("p", {}, t("homework.not_set_here", { title: titleOf(handIn) })),
    // Other homework here has that id only if someone has altered the link.
    !assignments.get(String(id)) && button(t("homework.gather_here"), begin, ".primary.wraps"),
  );
}

/** @type {PageScreen<Linked>} */
export const linked = {
  start({ query, signal }) {
    const data = query.get("d") ?? "";
    const open = async () => {
      const opened = await backend.tool("link", { data });
      if (opened.kind === "homework") return new Pupil(opened, data);
      if (homeworkOf(opened) && !signal.aborted) showInTable(opened);
      return opened;
    };
    /** @type {Linked} */
    const state = { opened: new Question(), handingIn: { link: new Question(), code: newQrCode() } };
    state.opened.ask(open());
    keepTools();
    return state;
  },

  view({ opened, handingIn }) {
    const { answer, isWaiting } = opened;
    if (answer instanceof Pupil) return practiceScreen(answer, handingIn);
    return h(
      "div.screen.narrow",
      {},
      header(t("homework.title")),
      isWaiting && note(t("common.loading")),
      problem(opened),
      answer && strangerCard(answer),
      !isWaiting && link(t("homework.all"), "/homework", ".button.quiet"),
    );
  },
};
