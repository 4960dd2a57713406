// A seat in a room: it keeps the link, and shows the screen that the room's state calls for.

import { go } from "./address.js";
import { dismissNotice, el, header, notify, show } from "./dom.js";
import { follow, recordUnseen } from "./history.js";
import { Link } from "./link.js";
import { lobby } from "./lobby.js";
import { kept, listed } from "./outbox.js";
import { PlayView } from "./play.js";
import { reveal } from "./reveal.js";
import { forgetTicket, keepTicket, stored, ticketFor } from "./storage.js";
import { t, translated } from "./translate.js";

/**
 * The seconds before a round.
 * @param {Countdown} round
 * @returns {View}
 */
function countdown({ number, starts_in_ms }) {
  const [startsAt, digit] = [performance.now() + starts_in_ms, el("p.digit", { role: "timer" })];
  const tick = () => (digit.textContent = String(Math.max(1, Math.ceil((startsAt - performance.now()) / 1000))));
  const ticker = setInterval(tick, 100);
  return {
    element: el("div.screen.countdown", {}, el("h1", {}, t("Round {round}: get ready", { round: number })), digit),
    receive: tick,
    close: () => clearInterval(ticker),
  };
}

/**
 * What shows while a room cannot be reached at all.
 * @param {string} code
 * @returns {HTMLElement}
 */
function unreached(code) {
  const { waiting } = kept(code);
  const note = waiting.length > 0 && el("p.card", {}, t("Waiting to be sent: {words}", { words: listed(waiting) }));
  return el("div.screen.narrow", {}, header(t("Looking for your game")), note);
}

/**
 * Leaves a room that has no seat for this browser any more. If its result is among the past rounds, that is shown.
 * @param {string} code
 * @param {string} why
 */
function leave(code, why) {
  const [lost, isAlone] = [kept(code).waiting.filter(({ word }) => word), ticketFor(code)?.kind !== "room"];
  recordUnseen(code);
  forgetTicket(code);
  const result = isAlone && stored().past.find(({ id }) => id.startsWith(`${code} `));
  go(result ? "/past" : "/", true, result ? result.id : null);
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
    if (!round) return lobby(state, link, options);
    if (round.phase === "countdown") return countdown(round);
    // Someone who came after the round has no part in its result.
    if (round.result && round.min_length === null) return lobby(state, link, options);
    if (!round.result) return new PlayView(state, round, link, options);
    const openLobby = () => change(lobby(latest, link, options, () => change(viewOf(latest))));
    return reveal(state, round, round.result, { link, options, openLobby });
  };

  /** @type {View["receive"]} */
  const receive = (message, request) => {
    follow(code, message);
    if (message.type === "error" && message.cause === "no_seat") return leave(code, translated(message.message));
    const late = kept(code).late.filter(({ round }) => round === request?.round);
    // The result lists the late words of its own round. Those of any other have only this.
    if (late.some(({ id }) => id === request?.id) && shownFor !== `${request?.round} over`)
      notify(t("Too late to count: {words}", { words: listed(late) }));
    if (message.type === "error" && !request)
      return notify(translated(message.message), message.cause === "replaced" ? "screen" : "moment");
    if (message.type !== "state") return view?.receive(message, request);
    latest = message;
    const wanted = `${message.round?.number} ${message.round?.phase}`;
    if (wanted === shownFor) return view?.receive(message);
    shownFor = wanted;
    keepTicket({ ...ticket, ...ticketFor(code), kind: message.kind, at: Date.now() });
    change(viewOf(message));
  };
  const link = new Link(ticket, {
    receive,
    change(isUp, isUnsure) {
      if (!isUp && !view) show(unreached(code));
      if (!isUp) notify(t("Connecting…"), "screen");
      else if (isUnsure) notify(t("The connection dropped. If your last tap did nothing, try it again."));
      else dismissNotice(t("Connecting…"));
    },
  });
  return () => {
    link.close();
    view?.close?.();
  };
}
