// The end of a round: who won, whose words cancelled, and every word with its path and its meaning.

import { sharingNote } from "./briefing.js";
import { playAgain, ratingNews } from "./coach.js";
import { startControl } from "./controls.js";
import { isCrowd, ranked } from "./crowd.js";
import { dailyBars, dailyResult, streak } from "./daily.js";
import { button, el, fill, header, refresh } from "./dom.js";
import { drillButton, drillCard, startDrill } from "./drill.js";
import { lookUpForm, termsOf } from "./lookup.js";
import { joined, seatName } from "./names.js";
import { kept, listed } from "./outbox.js";
import { anotherPuzzle, puzzleResult } from "./puzzle.js";
import { reviewSlot } from "./review.js";
import { challengePath, copy, linkTo } from "./share.js";
import { foundByAny, headline, outcome, standings } from "./standings.js";
import { ticketFor } from "./storage.js";
import { teamLabel } from "./teams.js";
import { grouped, t } from "./translate.js";
import { wordViewer } from "./viewer.js";

/** How many of a crowd's best players are listed before the rest. */
const PODIUM = 3;

/** @typedef {ReturnType<typeof wordViewer>} Viewer */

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
 * A card for each player, the best first. In a crowd, all but the best few and the reader are folded away.
 * @param {State} state
 * @param {Round} round
 * @param {Ending} result
 * @param {Viewer} viewer
 * @returns {HTMLElement[]}
 */
function playerCards(state, round, { players, winners }, viewer) {
  /** @type {(player: Player & {place: number}) => HTMLElement} */
  const card = (player) => {
    const { seat, words, place } = player;
    const total = state.kind !== "room" && round.number > 1 && state.seats.find(({ id }) => id === seat)?.total;
    const cancelled = words.filter((word) => word.cancelled).length;
    const facts = [
      isCrowd(players) && !round.goal && t("place {place}", { place }),
      t("{count} words", { count: words.length }),
      cancelled > 0 && t("{count} cancelled", { count: cancelled }),
      player.handicap && t("handicap"),
      total !== false && total !== undefined && t("{count} in all", { count: total }),
    ];
    return el(
      "details.card.player",
      {
        open: words.length > 0 && (seat === state.you || (players.length <= 4 && words.length < 60)),
        "data-winner": !round.goal && players.length > 1 && winners.includes(seat),
      },
      el(
        "summary",
        {},
        el("span.who", {}, el("bdi", {}, seatName(state, player)), el("small", {}, facts.filter(Boolean).join(" · "))),
        el("b.points", {}, grouped(player.points)),
      ),
      viewer.chips(words),
    );
  };
  const all = ranked(players, ({ points }) => points);
  if (!isCrowd(all)) return all.map(card);
  const rest = all.slice(PODIUM).filter(({ seat }) => seat !== state.you);
  const more = el("summary", {}, t("{count} more players", { count: rest.length }));
  const folded = el("details.card", {}, more, el("div.cards", {}, ...rest.map(card)));
  return [...all.filter((player) => !rest.includes(player)).map(card), folded];
}

/**
 * What each team scored in the round, and who was in it.
 * @param {State} state
 * @param {Ending} result
 * @returns {HTMLElement | false}
 */
function teamsCard(state, { teams, players }) {
  const rows = ranked(teams, ({ points }) => points).map(({ team, points, seats }) => {
    const names = players.filter(({ seat }) => seats.includes(seat)).map((player) => seatName(state, player));
    const who = seats.includes(state.you) ? t("your team") : !isCrowd(players) && joined(names);
    return el("li", {}, el("span", {}, teamLabel(team), el("small", {}, who)), el("b", {}, grouped(points)));
  });
  return rows.length > 0 && el("section.card", {}, el("h2", {}, t("This round")), el("ul.standings", {}, ...rows));
}

/**
 * A lone player's score beside the computer's, and what the round did to their rating.
 * @param {State} state
 * @param {Round} round
 * @param {Ending} result
 * @returns {HTMLElement}
 */
function scoreLine(state, { game, strikes_left }, { players }) {
  const scores = players.map((player) =>
    el("p", {}, el("b", {}, grouped(player.points)), " ", seatName(state, player)),
  );
  const struckOut = strikes_left === 0 && el("p.note", {}, t("That was one wrong guess too many."));
  return el("div.figures.slot", {}, ...(scores.length > 1 ? scores : []), game && ratingNews(game), struckOut);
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
  const you = result.players.find(({ seat }) => seat === state.you);
  const toBeat = round.number === 1 ? ticketFor(state.code)?.toBeat : undefined;
  const terms = termsOf({ ...round.challenge, language: round.language, min_length: round.min_length }, options);
  const viewer = wordViewer(round.faces, terms);
  viewer.board.mark({ tile_points: round.tile_points, puzzle: null });
  // A host who sat out is shown what the whole room found.
  const mine = you ? new Set(round.words.map(({ letters }) => letters)) : foundByAny(result);

  /** @type {(words: Word[], isOpen: boolean, heading: (tally: string) => string) => HTMLElement | false} */
  const wordsCard = (words, open, heading) => {
    const found = words.filter(({ letters }) => mine.has(letters)).length;
    const title = el("summary", {}, heading(t("{found} of {goal}", { found, goal: words.length })));
    return words.length > 0 && el("details.card", { open }, title, viewer.chips(words, mine));
  };
  const [common, rare] = [true, false].map((kind) => result.answers.filter((word) => word.common === kind));

  const top = header("");
  const teams = el("div.slot");
  const players = el("div.cards");
  let shownNames = "";
  /** @type {(state: State, result: Ending) => void} Draws all that has names, and again if the host changes one. */
  const drawNames = (state, result) => {
    const names = JSON.stringify(result.players.map(({ name }) => name));
    if (names === shownNames) return;
    shownNames = names;
    top.querySelector("h1")?.replaceChildren(headline({ kind: state.kind, ...outcome(state, round, result) }));
    fill(teams, teamsCard(state, result));
    fill(players, ...playerCards(state, round, result, viewer));
  };

  const { game, puzzle } = round;
  const isAlone = state.kind !== "room";
  const daily =
    state.day !== null &&
    you &&
    (puzzle && game ? puzzleResult(game) : dailyResult(state.day, round.language, you, dailyBars(you, result.answers)));
  const isDrill = round.drill.length > 0;
  const review = game && reviewSlot(game, viewer, isAlone && !isDrill && drillButton(options, round.language));
  /** @type {(state: State) => HTMLElement} */
  const again = (state) => {
    if (isDrill) return button(t("Next drill"), () => startDrill(options, round.language), ".primary");
    if (!isAlone) return startControl(state, link, t("Next round"));
    if (puzzle) return button(t("Another puzzle"), () => anotherPuzzle(options), ".primary");
    return button(t("Play again"), () => playAgain(options, link), ".primary");
  };
  const actions = el("div.actions.sticky");
  const totals = el("div.slot");
  const late = el("div.slot", { role: "status" });
  return {
    element: el(
      "div.screen.reveal",
      {},
      top,
      el("div.table", {}, viewer.element),
      el(
        "div.side",
        {},
        late,
        isAlone && scoreLine(state, round, result),
        teams,
        totals,
        you && toBeat !== undefined && againstChallenge(you.points, toBeat),
        daily &&
          el(
            "section.card",
            {},
            el("h2", {}, puzzle ? t("Daily puzzle") : t("Streak: {count} days", { count: streak() })),
            el("pre", {}, daily),
          ),
        wordsCard(result.spelling, true, (tally) => t("Spelling words: {tally}", { tally })),
        drillCard(round, result, viewer),
        isAlone && review,
        players,
        result.players.length > 1 &&
          !round.goal &&
          el(
            "p.note",
            {},
            t("Green: nobody else found it."),
            hasCancelled(result) && ` ${t("Struck out: cancelled.")}`,
          ),
        result.players.length > 1 && sharingNote(state, round),
        !isAlone && review,
        el("details.card", {}, el("summary", {}, t("Look up a word")), lookUpForm(terms)),
        wordsCard(common, true, (tally) => t("Common words: {tally}", { tally })),
        wordsCard(rare, false, (tally) =>
          round.challenge.rules === "puzzle"
            ? t("Bonus words: {tally}", { tally })
            : t("Rare words: {tally}", { tally }),
        ),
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
      if (message.round?.phase === "over") drawNames(message, message.round.result ?? result);
      const hasStandings = state.kind === "room" && round.number > 1 && !round.goal && message.standings.length > 1;
      refresh(totals, hasStandings && standings(message, link));
      refresh(
        actions,
        daily ? button(t("Copy result"), () => copy(daily), ".primary") : again(message),
        !!daily && !!puzzle && button(t("Another puzzle"), () => anotherPuzzle(options)),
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
