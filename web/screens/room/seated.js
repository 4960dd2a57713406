// Chooses the screen that a room's state calls for.

import { unanswered } from "../../store/outbox.js";
import { explain, t } from "../../text/translate.js";
import { header } from "../../ui/controls.js";
import { h } from "../../ui/render.js";
import { betweenRounds, duringRound } from "../class/big-screen.js";
import { watchScreen } from "../class/watch.js";
import { sharingNote, yourTeam } from "../round/briefing.js";
import { playScreen, takeKey } from "../round/play.js";
import { revealScreen } from "../round/reveal.js";
import { listed } from "../round/status.js";
import { lobbyScreen } from "./lobby.js";
import { Sitting } from "./sitting.js";

/**
 * The seconds before a round.
 * @param {import("../../backend/room.js").Room} room
 * @param {Countdown} round
 * @param {boolean} isBig
 * @returns {View}
 */
function countdown({ state, seconds }, { number }, isBig) {
  return h(
    isBig ? "div.big.countdown" : "div.screen.countdown",
    {},
    h("h1", {}, t("round.get_ready", { round: number })),
    h("p.digit", { role: "timer" }, String(Math.max(1, seconds))),
    !isBig && !state.settings.coop && yourTeam(state),
    sharingNote(state),
  );
}

/**
 * What shows while a room is out of reach.
 * @param {string | false | undefined} text
 * @returns {View}
 */
export function searching(text) {
  return h("div.screen.narrow", {}, header(t("link.looking")), text && h("p.card", { role: "alert" }, text));
}

/**
 * The screen of a seat in the room that a ticket is for.
 * @param {Ticket} ticket
 * @param {boolean} isBig
 * @returns {PageScreen<Sitting>}
 */
export function seated(ticket, isBig) {
  return {
    start({ signal }) {
      const sitting = new Sitting(ticket, isBig, signal);
      /** @type {(event: KeyboardEvent) => void} */
      const onkeydown = (event) => {
        if (sitting.turn && !sitting.showsLobby) takeKey(sitting.turn, event);
      };
      addEventListener("keydown", onkeydown, { signal });
      return sitting;
    },

    view(sitting) {
      const { room, lobby, turn, reveal, takingUp } = sitting;
      if (takingUp.failure) return searching(explain(takingUp.failure));
      if (!room) {
        const waiting = isBig ? [] : unanswered(ticket.code);
        const text = waiting.length > 0 && t("play.waiting", { words: listed(waiting) });
        // A room mostly answers at once, and nothing should flash up before it.
        return sitting.isUnreached ? searching(text) : h("p.sorry.loading", {}, t("common.loading"));
      }
      const { round, you, owner } = room.state;
      if (round?.phase === "countdown") return countdown(room, round, isBig);
      if (isBig)
        return round?.phase === "playing"
          ? duringRound(room, round)
          : betweenRounds(sitting.big, room, round ?? undefined);
      // Someone who came after the round has no part in its result, but a host who sat out saw it all.
      if (!round || (round.result && round.min_length === null && you !== owner)) return lobbyScreen(lobby, room);
      if (sitting.showsLobby) return lobbyScreen(lobby, room, () => (sitting.showsLobby = false));
      const openLobby = () => (sitting.showsLobby = true);
      if (reveal && round.result) return revealScreen(reveal, room, round, round.result, openLobby);
      return turn ? playScreen(turn, openLobby) : watchScreen(room, round, openLobby);
    },
  };
}
