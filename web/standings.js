// Who won a round, and who leads a room.

import { boxed, contenders, isCrowd, ranked } from "./crowd.js";
import { button, el } from "./dom.js";
import { joined, nameAt, seatName, shownName } from "./names.js";
import { storedTeamName, teamLabel, teamMark, teamName } from "./teams.js";
import { english, grouped, parts, t, translatedParts } from "./translate.js";

/** The most names in one line on who wins or leads. */
const MOST_NAMED = 4;

/**
 * How a round with several players came out.
 * @param {string[]} winners
 * @param {boolean} isYours
 * @param {number | false} round its number, if that is worth saying
 * @returns {string}
 */
function contest(winners, isYours, round) {
  const count = winners.length;
  const names = joined(winners, "en");
  if (count > MOST_NAMED)
    return round
      ? english("{count} players tie in round {round}", { count, round })
      : english("{count} players tie", { count });
  if (count > 1)
    return round ? english("{names} tie in round {round}", { names, round }) : english("{names} tie", { names });
  if (isYours) return round ? english("You win round {round}", { round }) : english("You win!");
  return round ? english("{names} wins round {round}", { names, round }) : english("{names} wins", { names });
}

/**
 * How far a puzzle came, in English.
 * @param {number} found
 * @param {number} count of its common words
 * @returns {string}
 */
export function puzzleOutcome(found, count) {
  return found < count ? english("{found} of {count} words", { found, count }) : english("Puzzle cleared!");
}

/**
 * How the round came out, as it is stored: in a few words of English, so that any language can show it.
 * @param {State} state
 * @param {Round} round
 * @param {Ending} result
 * @param {number | null} reader the seat that is called "you"
 * @returns {Pick<PastRound, "outcome" | "winners">}
 */
export function outcome(
  state,
  { goal, words, number, puzzle },
  { players, winners: seats, answers, teams },
  reader = state.you,
) {
  if (answers.length === 0) return { outcome: english("No words on this board") };
  if (players.length === 0) return { outcome: english("Nobody played this round") };
  if (goal && words.length >= goal) return { outcome: english("Goal reached!") };
  if (goal) return { outcome: english("{found} of {count} words", { found: words.length, count: goal }) };
  if (players.length === 1 && puzzle) return { outcome: puzzleOutcome(puzzle.found, puzzle.total) };
  if (players.length === 1) return { outcome: english("{count} points", { count: players[0].points }) };
  const bestTeams = ranked(teams, ({ points }) => points).filter(({ place }) => place === 1);
  const winners =
    teams.length > 0
      ? bestTeams.map(({ team }) => storedTeamName(team))
      : players.filter(({ seat }) => seats.includes(seat)).map(({ seat, name }) => nameAt(state, seat, name));
  const names = winners.map(({ name }) => name);
  const isYours = teams.length === 0 && seats[0] === reader;
  return { outcome: contest(names, isYours, state.kind === "room" && number > 1 && number), winners };
}

/**
 * The letters of every word that anyone found.
 * @param {Ending} result
 * @returns {Set<string>}
 */
export function foundByAny({ players }) {
  return new Set(players.flatMap(({ words }) => words.map(({ letters }) => letters)));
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
 * The totals of a room's teams, with the leader first.
 * @param {State} state
 * @returns {{team: number, total: number, place: number}[]}
 */
export function teamTotals({ teams }) {
  return ranked(
    teams.map((total, team) => ({ team, total })),
    ({ total }) => total,
  );
}

/**
 * The line on who leads a room: a team, if it has teams.
 * @param {State} state
 * @returns {(string | Node)[]}
 */
export function leadLine(state) {
  const all =
    state.teams.length > 0
      ? teamTotals(state).map(({ team, place }) => ({ name: teamName(team), place }))
      : ranked(contenders(state), ({ total }) => total).map((seat) => ({ ...seat, name: seatName(state, seat) }));
  const leaders = all.filter(({ place }) => place === 1).map(({ name }) => name);
  const names = leaders.length > MOST_NAMED ? t("{count} players", { count: leaders.length }) : joined(leaders);
  const lead = leaders.length === all.length ? t("All are level") : t("{names} lead", { names, count: leaders.length });
  return parts("After round {round}: {lead}", { round: state.round?.number ?? 0, lead: el("bdi", {}, lead) });
}

/**
 * The totals of a room, with the leader first.
 * @param {State} state
 * @param {import("./link.js").Link} link
 * @returns {HTMLElement}
 */
export function standings(state, link) {
  const seats = ranked(contenders(state), ({ total }) => total);
  const place = isCrowd(seats) && seats.find(({ id }) => id === state.you)?.place;
  /** @type {(total: number, ...who: import("./dom.js").Child[]) => HTMLElement} */
  const row = (total, ...who) => el("li", {}, el("span", {}, ...who), el("b", {}, grouped(total)));
  const teams = teamTotals(state).map(({ team, total }) => row(total, teamLabel(team)));
  const players = seats.map((seat) => row(seat.total, teamMark(seat), el("bdi", {}, seatName(state, seat))));
  const reset = () =>
    confirm(t("Set everyone’s total back to zero? The marks of each round are kept.")) &&
    link.send({ type: "reset_totals" });
  return el(
    "section.card",
    {},
    el("h2", {}, ...leadLine(state)),
    teams.length > 0 && el("ul.standings", { "aria-label": t("Teams") }, ...teams),
    !!place && el("p", {}, t("Your place: {place} of {count}", { place, count: seats.length })),
    boxed(el("ul.standings", { "aria-label": t("Standings") }, ...players)),
    state.you === state.owner && seats[0].total > 0 && button(t("Reset totals"), reset, ".small"),
  );
}
