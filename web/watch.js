// A round as the host who sits out sees it: the board, the clock and the counts.

import { BoardView } from "./board.js";
import { briefing, goalProgress, rivalChips } from "./briefing.js";
import { TICK_MS, clockFace, showTime } from "./clock.js";
import { endControl } from "./controls.js";
import { button, el, fill, header, refresh } from "./dom.js";
import { t } from "./translate.js";

/**
 * The parts of a round that anyone may see, and the view that keeps them up to date. None of them holds a word.
 * @param {State} state
 * @param {Round} round
 * @param {(state: State, round: Round) => void} draw is called after each change
 * @returns {Omit<View, "element"> & {board: HTMLElement, clock: HTMLElement, facts: HTMLElement}}
 */
export function onlooker(state, round, draw) {
  const clock = clockFace();
  const facts = el("div.facts");
  const ticker = setInterval(() => showTime(clock, round), TICK_MS);
  const board = new BoardView(round.faces, round.language);
  board.mark(round);
  return {
    board: board.element,
    clock,
    facts,
    receive(message) {
      if (message.type === "state" && message.round?.phase === "playing") [state, round] = [message, message.round];
      const goal = round.goal && el("div.goal", {}, goalProgress(round.words.length, round.goal));
      showTime(clock, round);
      fill(facts, goal || false, ...briefing(state, round));
      draw(state, round);
    },
    close: () => clearInterval(ticker),
  };
}

/**
 * The screen of a host who only watches.
 * @param {State} first
 * @param {Round} begun
 * @param {{link: import("./link.js").Link, openLobby: () => void}} room
 * @returns {View}
 */
export function watch(first, begun, { link, openLobby }) {
  const counts = el("div.rivals");
  const actions = el("div.actions.sticky");
  const { board, clock, facts, ...view } = onlooker(first, begun, (state, round) => {
    fill(counts, rivalChips(state, round));
    refresh(actions, endControl(state, link), button(t("Room"), openLobby, "", t("Room, players and settings")));
  });
  const element = el(
    "div.screen.watch",
    {},
    header(t("Round {round}", { round: begun.number }), el("small.code", {}, first.code), clock),
    el("div.table", {}, board),
    el("div.side", {}, facts, counts),
    actions,
  );
  return { ...view, element };
}
