// The big screen, for a whole room to read. It sits in the host's seat, but shows no word until a round is over.

import { here } from "./address.js";
import { sharingNote, tallies } from "./briefing.js";
import { endControl, startControl } from "./controls.js";
import { playing } from "./crowd.js";
import { button, el, fill, refresh } from "./dom.js";
import { lanNote, qrCode, shortAddress } from "./invite.js";
import { byTeam, fillRoster, rosterRow } from "./roster.js";
import { standingsPage, wordsPage } from "./screen-result.js";
import { parts, t } from "./translate.js";
import { onlooker } from "./watch.js";

/** @typedef {{element: HTMLElement, draw: (state: State) => void, close?: () => void}} Page */

/**
 * Whether the address is that of a room's big screen.
 * @returns {boolean}
 */
export function isBigScreen() {
  return /\/screen\/?$/i.test(here());
}

/**
 * The button that hides the browser's own bars, where that can be done. A whiteboard has no key for it.
 * @returns {HTMLElement | false}
 */
function fullScreen() {
  const toggle = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return document.fullscreenEnabled && button(t("Full screen"), toggle);
}

/**
 * The code and the QR code, beside those who have joined.
 * @param {string} code
 * @param {Options} options
 * @returns {Page}
 */
function joinPage(code, options) {
  const heading = el("h2");
  const way = el("p.way");
  const roster = el("div.roster");
  const address = el(
    "b",
    {},
    ...shortAddress(code, options)
      .split(/(?=\/)/)
      .map((part) => el("span", {}, part)),
  );
  const title = el("h1", {}, el("span.unseen", {}, t("Room code"), " "), code);
  return {
    element: el(
      "div.page.joining",
      {},
      el("div.door", {}, title, qrCode(code, options), way, lanNote(options)),
      el("div.column", {}, heading, roster),
    ),
    draw(state) {
      const seats = playing(state).sort(byTeam);
      const rows = seats.map((seat) => rosterRow(state, seat, false));
      fill(way, ...(state.locked ? [t("The room is locked.")] : parts("Scan it, or go to {address}", { address })));
      heading.textContent = t("{count} players", { count: seats.length });
      fillRoster(roster, t("Players"), rows);
    },
  };
}

/**
 * The screen between rounds. After a round it has three pages, and starts with the words.
 * @param {State} state
 * @param {import("./link.js").Link} link
 * @param {Options} options
 * @returns {View}
 */
function between(state, link, options) {
  const round = state.round?.phase === "over" ? state.round : undefined;
  /** @type {[string, Page][]} */
  const pages = [[t("Room code"), joinPage(state.code, options)]];
  if (round && !round.goal) pages.unshift([t("Standings"), standingsPage()]);
  if (round?.result) pages.unshift([t("Words"), wordsPage(round, round.result)]);
  const stage = el("div.stage");
  const note = el("div.facts");
  const buttons = el("div.actions");
  let shown = pages[0][1];

  /** @type {(entry: [string, Page]) => HTMLElement} */
  const tab = ([label, page]) => {
    const element = button(label, () => draw(page), ".tab");
    element.setAttribute("aria-pressed", String(page === shown));
    return element;
  };
  const draw = (page = shown) => {
    shown = page;
    if (!stage.contains(page.element)) fill(stage, page.element);
    page.draw(state);
    fill(note, sharingNote(state, page === pages.at(-1)?.[1] ? undefined : round));
    const start = startControl(state, link, round ? t("Next round") : t("Start"));
    refresh(buttons, ...(round ? pages.map(tab) : []), fullScreen(), start);
  };
  return {
    element: el("div.big", {}, stage, el("div.foot", {}, note, buttons)),
    receive(message) {
      if (message.type !== "state") return;
      state = message;
      draw();
    },
    close: () => pages.forEach(([, page]) => page.close?.()),
  };
}

/**
 * The board, the clock and the counts.
 * @param {State} first
 * @param {Round} begun
 * @param {import("./link.js").Link} link
 * @param {Options} options
 * @returns {View}
 */
function during(first, begun, link, options) {
  const roster = el("div.roster");
  const way = el("p.note");
  const buttons = el("div.actions");
  const { board, clock, facts, ...view } = onlooker(first, begun, (state, round) => {
    const rows = tallies(state, round)
      .sort((one, other) => byTeam(one.seat, other.seat))
      .map(({ seat, tally }) => rosterRow(state, seat, false, el("b", {}, tally)));
    fillRoster(roster, t("Words found"), rows);
    way.textContent = state.locked ? "" : shortAddress(state.code, options);
    refresh(buttons, endControl(state, link));
  });
  const top = el("div.top", {}, el("h1", {}, t("Round {round}", { round: begun.number })), clock);
  const column = el("div.column", {}, top, facts, roster, el("div.foot", {}, way, buttons));
  return { ...view, element: el("div.big", {}, el("div.stage", {}, el("div.page.playing", {}, board, column))) };
}

/**
 * What the big screen shows of a room, but for the countdown.
 * @param {State} state
 * @param {import("./link.js").Link} link
 * @param {Options} options
 * @returns {View}
 */
export function bigScreen(state, link, options) {
  return state.round?.phase === "playing" ? during(state, state.round, link, options) : between(state, link, options);
}
