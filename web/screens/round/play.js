// The screen of a round that is being played.

import { clockOf } from "../../backend/backend.js";
import { tray } from "../../board/tray.js";
import { inARow, say, t } from "../../text/translate.js";
import { button, confirmed, form, header, note } from "../../ui/controls.js";
import { AS_TYPED, textBox } from "../../ui/fields.js";
import { shrinking } from "../../ui/fit.js";
import { moveFocus } from "../../ui/focus.js";
import { h, redraw } from "../../ui/render.js";
import { dayName } from "../shared/days.js";
import { isCrowd } from "../shared/players.js";
import { outOf } from "../shared/share.js";
import { briefing, clockFace, endControl, goalProgress, rivalChips, roomButton, yourTeam } from "./briefing.js";
import { sparks } from "./cheer.js";
import { foundWords } from "./found.js";
import { interlude } from "./help.js";
import { rankBar } from "./rank.js";
import { aloudLine, statusLine } from "./status.js";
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
  if (event.ctrlKey || event.metaKey || event.altKey || turn.isInterrupted) return;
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
function titleOf({ kind, day, late }, { number, puzzle, drill }) {
  if (kind === "room") return t("common.round", { round: number });
  if (late && day !== null) return dayName(day, { dateStyle: "medium" });
  if (kind === "daily") return t(puzzle ? "daily.puzzle" : "daily.board");
  if (drill.length > 0) return t("drill");
  return puzzle ? t("puzzle_rules") : "Boggle";
}

/**
 * The title, the score, any strikes, the clock, and the buttons for a pause and for help.
 * @param {Turn} turn
 * @returns {View}
 */
function top(turn) {
  const { room, round, gains } = turn;
  const { puzzle, score, strikes_left: count } = round;
  const strikes = count !== null && { role: "img", "aria-label": t("play.strikes", { count }) };
  const tally = h(
    "div.tally",
    {},
    room.state.kind === "room" && h("small.code", {}, room.state.code),
    h("span.score", {}, puzzle ? outOf(puzzle.found, puzzle.total) : t("points", { count: score })),
    strikes && h("span.strikes", strikes, "♥\ufe0e".repeat(count)),
  );
  const hasPause = turn.canPause && round.left_ms !== null;
  const buttons = !turn.isInterrupted && [
    hasPause && button("", () => turn.pause(), ".round.pause", { "aria-label": t("help.pause") }),
    button("?", () => turn.help(), ".round", { "aria-label": t("help.title") }),
  ];
  const heading = header(titleOf(room.state, round), tally, clockFace(room, gains), buttons);
  return { ...heading, props: { "data-crowded": round.left_ms !== null || count !== null } };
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
 * The board, the entry, the clock and the words so far.
 * @param {Turn} turn
 * @param {() => void} openLobby
 * @returns {View}
 */
export function playScreen(turn, openLobby) {
  const { room, round, board, entry, lit, cheering } = turn;
  if (turn.isInterrupted) return h("div.screen.narrow.interlude", {}, top(turn), interlude(turn));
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
    { key: round.number, "data-done": isDone, "data-cheer": cheering?.kind },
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
      round.rank && !round.goal && rankBar(round.rank, true),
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
      foundWords(turn),
    ),
    cheering && sparks(cheering.kind, cheering.key),
  );
}
