// The screen of a round that is being played.

import { clockOf } from "../../backend/backend.js";
import { tray } from "../../board/tray.js";
import { grouped, inARow, say, t } from "../../text/translate.js";
import { button, confirmed, form, header, note } from "../../ui/controls.js";
import { AS_TYPED, textBox } from "../../ui/fields.js";
import { shrinking } from "../../ui/fit.js";
import { moveFocus } from "../../ui/focus.js";
import { h, redraw } from "../../ui/render.js";
import { isCrowd } from "../shared/players.js";
import { outOf } from "../shared/share.js";
import { briefing, clockFace, endControl, goalProgress, rivalChips, roomButton, yourTeam } from "./briefing.js";
import { aloudLine, finderName, statusLine } from "./status.js";
import { drillSlots, puzzlePanel } from "./tasks.js";

/** @typedef {import("./turn.js").Turn} Turn */

/** So many characters fit the entry on any phone. */
const ALWAYS_FITS = 6;

/**
 * Lets a letter, Backspace, Escape and Enter reach the entry from anywhere.
 * @param {Turn} turn
 * @param {KeyboardEvent} event
 */
export function takeKey(turn, event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Escape") turn.editAloud((entry) => entry.type(""));
  if (/^(\p{L}|Backspace|Dead)$/u.test(event.key)) moveFocus("input.entry");
  if (event.key === "Enter" && event.target instanceof Element && event.target.matches("body, h1, .die")) {
    event.preventDefault();
    turn.submit();
  }
  redraw();
}

/**
 * The heading of a round in play.
 * @param {State} state
 * @param {Round} round
 * @returns {string}
 */
function titleOf({ kind }, { number, puzzle, drill }) {
  if (kind === "room") return t("common.round", { round: number });
  if (kind === "daily") return t(puzzle ? "daily.puzzle" : "daily.board");
  if (drill.length > 0) return t("drill");
  return puzzle ? t("puzzle_rules") : "Boggle";
}

/**
 * The title, the score, any strikes and the clock.
 * @param {Turn} turn
 * @returns {View}
 */
function top({ room, round, gains }) {
  const { puzzle, score, strikes_left: count } = round;
  const strikes = count !== null && { role: "img", "aria-label": t("play.strikes", { count }) };
  const tally = h(
    "div.tally",
    {},
    room.state.kind === "room" && h("small.code", {}, room.state.code),
    h("span.score", {}, puzzle ? outOf(puzzle.found, puzzle.total) : t("points", { count: score })),
    strikes && h("span.strikes", strikes, "♥\ufe0e".repeat(count)),
  );
  return header(titleOf(room.state, round), tally, clockFace(room, gains));
}

/**
 * The word so far, with the buttons that shorten it and send it.
 * @param {Turn} turn
 * @param {boolean} isDone
 * @returns {View}
 */
function speller(turn, isDone) {
  const box = textBox(turn.entry.text, (text) => turn.edit((entry) => entry.type(text)), {
    ...AS_TYPED,
    class: "entry",
    "aria-label": t("play.your_word"),
    placeholder: t("play.placeholder"),
    lang: turn.round.language,
    maxlength: 64,
    autocapitalize: "characters",
    enterkeyhint: "send",
    disabled: isDone,
    drawn: shrinking(ALWAYS_FITS),
  });
  const undo = button("⌫", () => turn.edit((entry) => entry.undo()), ".round.repeats", {
    "aria-label": t("play.undo"),
  });
  return form(".speller", () => turn.submit(), box, undo, h("button.button.primary", {}, t("play.enter")));
}

/**
 * The button that ends the player's turn. It asks first, unless there is nothing left to find.
 * @param {Turn} turn
 * @returns {View}
 */
function finishButton({ room, round }) {
  const { puzzle, counts, number } = round;
  const finish = () => room.link.post(number);
  if (puzzle?.left.length === 0) return button(t("play.finish"), finish, ".primary");
  const computers = room.state.seats.filter(({ opponent }) => opponent && opponent !== "perfect");
  const playsOn = computers.some(({ id }) => counts.some(({ seat }) => seat === id));
  const question = puzzle
    ? t("puzzle.end_question")
    : inARow([t("play.finish_question"), playsOn && t("play.plays_on")], " ");
  return button(t("play.finish"), confirmed(question, finish));
}

/**
 * The words so far, the latest first.
 * @param {State} state
 * @param {Round} round
 * @returns {View}
 */
function foundWords(state, { words, puzzle, language }) {
  const chips = words.map(({ word, points, hinted, seat, common }) =>
    h(
      "li.chip",
      { key: word, "data-mine": seat === state.you },
      h("span", { lang: language }, word),
      hinted && ` (${t("word.hint")})`,
      " ",
      h("b", {}, puzzle ? !common && t("word.bonus") : grouped(points)),
      seat !== state.you && h("small", {}, " ", h("bdi", {}, finderName(state, seat))),
    ),
  );
  const count = h("h2", {}, t("common.word_count", { count: words.length }));
  return h("section.found", { "aria-label": t("common.words_found") }, count, h("ul.chips", {}, chips.reverse()));
}

/**
 * The board, the entry, the clock and the words so far.
 * @param {Turn} turn
 * @param {() => void} openLobby
 * @returns {View}
 */
export function playScreen(turn, openLobby) {
  const { room, round, board, entry, lit } = turn;
  const { state } = room;
  const isDone = round.counts.some(({ seat, done }) => seat === state.you && done);
  const clockRule = clockOf(round.challenge).about_phrase;
  const rivals = rivalChips(state, round);
  const actions = !isDone && [
    button(t("play.turn"), () => board.turn(), ".repeats", { "aria-label": t("play.turn_about") }),
    round.can_hint && button(t("play.hint"), () => room.send({ type: "hint" }), ".repeats"),
    finishButton(turn),
  ];
  const runsRoom = state.kind === "room" && (state.you === state.owner || state.you === state.host);
  return h(
    "div.screen.play",
    { key: round.number, "data-done": isDone },
    top(turn),
    h(
      "div.table",
      {},
      speller(turn, isDone),
      statusLine(turn, isDone),
      tray(board, { path: entry.path, ...lit, points: round.tile_points, puzzle: round.puzzle, isClosed: isDone }),
      h("div.actions", {}, actions, isDone && endControl(room), runsRoom && roomButton(openLobby)),
      aloudLine(turn),
    ),
    h(
      "div.side",
      {},
      round.puzzle ? puzzlePanel(round.puzzle) : goalProgress(round),
      drillSlots(round),
      h(
        "div.facts.slot",
        {},
        !round.goal && yourTeam(state),
        clockRule && note(say(clockRule)),
        briefing(state, round),
      ),
      rivals && h("div.rivals", { "data-many": isCrowd(round.counts) }, rivals),
      foundWords(state, round),
    ),
  );
}
