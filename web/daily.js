// The daily board: the date, the streak, and a result that gives no word away.

import { go } from "./address.js";
import { backend, sit } from "./backend.js";
import { counted } from "./dom.js";
import { store, stored, ticketFor } from "./storage.js";

const DAY_MS = 86_400_000;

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
export function seeDaily(day) {
  const { daily, past } = stored();
  if (daily?.day === day && ticketFor(daily.code)) go(`/r/${daily.code}`);
  else go("/past", false, past.find((round) => round.day === day)?.id);
}

/**
 * Starts today's board in a language, or goes back to it.
 * @param {string | null | undefined} language
 */
export async function playDaily(language) {
  const [{ daily, days }, day] = [stored(), today()];
  if (days.includes(day) || (daily?.day === day && ticketFor(daily.code))) return seeDaily(day);
  const ticket = await backend().open({ kind: "daily", day, settings: { language } });
  store({ daily: { day, code: ticket.code } });
  sit(ticket);
}

/**
 * A result to copy, with the streak as it stands.
 * @param {string} result
 * @returns {string}
 */
export function withStreak(result) {
  return `${result}\nStreak: ${streak()}`;
}

/**
 * A result to copy: a bar of the common words of each length.
 * @param {number} day
 * @param {Player} you
 * @param {Word[]} answers
 * @returns {string}
 */
export function dailyResult(day, you, answers) {
  const bars = [3, 4, 5, 6].map((length) => {
    /** @type {(words: Word[]) => number} */
    const count = (words) =>
      words.filter(({ letters, common }) => common && Math.min(letters.length, 6) === length).length;
    const lit = Math.ceil((5 * count(you.words)) / (count(answers) || 1));
    return `${"■".repeat(lit)}${"□".repeat(5 - lit)} ${length}${length === 6 ? "+" : ""}`;
  });
  const hinted = you.words.filter((word) => word.hinted).length;
  const totals = [counted(you.points, "point"), counted(you.words.length, "word"), hinted && `${hinted} hinted`].filter(
    Boolean,
  );
  return [`Boggle ${new Date(day * DAY_MS).toISOString().slice(0, 10)}`, totals.join(", "), ...bars].join("\n");
}
