// A seat in a room: it keeps the link, and shows the screen that the room's state calls for.

import { go } from "./address.js";
import { el, notify, show } from "./dom.js";
import { Link } from "./link.js";
import { lobby } from "./lobby.js";
import { PlayView } from "./play.js";
import { reveal } from "./reveal.js";
import { forgetTicket, keepTicket, ticketFor } from "./storage.js";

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
    element: el("div.screen.countdown", {}, el("h1", {}, `Round ${number}: get ready`), digit),
    receive: tick,
    close: () => clearInterval(ticker),
  };
}

/**
 * Sits down, and gives the function that gets up again.
 * @param {Ticket} ticket
 * @param {Options} options
 * @returns {() => void}
 */
export function enterRoom(ticket, options) {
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
    if (round.result)
      return reveal(state, round, round.result, {
        link,
        options,
        openLobby: () => change(lobby(latest, link, options)),
      });
    return new PlayView(state, round, link, options);
  };

  const link = new Link(ticket, (message, typed) => {
    if (message.type === "error") {
      if (message.cause === "no_seat") {
        forgetTicket(ticket.code);
        go("/", true);
      }
      return notify(message.message, message.cause === "replaced" ? "screen" : "moment");
    }
    if (message.type !== "state") return view?.receive(message, typed);
    latest = message;
    const wanted = `${message.round?.number} ${message.round?.phase}`;
    if (wanted === shownFor) return view?.receive(message);
    shownFor = wanted;
    const isUnfinished = message.kind !== "room" && message.round?.phase === "playing";
    if (isUnfinished !== !!ticketFor(ticket.code)?.isUnfinished) keepTicket({ ...ticket, isUnfinished });
    change(viewOf(message));
  });
  return () => {
    link.close();
    view?.close?.();
  };
}
