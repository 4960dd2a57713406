// The end of a round: who won, whose words cancelled, and every word with its path and its meaning.

import { rulesOf, usualSettings } from "../../backend/backend.js";
import { ratings, reviewOf, startDrill, withRating } from "../../backend/coach.js";
import { playedOf } from "../../backend/recorder.js";
import { openRoom } from "../../backend/sitting.js";
import { challengeRoute } from "../../base/links.js";
import { tooLate } from "../../store/outbox.js";
import { streak } from "../../store/rounds.js";
import { seats } from "../../store/tables.js";
import { grouped, say, t } from "../../text/translate.js";
import { button, card, header, note } from "../../ui/controls.js";
import { copy } from "../../ui/exchange.js";
import { Question } from "../../ui/question.js";
import { h } from "../../ui/render.js";
import { drillButton, movement, neglectedCorner, reviewCards } from "../learn/review.js";
import { readyNote, safariAdvice } from "../shared/advice.js";
import { WordSearch, searchForm, termsOf } from "../shared/meanings.js";
import { dailyResult, linkTo, outOf } from "../shared/share.js";
import { Viewer, boardAndMeaning, uncommonHeading, wordChips } from "../shared/viewer.js";
import { roomButton, sharingNote, startControl } from "./briefing.js";
import { foundByAny, ownWords, playerCards, standingsCard, teamsCard } from "./scores.js";
import { aboutLetters, listed } from "./status.js";

/** @typedef {import("../../backend/room.js").Room} Room */

/** The state of the screen. */
export class Reveal {
  search = new WordSearch();
  /** @type {Question<Reviewed>} */
  review = new Question();
  /** @type {Question<Rated[]>} */
  ratings = new Question();
  saysReady = false;

  /**
   * Asks for all that the history has to add to a round.
   * @param {Round} round
   */
  constructor({ faces, challenge, language, min_length, game }) {
    this.viewer = new Viewer(faces, termsOf({ ...challenge, language, min_length }));
    if (game) this.review.ask(reviewOf(game));
    if (game?.is_unaided && game.performance !== null) this.ratings.ask(ratings());
  }
}

/**
 * A lone player's score beside the computer's, and what the round did to their rating.
 * @param {Reveal} reveal
 * @param {Round} round
 * @param {Ending} result
 * @returns {View}
 */
function scoreLine({ ratings: { answer: rated = [] } }, { game_id }, { players }) {
  const scores = players.map(({ points, title }) => h("p", {}, h("b", {}, grouped(points)), " ", say(title)));
  const place = rated.findIndex(({ id }) => id === game_id);
  const change = place > 0 && movement(rated[place].rating - rated[place - 1].rating);
  const rating =
    place >= 0 && h("p.rating", {}, h("b", {}, grouped(rated[place].rating)), " ", t("rating.title"), " ", change);
  return h("div.figures.slot", {}, scores.length > 1 && scores, rating);
}

/**
 * The wrong guess that ended the turn, and what was wrong with it.
 * @param {Round} round
 * @returns {Child}
 */
function strikeCard({ last_strike: strike, language }) {
  if (!strike) return false;
  const verdict = aboutLetters({ key: "common.verdict", word: strike.word, verdict: strike.phrase }, language);
  return h("p.card.struck", {}, verdict, " ", t("result.struck_out"));
}

/**
 * How a player did against the score of a challenge.
 * @param {State} state
 * @param {Round} round
 * @param {Ending} result
 * @returns {Child}
 */
function challengeCard({ code, you }, { number }, { players }) {
  const toBeat = seats.get(code)?.toBeat;
  const points = players.find(({ seat }) => seat === you)?.points;
  if (number > 1 || toBeat === undefined || points === undefined) return false;
  const score = t("points", { count: toBeat });
  if (points > toBeat) return h("p.card", {}, t("challenge.beaten", { score }));
  if (points < toBeat) return h("p.card", {}, t("challenge.missed", { score }));
  return h("p.card", {}, t("challenge.matched", { score }));
}

/**
 * What the marks on the words mean, if there are rivals.
 * @param {State} state
 * @param {Round} round
 * @param {Ending} result
 * @returns {Child}
 */
function legend(state, round, { players }) {
  /** @type {(mark: "unique" | "cancelled") => boolean} */
  const isUsed = (mark) => players.flatMap(ownWords).some((word) => word[mark]);
  const marks = [
    isUsed("unique") && t("result.legend_unique"),
    " ",
    isUsed("cancelled") && t("result.legend_cancelled"),
  ];
  return players.length > 1 && [!round.goal && note(marks), sharingNote(state, round)];
}

/** Deals a puzzle in the player's usual language and difficulty. */
async function anotherPuzzle() {
  const { language, difficulty, clean, scoring } = usualSettings();
  await openRoom({ kind: "solo", settings: { rules: "puzzle", language, difficulty, clean, scoring } });
}

/**
 * Starts a lone player's next round, by the settings and the rating that they have now.
 * @param {Room} room
 */
async function playAgain(room) {
  room.send({ type: "settings", settings: await withRating(usualSettings()) });
  room.send({ type: "start" });
}

/**
 * What can be done next.
 * @param {Room} room
 * @param {Round} round
 * @param {string | undefined} daily the result to copy
 * @param {() => void} openLobby
 * @returns {Child}
 */
function actions(room, round, daily, openLobby) {
  const { puzzle, drill, language, challenge, challenge_score } = round;
  const another = t("puzzle.another");
  if (daily) return [button(t("result.copy"), () => copy(daily), ".primary"), puzzle && button(another, anotherPuzzle)];
  const copyLink = () => copy(linkTo(challengeRoute(challenge, challenge_score)));
  const passOn = button(t("challenge.copy"), copyLink, "", { "aria-label": t("challenge.copy_about") });
  if (room.state.kind === "room") return [startControl(room, t("common.next_round")), roomButton(openLobby), passOn];
  if (drill.length > 0) return [button(t("drill.next"), () => startDrill(language), ".primary"), passOn];
  if (puzzle) return [button(another, anotherPuzzle, ".primary"), passOn];
  return [button(t("result.again"), () => playAgain(room), ".primary"), passOn];
}

/**
 * The screen of a round that is over.
 * @param {Reveal} reveal
 * @param {Room} room
 * @param {Round} round
 * @param {Ending} result
 * @param {() => void} openLobby
 * @returns {View}
 */
export function revealScreen(reveal, room, round, result, openLobby) {
  const { viewer } = reveal;
  const { state } = room;
  const isAlone = state.kind !== "room";
  // A host who sat out is shown what the whole room found.
  const found = round.min_length === null ? foundByAny(result) : new Set(round.words.map(({ letters }) => letters));
  /** @type {(words: Word[], open: boolean, heading: (tally: string) => string) => Child} */
  const wordsCard = (words, open, heading) => {
    const tally = outOf(words.filter(({ letters }) => found.has(letters)).length, words.length);
    return (
      words.length > 0 && h("details.card", { open }, h("summary", {}, heading(tally)), wordChips(viewer, words, found))
    );
  };
  const [common, others] = [true, false].map((kind) => result.answers.filter((word) => word.common === kind));
  const drilled = result.answers.filter(({ word }) => round.drill.some((other) => other.word === word));
  const drillTally = outOf(round.drill.filter(({ found }) => found).length, round.drill.length);
  const late = tooLate(state.code, round.number);
  const daily = dailyResult(playedOf(state, round));
  const dailyTitle = round.puzzle ? t("daily.puzzle") : t("daily.streak", { count: streak() });
  const review = reviewCards(reveal.review, viewer, isAlone && round.drill.length === 0 && drillButton(round.language));
  const hasStandings = !isAlone && round.number > 1 && !round.goal && state.standings.length > 1;
  return h(
    "div.screen.reveal",
    { key: round.number },
    header(say(result.outcome)),
    h("div.table", {}, boardAndMeaning(viewer, { points: round.tile_points, tinted: neglectedCorner(reveal.review) })),
    h(
      "div.side",
      {},
      h(
        "div.slot",
        { role: "status" },
        late.length > 0 && h("p.card", {}, t("result.too_late", { words: listed(late, round.language) })),
      ),
      isAlone && scoreLine(reveal, round, result),
      strikeCard(round),
      teamsCard(state, result),
      hasStandings && standingsCard(room),
      challengeCard(state, round, result),
      daily && [card(dailyTitle, h("pre", {}, daily)), safariAdvice(false)],
      readyNote(reveal),
      wordsCard(result.spelling, true, (tally) => t("words.spelling", { tally })),
      drilled.length > 0 && card(t("words.drilled", { tally: drillTally }), wordChips(viewer, drilled, found)),
      isAlone && review,
      playerCards(state, round, result, viewer),
      legend(state, round, result),
      !isAlone && review,
      h("details.card", {}, h("summary", {}, t("words.title")), searchForm(reveal.search, viewer.terms)),
      wordsCard(common, true, (tally) => t("words.common", { tally })),
      wordsCard(others, false, (tally) => uncommonHeading(rulesOf(round.challenge), tally)),
    ),
    h("div.actions.sticky", {}, actions(room, round, daily, openLobby)),
  );
}
