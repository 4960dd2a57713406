// What everyone in a room is told of a round: their team, its spelling words, its rule for shared words, and the counts.

import { el } from "./dom.js";
import { joined, seatName } from "./names.js";
import { teamLabel, teamMark } from "./teams.js";
import { grouped, parts, t, translated } from "./translate.js";

/**
 * The line that tells a player their team, if they have one.
 * @param {State} state
 * @returns {HTMLElement | false}
 */
export function yourTeam({ you, seats }) {
  const team = seats.find(({ id }) => id === you)?.team ?? null;
  return team !== null && el("p.your-team", {}, ...parts("You play for {team}", { team: teamLabel(team) }));
}

/**
 * How many spelling words a board holds, or nothing if it holds none.
 * @param {Round} round
 * @returns {string}
 */
export function spellingCount({ spelling_words: count }) {
  return count > 0 ? t("{count} spelling words are on the board.", { count }) : "";
}

/**
 * What becomes of a shared word in a round, or else in the next one. Only rivals in a room need telling.
 * @param {State} state
 * @param {Round} [round]
 * @returns {HTMLElement | false}
 */
export function sharingNote(state, round) {
  const isCoop = round ? round.goal : state.settings.coop;
  return state.kind === "room" && !isCoop && el("p.note.sharing", {}, translated((round ?? state).rule));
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
  const isHeldUp = awaited.length > 0 && awaited.every(({ online }) => !online);
  if (!isHeldUp) return "";
  return t("Away: {names}. The host can wait, or end the round.", { names: joined(awaited.map(({ name }) => name)) });
}

/**
 * The lines about a round that is being played.
 * @param {State} state
 * @param {Round} round
 * @returns {(HTMLElement | false)[]}
 */
export function briefing(state, round) {
  const away = awayNote(state, round);
  return [
    away !== "" && el("p.away", {}, el("b", {}, away)),
    round.spelling_words > 0 && el("p", {}, el("b", {}, spellingCount(round))),
    sharingNote(state, round),
  ];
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
 * @returns {HTMLElement | false}
 */
export function rivalChips(state, round) {
  const chips = tallies(state, round)
    .filter(({ seat }) => seat.id !== state.you)
    .map(({ seat, tally }) =>
      el(
        "li.chip",
        { "data-away": !seat.online },
        !round.goal && teamMark(seat),
        el("bdi", {}, seatName(state, seat)),
        " ",
        el("b", {}, tally),
      ),
    );
  return chips.length > 0 && el("ul.chips", { "aria-label": t("Words that the others have") }, ...chips);
}

/**
 * How near a co-op round is to its goal.
 * @param {number} found
 * @param {number} goal
 * @returns {HTMLElement}
 */
export function goalProgress(found, goal) {
  const tally = t("{found} of {count} words", { found, count: goal });
  const progress = found >= goal ? `${t("Goal reached!")} ${tally}` : t("Team: {tally}", { tally });
  return el("label", {}, progress, el("progress", { max: goal, value: found }));
}
