// Who won a round, and who leads a room.

import { button, counted, el, grouped } from "./dom.js";

/**
 * Some names, as in `Ann, Bo and Cy`.
 * @param {string[]} names
 * @returns {string}
 */
function joined(names) {
  return [names.slice(0, -1).join(", "), names.at(-1)].filter(Boolean).join(" and ");
}

/**
 * How the round came out, in a few words.
 * @param {State} state
 * @param {Round} round
 * @param {Ending} result
 * @returns {string}
 */
export function outcome({ you, kind }, { goal, words, number }, { players, winners, answers }) {
  if (answers.length === 0) return "No words on this board";
  if (goal) return words.length >= goal ? "Goal reached!" : `${words.length} of ${counted(goal, "word")}`;
  if (players.length === 1) return counted(players[0].points, "point");
  const names = players.filter(({ seat }) => winners.includes(seat)).map(({ name }) => name);
  const which = kind === "room" && number > 1 ? ` round ${number}` : "";
  if (names.length > 1)
    return `${names.length > 4 ? counted(names.length, "player") : joined(names)} tie${which && ` in${which}`}`;
  return winners[0] === you ? `You win${which || "!"}` : `${names[0]} wins${which}`;
}

/**
 * The totals of a room, with the leader first.
 * @param {State} state
 * @param {number} number of the round that has just ended
 * @param {import("./link.js").Link} link
 * @returns {HTMLElement}
 */
export function standings({ seats, you, host }, number, link) {
  const ranked = [...seats].sort((one, other) => other.total - one.total);
  const leaders = ranked.filter(({ total }) => total === ranked[0].total).map(({ name }) => name);
  const lead =
    leaders.length === seats.length ? "All are level" : `${joined(leaders)} lead${leaders.length > 1 ? "" : "s"}`;
  const reset = () => confirm("Set everyone’s total back to zero?") && link.send({ type: "reset_totals" });
  return el(
    "section.card",
    {},
    el("h2", {}, `After round ${number}: `, el("bdi", {}, lead)),
    el(
      "ul.standings",
      {},
      ...ranked.map(({ name, total }) => el("li", {}, el("bdi", {}, name), el("b", {}, grouped(total)))),
    ),
    you === host && ranked[0].total > 0 && button("Reset totals", reset, ".small"),
  );
}
