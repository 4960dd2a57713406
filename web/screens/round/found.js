// The words so far, by length, with the meaning of the one that was tapped.

import { grouped, t } from "../../text/translate.js";
import { note } from "../../ui/controls.js";
import { bringIntoView } from "../../ui/focus.js";
import { h } from "../../ui/render.js";
import { explanation } from "../shared/meanings.js";
import { moveInList } from "../shared/viewer.js";
import { finderName } from "./status.js";

/** @typedef {import("./turn.js").Turn} Turn */

/**
 * One word.
 * @param {Turn} turn
 * @param {Find} find
 * @param {boolean} isStop whether Tab leads to it
 * @returns {View}
 */
function chip(turn, { word, points, hinted, seat, common, feat }, isStop) {
  const { state } = turn.room;
  const { puzzle, language, words } = turn.round;
  const look = { "data-mine": seat === state.you, "data-feat": feat, "data-latest": word === words.at(-1)?.word };
  const press = { tabindex: isStop ? 0 : -1, onclick: () => turn.lookUp(word) };
  return h(
    "button.chip",
    { key: word, type: "button", "aria-expanded": String(word === turn.lookedUp), ...look, ...press },
    h("span", { lang: language }, word),
    hinted && ` (${t("word.hint")})`,
    " ",
    h("b", {}, puzzle ? !common && t("word.bonus") : grouped(points)),
    seat !== state.you && h("small", {}, " ", h("bdi", {}, finderName(state, seat))),
  );
}

/**
 * The meaning of the word that was tapped, unless it would give another away.
 * @param {Turn} turn
 * @returns {View}
 */
function meaningCard({ meaning, round, lookedUp }) {
  const isWithheld = meaning.answer?.is_withheld && !meaning.isWaiting;
  const text = isWithheld ? note(t("play.meaning_later")) : explanation(meaning, round.language, true);
  return h("div.card.looked-up", { key: lookedUp, role: "status", made: bringIntoView }, text);
}

/**
 * The words so far, the longest first.
 * @param {Turn} turn
 * @returns {View}
 */
export function foundWords(turn) {
  const { words } = turn.round;
  /** @type {(find: Find) => number} */
  const lengthOf = ({ letters }) => [...letters].length;
  const lengths = [...new Set(words.map(lengthOf))].sort((one, other) => other - one);
  const groups = lengths.map((count) => {
    const group = words.filter((find) => lengthOf(find) === count).reverse();
    const label = t("common.letter_count", { count });
    const chips = group.map((find, place) => chip(turn, find, place === 0));
    return h(
      "div.length",
      { key: count },
      h("small", { "aria-hidden": "true" }, label),
      h("div.chips", { role: "toolbar", "aria-label": label, onkeydown: moveInList }, chips),
      group.some(({ word }) => word === turn.lookedUp) && meaningCard(turn),
    );
  });
  const count = h("h2", {}, t("common.word_count", { count: words.length }));
  return h("section.found", { "aria-label": t("common.words_found") }, count, groups);
}
