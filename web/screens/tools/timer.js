// A large timer, to put on the table beside real dice. It runs on while the page is away.

import { rulesOf } from "../../backend/backend.js";
import { every, minutes } from "../../base/time.js";
import { drafts } from "../../store/tables.js";
import { inARow, t } from "../../text/translate.js";
import { button, link, note } from "../../ui/controls.js";
import { choiceField } from "../../ui/fields.js";
import { h, redraw } from "../../ui/render.js";
import { Alarm } from "./alarm.js";

const LENGTHS = [60, 90, 120, 180, 240, 300];
const USUAL_SECONDS = 180;
const TICK_MS = 200;
const STOPPED = { endsAt: null, leftMs: null };

const kept = drafts.timer;

/**
 * The seconds that the timer starts with.
 * @returns {number}
 */
function length() {
  return kept.get("seconds") ?? (rulesOf(drafts.referee.get("settings")).seconds || USUAL_SECONDS);
}

/**
 * The milliseconds that are left at some time.
 * @param {number} now
 * @returns {number}
 */
function leftAt(now) {
  const { endsAt, leftMs } = kept.all();
  return endsAt === null ? (leftMs ?? length() * 1000) : Math.max(0, endsAt - now);
}

/** @type {PageScreen<{now: number, alarm: Alarm}>} */
export const timer = {
  start({ signal }) {
    const state = { now: Date.now(), alarm: new Alarm(signal) };
    // A time that is up belongs to an earlier round.
    if (leftAt(state.now) === 0) kept.set(STOPPED);
    const tick = () => {
      const before = Math.ceil(leftAt(state.now) / 1000);
      state.now = Date.now();
      const after = Math.ceil(leftAt(state.now) / 1000);
      if (after === 0 && before > 0) state.alarm.ring();
      if (after !== before) redraw();
    };
    every(TICK_MS, tick, signal);
    return state;
  },

  view(state) {
    const { alarm } = state;
    const left = leftAt(state.now);
    const isRunning = kept.get("endsAt") !== null && left > 0;
    const startOrPause = () => {
      state.now = Date.now();
      const leftMs = leftAt(state.now);
      kept.set(
        isRunning ? { endsAt: null, leftMs } : { endsAt: state.now + (leftMs || length() * 1000), leftMs: null },
      );
    };
    /** @type {[number, string][]} */
    const lengths = LENGTHS.map((seconds) => [seconds, minutes(seconds)]);
    const warnings = [isRunning && !alarm.canSound && t("timer.silent"), alarm.maySleep && t("timer.may_sleep")];
    const back = link("‹", "/referee", ".button.round", { "aria-label": t("timer.back") });
    return h(
      "div.timer",
      { "data-over": left === 0 },
      h("header.top", {}, back, h("h1", {}, t("timer.title"))),
      h(
        "div.face",
        {},
        h("p.digits", { role: "timer", "aria-label": t("round.time_left") }, minutes(Math.ceil(left / 1000))),
        h("p.news", { role: "alert" }, left === 0 && t("timer.up")),
        left > 0 && note(inARow(warnings, " ")),
      ),
      h(
        "div.actions",
        {},
        choiceField("seconds", t("settings.clock"), length(), lengths, (seconds) => kept.set({ ...STOPPED, seconds })),
        button(t("timer.reset"), () => kept.set(STOPPED)),
        button(t(isRunning ? "timer.pause" : "common.start"), startOrPause, ".primary", { key: "toggle" }),
      ),
    );
  },
};
