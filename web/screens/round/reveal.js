// The end of a round: what went well, one lesson, and a tap away, every word with its path and its meaning.

import { rulesOf, usualSettings } from "../../backend/backend.js";
import { ratings, reviewOf, startDrill, sumUpAhead, withRating } from "../../backend/coach.js";
import { outcomeOf, playedOf } from "../../backend/recorder.js";
import { openRoom } from "../../backend/sitting.js";
import { tooLate } from "../../store/outbox.js";
import { capitalised, grouped, say, t } from "../../text/translate.js";
import { button, card, figure, header, link, note } from "../../ui/controls.js";
import { share } from "../../ui/exchange.js";
import { Question } from "../../ui/question.js";
import { h } from "../../ui/render.js";
import { GAMES_FOR_RATING, drillButton, movement, neglectedCorner, reviewCard } from "../learn/review.js";
import { readyNote, safariAdvice } from "../shared/advice.js";
import { Days, nextPuzzle } from "../shared/days.js";
import { WordSearch, searchForm, termsOf } from "../shared/meanings.js";
import { dailyResult, duelButton, outOf } from "../shared/share.js";
import { Viewer, boardAndMeaning, uncommonHeading, wordChips } from "../shared/viewer.js";
import { roomButton, sharingNote, startControl } from "./briefing.js";
import { praiseCard } from "./praise.js";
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
   * @param {AbortSignal} signal
   */
  constructor({ faces, challenge, language, min_length, game }, signal) {
    /** Only the result of a daily round has any. */
    this.days = game?.day ? new Days(signal) : undefined;
    this.viewer = new Viewer(faces, termsOf({ ...challenge, language, min_length }));
    if (game) this.review.ask(reviewOf(game));
    if (game?.is_unaided && game.performance !== null) this.ratings.ask(ratings());
    // A whole class would send its histories to the server after every round.
    else if (game && game.opponent !== "people") sumUpAhead();
  }
}

/**
 * A lone player's score beside the computer's, any words that were lost to it, and what the round did to their rating.
 * @param {Reveal} reveal
 * @param {Round} round
 * @param {Ending} result
 * @returns {View}
 */
function scoreLine({ ratings: { answer: rated = [] } }, { game_id, rule_phrase }, { players }) {
  const count = players[0].words.filter(({ cancelled }) => cancelled).length;
  const lost = count > 0 && note(`${capitalised(t("result.cancelled", { count }))}. ${say(rule_phrase)}`);
  const scores = players.map(({ points, title }) => figure(points, say(title)));
  const place = rated.findIndex(({ id }) => id === game_id);
  const [before, now] = place + 1 >= GAMES_FOR_RATING ? rated.slice(place - 1) : [];
  const rating =
    now &&
    h(
      "p.rating",
      {},
      h("b", {}, grouped(now.rating)),
      " ",
      t("rating.title"),
      " ",
      movement(now.rating - before.rating),
    );
  return h("div.figures.slot", {}, scores.length > 1 && scores, rating, lost);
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
 * The heading. That the computer has won is left to the scores below it.
 * @param {State} state
 * @param {Round} round
 * @param {Ending} result
 * @returns {string}
 */
function heading(state, round, result) {
  const outcome = outcomeOf(state, round, result);
  const hasLostToComputer = state.kind !== "room" && outcome.key === "wins" && round.words.length > 0;
  return hasLostToComputer ? t("result.well_played") : say(outcome);
}

/**
 * The streak, the result to share, and what comes next.
 * @param {Days} days
 * @param {string} shared
 * @param {Round} round
 * @returns {Child}
 */
function dailyCard({ streak }, shared, { puzzle }) {
  const title =
    streak.current > 0 ? t("daily.streak", { count: streak.current }) : t(puzzle ? "daily.puzzle" : "daily.board");
  const ways = [link(t("calendar.title"), "/days", ".button"), puzzle && button(t("puzzle.another"), anotherPuzzle)];
  const preview = h("details.rest", {}, h("summary", {}, t("result.preview")), h("pre.shared", {}, shared));
  return [card(title, note(nextPuzzle()), h("div.actions", {}, ways), preview), safariAdvice(false)];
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
 * @param {string | undefined} daily the result to share
 * @param {() => void} openLobby
 * @returns {Child}
 */
function actions(room, round, daily, openLobby) {
  const { puzzle, drill, language } = round;
  const passOn = round.game && duelButton(round.game_id);
  if (daily) return [button(t("result.share"), () => share(daily), ".primary"), passOn];
  if (room.state.kind === "room") return [startControl(room, t("common.next_round")), roomButton(openLobby), passOn];
  if (drill.length > 0) return [button(t("drill.next"), () => startDrill(language), ".primary"), passOn];
  if (puzzle) return [button(t("puzzle.another"), anotherPuzzle, ".primary"), passOn];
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
  const { viewer, days } = reveal;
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
  const daily = days && dailyResult(playedOf(state, round), days);
  const review = reviewCard(reveal.review, viewer, isAlone && round.drill.length === 0 && drillButton(round.language));
  const players = [playerCards(state, round, result, viewer), legend(state, round, result)];
  const hasStandings = !isAlone && round.number > 1 && !round.goal && state.standings.length > 1;
  return h(
    "div.screen.reveal",
    { key: round.number },
    header(heading(state, round, result)),
    h("div.table", {}, boardAndMeaning(viewer, { points: round.tile_points, tinted: neglectedCorner(reveal.review) })),
    h(
      "div.side",
      {},
      h(
        "div.slot",
        { role: "status" },
        late.length > 0 && h("p.card", {}, t("result.too_late", { words: listed(late, round.language) })),
      ),
      praiseCard(state, round, result, viewer),
      isAlone && scoreLine(reveal, round, result),
      strikeCard(round),
      teamsCard(state, result),
      hasStandings && standingsCard(room),
      !isAlone && players,
      wordsCard(result.spelling, true, (tally) => t("words.spelling", { tally })),
      drilled.length > 0 && card(t("words.drilled", { tally: drillTally }), wordChips(viewer, drilled, found)),
      review,
      days && daily && dailyCard(days, daily, round),
      readyNote(reveal),
      isAlone && h("details.card", {}, h("summary", {}, t("common.words_found")), h("div.cards", {}, players)),
      wordsCard(common, false, (tally) => t("words.common", { tally })),
      wordsCard(others, false, (tally) => uncommonHeading(rulesOf(round.challenge), tally)),
      h("details.card", {}, h("summary", {}, t("words.title")), searchForm(reveal.search, viewer.terms)),
    ),
    h("div.actions.sticky", {}, actions(room, round, daily, openLobby)),
  );
}
