// A room's own screen: how to join, who is here, what the host has chosen, and how to leave.

import { options } from "../../backend/backend.js";
import { t } from "../../text/translate.js";
import { button, card, confirmed, header } from "../../ui/controls.js";
import { choiceField } from "../../ui/fields.js";
import { moveFocus } from "../../ui/focus.js";
import { h } from "../../ui/render.js";
import { HostForms, hostPanel } from "../class/host.js";
import { inviteCard } from "../class/invite.js";
import { endControl, sharingNote, startControl, yourTeam } from "../round/briefing.js";
import { settingsFields, summary } from "../shared/settings.js";
import { saveCsv } from "../shared/tables.js";
import { seatsCard } from "./seats.js";

/** @typedef {import("../../backend/room.js").Room} Room */

/** The state of the lobby. */
export class Lobby {
  forms = new HostForms();
  computer = options.computers[0];
  /** Whether the owner is being asked what becomes of the room. */
  isLeaving = false;
  /** @type {number | null} Who is to take it over. */
  heir = null;
}

/**
 * The people who could take a room over.
 * @param {State} state
 * @returns {Seat[]}
 */
function heirs({ seats, you }) {
  return seats.filter(({ id, opponent }) => id !== you && !opponent);
}

/**
 * Leaves after a question. An owner who has something to lose is first offered their choices.
 * @param {Lobby} lobby
 * @param {Room} room
 */
function leave(lobby, room) {
  const { you, owner, csv } = room.state;
  if (you === owner && (heirs(room.state).length > 0 || csv)) {
    lobby.isLeaving = true;
    moveFocus(".leaving h2");
  } else if (confirm(t("leave.question"))) {
    room.send({ type: "leave" });
  }
}

/**
 * The choice of who takes the room over.
 * @param {Lobby} lobby
 * @param {Room} room
 * @returns {Child}
 */
function handOver(lobby, room) {
  const others = heirs(room.state);
  const heir = others.find(({ id }) => id === lobby.heir) ?? others.at(0);
  if (!heir) return false;
  /** @type {[number, string][]} */
  const choices = others.map(({ id, name }) => [id, name]);
  const question = t("leave.hand_over_question", { name: heir.name });
  return [
    choiceField("heir", t("leave.heir"), heir.id, choices, (id) => (lobby.heir = id)),
    button(
      t("leave.hand_over"),
      confirmed(question, () => room.send({ type: "leave", heir: heir.id })),
      ".wraps",
    ),
  ];
}

/**
 * The owner's choices before they leave.
 * @param {Lobby} lobby
 * @param {Room} room
 * @returns {View}
 */
function leavingCard(lobby, room) {
  const { code, csv } = room.state;
  return h(
    "section.card.leaving",
    {},
    h("h2", { tabindex: -1 }, t("leave.title")),
    csv && button(t("marks.save"), () => saveCsv(code, csv), ".primary.wraps"),
    handOver(lobby, room),
    button(
      t("leave.close"),
      confirmed(t("leave.close_question"), () => room.send({ type: "close" })),
      ".wraps",
    ),
    button(t("leave.stay"), () => (lobby.isLeaving = false), ".quiet"),
  );
}

/**
 * The lobby.
 * @param {Lobby} lobby
 * @param {Room} room
 * @param {() => void} [goBack] to the round, or to its result
 * @returns {View}
 */
export function lobbyScreen(lobby, room, goBack) {
  const { state, settings } = room;
  const isOwner = state.you === state.owner;
  const isUnderWay = state.round?.phase === "playing";
  return h(
    "div.screen.lobby",
    { "data-host": isOwner },
    header(
      t("lobby.title"),
      button(t("leave.button"), () => leave(lobby, room), ".small"),
    ),
    h(
      "div.table",
      {},
      isOwner && lobby.isLeaving && leavingCard(lobby, room),
      h("div.slot.news", {}, yourTeam(state), state.locked && h("p", {}, t("lobby.locked"))),
      inviteCard(state.code),
      seatsCard(room, lobby),
      isOwner && hostPanel(room, lobby.forms),
    ),
    h(
      "div.side",
      {},
      card(
        t("common.next_round"),
        isOwner
          ? settingsFields(settings, true, (changes) => room.changeSettings(changes))
          : h("p", {}, summary(settings)),
        state.spelling && h("p", {}, t("lobby.spelling", { count: state.spelling.words })),
        sharingNote(state),
      ),
    ),
    h(
      "div.actions.sticky",
      {},
      isUnderWay ? endControl(room) : startControl(room, t("common.start")),
      goBack && button(t(isUnderWay ? "lobby.back" : "lobby.last_result"), goBack),
    ),
  );
}
