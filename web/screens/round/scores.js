// The cards of who scored what: in one round, and in a room so far.

import { grouped, inARow, joined, parts, say, t } from "../../text/translate.js";
import { button, card, confirmed, who } from "../../ui/controls.js";
import { h } from "../../ui/render.js";
import {
  contenders,
  inOrder,
  isCrowd,
  nameOf,
  playerList,
  teamLabel,
  teamMark,
  teamTotals,
} from "../shared/players.js";
import { wordChips } from "../shared/viewer.js";

/** How many of a crowd's best players are listed before the rest. */
const PODIUM = 3;
/** Among so few players, a list of so few words is open at first. */
const OPEN = { players: 4, words: 60 };

/**
 * The letters of every word that anyone found.
 * @param {Ending} result
 * @returns {Set<string>}
 */
export function foundByAny({ players }) {
  return new Set(players.flatMap(({ words }) => words.map(({ letters }) => letters)));
}

/**
 * The words that a player's card shows.
 * @param {Player} player
 * @returns {Find[]}
 */
export function ownWords({ words, takes_the_rest }) {
  return takes_the_rest ? words.filter(({ cancelled }) => !cancelled) : words;
}

/**
 * A row of a table of scores.
 * @param {number} points
 * @param {...Child} holder
 * @returns {View}
 */
function scoreRow(points, ...holder) {
  return h("li", {}, h("span", {}, holder), h("b", {}, grouped(points)));
}

/**
 * A card for each player, the best first. In a crowd, all but the best few and the reader are folded away.
 * @param {State} state
 * @param {Round} round
 * @param {Ending} result
 * @param {import("../shared/viewer.js").Viewer} viewer
 * @returns {View}
 */
export function playerCards(state, round, { players, winners }, viewer) {
  /** @type {(player: Player) => View} */
  const playerCard = (player) => {
    const { seat, title, points, place, handicap } = player;
    const words = ownWords(player);
    const total =
      state.kind !== "room" && round.number > 1 ? state.seats.find(({ id }) => id === seat)?.total : undefined;
    const cancelled = words.filter((word) => word.cancelled).length;
    const facts = inARow([
      isCrowd(players) && !round.goal && t("result.place", { place }),
      t("common.word_count", { count: words.length }),
      cancelled > 0 && t("result.cancelled", { count: cancelled }),
      handicap && t("seat.has_handicap"),
      total !== undefined && t("result.in_all", { count: total }),
    ]);
    const isShort = players.length <= OPEN.players && words.length < OPEN.words;
    const isWinner = !round.goal && players.length > 1 && winners.includes(seat);
    return h(
      "details.card.player",
      { key: seat, open: words.length > 0 && (seat === state.you || isShort), "data-winner": isWinner },
      h("summary", {}, who(say(title), facts), h("b.points", {}, grouped(points))),
      wordChips(viewer, words),
    );
  };
  const all = inOrder(players);
  const rest = isCrowd(all) ? all.slice(PODIUM).filter(({ seat }) => seat !== state.you) : [];
  const more = h("summary", {}, t("result.more_players", { count: rest.length }));
  const folded = rest.length > 0 && h("details.card", {}, more, h("div.cards", {}, rest.map(playerCard)));
  return h("div.cards", {}, all.filter((player) => !rest.includes(player)).map(playerCard), folded);
}

/**
 * What each team scored in the round, and who was in it.
 * @param {State} state
 * @param {Ending} result
 * @returns {Child}
 */
export function teamsCard(state, { teams, players }) {
  const rows = inOrder(teams).map(({ team, points, seats }) => {
    const names = players.filter(({ seat }) => seats.includes(seat)).map(({ title }) => say(title));
    const members = seats.includes(state.you) ? t("result.your_team") : !isCrowd(players) && joined(names);
    return scoreRow(points, teamLabel(team), h("small", {}, members));
  });
  return rows.length > 0 && card(t("result.this_round"), h("ul.standings", {}, rows));
}

/**
 * The line on who leads a room.
 * @param {State} state
 * @returns {Child}
 */
export function leadLine({ round, lead }) {
  return parts("standings.lead", { round: round?.number, lead }, { lead: (lead) => h("bdi", {}, say(lead)) });
}

/**
 * The totals of a room, with the leader first.
 * @param {import("../../backend/room.js").Room} room
 * @returns {View}
 */
export function standingsCard(room) {
  const { state } = room;
  const seats = contenders(state);
  const place = seats.find(({ id }) => id === state.you)?.place;
  const teams = teamTotals(state).map(({ team, points }) => scoreRow(points, teamLabel(team)));
  const players = seats.map((seat) => scoreRow(seat.total, teamMark(seat), nameOf(seat)));
  const question = t("standings.reset_question");
  const reset = confirmed(question, () => room.send({ type: "reset_totals" }));
  return card(
    leadLine(state),
    teams.length > 0 && h("ul.standings", { "aria-label": t("host.teams") }, teams),
    isCrowd(seats) && place !== undefined && h("p", {}, t("standings.your_place", { place, count: seats.length })),
    playerList(".standings", t("standings.title"), players),
    state.you === state.owner && seats[0].total > 0 && button(t("standings.reset"), reset, ".small"),
  );
}
