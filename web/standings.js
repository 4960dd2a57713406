// Who won a round, and who leads a room.

import { button, el } from "./dom.js";
import { joined, nameAt, seatName, shownName } from "./names.js";
import { english, grouped, parts, t, translatedParts } from "./translate.js";

/**
 * How a round with several players came out.
 * @param {string[]} winners
 * @param {boolean} isYours
 * @param {number | false} round its number, if that is worth saying
 * @returns {string}
 */
function contest(winners, isYours, round) {
  const [count, names] = [winners.length, joined(winners, "en")];
  if (count > 4)
    return round
      ? english("{count} players tie in round {round}", { count, round })
      : english("{count} players tie", { count });
  if (count > 1)
    return round ? english("{names} tie in round {round}", { names, round }) : english("{names} tie", { names });
  if (isYours) return round ? english("You win round {round}", { round }) : english("You win!");
  return round ? english("{names} wins round {round}", { names, round }) : english("{names} wins", { names });
}

/**
 * How the round came out, as it is stored: in a few words of English, so that any language can show it.
 * @param {State} state
 * @param {Round} round
 * @param {Ending} result
 * @returns {Pick<PastRound, "outcome" | "winners">}
 */
export function outcome(state, { goal, words, number }, { players, winners: seats, answers }) {
  if (answers.length === 0) return { outcome: english("No words on this board") };
  if (goal && words.length >= goal) return { outcome: english("Goal reached!") };
  if (goal) return { outcome: english("{found} of {count} words", { found: words.length, count: goal }) };
  if (players.length === 1) return { outcome: english("{count} points", { count: players[0].points }) };
  const winners = players.filter(({ seat }) => seats.includes(seat)).map(({ seat, name }) => nameAt(state, seat, name));
  const names = winners.map(({ name }) => name);
  return { outcome: contest(names, seats[0] === state.you, state.kind === "room" && number > 1 && number), winners };
}

/**
 * An outcome in the page's language.
 * @param {Pick<PastRound, "kind" | "outcome" | "winners">} round
 * @returns {string}
 */
export function headline({ kind, outcome, winners }) {
  /** @type {(found: string) => Name[]} A round that was stored without its winners has them only in its text. */
  const within = (found) =>
    kind === "room" ? [{ name: found, isGiven: false }] : found.split(" and ").map((name) => ({ name, isGiven: true }));
  return translatedParts(outcome, { names: (found) => joined((winners ?? within(found)).map(shownName)) }).join("");
}

/**
 * The totals of a room, with the leader first.
 * @param {State} state
 * @param {number} number of the round that has just ended
 * @param {import("./link.js").Link} link
 * @returns {HTMLElement}
 */
export function standings(state, number, link) {
  const { seats, you, host } = state;
  const ranked = [...seats].sort((one, other) => other.total - one.total);
  const leaders = ranked.filter(({ total }) => total === ranked[0].total).map((seat) => seatName(state, seat));
  const lead =
    leaders.length === seats.length
      ? t("All are level")
      : t("{names} lead", { names: joined(leaders), count: leaders.length });
  const reset = () => confirm(t("Set everyone’s total back to zero?")) && link.send({ type: "reset_totals" });
  return el(
    "section.card",
    {},
    el("h2", {}, ...parts("After round {round}: {lead}", { round: number, lead: el("bdi", {}, lead) })),
    el(
      "ul.standings",
      {},
      ...ranked.map((seat) => el("li", {}, el("bdi", {}, seatName(state, seat)), el("b", {}, grouped(seat.total)))),
    ),
    you === host && ranked[0].total > 0 && button(t("Reset totals"), reset, ".small"),
  );
}
