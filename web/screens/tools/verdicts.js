// What the referee says of a round with real dice, and the totals of the game.

import { grouped, parts, say, t } from "../../text/translate.js";
import { card, header, note, who } from "../../ui/controls.js";
import { h } from "../../ui/render.js";
import { boardAndMeaning, wordChips } from "../shared/viewer.js";
import { notesCard } from "./tool.js";

/** The most players whose words are all open at first. */
const FEW = 4;

/** @typedef {Refereed & {viewer: import("../shared/viewer.js").Viewer}} Verdicts */

/**
 * The totals of some rounds, with the leader first and each round's points.
 * @param {KeptGame["rounds"]} rounds
 * @param {Child} control
 * @returns {Child}
 */
export function totalsCard(rounds, control = null) {
  const totals = [...new Set(rounds.flat().map(({ name }) => name))].map((name) => {
    const each = rounds.map((scores) => scores.find((score) => score.name === name)?.points ?? 0);
    return { name, each, total: each.reduce((sum, points) => sum + points) };
  });
  totals.sort((one, other) => other.total - one.total);
  const rows = totals.map(({ name, each, total }) => {
    const sum = each.length > 1 && h("small", {}, each.map(grouped).join(" + "));
    return h("li", {}, h("bdi", {}, name), sum, h("b", {}, grouped(total)));
  });
  return (
    rounds.length > 0 &&
    card(t("referee.totals", { round: rounds.length }), h("ul.standings.totals", {}, rows), control)
  );
}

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
 * @returns {View}
 */
function playerCard(verdicts, { name, points, handicap, words }) {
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
  const reasons = refused.map(({ word, phrase }) =>
    h("li", {}, parts("common.verdict", { word, verdict: phrase }, { word: spelled })),
  );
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
 * @param {KeptGame["rounds"]} rounds of which it is the last
 * @param {Child} actions
 * @returns {View}
 */
export function verdictsScreen(verdicts, rounds, actions) {
  const { report, outcome, rule_phrase, note_phrases, viewer } = verdicts;
  const players = [...report.players].sort((one, other) => other.points - one.points);
  return h(
    "div.screen.reveal.judged",
    {},
    header(say(outcome ?? { key: "common.round", round: rounds.length })),
    h("div.table", {}, boardAndMeaning(viewer)),
    h(
      "div.side",
      {},
      notesCard(note_phrases),
      rounds.length > 1 && totalsCard(rounds),
      players.length > 1 && note(say(rule_phrase)),
      players.map((player) => playerCard(verdicts, player)),
      report.missed.length > 0 && card(t("referee.missed"), chips(verdicts, report.missed)),
    ),
    h("div.actions.sticky", {}, actions),
  );
}
