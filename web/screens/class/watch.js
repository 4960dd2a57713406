// A round as the host who sits out sees it: the board, the clock and the counts. Nothing here holds a word.

import { Board } from "../../board/board.js";
import { tray } from "../../board/tray.js";
import { t } from "../../text/translate.js";
import { header } from "../../ui/controls.js";
import { h } from "../../ui/render.js";
import { awayNote, briefing, clockFace, endControl, goalProgress, rivalChips, roomButton } from "../round/briefing.js";

/**
 * The board of a round, to look at.
 * @param {Round} round
 * @param {Cell[]} path
 * @returns {View}
 */
export function watchedBoard({ faces, language, tile_points }, path = []) {
  return tray(new Board(faces, language), { path, points: tile_points });
}

/**
 * What an onlooker is told of a round.
 * @param {State} state
 * @param {Round} round
 * @returns {View}
 */
export function watchedFacts(state, round) {
  const away = awayNote(state, round);
  return h("div.facts", {}, goalProgress(round), away && h("p", {}, h("b", {}, away)), briefing(state, round));
}

/**
 * The screen of a host who only watches.
 * @param {import("../../backend/room.js").Room} room
 * @param {Round} round
 * @param {() => void} openLobby
 * @returns {View}
 */
export function watchScreen(room, round, openLobby) {
  const { state } = room;
  return h(
    "div.screen.watch",
    { key: round.number },
    header(t("common.round", { round: round.number }), h("small.code", {}, state.code), clockFace(room)),
    h("div.table", {}, watchedBoard(round)),
    h("div.side", {}, watchedFacts(state, round), h("div.rivals", {}, rivalChips(state, round))),
    h("div.actions.sticky", {}, endControl(room), roomButton(openLobby)),
  );
}
