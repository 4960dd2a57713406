// A large timer, to put on the table beside real dice.

import { anchor, button, el, minutes, show } from "./dom.js";
import { choiceField } from "./fields.js";
import { keptGame } from "./referee.js";
import { rulesOf } from "./settings.js";
import { draft } from "./storage.js";
import { t } from "./translate.js";

const LENGTHS = [60, 90, 120, 180, 240, 300];
const TICK_MS = 200;
/** @type {KeptTimer} */
const FRESH = { seconds: null, endsAt: null, leftMs: null };

/** @type {AudioContext | undefined} A browser lets it sound only if a press has made it. */
let speaker;

/** Sounds three beeps. */
function ring() {
  if (speaker?.state !== "running") return;
  for (const delay of [0, 0.4, 0.8]) {
    const beep = new OscillatorNode(speaker, { frequency: 880 });
    beep.connect(new GainNode(speaker, { gain: 0.4 })).connect(speaker.destination);
    beep.start(speaker.currentTime + delay);
    beep.stop(speaker.currentTime + delay + 0.25);
  }
}

/**
 * Keeps the screen lit, where the browser allows that.
 * @returns {() => void} lets it sleep again
 */
function keepAwake() {
  const request = () => navigator.wakeLock?.request("screen").catch(() => undefined);
  let lock = request();
  // The browser lets go whenever the page is hidden.
  const again = () => document.hidden || (lock = request());
  document.addEventListener("visibilitychange", again);
  return () => {
    document.removeEventListener("visibilitychange", again);
    lock?.then((held) => held?.release());
  };
}

/**
 * Shows the timer. It runs on while the page is away.
 * @param {Options} options
 * @returns {() => void} leaves it
 */
export function showTimer(options) {
  const [timer, keep] = draft("boggle.timer.1", FRESH);
  const seconds = () => timer.seconds ?? (rulesOf(keptGame()[0].settings, options).seconds || 180);
  const leftMs = () => (timer.endsAt ? Math.max(0, timer.endsAt - Date.now()) : (timer.leftMs ?? seconds() * 1000));
  const digits = el("p.digits", { role: "timer", "aria-label": t("Time left") });
  const news = el("p.news", { role: "alert" });

  const draw = () => {
    const left = leftMs();
    digits.textContent = minutes(Math.ceil(left / 1000));
    screen.toggleAttribute("data-over", left === 0);
    const said = left === 0 ? t("Time is up!") : "";
    const label = timer.endsAt ? t("Pause") : t("Start");
    if (news.textContent !== said) news.textContent = said;
    if (toggle.textContent !== label) toggle.textContent = label;
  };
  /** @type {(changes: Partial<KeptTimer>) => void} */
  const set = (changes) => {
    keep({ endsAt: null, leftMs: null, ...changes });
    draw();
  };
  const startOrPause = () => {
    if (timer.endsAt) return set({ leftMs: leftMs() });
    set({ endsAt: Date.now() + (leftMs() || seconds() * 1000) });
    if (typeof AudioContext === "function") (speaker ??= new AudioContext()).resume();
  };
  const toggle = button(t("Start"), startOrPause, ".primary");
  const ticking = setInterval(() => {
    if (!timer.endsAt) return;
    if (leftMs() > 0) return draw();
    set({ leftMs: 0 });
    ring();
  }, TICK_MS);

  /** @type {[number, string][]} */
  const lengths = LENGTHS.map((length) => [length, minutes(length)]);
  const screen = el(
    "div.timer",
    {},
    el("header.top", {}, anchor("‹", "/referee", ".round", t("Back to the referee")), el("h1", {}, t("Timer"))),
    el("div.face", {}, digits, news),
    el(
      "div.actions",
      {},
      choiceField(t("Clock"), seconds(), lengths, (seconds) => set({ seconds })),
      button(t("Reset"), () => set({})),
      toggle,
    ),
  );
  // A time that ran out while the page was away does not ring now.
  if (leftMs() === 0) keep({ endsAt: null, leftMs: 0 });
  draw();
  show(screen);
  const letSleep = keepAwake();
  return () => {
    clearInterval(ticking);
    letSleep();
  };
}
