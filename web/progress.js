// The screen of what the history adds up to. `boggle stats` prints the same.

import { go } from "./address.js";
import { barChart, lineChart } from "./charts.js";
import { movement, standing } from "./coach.js";
import { anchor, el, fill, header } from "./dom.js";
import { drillButton } from "./drill.js";
import { usualSettings } from "./language.js";
import { openPuzzles } from "./puzzle.js";
import { grouped, locale, t, translated } from "./translate.js";
import { variantName } from "./variants.js";

/** How many rows a card shows before the rest are folded away. */
const FEW = 3;

/**
 * The way between the two screens of the history.
 * @param {string} route of the one that shows
 * @returns {HTMLElement}
 */
export function historyTabs(route) {
  const tabs = [anchor(t("Progress"), "/progress"), anchor(t("Past rounds"), "/past")];
  tabs.find((tab) => tab.dataset.route === route)?.setAttribute("aria-current", "page");
  return el("nav.tabs", {}, ...tabs);
}

/**
 * A date in the page's language.
 * @param {number} seconds since 1970
 * @returns {string}
 */
function date(seconds) {
  return new Date(seconds * 1000).toLocaleDateString(locale, { dateStyle: "medium" });
}

/**
 * The rating, and how it came about.
 * @param {Rated[]} ratings
 * @returns {HTMLElement}
 */
function ratingCard(ratings) {
  const first = ratings[0];
  const before = ratings.at(-2);
  const last = ratings.at(-1);
  const title = el("h2", {}, t("Rating"));
  const rule = t(
    "Rounds with a hint, a changing clock or a board that you know do not count. Nor do puzzles, drills and rooms.",
  );
  if (!last) return el("section.card", {}, title, el("p.note", {}, rule));
  const values = ratings.map(({ rating }) => rating);
  const label = t("Your rating went from {first} to {last}.", { first: first.rating, last: last.rating });
  const axis = el("p.note.axis", {}, el("span", {}, date(first.started)), " ", el("span", {}, date(last.started)));
  return el(
    "section.card",
    {},
    el(
      "div.lead",
      {},
      title,
      el("p.rating", {}, before && movement(last.rating - before.rating), " ", el("b", {}, grouped(last.rating))),
    ),
    before && el("div", {}, lineChart(values, label), axis),
    el("p.note", {}, t("After {count} rated rounds.", { count: ratings.length }), " ", rule),
  );
}

/**
 * A card of rows, with all but the first few folded away. It is left out if there are none.
 * @param {string} title
 * @param {HTMLElement[]} rows
 * @returns {HTMLElement | false}
 */
function rowsCard(title, rows) {
  const more = el("summary", {}, t("Show more"));
  const rest = rows.slice(FEW);
  const folded = rest.length > 0 && el("details.rest", {}, more, el("ul.rows", {}, ...rest));
  return (
    rows.length > 0 && el("section.card", {}, el("h2", {}, title), el("ul.rows", {}, ...rows.slice(0, FEW)), folded)
  );
}

/**
 * A record, which leads to its round.
 * @param {BestGame} record
 * @param {Options} options
 * @returns {HTMLElement}
 */
function recordRow({ rules, points, started, id }, options) {
  const what = el("span.who", {}, variantName(rules, options), " ", el("small", {}, date(started)));
  const onclick = () => go("/past", false, id);
  return el("li", {}, el("button.record", { type: "button", onclick }, what, " ", el("b", {}, grouped(points))));
}

/**
 * How much of each board was found lately, against the rounds before.
 * @param {Trend} trend
 * @param {Options} options
 * @returns {HTMLElement}
 */
function trendRow({ rules, shares }, options) {
  /** @type {(some: number[]) => string} */
  const mean = (some) =>
    (some.reduce((sum, share) => sum + share) / some.length / 100).toLocaleString(locale, { style: "percent" });
  const earlier = shares.slice(0, shares.length >> 1);
  const later = shares.slice(shares.length >> 1);
  const text =
    earlier.length > 0 ? t("{now} lately, {before} before", { now: mean(later), before: mean(earlier) }) : mean(later);
  const what = el("span.who", {}, variantName(rules, options), " ", el("small", {}, text));
  return el("li", {}, what, barChart(shares, shares.map((share) => mean([share])).join(", ")));
}

/**
 * A card of words, each with any count. It is left out if there are none.
 * @param {string} title
 * @param {{word: string, times?: number}[]} words
 * @param {Game[]} games say which language each is in
 * @returns {HTMLElement | false}
 */
function wordsCard(title, words, games) {
  const chips = words.map(({ word, times }) => {
    const lang = games.find((game) => (times ? game.missed : game.words).includes(word))?.spec.language;
    return el("li.chip", {}, el("span", { lang }, word), !!times && el("b", {}, ` ×${grouped(times)}`));
  });
  return words.length > 0 && el("section.card", {}, el("h2", {}, title), el("ul.chips", {}, ...chips));
}

/**
 * All that is said of a history.
 * @param {Awaited<ReturnType<typeof standing>>} standing
 * @param {Options} options
 * @returns {(HTMLElement | false)[]}
 */
function cards({ stats, drill, games, played }, options) {
  const count = played.length - games.length;
  const unread =
    count > 0 && el("p.note", {}, t("{count} rounds could not be read, and are not counted here.", { count }));
  if (games.length === 0) return [el("p.card", {}, t("Finish a round, and your progress shows here.")), unread];
  /** @type {(value: number, label: string) => HTMLElement} */
  const figure = (value, label) => el("p", {}, el("b", {}, grouped(value)), " ", label);
  return [
    el("div.figures", {}, figure(stats.game_count, t("Played")), figure(stats.won, t("Won"))),
    ratingCard(stats.ratings),
    drill.length > 0 && drillButton(options, usualSettings(options).language, ".primary"),
    rowsCard(
      t("Records"),
      stats.records.map((record) => recordRow(record, options)),
    ),
    rowsCard(
      t("Share of the common words"),
      stats.trends.map((trend) => trendRow(trend, options)),
    ),
    wordsCard(
      t("Longest words"),
      stats.longest_words.map((word) => ({ word })),
      games,
    ),
    wordsCard(t("Missed most often"), stats.most_missed, games),
    unread,
  ];
}

/**
 * The screen, which is filled once the games are summed up.
 * @param {Options} options
 * @returns {HTMLElement}
 */
export function progress(options) {
  const body = el("div.side", { "aria-busy": "true" });
  standing(usualSettings(options))
    .then(
      (known) => fill(body, ...cards(known, options)),
      (error) => fill(body, el("p.card", { role: "alert" }, translated(error.message))),
    )
    .then(() => body.removeAttribute("aria-busy"));
  const puzzles = rowsCard(
    t("Open puzzles"),
    openPuzzles().map((link) => el("li", {}, link)),
  );
  return el("div.screen.narrow", {}, header(t("Your progress")), historyTabs("/progress"), puzzles, body);
}
