// The big screen, for a whole room to read. It sits in the host's seat, but shows no word until a round is over.

import { t } from "../../text/translate.js";
import { button, note } from "../../ui/controls.js";
import { h } from "../../ui/render.js";
import { clockFace, endControl, sharingNote, startControl, tallies } from "../round/briefing.js";
import { joinPage, standingsPage, wordsPage } from "./big-pages.js";
import { shortAddress } from "./invite.js";
import { byTeam, roster, rosterRow } from "./roster.js";
import { watchedBoard, watchedFacts } from "./watch.js";

/** @typedef {import("../../backend/room.js").Room} Room */

/** What the big screen shows after a round. It starts with the words. */
export class BigScreen {
  /** @type {"words" | "standings" | "code"} */
  page = "words";
  /** @type {Word | null} The word whose path is drawn. */
  word = null;
}

/**
 * The button that hides the browser's own bars, where that can be done. A whiteboard has no key for it.
 * @returns {Child}
 */
function fullScreen() {
  /* eslint-disable compat/compat -- A browser that lacks these gets no button. */
  const toggle = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return document.fullscreenEnabled && button(t("big.full_screen"), toggle);
  /* eslint-enable compat/compat */
}

/**
 * The screen between rounds.
 * @param {BigScreen} big
 * @param {Room} room
 * @param {Round} [round] the last one
 * @returns {View}
 */
export function betweenRounds(big, room, round) {
  const { state } = room;
  /** @type {(page: BigScreen["page"], label: TextKey) => View} */
  const tab = (page, label) =>
    button(t(label), () => (big.page = page), ".tab", { "aria-pressed": String(page === big.page) });
  const tabs = round && [
    tab("words", "common.words"),
    !round.goal && tab("standings", "standings.title"),
    tab("code", "invite.code"),
  ];
  const shown = big.page === "code" ? undefined : round;
  let page = joinPage(state);
  if (shown?.result) page = big.page === "words" ? wordsPage(big, shown, shown.result) : standingsPage(state);
  const buttons = h(
    "div.actions",
    {},
    tabs,
    fullScreen(),
    startControl(room, t(round ? "common.next_round" : "common.start")),
  );
  const foot = h("div.foot", {}, h("div.facts", {}, sharingNote(state, shown)), buttons);
  return h("div.big", { key: `after ${round?.number}` }, h("div.stage", {}, page), foot);
}

/**
 * The board, the clock and the counts.
 * @param {Room} room
 * @param {Round} round
 * @returns {View}
 */
export function duringRound(room, round) {
  const { state } = room;
  const counts = tallies(state, round).sort((one, other) => byTeam(one.seat, other.seat));
  const rows = counts.map(({ seat, tally }) => rosterRow(seat, null, h("b", {}, tally)));
  const column = h(
    "div.column",
    {},
    h("div.top", {}, h("h1", {}, t("common.round", { round: round.number })), clockFace(room)),
    watchedFacts(state, round),
    roster(t("common.words_found"), rows),
    h("div.foot", {}, note(!state.locked && shortAddress(state.code)), h("div.actions", {}, endControl(room))),
  );
  return h(
    "div.big",
    { key: round.number },
    h("div.stage", {}, h("div.page.playing", {}, watchedBoard(round), column)),
  );
}
