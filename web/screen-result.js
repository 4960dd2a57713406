// The big screen's pages after a round: its words, and the standings.

import { BoardView } from "./board.js";
import { contenders, ranked } from "./crowd.js";
import { el, fill, fit } from "./dom.js";
import { seatName } from "./names.js";
import { fillRoster, rosterRow } from "./roster.js";
import { foundByAny, headline, leadLine, outcome, teamTotals } from "./standings.js";
import { teamLabel } from "./teams.js";
import { grouped, t } from "./translate.js";

/** How many of the best words are shown, of those found and of those missed. Spelling words leave room for fewer. */
const BEST = 8;
const BEST_BESIDE_SPELLING = 3;
const PODIUM = 3;
/** The standings have the whole width. */
const STANDINGS_COLUMNS = 4;

/**
 * A row of scores, each after whose it is.
 * @param {{who: HTMLElement, points: number, place: number}[]} scores
 * @returns {HTMLElement | false}
 */
function scoreStrip(scores) {
  const items = scores.map(({ who, points, place }) =>
    el("li", { "data-winner": place === 1 && points > 0 }, who, " ", el("b", {}, grouped(points))),
  );
  return items.length > 0 && el("ul.scores", {}, ...items);
}

/**
 * The teams of a round, or with no teams its best players.
 * @param {State} state
 * @param {Ending} result
 * @returns {HTMLElement | false}
 */
function podium(state, { teams, players }) {
  const scores =
    teams.length > 0
      ? teams.map(({ team, points }) => ({ who: teamLabel(team), points }))
      : players.map((player) => ({ who: el("bdi", {}, seatName(state, player)), points: player.points }));
  return scoreStrip(ranked(scores, ({ points }) => points).slice(0, teams.length || PODIUM));
}

/**
 * Who won, and the words that are worth talking about. A press on one draws its path.
 * @param {Round} round
 * @param {Ending} result
 * @returns {import("./screen.js").Page}
 */
export function wordsPage(round, result) {
  const board = new BoardView(round.faces, round.language);
  const found = foundByAny(result);
  /** @type {(word: Word & Partial<SpellingFind>) => HTMLElement} */
  const chip = ({ word, path, finders }) => {
    const onclick = () => {
      board.light(path);
      for (const other of lists.querySelectorAll("button")) other.setAttribute("aria-pressed", `${other === element}`);
    };
    const element = el(
      "button.chip",
      { type: "button", "aria-pressed": "false", onclick },
      el("span", { lang: round.language }, word),
      ...(finders ? [" ", el("b", {}, grouped(finders.length))] : []),
    );
    return element;
  };
  /** @type {(heading: string, words: Word[]) => HTMLElement | false} */
  const list = (heading, words) =>
    words.length > 0 && el("section", {}, el("h2", {}, heading), el("div.chips", {}, ...words.map(chip)));

  const spelled = new Set(result.spelling.map(({ letters }) => letters));
  const others = result.answers.filter(({ letters }) => !spelled.has(letters));
  const most = spelled.size > 0 ? BEST_BESIDE_SPELLING : BEST;
  const best = others.filter(({ letters }) => found.has(letters)).sort((one, other) => other.points - one.points);
  const missed = others.filter(({ letters, common }) => common && !found.has(letters));
  const lists = el(
    "div.words",
    {},
    list(t("Spelling words, and how many found each"), result.spelling),
    list(t("Best words found"), best.slice(0, most)),
    list(t("Nobody found"), missed.slice(0, most)),
  );
  const resizes = new ResizeObserver(() => fit(lists));
  resizes.observe(lists);
  const title = el("h1");
  const scores = el("div.slot");
  return {
    element: el("div.page.result", {}, title, board.element, el("div.column", {}, scores, lists)),
    draw(state) {
      // The host may change a name while it shows.
      const ending = (state.round?.phase === "over" && state.round.result) || result;
      title.textContent = headline({ kind: state.kind, ...outcome(state, round, ending, null) });
      fill(scores, !round.goal && podium(state, ending));
    },
    close: () => resizes.disconnect(),
  };
}

/**
 * The totals of the teams and of every player.
 * @returns {import("./screen.js").Page}
 */
export function standingsPage() {
  const title = el("h1");
  const teams = el("div.slot");
  const roster = el("div.roster");
  return {
    element: el("div.page.column", {}, title, teams, roster),
    draw(state) {
      const totals = teamTotals(state).map(({ team, total, place }) => ({
        who: teamLabel(team),
        points: total,
        place,
      }));
      const rows = ranked(contenders(state), ({ total }) => total).map((seat) =>
        rosterRow(state, seat, el("span.place", {}, `${seat.place}`), el("b", {}, grouped(seat.total))),
      );
      fill(title, ...leadLine(state));
      fill(teams, scoreStrip(totals));
      fillRoster(roster, t("Standings"), rows, STANDINGS_COLUMNS);
    },
  };
}
