// The timer's sound, and the lock that keeps its screen lit. A browser may allow neither.

import { redraw } from "../../ui/render.js";

/** When each beep starts, and how long it lasts, in seconds. */
const BEEPS = [0, 0.4, 0.8];
const BEEP_SECONDS = 0.25;

/** What a timer has to draw attention with. */
export class Alarm {
  /** @type {AudioContext | undefined} A browser lets it sound only if a press has made it. */
  #speaker;
  /** Whether the browser has refused to keep the screen lit. */
  maySleep = false;

  /**
   * Gets the sound ready at each press, and keeps the screen lit, until a signal.
   * @param {AbortSignal} signal
   */
  constructor(signal) {
    for (const press of ["click", "keydown"]) addEventListener(press, () => this.#prepare(), { signal });
    // The browser lets go of the lock whenever the page is hidden.
    document.addEventListener("visibilitychange", () => document.hidden || this.#keepAwake(signal), { signal });
    signal.addEventListener("abort", () => this.#speaker?.close());
    this.#keepAwake(signal);
  }

  /**
   * Whether it would be heard.
   * @returns {boolean}
   */
  get canSound() {
    return this.#speaker?.state === "running";
  }

  /** Beeps and vibrates, as far as the device can. */
  ring() {
    navigator.vibrate?.([250, 150, 250, 150, 250]);
    const speaker = this.#speaker;
    if (!speaker || !this.canSound) return;
    for (const delay of BEEPS) {
      const beep = new OscillatorNode(speaker, { frequency: 880 });
      beep.connect(new GainNode(speaker, { gain: 0.4 })).connect(speaker.destination);
      beep.start(speaker.currentTime + delay);
      beep.stop(speaker.currentTime + delay + BEEP_SECONDS);
    }
  }

  /** Turns the sound on. An iPhone that is set to silent plays only what is marked as playback. */
  #prepare() {
    const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
    if (audioSession) audioSession.type = "playback";
    this.#speaker ??= Object.assign(new AudioContext(), { onstatechange: redraw });
    this.#speaker.resume().catch(() => {});
  }

  /**
   * Asks for the screen to stay lit. Plain HTTP has no such lock.
   * @param {AbortSignal} signal
   */
  async #keepAwake(signal) {
    const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    this.maySleep = !lock;
    if (signal.aborted) lock?.release();
    signal.addEventListener("abort", () => lock?.release());
    redraw();
  }
}
