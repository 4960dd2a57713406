// The screen of the streak, and of every day's board and puzzle.

import { backend } from "../../backend/backend.js";
import { stayAt } from "../../base/address.js";
import { DAY_MS } from "../../base/time.js";
import { isPlayed, streakDays } from "../../store/days.js";
import { openRounds } from "../../store/rounds.js";
import { capitalised, t } from "../../text/translate.js";
import { button, card, figure, header, note } from "../../ui/controls.js";
import { h } from "../../ui/render.js";
import { Days, dayName, nextPuzzle } from "../shared/days.js";
import { dailyButton, dailyRequest } from "./daily.js";

/** The fifth day of 1970 was a Monday, on which the puzzles' week begins. */
const A_MONDAY = 4;
const WEEK = [0, 1, 2, 3, 4, 5, 6];

/** @typedef {{days: Days, chosen: number, month: number}} Calendar with the day that is chosen, and the first of the month that shows */

/**
 * The first day of the month that is some months from that of a day.
 * @param {number} day
 * @param {number} months
 * @returns {number}
 */
function firstOfMonth(day, months = 0) {
  const date = new Date(day * DAY_MS);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months) / DAY_MS;
}

/**
 * The button of one day.
 * @param {Calendar} calendar
 * @param {number} day
 * @param {number[]} counted the days that count for the streak
 * @param {(number | null)[]} begun those whose board or puzzle is open, and has a word
 * @returns {View}
 */
function dayButton(calendar, day, counted, begun) {
  const isTouched = begun.includes(day) || [true, false].some((asPuzzle) => isPlayed(day, asPuzzle));
  const mark = counted.includes(day) ? "played" : isTouched && "late";
  const date = dayName(day, { dateStyle: "long" });
  const props = {
    type: "button",
    "aria-label": mark ? `${date}: ${t(mark === "played" ? "calendar.played" : "calendar.late")}` : date,
    "aria-pressed": String(day === calendar.chosen),
    "aria-current": day === calendar.days.today && "date",
    "data-mark": mark,
    disabled: day > calendar.days.today,
    onclick() {
      calendar.chosen = day;
      stayAt("/days", String(day));
      if (!isPlayed(day, true)) backend.prepare?.(dailyRequest(day, true));
    },
  };
  return h("button.day", { key: day, ...props }, String(day - calendar.month + 1));
}

/**
 * A month, and the ways to those beside it.
 * @param {Calendar} calendar
 * @returns {View}
 */
function monthCard(calendar) {
  const { month, days } = calendar;
  const next = firstOfMonth(month, 1);
  const counted = streakDays();
  const begun = openRounds().flatMap(({ day, words }) => (words.length > 0 ? [day] : []));
  const weekdays = WEEK.map((place) =>
    h("small", { "aria-hidden": "true" }, dayName(A_MONDAY + place, { weekday: "narrow" })),
  );
  const gaps = WEEK.slice(0, (month + 7 - A_MONDAY) % 7).map(() => h("span"));
  const buttons = Array.from({ length: next - month }, (_, place) =>
    dayButton(calendar, month + place, counted, begun),
  );
  /** @type {(sign: string, first: number, label: TextKey) => View} */
  const turn = (sign, first, label) =>
    button(sign, () => (calendar.month = first), ".round.repeats", {
      "aria-label": t(label),
      disabled: first < 0 || first > days.today,
    });
  const title = h("h2", { "aria-live": "polite" }, capitalised(dayName(month, { month: "long", year: "numeric" })));
  return h(
    "section.card.month",
    {},
    h("div.lead", {}, turn("‹", firstOfMonth(month, -1), "calendar.earlier"), title, turn("›", next, "calendar.later")),
    h("div.weeks", {}, weekdays, gaps, buttons),
  );
}

/** @type {PageScreen<Calendar>} */
export const calendar = {
  start({ memo, signal }) {
    const days = new Days(signal);
    const chosen = memo ? Number(memo) : days.today;
    return { days, chosen, month: firstOfMonth(chosen) };
  },

  view(calendar) {
    const { days, chosen } = calendar;
    const { current, best } = days.streak;
    const ways = [dailyButton(chosen, true, isPlayed(chosen, true) ? "" : ".primary"), dailyButton(chosen, false, "")];
    return h(
      "div.screen.narrow.calendar",
      {},
      header(t("calendar.title")),
      h("div.figures", {}, figure(current, t("calendar.streak")), figure(best, t("calendar.best"))),
      monthCard(calendar),
      card(
        capitalised(dayName(chosen, { dateStyle: "full" })),
        h("div.doors", {}, ways),
        note(chosen < days.today ? t("calendar.late_about") : `${t("calendar.about")} ${nextPuzzle()}`),
      ),
    );
  },
};
