// A seat in a room: it keeps the link, and shows the screen that the room's state calls for.

import { go } from "./address.js";
import { sharingNote, yourTeam } from "./briefing.js";
import { setClock } from "./clock.js";
import { dismissNotice, el, hasBriefNotice, header, notify, show } from "./dom.js";
import { follow, recordUnseen } from "./history.js";
import { Link } from "./link.js";
import { lobby } from "./lobby.js";
import { keepMarks, keptMarks } from "./marks.js";
import { kept, listed, unanswered } from "./outbox.js";
import { PlayView } from "./play.js";
import { saveResults } from "./results.js";
import { reveal } from "./reveal.js";
import { allPlayed } from "./rounds.js";
import { bigScreen, isBigScreen } from "./screen.js";
import { forgetTicket, keepTicket, ticketFor } from "./storage.js";
import { t, translated } from "./translate.js";
import { watch } from "./watch.js";

/**
 * The seconds before a round.
 * @param {State} state
 * @param {Countdown} round
 * @param {boolean} isBig
 * @returns {View}
 */
function countdown(state, { number, starts_in_ms }, isBig) {
  const startsAt = performance.now() + starts_in_ms;
  const digit = el("p.digit", { role: "timer" });
  const tick = () => (digit.textContent = String(Math.max(1, Math.ceil((startsAt - performance.now()) / 1000))));
  const ticker = setInterval(tick, 100);
  return {
    element: el(
      isBig ? "div.big.countdown" : "div.screen.countdown",
      {},
      el("h1", {}, t("Round {round}: get ready", { round: number })),
      digit,
      !isBig && !state.settings.coop && yourTeam(state),
      sharingNote(state),
    ),
    receive: tick,
    close: () => clearInterval(ticker),
  };
}

/**
 * What shows while a room cannot be reached at all.
 * @param {Waiting[]} waiting
 * @returns {HTMLElement}
 */
function unreached(waiting) {
  const note = waiting.length > 0 && el("p.card", {}, t("Waiting to be sent: {words}", { words: listed(waiting) }));
  return el("div.screen.narrow", {}, header(t("Looking for your game")), note);
}

/**
 * Leaves a room that has no seat for this browser any more. If its result is among the past rounds, that is shown.
 * @param {string} code
 * @param {string} why
 */
async function leave(code, why) {
  const lost = unanswered(code).filter(({ word }) => word);
  const isAlone = ticketFor(code)?.kind !== "room";
  recordUnseen(code);
  forgetTicket(code);
  const address = location.href;
  const result = isAlone && (await allPlayed()).filter(({ id }) => id.startsWith(`${code} `)).at(-1);
  if (location.href !== address) return;
  const hasMarks = keptMarks().some((marks) => marks.code === code);
  go(result ? "/past" : hasMarks ? "/marks" : "/", true, result ? result.id : null);
  const sentences = [
    !result && why,
    lost.length > 0 && t("Too late to count: {words}", { words: listed(lost) }),
  ].filter(Boolean);
  if (sentences.length > 0) notify(sentences.join(" "), lost.length > 0 ? "screen" : "moment");
}

/**
 * Sits down, and gives the function that gets up again.
 * @param {Ticket} ticket
 * @param {Options} options
 * @returns {() => void}
 */
export function enterRoom(ticket, options) {
  const { code } = ticket;
  const isBig = isBigScreen();
  /** @type {View | undefined} */
  let view;
  /** @type {Extract<Message, State>} */
  let latest;
  /** What the screen was chosen for. */
  let shownFor = "";

  /** @type {(next: View) => void} */
  const change = (next) => {
    view?.close?.();
    view = next;
    view.receive(latest);
    show(view.element);
  };
  /** @type {(state: State) => View} */
  const viewOf = (state) => {
    const { round } = state;
    if (round?.phase === "countdown") return countdown(state, round, isBig);
    if (isBig) return bigScreen(state, link, options);
    if (!round) return lobby(state, link, options);
    const openLobby = () => change(lobby(latest, link, options, () => change(viewOf(latest))));
    const room = { link, options, openLobby };
    const hasPart = round.min_length !== null;
    if (!round.result) return hasPart ? new PlayView(state, round, link, options) : watch(state, round, room);
    // Someone who came after the round has no part in its result, but a host who sat out saw it all.
    return hasPart || state.you === state.owner
      ? reveal(state, round, round.result, room)
      : lobby(state, link, options);
  };
  /** @type {(state: Extract<Message, State>) => void} */
  const update = (state) => {
    latest = state;
    keepMarks(state, ticket);
    const wanted = `${state.round?.number} ${state.round?.phase}`;
    if (wanted === shownFor) return view?.receive(state);
    shownFor = wanted;
    keepTicket({ ...ticket, ...ticketFor(code), kind: state.kind, at: Date.now() });
    change(viewOf(state));
  };

  /** @type {View["receive"]} */
  const receive = (message, request) => {
    follow(code, message);
    if (message.type === "error" && message.cause === "no_seat") return void leave(code, translated(message.message));
    // The big screen sends what the host's other tab left waiting, and must show none of it.
    if (isBig && request) return;
    const late = kept(code).late.filter(({ round }) => round === request?.round);
    // The result lists the late words of its own round. Those of any other have only this.
    if (late.some(({ id }) => id === request?.id) && shownFor !== `${request?.round} over`)
      notify(t("Too late to count: {words}", { words: listed(late) }));
    if (message.type === "error" && !request)
      notify(translated(message.message), message.cause === "replaced" ? "screen" : "moment");
    if (message.type === "results") return saveResults(code, message.csv);
    // The round stays the same object, which holds its clock and all that was heard since the last whole state.
    if (message.type === "seats") return update({ ...latest, seats: message.seats });
    if (message.type === "counts" && latest.round?.phase === "playing") latest.round.counts = message.counts;
    if (message.type !== "state") return view?.receive(message, request);
    if (message.round?.phase === "playing") setClock(message.round);
    update(message);
  };
  const link = new Link(ticket, {
    receive,
    change(isUp, isUnsure) {
      if (!isUp && !view) show(unreached(isBig ? [] : unanswered(code)));
      // Each failed try comes here, and must not wipe out the answer to a tap before it can be read.
      if (!isUp && !hasBriefNotice()) notify(t("Connecting…"), "screen");
      else if (isUnsure) notify(t("The connection dropped. If your last tap did nothing, try it again."));
      else if (isUp) dismissNotice(t("Connecting…"));
    },
  });
  return () => {
    link.close();
    view?.close?.();
  };
}
