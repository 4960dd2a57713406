// The state of something that was asked for, and takes a while.

import { asFailure } from "../base/failure.js";
import { explain } from "../text/translate.js";
import { bringIntoView } from "./focus.js";
import { h, redraw } from "./render.js";

/** How long the typing must pause before a form's question is asked again. */
const PAUSE_MS = 250;

/**
 * The latest answer or failure. One that a later question has overtaken is dropped.
 * @template Answer
 */
export class Question {
  /** @type {Answer | undefined} It stays while the next one is on its way. */
  answer;
  /** @type {import("../base/failure.js").Failure | undefined} */
  failure;
  isWaiting = false;
  #turn = 0;

  /**
   * Waits for an answer, and gives it unless it has failed or was overtaken.
   * @param {Promise<Answer>} asked
   * @returns {Promise<Answer | undefined>}
   */
  async ask(asked) {
    const turn = ++this.#turn;
    this.failure = undefined;
    this.isWaiting = true;
    redraw();
    const outcome = await asked.then(
      (answer) => ({ answer, failure: undefined }),
      (thrown) => ({ answer: undefined, failure: asFailure(thrown) }),
    );
    if (turn !== this.#turn) return undefined;
    Object.assign(this, outcome, { isWaiting: false });
    redraw();
    return outcome.answer;
  }

  /**
   * Asks now, and again after each change. Changes that come while an answer is on its way make one more question.
   * @param {() => Promise<Answer>} ask
   * @param {(again: () => void) => void} watch has its listener called at each change
   */
  keepAsking(ask, watch) {
    let isStale = false;
    /** @type {() => Promise<Answer>} */
    const untilFresh = async () => {
      isStale = false;
      const asked = ask();
      // A change asks again even if this one fails.
      await Promise.allSettled([asked]);
      return isStale ? untilFresh() : asked;
    };
    watch(() => (this.isWaiting ? (isStale = true) : this.ask(untilFresh())));
    this.ask(untilFresh());
  }

  /** Drops what it has, and whatever is on its way. */
  forget() {
    this.#turn++;
    this.answer = undefined;
    this.failure = undefined;
    this.isWaiting = false;
  }
}

/**
 * The line that says why a question failed. It is always there, for a screen reader to watch.
 * @param {Question<unknown>} question
 * @param {string} opening a sentence to go before the reason
 * @returns {View}
 */
export function problem({ failure }, opening = "") {
  return h(
    "p.problem",
    { role: "alert" },
    failure && h("span", { made: bringIntoView }, opening && `${opening} `, explain(failure)),
  );
}

/**
 * A question that follows a form. It is asked again once the typing pauses.
 * @template Request, Answer
 * @extends {Question<Answer>}
 */
export class Following extends Question {
  #ask;
  /** The last request, as JSON. */
  #latest = "null";
  /** @type {Request | null} One that waits for the pause. */
  #due = null;
  #timer = 0;
  /** @type {Promise<unknown>} */
  #asked = Promise.resolve();

  /**
   * One that has not been asked.
   * @param {(request: Request) => Promise<Answer>} ask
   */
  constructor(ask) {
    super();
    this.#ask = ask;
  }

  /**
   * Takes what the form now asks, if anything. A view gives this to `drawn`.
   * @param {Request | null} request
   */
  follow(request) {
    if (JSON.stringify(request) === this.#latest) return;
    this.#latest = JSON.stringify(request);
    this.#due = request;
    clearTimeout(this.#timer);
    if (request) this.#timer = setTimeout(() => this.settled(), PAUSE_MS);
    else this.forget();
    redraw();
  }

  /**
   * Whether its answer is not yet that to some request.
   * @param {Request | null} request
   * @returns {boolean}
   */
  isBehind(request) {
    return this.#due !== null || this.isWaiting || JSON.stringify(request) !== this.#latest;
  }

  /**
   * The answer to the last request, with no pause. One that has failed is asked again.
   * @returns {Promise<Answer | undefined>}
   */
  async settled() {
    const due = this.#due ?? (this.failure ? JSON.parse(this.#latest) : null);
    this.#due = null;
    clearTimeout(this.#timer);
    if (due) this.#asked = this.ask(this.#ask(due));
    await this.#asked;
    return this.answer;
  }
}
