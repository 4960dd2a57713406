// What a good word feels like: a few notes, a tap on the hand and some sparks, each more than for the word before.

import { profile } from "../../store/tables.js";
import { h } from "../../ui/render.js";

/** @typedef {"word" | "long" | "best" | "cleared"} Cheer */

/** @type {Record<Cheer, {notes: number[], pulses: number[], sparks: number}>} In semitones above C, and in milliseconds. */
const CHEERS = {
  word: { notes: [7], pulses: [10], sparks: 0 },
  long: { notes: [7, 12], pulses: [20, 50, 20], sparks: 10 },
  best: { notes: [4, 7, 12, 16], pulses: [30, 50, 30, 50, 60], sparks: 24 },
  cleared: { notes: [0, 4, 7, 12, 16, 19, 24], pulses: [40, 50, 40, 50, 40, 50, 160], sparks: 60 },
};
const C_HERTZ = 523.25;
const NOTE = { apart: 0.085, lasts: 0.3, gain: 0.12 };
/** Sparks that are this part of a turn apart never line up. */
const GOLDEN_TURN = 0.382;

/** @type {AudioContext | undefined} */
let speaker;

/** Gets the sound ready. A browser allows that only during a press. */
export function wakeSpeaker() {
  if (!profile.get("hasSound") || typeof AudioContext === "undefined" || speaker?.state === "running") return;
  speaker ??= new AudioContext();
  speaker.resume().catch(() => {});
}

/**
 * Plays some notes, one after the other.
 * @param {AudioContext} speaker
 * @param {number[]} notes
 */
function chime(speaker, notes) {
  for (const [place, semitones] of notes.entries()) {
    const start = speaker.currentTime + place * NOTE.apart;
    const tone = new OscillatorNode(speaker, { type: "triangle", frequency: C_HERTZ * 2 ** (semitones / 12) });
    const volume = new GainNode(speaker, { gain: 0 });
    volume.gain.setValueAtTime(NOTE.gain, start).exponentialRampToValueAtTime(0.001, start + NOTE.lasts);
    tone.connect(volume).connect(speaker.destination);
    tone.start(start);
    tone.stop(start + NOTE.lasts);
  }
}

/**
 * Sounds and vibrates, as far as the player wants and the device can.
 * @param {Cheer} kind
 */
export function cheer(kind) {
  const { notes, pulses } = CHEERS[kind];
  if (profile.get("hasHaptics")) navigator.vibrate?.(pulses);
  if (profile.get("hasSound") && speaker?.state === "running") chime(speaker, notes);
}

/**
 * The sparks of a cheer. They show only while they move, and so not at all where motion is turned off.
 * @param {Cheer} kind
 * @param {number} key tells one cheer from the next
 * @returns {View}
 */
export function sparks(kind, key) {
  const all = Array.from({ length: CHEERS[kind].sparks }, (_, place) =>
    h("i", { "--turn": `${place * GOLDEN_TURN}turn`, "--reach": 0.55 + ((place * 7) % 10) / 20 }),
  );
  return h("div.sparks", { key, "data-cheer": kind, "aria-hidden": "true" }, all);
}
