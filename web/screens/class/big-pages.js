// The big screen's pages between rounds: the way in, the last round's words, and the standings.

import { grouped, parts, say, t } from "../../text/translate.js";
import { shrinking } from "../../ui/fit.js";
import { h } from "../../ui/render.js";
import { foundByAny, leadLine } from "../round/scores.js";
import { contenders, inOrder, nameOf, playing, teamLabel, teamTotals } from "../shared/players.js";
import { lanNote, qrCode, shortAddress } from "./invite.js";
import { byTeam, roster, rosterRow } from "./roster.js";
import { watchedBoard } from "./watch.js";

/** How many of the best words are shown, of those found and of those missed. Spelling words leave room for fewer. */
const BEST = 8;
const BEST_BESIDE_SPELLING = 3;
const PODIUM = 3;

/**
 * The code and the QR code, beside those who have joined.
 * @param {State} state
 * @returns {View}
 */
export function joinPage(state) {
  const { code, locked } = state;
  const seats = playing(state).sort(byTeam);
  const address = () => h("b", {}, shortAddress(code));
  const way = h("p.way", {}, locked ? t("lobby.locked") : parts("invite.scan", {}, { address }));
  const title = h("h1", {}, h("span.unseen", {}, t("invite.code"), " "), code);
  const count = h("h2", {}, t("lobby.player_count", { count: seats.length }));
  return h(
    "div.page.joining",
    {},
    h("div.door", {}, title, qrCode(code), way, lanNote()),
    h(
      "div.column",
      {},
      count,
      roster(
        t("lobby.players"),
        seats.map((seat) => rosterRow(seat)),
      ),
    ),
  );
}

/**
 * A row of scores, each after whose it is.
 * @param {({points: number, place: number} & ({team: number} | {title: Value}))[]} scores
 * @returns {Child}
 */
function scoreStrip(scores) {
  const items = scores.map((score) => {
    const holder = "team" in score ? teamLabel(score.team) : nameOf(score);
    return h(
      "li",
      { "data-winner": score.place === 1 && score.points > 0 },
      holder,
      " ",
      h("b", {}, grouped(score.points)),
    );
  });
  return items.length > 0 && h("ul.scores", {}, items);
}

/**
 * Who won, and the words that are worth talking about. A press on one draws its path.
 * @param {{word: Word | null}} big
 * @param {Round} round
 * @param {Ending} result
 * @returns {View}
 */
export function wordsPage(big, round, result) {
  /** @type {(word: Word & Partial<SpellingFind>) => View} */
  const chip = (word) =>
    h(
      "button.chip",
      { type: "button", "aria-pressed": String(word.letters === big.word?.letters), onclick: () => (big.word = word) },
      h("span", { lang: round.language }, word.word),
      word.finders && [" ", h("b", {}, grouped(word.finders.length))],
    );
  /** @type {(heading: TextKey, words: Word[]) => Child} */
  const list = (heading, words) =>
    words.length > 0 && h("section", {}, h("h2", {}, t(heading)), h("div.chips", {}, words.map(chip)));

  const found = foundByAny(result);
  const spelled = new Set(result.spelling.map(({ letters }) => letters));
  const others = result.answers.filter(({ letters }) => !spelled.has(letters));
  const most = spelled.size > 0 ? BEST_BESIDE_SPELLING : BEST;
  const best = others.filter(({ letters }) => found.has(letters)).sort((one, other) => other.points - one.points);
  const missed = others.filter(({ letters, common }) => common && !found.has(letters));
  const lists = h(
    "div.words",
    { drawn: shrinking() },
    list("big.spelling", result.spelling),
    list("big.best", best.slice(0, most)),
    list("big.missed", missed.slice(0, most)),
  );
  const podium = result.teams.length > 0 ? inOrder(result.teams) : inOrder(result.players).slice(0, PODIUM);
  const column = h("div.column", {}, !round.goal && scoreStrip(podium), lists);
  return h("div.page.result", {}, h("h1", {}, say(result.headline)), watchedBoard(round, big.word?.path), column);
}

/**
 * The totals of the teams and of every player.
 * @param {State} state
 * @returns {View}
 */
export function standingsPage(state) {
  const rows = contenders(state).map((seat) =>
    rosterRow(seat, h("span.place", {}, `${seat.place}`), h("b", {}, grouped(seat.total))),
  );
  return h(
    "div.page.column",
    {},
    h("h1", {}, leadLine(state)),
    scoreStrip(teamTotals(state)),
    roster(t("standings.title"), rows),
  );
}
