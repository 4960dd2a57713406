// The daily board: the date, the streak, and a result that gives no word away.

import { go } from "./address.js";
import { backend, sit } from "./backend.js";
import { languageName } from "./language.js";
import { dailyId } from "./rounds.js";
import { store, stored, ticketFor } from "./storage.js";
import { locale, t } from "./translate.js";

const DAY_MS = 86_400_000;
const BAR_LENGTHS = [3, 4, 5, 6];

/**
 * The player's own date, in days since 1970.
 * @returns {number}
 */
export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/**
 * How many days in a row have been played, up to today or yesterday.
 * @returns {number}
 */
export function streak() {
  const days = new Set(stored().days);
  const last = days.has(today()) ? today() : today() - 1;
  let count = 0;
  while (days.has(last - count)) count++;
  return count;
}

/**
 * The milliseconds until the player's date changes.
 * @returns {number}
 */
export function untilTomorrow() {
  return new Date().setHours(24, 0, 1, 0) - Date.now();
}

/**
 * Shows the result of some day's board: in its room while that lasts, and else among the past rounds.
 * @param {number} day
 */
export async function seeDaily(day) {
  const { daily } = stored();
  if (daily?.day === day && ticketFor(daily.code)) go(`/r/${daily.code}`);
  else go("/past", false, await dailyId(day, false));
}

/**
 * Starts today's board in a language, or goes back to the one that was begun. A day has one, whatever its language.
 * @param {string | null | undefined} language
 */
export async function playDaily(language) {
  const { daily, days } = stored();
  const day = today();
  if (days.includes(day) || (daily?.day === day && ticketFor(daily.code))) return seeDaily(day);
  const ticket = await backend().open({ kind: "daily", day, settings: { language } });
  store({ daily: { day, code: ticket.code } });
  sit(ticket);
}

/**
 * A bar of the common words of each length.
 * @param {Player} you
 * @param {Word[]} answers
 * @returns {string}
 */
export function dailyBars(you, answers) {
  const bars = BAR_LENGTHS.map((length) => {
    /** @type {(words: Word[]) => number} */
    const count = (words) =>
      words.filter(({ letters, common }) => common && Math.min(letters.length, 6) === length).length;
    const lit = Math.ceil((5 * count(you.words)) / (count(answers) || 1));
    return `${"■".repeat(lit)}${"□".repeat(5 - lit)} ${length}${length === 6 ? "+" : ""}`;
  });
  return bars.join("\n");
}

/**
 * The date of a day since 1970.
 * @param {number} day
 * @returns {string}
 */
export function dateOf(day) {
  return new Date(day * DAY_MS).toLocaleDateString(locale, { dateStyle: "medium", timeZone: "UTC" });
}

/**
 * A result to copy, with the streak as it stands. It names the language, since each has its own board.
 * @param {number} day
 * @param {string} language
 * @param {{points: number, words: Find[]}} you
 * @param {string} bars any lines above the bars are dropped
 * @returns {string}
 */
export function dailyResult(day, language, { points, words }, bars) {
  const hinted = words.filter((word) => word.hinted).length;
  const totals = [
    t("{count} points", { count: points }),
    t("{count} words", { count: words.length }),
    hinted && t("{count} hinted", { count: hinted }),
  ];
  return [
    `Boggle ${dateOf(day)} · ${languageName(language) ?? language}`,
    totals.filter(Boolean).join(", "),
    ...bars.split("\n").slice(-BAR_LENGTHS.length),
    t("Streak: {count}", { count: streak() }),
  ].join("\n");
}
