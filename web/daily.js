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

/** Starts today's board, or goes back to it. */
export async function playDaily() {
  const { daily, days } = stored();
  if (daily?.day === today() && ticketFor(daily.code)) return go(`/r/${daily.code}`);
  if (days.includes(today())) return go("/past");
  const day = today();
  const ticket = await backend().open({ kind: "daily", day });
  store({ daily: { day, code: ticket.code } });
  sit(ticket);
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
    const count = (words) => words.filter(({ word, common }) => common && Math.min(word.length, 6) === length).length;
    const lit = Math.ceil((5 * count(you.words)) / (count(answers) || 1));
    return `${"■".repeat(lit)}${"□".repeat(5 - lit)} ${length}${length === 6 ? "+" : ""}`;
  });
  const hinted = you.words.filter((word) => word.hinted).length;
  const totals = [counted(you.points, "point"), counted(you.words.length, "word"), hinted && `${hinted} hinted`].filter(
    Boolean,
  );
  return [
    `Boggle ${new Date(day * DAY_MS).toISOString().slice(0, 10)}`,
    totals.join(", "),
    ...bars,
    `Streak: ${streak()}`,
  ].join("\n");
}
