// What the referee says of a round with real dice, and the totals of the game.

import { el, header } from "./dom.js";
import { joined } from "./names.js";
import { notesCard } from "./tool.js";
import { grouped, parts, t, translated } from "./translate.js";
import { wordViewer } from "./viewer.js";

/** The most players whose words are all open at first, and the most winners who are named. */
const FEW = 4;

/**
 * The totals of some rounds, with the leader first and each round's points.
 * @param {KeptGame["rounds"]} rounds
 * @param {...HTMLElement} controls
 * @returns {HTMLElement | false}
 */
export function totals(rounds, ...controls) {
  const rows = [...new Set(rounds.flat().map(({ name }) => name))]
    .map((name) => {
      const each = rounds.map((scores) => scores.find((score) => score.name === name)?.points ?? 0);
      return { name, each, total: each.reduce((sum, points) => sum + points) };
    })
    .sort((one, other) => other.total - one.total)
    .map(({ name, each, total }) => {
      const sum = each.length > 1 && el("small", {}, each.map((points) => grouped(points)).join(" + "));
      return el("li", {}, el("bdi", {}, name), sum, el("b", {}, grouped(total)));
    });
  const heading = el("h2", {}, t("Totals after round {round}", { round: rounds.length }));
  return rounds.length > 0 && el("section.card", {}, heading, el("ul.standings.totals", {}, ...rows), ...controls);
}

/**
 * Who won a round.
 * @param {TableReport} report
 * @param {number} round
 * @returns {string}
 */
function headline({ players, winners }, round) {
  const count = winners.length;
  const names = joined(winners);
  if (players.length === 1 || count === 0) return t("Round {round}", { round });
  if (count > FEW) return t("{count} players tie in round {round}", { count, round });
  return count > 1
    ? t("{names} tie in round {round}", { names, round })
    : t("{names} wins round {round}", { names, round });
}

/**
 * The screen of a round that has been judged.
 * @param {Refereed} answer
 * @param {KeptGame["rounds"]} rounds of which it is the last
 * @param {import("./lookup.js").Terms} terms
 * @param {HTMLElement[]} actions
 * @returns {HTMLElement}
 */
export function verdicts({ report, faces, answers, notes }, rounds, terms, actions) {
  const viewer = wordViewer(faces, terms, { showsPoints: true });
  const paths = new Map(answers.map(({ word, path }) => [word, path]));
  /** @type {(judged: Missed & Partial<Judged>) => import("./viewer.js").Shown} */
  const shown = ({ word, points, verdict, reason }) => {
    const path = paths.get(word) ?? [];
    const note = reason && translated(reason);
    return { word, letters: word, points, path, note, common: false, cancelled: verdict === "cancelled" };
  };
  /** @type {(judged: Judged) => HTMLElement} */
  const ruling = ({ word, verdict, reason }) => {
    const spelled = el("b", { lang: terms.language }, word);
    return el("li", {}, ...parts("{word}: {verdict}.", { word: spelled, verdict: translated(reason ?? verdict) }));
  };
  /** @type {(player: Scored) => HTMLElement} */
  const card = ({ name, points, handicap, words }) => {
    const found = words.filter(({ verdict }) => verdict === "good" || verdict === "cancelled");
    const refused = words.filter((word) => !found.includes(word));
    const cancelled = found.filter(({ verdict }) => verdict === "cancelled").length;
    const facts = [
      t("{count} words", { count: found.length }),
      cancelled > 0 && t("{count} cancelled", { count: cancelled }),
      refused.length > 0 && t("{count} refused", { count: refused.length }),
      handicap && t("handicap"),
    ];
    const said = facts.flatMap((fact) => (fact ? [" · ", el("span", {}, fact)] : [])).slice(1);
    const who = el("span.who", {}, el("bdi", {}, name), el("small", {}, ...said));
    return el(
      "details.card.player",
      { open: report.players.length <= FEW, "data-winner": report.players.length > 1 && report.winners.includes(name) },
      el("summary", {}, who, el("b.points", {}, grouped(points))),
      found.length > 0 && viewer.chips(found.map(shown)),
      refused.length > 0 && el("ul.refused", {}, ...refused.map(ruling)),
    );
  };
  return el(
    "div.screen.reveal.judged",
    {},
    header(headline(report, rounds.length)),
    el("div.table", {}, viewer.element),
    el(
      "div.side",
      {},
      notesCard(notes),
      rounds.length > 1 && totals(rounds),
      report.players.length > 1 && el("p.note", {}, translated(report.rule)),
      ...[...report.players].sort((one, other) => other.points - one.points).map(card),
      report.missed.length > 0 &&
        el(
          "section.card",
          {},
          el("h2", {}, t("The best words that nobody found")),
          viewer.chips(report.missed.map(shown)),
        ),
    ),
    el("div.actions.sticky", {}, ...actions),
  );
}
