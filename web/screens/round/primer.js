// A new player's first word, which stands in front of whatever round they have asked for.

import { rulesOf, secondsOf } from "../../backend/backend.js";
import { addStep } from "../../base/address.js";
import { minutes } from "../../base/time.js";
import { Board } from "../../board/board.js";
import { same } from "../../board/cells.js";
import { tray } from "../../board/tray.js";
import { profile, seats } from "../../store/tables.js";
import { pageLanguage, t } from "../../text/translate.js";
import { button, header, note } from "../../ui/controls.js";
import { moveFocus } from "../../ui/focus.js";
import { h, redraw } from "../../ui/render.js";
import { cheer, wakeSpeaker } from "./cheer.js";
import { goalOf } from "./help.js";

/** Each die's place among the four letters of the word and the five others. */
const LAYOUT = [
  [0, 1, 4],
  [5, 6, 2],
  [7, 8, 3],
];
/** @type {Cell[]} The word's dice. The step to the third is the diagonal. */
const PATH = [
  [0, 0],
  [0, 1],
  [1, 2],
  [2, 2],
];
const DIAGONAL = 2;

/** The state of the lesson. Only the next die of the word answers to a finger, so nobody can go wrong. */
class Primer {
  /** How many letters have been joined. */
  count = 0;
  /** @type {"spelling" | "spelled" | "skipped"} */
  stage = "spelling";
  #sendsOnRelease = false;

  /**
   * The lesson before a round.
   * @param {Settings} settings of that round
   * @param {() => unknown} start
   */
  constructor(settings, start) {
    const rules = rulesOf(settings);
    this.start = start;
    this.goal = goalOf(rules.is_puzzle, settings.min_length ?? rules.min_length);
    this.seconds = secondsOf(settings);
    this.letters = [...t("primer.word"), ...t("primer.other_dice")];
    const faces = LAYOUT.map((row) => row.map((place) => this.letters[place]));
    this.board = new Board(faces, pageLanguage, this);
  }

  /**
   * Takes a press on a die. A second tap on the last one sends the word.
   * @param {Cell} cell
   */
  press(cell) {
    this.#sendsOnRelease = same(cell, PATH[this.count - 1]);
    if (same(cell, PATH[this.count])) this.count++;
  }

  /**
   * Takes a die that a drag has reached. A drag sends its word when it ends.
   * @param {Cell} cell
   */
  drag(cell) {
    if (!same(cell, PATH[this.count])) return;
    this.count++;
    this.#sendsOnRelease = true;
    redraw();
  }

  /** Takes the end of a press or a drag. */
  release() {
    if (this.#sendsOnRelease) this.#send();
  }

  /**
   * Takes a key.
   * @param {KeyboardEvent} event
   */
  type(event) {
    const isNext = this.count < PATH.length && event.key.toLocaleUpperCase(pageLanguage) === this.letters[this.count];
    if (isNext) this.count++;
    if (event.key === "Enter" && this.stage === "spelling" && this.count === PATH.length) {
      event.preventDefault();
      this.#send();
    }
  }

  /** Ends the lesson, if the word is whole. */
  #send() {
    if (this.count < PATH.length || this.stage !== "spelling") return;
    this.stage = "spelled";
    wakeSpeaker();
    cheer("word");
    moveFocus(".primer .huge");
  }

  /** Leaves the word out. A round with a clock still waits for the player. */
  skip() {
    if (this.seconds === 0) return this.finish();
    this.stage = "skipped";
    moveFocus(".primer .huge");
  }

  /** Goes on to the round. */
  finish() {
    profile.set({ knowsRules: true });
    return this.start();
  }
}

/** @type {Primer | undefined} The one that shows. */
let primer;

/**
 * Starts a round, but for a new player only after the lesson.
 * @param {Settings} settings of that round
 * @param {() => unknown} start
 * @returns {unknown}
 */
export function afterPrimer(settings, start) {
  const hasPlayed = profile.get("knowsRules") || profile.get("revision") !== 0 || seats.values().length > 0;
  if (hasPlayed) return start();
  addStep();
  primer = new Primer(settings, start);
  redraw();
}

/** Takes the lesson away, since its screen has been left. */
export function closePrimer() {
  primer = undefined;
}

/**
 * What the player is to do next.
 * @param {Primer} primer
 * @returns {string}
 */
function prompt({ count, letters }) {
  if (count === PATH.length) return t("primer.send", { letter: letters[count - 1] });
  if (count === DIAGONAL) return t("primer.diagonal", { letter: letters[count] });
  return t("primer.spell", { word: t("primer.word") });
}

/**
 * The lesson, if one shows.
 * @returns {View | undefined}
 */
export function primerScreen() {
  if (!primer) return undefined;
  const lesson = primer;
  const { board, count, stage, goal, seconds } = lesson;
  const isSpelled = stage === "spelled";
  const next = PATH.slice(count, count + 1);
  const guided = stage !== "skipped" && [
    h(
      "p.prompt",
      { role: "status", "data-good": isSpelled },
      isSpelled ? t("primer.done", { word: t("primer.word") }) : prompt(lesson),
    ),
    tray(board, { path: PATH.slice(0, count), tinted: next, tone: isSpelled ? "good" : "", isClosed: isSpelled }),
  ];
  const ready = stage !== "spelling" && [
    !isSpelled && h("p", {}, t("help.touch")),
    h("p", {}, goal),
    button(t("common.start"), () => lesson.finish(), ".primary.huge"),
    seconds > 0 && note(t("primer.clock", { time: minutes(seconds) })),
  ];
  return h(
    "div.screen.narrow.primer",
    { "data-stage": stage, onkeydown: (event) => lesson.type(event) },
    header(t("help.title")),
    guided,
    ready || button(t("primer.skip"), () => lesson.skip(), ".quiet"),
  );
}
