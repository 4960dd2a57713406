// The end of a round: who won, whose words cancelled, and every word with its path and its meaning.

import { dailyBars, dailyResult, streak } from "./daily.js";
import { button, el, fill, header, refresh } from "./dom.js";
import { startControl } from "./lobby.js";
import { lookUpForm, termsOf } from "./lookup.js";
import { seatName } from "./names.js";
import { kept, listed } from "./outbox.js";
import { challengePath, copy, linkTo } from "./share.js";
import { headline, outcome, standings } from "./standings.js";
import { ticketFor } from "./storage.js";
import { grouped, t } from "./translate.js";
import { wordViewer } from "./viewer.js";

/**
 * How a player did against the score of a challenge.
 * @param {number} points
 * @param {number} toBeat
 * @returns {HTMLElement}
 */
function againstChallenge(points, toBeat) {
  const score = t("{count} points", { count: toBeat });
  if (points > toBeat) return el("p.card", {}, t("You beat the challenge of {score}.", { score }));
  if (points < toBeat) return el("p.card", {}, t("You did not reach the challenge of {score}.", { score }));
  return el("p.card", {}, t("You matched the challenge of {score}.", { score }));
}

/**
 * The screen of a round that is over.
 * @param {State} state
 * @param {Round} round
 * @param {Ending} result
 * @param {{link: import("./link.js").Link, options: Options, openLobby: () => void}} room
 * @returns {View}
 */
export function reveal(state, round, result, { link, options, openLobby }) {
  const title = headline({ kind: state.kind, ...outcome(state, round, result) });
  const you = result.players.find(({ seat }) => seat === state.you);
  const toBeat = round.number === 1 ? ticketFor(state.code)?.toBeat : undefined;
  const terms = termsOf({ ...round.challenge, language: round.language, min_length: round.min_length }, options);
  const viewer = wordViewer(round.faces, terms);
  const mine = new Set(round.words.map(({ letters }) => letters));

  const players = [...result.players]
    .sort((one, other) => other.points - one.points)
    .map((player) => {
      const total =
        state.kind !== "room" && round.number > 1 && state.seats.find(({ id }) => id === player.seat)?.total;
      const cancelled = player.words.filter((word) => word.cancelled).length;
      const facts = [
        t("{count} words", { count: player.words.length }),
        cancelled > 0 && t("{count} cancelled", { count: cancelled }),
        player.handicap && t("handicap"),
        total !== false && total !== undefined && t("{count} in all", { count: total }),
      ];
      const isWinner = !round.goal && result.players.length > 1 && result.winners.includes(player.seat);
      return el(
        "details.card.player",
        {
          open: player.words.length > 0 && (player === you || (result.players.length <= 4 && player.words.length < 60)),
          "data-winner": isWinner,
        },
        el(
          "summary",
          {},
          el(
            "span.who",
            {},
            el("bdi", {}, seatName(state, player)),
            el("small", {}, facts.filter(Boolean).join(" · ")),
          ),
          el("b.points", {}, grouped(player.points)),
        ),
        viewer.chips(player.words),
      );
    });
  const answers = [true, false].map((isCommon) => {
    const words = result.answers.filter(({ common }) => common === isCommon);
    const found = words.filter(({ letters }) => mine.has(letters)).length;
    const tally = t("{found} of {goal}", { found, goal: words.length });
    const heading = isCommon ? t("Common words: {tally}", { tally }) : t("Rare words: {tally}", { tally });
    return (
      words.length > 0 && el("details.card", { open: isCommon }, el("summary", {}, heading), viewer.chips(words, mine))
    );
  });

  const daily =
    state.day !== null && you && dailyResult(state.day, round.language, you, dailyBars(you, result.answers));
  const [actions, totals, late] = [el("div.actions.sticky"), el("div.slot"), el("div.slot", { role: "status" })];
  return {
    element: el(
      "div.screen.reveal",
      {},
      header(title),
      el("div.table", {}, viewer.element),
      el(
        "div.side",
        {},
        late,
        totals,
        you && toBeat !== undefined && againstChallenge(you.points, toBeat),
        daily &&
          el("section.card", {}, el("h2", {}, t("Streak: {count} days", { count: streak() })), el("pre", {}, daily)),
        ...players,
        result.players.length > 1 &&
          !round.goal &&
          el(
            "p.note",
            {},
            t("Green: nobody else found it."),
            hasCancelled(result) && ` ${t("Struck out: cancelled.")}`,
          ),
        el("details.card", {}, el("summary", {}, t("Look up a word")), lookUpForm(terms)),
        ...answers,
      ),
      actions,
    ),
    receive(message) {
      const missed = kept(state.code).late.filter((request) => request.round === round.number);
      fill(
        late,
        missed.length > 0 &&
          el("p.card", {}, t("Too late to count: {words}", { words: listed(missed, round.language) })),
      );
      if (message.type !== "state") return;
      const hasStandings = state.kind === "room" && round.number > 1 && !round.goal && message.seats.length > 1;
      refresh(totals, hasStandings && standings(message, round.number, link));
      refresh(
        actions,
        daily
          ? button(t("Copy result"), () => copy(daily), ".primary")
          : startControl(message, link, state.kind === "room" ? t("Next round") : t("Play again")),
        state.kind === "room" && button(t("Room"), openLobby, "", t("Room, players and settings")),
        !daily &&
          button(
            t("Challenge"),
            () => copy(linkTo(challengePath(round.challenge, round.challenge_score), options)),
            "",
            t("Challenge: copy a link to this board"),
          ),
      );
    },
  };
}

/**
 * Whether any word of a round was cancelled.
 * @param {NonNullable<Round["result"]>} result
 * @returns {boolean}
 */
function hasCancelled({ players }) {
  return players.some(({ words }) => words.some((word) => word.cancelled));
}
