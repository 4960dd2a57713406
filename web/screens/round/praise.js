// What went well in a round, which its result opens with.

import { t } from "../../text/translate.js";
import { h } from "../../ui/render.js";
import { wordChips } from "../shared/viewer.js";
import { rankBar } from "./rank.js";

/**
 * The card with a player's rank and their best word. A puzzle's also shows a showpiece that was missed.
 * @param {State} state
 * @param {Round} round
 * @param {Ending} result
 * @param {import("../shared/viewer.js").Viewer} viewer
 * @returns {Child}
 */
export function praiseCard({ you }, { words, rank, puzzle }, { answers }, viewer) {
  if (!rank || words.length === 0) return false;
  const own = words.filter(({ seat, hinted }) => seat === you && !hinted);
  const byWorth = own.sort((one, other) => other.points - one.points || other.letters.length - one.letters.length);
  const top = own.find(({ feat }) => feat === "best");
  const best = top ?? byWorth.at(0);
  const topLabel = t(puzzle ? "result.found_showpiece" : "result.found_best");
  const showpiece = answers.find(({ letters, common }) => common && letters.length === puzzle?.showpiece);
  const hasShowpiece = words.some(({ feat }) => feat === "best");
  /** @type {(label: string, word: Word) => View} */
  const line = (label, word) => h("div.lead", {}, h("p", {}, label), wordChips(viewer, [word]));
  return h(
    "section.card.praise",
    {},
    rankBar(rank, false),
    best && line(top ? topLabel : t("result.own_best"), best),
    showpiece && !hasShowpiece && line(t("result.showpiece"), showpiece),
  );
}
