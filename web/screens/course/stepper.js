// Where in a search the stepper is, and its moves. The game runs the search, and sends its steps a stretch at a time.

import { backend } from "../../backend/backend.js";
import { pause } from "../../base/time.js";
import { Question } from "../../ui/question.js";
import { redraw } from "../../ui/render.js";

/** How many of a stretch's steps come before the one that is wanted, for someone who goes back. */
const STEPS_BEHIND = 300;
/** The least time between two stretches, which keeps fast play within what a server allows. */
const BETWEEN_STRETCHES_MS = 150;
const TICK_MS = 40;

/** The speeds of play, in steps a second. */
export const SPEEDS = [0.5, 1, 2, 4, 8, 20, 50, 200, 1000, 10_000, 100_000, 1_000_000, 10_000_000];

/** One board's search, with pruning and without. */
export class Stepper {
  prunes = true;
  /** The number of the step that is wanted, from zero. */
  wanted = 0;
  /** That of the step that shows. It is behind while a stretch is on its way. */
  at = 0;
  speed = 2;
  /** @type {Question<Stepped>} */
  next = new Question();
  #timer = 0;
  #isFetching = false;

  /**
   * A stepper at the first step.
   * @param {{board: string, settings: Settings}} request
   * @param {Stepped} pruned the start of the search
   * @param {Stepped} unpruned the same without pruning
   */
  constructor(request, pruned, unpruned) {
    this.request = request;
    this.pruned = pruned;
    this.unpruned = unpruned;
    /** The stretch that holds the step that shows. */
    this.stretch = pruned;
  }

  /**
   * Asks for both searches of a board.
   * @param {{board: string, settings: Settings}} request
   * @returns {Promise<Stepper>}
   */
  static async open(request) {
    const both = [true, false].map((prunes) => backend.tool("search", { ...request, prunes, from: 0 }));
    const [pruned, unpruned] = await Promise.all(both);
    return new Stepper(request, pruned, unpruned);
  }

  /** @returns {boolean} Whether it goes on by itself. */
  get isPlaying() {
    return this.#timer !== 0;
  }

  /** @returns {number} The number of the last step. */
  get last() {
    return this.stretch.step_count - 1;
  }

  /**
   * The step with a number, if it is at hand.
   * @param {number} number
   * @returns {ShownStep | undefined}
   */
  step(number) {
    return this.stretch.steps[number - this.stretch.from];
  }

  /**
   * Stops any play, and goes to a step.
   * @param {number} number
   */
  goTo(number) {
    this.pause();
    this.#want(number);
  }

  /** Goes to the step that finds the next word, or to the end if there is none. */
  skipToWord() {
    this.goTo(this.stretch.words.find(([number]) => number > this.wanted)?.[0] ?? this.last);
  }

  /**
   * Turns pruning on or off, and starts again.
   * @param {boolean} prunes
   */
  prune(prunes) {
    this.prunes = prunes;
    this.stretch = prunes ? this.pruned : this.unpruned;
    this.goTo(0);
  }

  /** Starts to play, or stops. At the end, it starts again from the first step. */
  toggle() {
    if (this.isPlaying) return this.pause();
    if (this.wanted === this.last) this.#want(0);
    let due = 1;
    let then = performance.now();
    this.#timer = setInterval(() => {
      const now = performance.now();
      due += ((now - then) / 1000) * this.speed;
      then = now;
      if (due < 1) return;
      this.#want(this.wanted + Math.floor(due));
      due %= 1;
      if (this.wanted === this.last) this.#stopTimer();
    }, TICK_MS);
  }

  /** Stops any play at the step that shows. */
  pause() {
    if (this.isPlaying) this.wanted = this.at;
    this.#stopTimer();
  }

  /** Stops the steps of play. */
  #stopTimer() {
    clearInterval(this.#timer);
    this.#timer = 0;
  }

  /**
   * Shows a step, at once if it and the one before are at hand.
   * @param {number} number
   */
  #want(number) {
    this.wanted = Math.max(0, Math.min(number, this.last));
    if (this.#has(this.wanted)) this.at = this.wanted;
    else if (!this.#isFetching) this.#catchUp();
    redraw();
  }

  /**
   * Whether a step can be shown. That takes the one before too, which says what has returned since.
   * @param {number} number
   * @returns {boolean}
   */
  #has(number) {
    return Boolean(this.step(number) && this.step(Math.max(0, number - 1)));
  }

  /** Fetches one stretch after another, until the wanted step is at hand. */
  async #catchUp() {
    this.#isFetching = true;
    while (!this.#has(this.wanted)) {
      const { wanted, prunes } = this;
      const from = Math.max(0, wanted - STEPS_BEHIND);
      const stretch = await this.next.ask(backend.tool("search", { ...this.request, prunes, from }));
      if (!stretch) {
        this.goTo(this.at);
      } else if (prunes === this.prunes && !this.#has(this.wanted)) {
        this.stretch = stretch;
        this.at = this.#has(this.wanted) ? this.wanted : wanted;
        redraw();
        await pause(BETWEEN_STRETCHES_MS);
      }
    }
    this.#isFetching = false;
  }
}
