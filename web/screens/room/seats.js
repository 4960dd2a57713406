// The lobby's list of seats, with what the host can do about each.

import { options } from "../../backend/backend.js";
import { inARow, say, t } from "../../text/translate.js";
import { button, card, confirmed, note, who } from "../../ui/controls.js";
import { select } from "../../ui/fields.js";
import { moveFocus } from "../../ui/focus.js";
import { h } from "../../ui/render.js";
import { isCrowd, playerList, playing, teamMark, teamName } from "../shared/players.js";
import { opponentChoice } from "../shared/settings.js";

/** @typedef {import("../../backend/room.js").Room} Room */

/**
 * The host's choice of a player's team.
 * @param {Room} room
 * @param {Seat} seat
 * @returns {View}
 */
function teamChoice(room, { id, title, team }) {
  /** @type {[number, string][]} */
  const teams = room.state.teams.map((_, team) => [team, teamName(team)]);
  const props = { "aria-label": t("seat.team_of", { name: title }), disabled: room.state.round?.phase === "playing" };
  return select(team ?? 0, teams, (team) => room.send({ type: "team", seat: id, team }), props);
}

/**
 * The button that lets a person join again by name, unless they can already.
 * @param {Room} room
 * @param {Seat} seat
 * @returns {Child}
 */
function readmitButton(room, { id, name, readmitted }) {
  const question = t("seat.readmit_question", { name });
  const readmit = confirmed(question, () => room.send({ type: "readmit", seat: id }));
  return (
    !readmitted && button(t("seat.readmit"), readmit, ".small", { "aria-label": t("seat.readmit_about", { name }) })
  );
}

/**
 * The row of a person who has gone, and whose marks are kept.
 * @param {Room} room
 * @param {Seat} seat
 * @returns {View}
 */
function departedRow(room, seat) {
  const tags = inARow([t("seat.gone"), seat.readmitted && t("seat.readmitted"), t("points", { count: seat.total })]);
  return h("li", { key: `gone ${seat.id}` }, who(seat.name, tags), readmitButton(room, seat));
}

/**
 * The row of someone who is in the room.
 * @param {Room} room
 * @param {Seat} seat
 * @returns {View}
 */
function seatRow(room, seat) {
  const { you, host, owner, round } = room.state;
  const name = say(seat.title);
  const tags = inARow([
    seat.id === you && t("seat.you"),
    seat.id === host && t("seat.host"),
    seat.watching && t("seat.watching"),
    !seat.online && t("seat.away"),
    seat.handicap && t("seat.has_handicap"),
    seat.readmitted && t("seat.readmitted"),
    round && !seat.watching && t("points", { count: seat.total }),
  ]);
  const handicap = button(
    t("seat.handicap"),
    () => room.send({ type: "handicap", seat: seat.id, on: !seat.handicap }),
    ".small",
    {
      "aria-label": t("seat.handicap_for", { name }),
      "aria-pressed": String(seat.handicap),
    },
  );
  const remove = confirmed(t("seat.remove_question", { name }), () => room.send({ type: "remove", seat: seat.id }));
  const controls = you === owner && [
    seat.team !== null && teamChoice(room, seat),
    !seat.opponent && !seat.watching && handicap,
    seat.id !== you && !seat.online && readmitButton(room, seat),
    seat.id !== you && button("✕", remove, ".round", { "aria-label": t("common.remove", { name }) }),
  ];
  return h("li", { key: seat.id }, teamMark(seat), who(name, tags), controls);
}

/**
 * The card of the players.
 * @param {Room} room
 * @param {{computer: string}} lobby has the level of the next computer player
 * @returns {View}
 */
export function seatsCard(room, lobby) {
  const { state } = room;
  const isOwner = state.you === state.owner;
  const departed = state.departed.filter(({ opponent }) => isOwner && !opponent);
  const rows = [...state.seats.map((seat) => seatRow(room, seat)), ...departed.map((seat) => departedRow(room, seat))];
  const label = { id: "computer", "aria-label": t("lobby.computer_level") };
  const level = select(
    lobby.computer,
    options.computers.map(opponentChoice),
    (level) => (lobby.computer = level),
    label,
  );
  const add = button(t("lobby.add_computer"), () => room.send({ type: "add_computer", opponent: lobby.computer }));
  return card(
    isCrowd(state.seats) ? t("lobby.player_count", { count: playing(state).length }) : t("lobby.players"),
    // In a crowd the host's list has a hundred stops for the Tab key.
    isOwner && isCrowd(state.seats) && button(t("lobby.skip"), () => moveFocus("#computer"), ".skip"),
    playerList(".seats", t("lobby.players"), rows),
    note(t("seat.handicap_about")),
    isOwner && h("div.row", {}, level, add),
  );
}
