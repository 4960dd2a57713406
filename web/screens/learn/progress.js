// The screen of what the history adds up to. `boggle stats` prints the same.

import { usualSettings } from "../../backend/backend.js";
import { canDrill, currentSums } from "../../backend/coach.js";
import { go } from "../../base/address.js";
import { unfinishedRounds } from "../../store/seats.js";
import { profile } from "../../store/tables.js";
import { capitalised, explain, grouped, locale, say, t } from "../../text/translate.js";
import { barChart, lineChart } from "../../ui/charts.js";
import { card, figure, note } from "../../ui/controls.js";
import { Question } from "../../ui/question.js";
import { h } from "../../ui/render.js";
import { safariAdvice } from "../shared/advice.js";
import { Days } from "../shared/days.js";
import { goOnLink } from "../shared/ways-back.js";
import { GAMES_FOR_RATING, drillButton, movement } from "./review.js";
import { historyTop } from "./tabs.js";

/** How many rows a card shows before the rest are folded away. */
const FEW = 3;

/**
 * A date in the page's language.
 * @param {number} seconds since 1970
 * @returns {string}
 */
function date(seconds) {
  return new Date(seconds * 1000).toLocaleDateString(locale, { dateStyle: "medium" });
}

/**
 * The name of some games, over a line about them.
 * @param {Value[]} variant
 * @param {string} about
 * @returns {View}
 */
function variantName(variant, about) {
  return h("span.who", {}, variant.map((part) => capitalised(say(part))).join(" · "), " ", h("small", {}, about));
}

/**
 * The rating and how it came about, once there is one.
 * @param {Rated[]} ratings
 * @returns {Child}
 */
function ratingCard(ratings) {
  if (ratings.length < GAMES_FOR_RATING) return false;
  const [first] = ratings;
  const [before, last] = ratings.slice(-2);
  const values = ratings.map(({ rating }) => rating);
  const label = t("rating.chart", { first: first.rating, last: last.rating });
  const axis = h("p.note.axis", {}, h("span", {}, date(first.started)), " ", h("span", {}, date(last.started)));
  const rating = h("p.rating", {}, movement(last.rating - before.rating), " ", h("b", {}, grouped(last.rating)));
  return h(
    "section.card",
    {},
    h("div.lead", {}, h("h2", {}, t("rating.title")), rating),
    h("div", {}, lineChart(values, label), axis),
    note(t("rating.count", { count: ratings.length }), " ", t("rating.rule")),
  );
}

/**
 * A card of rows, with all but the first few folded away. It is left out if there are none.
 * @param {string} title
 * @param {Child[]} contents
 * @returns {Child}
 */
function rowsCard(title, contents) {
  const rows = contents.map((content) => h("li", {}, content));
  const rest =
    rows.length > FEW &&
    h("details.rest", {}, h("summary", {}, t("common.show_more")), h("ul.rows", {}, rows.slice(FEW)));
  return rows.length > 0 && card(title, h("ul.rows", {}, rows.slice(0, FEW)), rest);
}

/**
 * A record, which leads to its round.
 * @param {BestGame} record
 * @returns {View}
 */
function recordRow({ variant, points, started, id }) {
  const onclick = () => go("/past", false, id);
  return h(
    "button.record",
    { type: "button", onclick },
    variantName(variant, date(started)),
    " ",
    h("b", {}, grouped(points)),
  );
}

/**
 * How much of each board was found lately, against the rounds before.
 * @param {Trend} trend
 * @returns {Child}
 */
function trendRow({ variant, shares }) {
  /** @type {(some: number[]) => string} */
  const mean = (some) =>
    (some.reduce((sum, share) => sum + share) / some.length / 100).toLocaleString(locale, { style: "percent" });
  const earlier = shares.slice(0, shares.length >> 1);
  const now = mean(shares.slice(shares.length >> 1));
  const text = earlier.length > 0 ? t("progress.trend", { now, before: mean(earlier) }) : now;
  return [variantName(variant, text), barChart(shares, shares.map((share) => mean([share])).join(", "))];
}

/**
 * A card of words, each with any count. It is left out if there are none.
 * @param {string} title
 * @param {ListedWord[]} words
 * @returns {Child}
 */
function wordsCard(title, words) {
  const chips = words.map(({ word, lang, times }) => {
    return h("li.chip", {}, h("span", { lang }, word), times !== undefined && h("b", {}, ` ×${grouped(times)}`));
  });
  return words.length > 0 && card(title, h("ul.chips", {}, chips));
}

/**
 * All that is said of a history.
 * @param {Sums} sums
 * @param {boolean} hasDrill
 * @param {Streak} streak
 * @returns {Child}
 */
function cards({ stats, longestWords, mostMissed, hadRivals, unread }, hasDrill, streak) {
  const uncounted = unread > 0 && note(t("progress.unread", { count: unread }));
  if (stats.game_count === 0) return [h("p.card", {}, t("progress.none")), uncounted];
  const figures = [
    figure(stats.game_count, t("progress.played")),
    hadRivals && figure(stats.won, t("progress.won")),
    streak.current > 0 && figure(streak.current, t("calendar.streak")),
  ];
  return [
    h("div.figures", {}, figures),
    ratingCard(stats.ratings),
    hasDrill && drillButton(usualSettings().language, ".primary"),
    rowsCard(t("progress.records"), stats.records.map(recordRow)),
    rowsCard(t("progress.shares"), stats.trends.map(trendRow)),
    wordsCard(t("progress.longest"), longestWords),
    wordsCard(t("progress.missed"), mostMissed),
    uncounted,
  ];
}

/** @type {PageScreen<{sums: Question<Sums>, drill: Question<boolean>, days: Days}>} */
export const progress = {
  start({ signal }) {
    const state = { sums: new Question(), drill: new Question(), days: new Days(signal) };
    const sumUp = async () => {
      const sums = await currentSums();
      // A drill needs its language's words, and the rest must not wait for those.
      state.drill.ask(canDrill(sums, usualSettings().language));
      return sums;
    };
    state.sums.keepAsking(sumUp, (again) => profile.watch("revision", again, signal));
    return state;
  },

  view({ sums, drill, days }) {
    const { answer, failure, isWaiting } = sums;
    return h(
      "div.screen.narrow",
      {},
      historyTop(t("progress.title"), "/progress"),
      rowsCard(
        t("progress.open"),
        unfinishedRounds().map((round) => goOnLink(round)),
      ),
      h(
        "div.side",
        { "aria-busy": isWaiting && "true" },
        failure && h("p.card", { role: "alert" }, explain(failure)),
        answer && cards(answer, Boolean(drill.answer), days.streak),
      ),
      answer && safariAdvice(true),
    );
  },
};
