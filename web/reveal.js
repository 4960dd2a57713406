// The end of a round: who won, whose words cancelled, and every word with its path and its meaning.

import { dailyResult, streak, withStreak } from "./daily.js";
import { button, counted, el, fill, grouped, header, refresh } from "./dom.js";
import { startControl } from "./lobby.js";
import { kept, listed } from "./outbox.js";
import { challengePath, copy, linkTo } from "./share.js";
import { outcome, standings } from "./standings.js";
import { ticketFor } from "./storage.js";
import { wordViewer } from "./viewer.js";

/**
 * How a player did against the score of a challenge.
 * @param {number} points
 * @param {number} toBeat
 * @returns {HTMLElement}
 */
function againstChallenge(points, toBeat) {
  const verdict = points > toBeat ? "You beat" : points === toBeat ? "You matched" : "You did not reach";
  return el("p.card", {}, `${verdict} the challenge of ${counted(toBeat, "point")}.`);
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
  const [title, you] = [outcome(state, round, result), result.players.find(({ seat }) => seat === state.you)];
  const toBeat = round.number === 1 ? ticketFor(state.code)?.toBeat : undefined;
  const viewer = wordViewer(round.faces, round.language);
  const mine = new Set(round.words.map(({ letters }) => letters));

  const players = [...result.players]
    .sort((one, other) => other.points - one.points)
    .map((player) => {
      const total =
        state.kind !== "room" && round.number > 1 && state.seats.find(({ id }) => id === player.seat)?.total;
      const cancelled = player.words.filter((word) => word.cancelled).length;
      const facts = [
        counted(player.words.length, "word"),
        cancelled > 0 && `${cancelled} cancelled`,
        player.handicap && "handicap",
        total !== false && total !== undefined && `${total} in all`,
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
          el("span.who", {}, el("bdi", {}, player.name), el("small", {}, facts.filter(Boolean).join(" · "))),
          el("b.points", {}, grouped(player.points)),
        ),
        viewer.chips(player.words),
      );
    });
  const answers = [true, false].map((isCommon) => {
    const words = result.answers.filter(({ common }) => common === isCommon);
    const heading = `${isCommon ? "Common" : "Rare"} words: ${words.filter(({ letters }) => mine.has(letters)).length} of ${words.length}`;
    return (
      words.length > 0 && el("details.card", { open: isCommon }, el("summary", {}, heading), viewer.chips(words, mine))
    );
  });

  const daily = state.day !== null && you && withStreak(dailyResult(state.day, you, result.answers));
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
        daily && el("section.card", {}, el("h2", {}, `Streak: ${counted(streak(), "day")}`), el("pre", {}, daily)),
        ...players,
        result.players.length > 1 &&
          !round.goal &&
          el("p.note", {}, "Green: nobody else found it.", hasCancelled(result) && " Struck out: cancelled."),
        ...answers,
      ),
      actions,
    ),
    receive(message) {
      const missed = kept(state.code).late.filter((request) => request.round === round.number);
      fill(late, missed.length > 0 && el("p.card", {}, `Too late to count: ${listed(missed)}`));
      if (message.type !== "state") return;
      const hasStandings = state.kind === "room" && round.number > 1 && !round.goal && message.seats.length > 1;
      refresh(totals, hasStandings && standings(message, round.number, link));
      refresh(
        actions,
        daily
          ? button("Copy result", () => copy(daily), ".primary")
          : startControl(message, link, state.kind === "room" ? "Next round" : "Play again"),
        state.kind === "room" && button("Room", openLobby, "", "Room, players and settings"),
        !daily &&
          button(
            "Challenge",
            () => copy(linkTo(challengePath(round.challenge, round.challenge_score), options)),
            "",
            "Challenge: copy a link to this board",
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
