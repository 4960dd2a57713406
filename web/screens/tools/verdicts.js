// What the referee says of a round with real dice.

import { grouped, parts, say, t } from "../../text/translate.js";
import { button, card, header, note, who } from "../../ui/controls.js";
import { h } from "../../ui/render.js";
import { boardAndMeaning, wordChips } from "../shared/viewer.js";
import { notesCard } from "./tool.js";

/** The most players whose words are all open at first. */
const FEW = 4;

/** The reasons for which no table can allow a word. */
const BARRED = ["is_slur", "is_banned", "is_rude"];

/** @typedef {(word: string) => unknown} Allow */
/** @typedef {Refereed & {viewer: import("../shared/viewer.js").Viewer}} Verdicts */

/**
 * Some judged words, each of which can be chosen.
 * @param {Verdicts} verdicts
 * @param {(Missed & Partial<Judged>)[]} words
 * @returns {View}
 */
function chips({ answers, viewer }, words) {
  const shown = words.map(({ word, points, verdict, phrase }) => {
    const path = answers.find((answer) => answer.word === word)?.path ?? [];
    return { word, points, path, note: say(phrase), cancelled: verdict === "cancelled" };
  });
  return wordChips(viewer, shown);
}

/**
 * One player's words, with the reason for each that was refused.
 * @param {Verdicts} verdicts
 * @param {Scored} player
 * @param {Allow} allow
 * @returns {View}
 */
function playerCard(verdicts, { name, points, handicap, words }, allow) {
  const { players, winners } = verdicts.report;
  const found = words.filter(({ verdict }) => verdict === "good" || verdict === "cancelled");
  const refused = words.filter((word) => !found.includes(word));
  const cancelled = found.filter(({ verdict }) => verdict === "cancelled").length;
  const facts = [
    t("common.word_count", { count: found.length }),
    cancelled > 0 && t("result.cancelled", { count: cancelled }),
    refused.length > 0 && t("referee.refused", { count: refused.length }),
    handicap && t("seat.has_handicap"),
  ];
  const spelled = (/** @type {string} */ word) => h("b", { lang: verdicts.viewer.terms.language }, word);
  const reasons = refused.map(({ word, phrase }) => {
    const isUnknown =
      phrase?.key === "not_in_dictionary" || (phrase?.key === "not_a_word" && !BARRED.includes(phrase.reason.key));
    const label = { "aria-label": t("referee.allow_word", { word }) };
    const allowing =
      isUnknown && /^\p{L}+$/u.test(word) && button(t("referee.allow"), () => allow(word), ".small", label);
    return h("li", {}, h("span", {}, parts("common.verdict", { word, verdict: phrase }, { word: spelled })), allowing);
  });
  const line = facts.map((fact, place) => fact && [place > 0 && " · ", h("span", {}, fact)]);
  return h(
    "details.card.player",
    { open: players.length <= FEW, "data-winner": players.length > 1 && winners.includes(name) },
    h("summary", {}, who(name, line), h("b.points", {}, grouped(points))),
    found.length > 0 && chips(verdicts, found),
    refused.length > 0 && h("ul.refused", {}, reasons),
  );
}

/**
 * The screen of a round that has been judged.
 * @param {Verdicts} verdicts
 * @param {number} round its number
 * @param {{allow: Allow, cards: Child, actions: Child}} controls
 * @returns {View}
 */
export function verdictsScreen(verdicts, round, { allow, cards, actions }) {
  const { report, outcome, rule_phrase, note_phrases, viewer } = verdicts;
  const players = [...report.players].sort((one, other) => other.points - one.points);
  return h(
    "div.screen.reveal.judged",
    {},
    header(say(outcome ?? { key: "common.round", round })),
    h("div.table", {}, boardAndMeaning(viewer)),
    h(
      "div.side",
      {},
      notesCard(note_phrases),
      players.length > 1 && note(say(rule_phrase)),
      players.map((player) => playerCard(verdicts, player, allow)),
      cards,
      report.missed.length > 0 && card(t("referee.missed"), chips(verdicts, report.missed)),
    ),
    h("div.actions.sticky", {}, actions),
  );
}
