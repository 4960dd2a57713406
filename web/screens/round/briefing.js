// What everyone in a room is told of a round, and the host's buttons that start it and end it.

import { minutes } from "../../base/time.js";
import { grouped, joined, parts, say, t } from "../../text/translate.js";
import { button, confirmed, note } from "../../ui/controls.js";
import { h } from "../../ui/render.js";
import { nameOf, teamLabel, teamMark } from "../shared/players.js";

/** @typedef {import("../../backend/room.js").Room} Room */

export const LAST_SECONDS = 10;

/**
 * The clock of a round, if it has one.
 * @param {Room} room
 * @param {number} gains how many words have added to it. With each it is a new element, which flashes.
 * @returns {Child}
 */
export function clockFace({ seconds }, gains = 0) {
  const look = { key: gains, "data-gained": gains > 0, "data-urgent": seconds <= LAST_SECONDS };
  return (
    Number.isFinite(seconds) &&
    h("span.clock", { ...look, role: "timer", "aria-label": t("round.time_left") }, minutes(seconds))
  );
}

/**
 * The line that tells a player their team, if they have one.
 * @param {State} state
 * @returns {Child}
 */
export function yourTeam({ you, seats }) {
  const team = seats.find(({ id }) => id === you)?.team ?? null;
  return team !== null && h("p.your-team", {}, parts("round.your_team", { team }, { team: teamLabel }));
}

/**
 * How many spelling words a board holds, or nothing if it holds none.
 * @param {Round} round
 * @returns {string}
 */
export function spellingCount({ spelling_words: count }) {
  return count > 0 ? t("round.spelling_count", { count }) : "";
}

/**
 * What becomes of a shared word in a round, or else in the next one. Only rivals in a room need telling.
 * @param {State} state
 * @param {Round} [round]
 * @returns {Child}
 */
export function sharingNote(state, round) {
  const isCoop = round ? round.goal !== null : state.settings.coop;
  return state.kind === "room" && !isCoop && note(say((round ?? state).rule_phrase));
}

/**
 * Who is away while everyone else has finished, so that the round waits only for them.
 * @param {State} state
 * @param {Round} round
 * @returns {string}
 */
export function awayNote(state, { counts }) {
  const people = state.seats.filter(({ opponent }) => !opponent);
  const awaited = people.filter(({ id }) => counts.some(({ seat, done }) => seat === id && !done));
  if (awaited.length === 0 || awaited.some(({ online }) => online)) return "";
  return t("round.away", { names: joined(awaited.map(({ name }) => name)) });
}

/**
 * The lines about a round that is being played.
 * @param {State} state
 * @param {Round} round
 * @returns {Child}
 */
export function briefing(state, round) {
  return [round.spelling_words > 0 && h("p", {}, h("b", {}, spellingCount(round))), sharingNote(state, round)];
}

/**
 * Each player who is still in the room, with their number of words so far and a tick if they have finished.
 * @param {State} state
 * @param {Round} round
 * @returns {{seat: Seat, tally: string}[]}
 */
export function tallies({ seats }, { counts }) {
  return counts.flatMap(({ seat: holder, words, done }) => {
    const seat = seats.find(({ id }) => id === holder);
    return seat ? [{ seat, tally: `${grouped(words)}${done ? " ✓" : ""}` }] : [];
  });
}

/**
 * How many words the others have, if there are others.
 * @param {State} state
 * @param {Round} round
 * @returns {Child}
 */
export function rivalChips(state, round) {
  const others = tallies(state, round).filter(({ seat }) => seat.id !== state.you);
  const chips = others.map(({ seat, tally }) =>
    h(
      "li.chip",
      { key: seat.id, "data-away": !seat.online },
      !round.goal && teamMark(seat),
      nameOf(seat),
      " ",
      h("b", {}, tally),
    ),
  );
  return chips.length > 0 && h("ul.chips", { "aria-label": t("round.rivals") }, chips);
}

/**
 * How near a co-op round is to its goal.
 * @param {Round} round
 * @returns {Child}
 */
export function goalProgress({ words, goal }) {
  if (goal === null) return false;
  const tally = t("words_of_goal", { found: words.length, count: goal });
  const progress = words.length >= goal ? `${t("goal_reached")} ${tally}` : t("round.team_tally", { tally });
  return h("div.goal", {}, h("label", {}, progress, h("progress", { max: goal, value: words.length })));
}

/**
 * The host's button to start a round, or for the others a line on who is to press it.
 * @param {Room} room
 * @param {string} label
 * @returns {View}
 */
export function startControl(room, label) {
  const { you, host, seats } = room.state;
  if (you === host) return button(label, () => room.send({ type: "start" }), ".primary");
  const name = seats.find(({ id }) => id === host)?.name;
  return note(parts("round.waiting_for_host", { name }, { name: (name) => h("bdi", {}, name) }));
}

/**
 * The button that ends a round for all, which only the host has.
 * @param {Room} room
 * @returns {Child}
 */
export function endControl(room) {
  const end = confirmed(t("round.end_question"), () => room.send({ type: "end" }));
  return room.state.you === room.state.host && button(t("round.end"), end);
}

/**
 * The button that leads from a round to its room's players and settings.
 * @param {() => void} openLobby
 * @returns {View}
 */
export function roomButton(openLobby) {
  return button(t("round.room"), openLobby, "", { "aria-label": t("round.room_about") });
}
