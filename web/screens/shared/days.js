// The date and the streak, as they stand while a screen shows.

import { backend } from "../../backend/backend.js";
import { DAY_MS, MINUTE_MS, today } from "../../base/time.js";
import { streakDays } from "../../store/days.js";
import { profile } from "../../store/tables.js";
import { locale, t } from "../../text/translate.js";
import { Following } from "../../ui/question.js";
import { redraw } from "../../ui/render.js";

/** What a screen knows of the days. */
export class Days {
  today = today();
  #streak = new Following((/** @type {StreakRequest} */ request) => backend.tool("streak", request));

  /**
   * Follows the clock and the history, until a signal.
   * @param {AbortSignal} signal
   */
  constructor(signal) {
    const eachMinute = () => {
      if (signal.aborted) return;
      this.#refresh();
      setTimeout(eachMinute, MINUTE_MS - (Date.now() % MINUTE_MS));
    };
    eachMinute();
    // A phone that sleeps stops its timers.
    document.addEventListener("visibilitychange", () => this.#refresh(), { signal });
    profile.watch("revision", () => this.#refresh(), signal);
  }

  /**
   * The streak, which is none until the game has worked it out.
   * @returns {Streak}
   */
  get streak() {
    return this.#streak.answer ?? { current: 0, best: 0 };
  }

  /** Reads the date, and asks for the streak if it may have changed. */
  #refresh() {
    this.today = today();
    const days = streakDays();
    this.#streak.follow(days.length > 0 ? { days, today: this.today } : null);
    // Nobody is typing, so there is no pause to wait for.
    this.#streak.settled();
    redraw();
  }
}

/**
 * A day since 1970, in the page's language.
 * @param {number} day
 * @param {Intl.DateTimeFormatOptions} style
 * @returns {string}
 */
export function dayName(day, style) {
  return new Date(day * DAY_MS).toLocaleDateString(locale, { ...style, timeZone: "UTC" });
}

/**
 * How long it is until the next puzzle.
 * @returns {string}
 */
export function nextPuzzle() {
  const left = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / MINUTE_MS);
  return t("daily.next", { hours: Math.floor(left / 60), minutes: left % 60 });
}
