// The state of something that was asked for, and takes a while.

import { asFailure } from "../base/failure.js";
import { explain } from "../text/translate.js";
import { h, redraw } from "./render.js";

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
      const answer = await ask();
      return isStale ? untilFresh() : answer;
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
  /** @type {(element: HTMLElement) => void} */
  const made = (element) => element.scrollIntoView({ block: "nearest" });
  return h("p.problem", { role: "alert" }, failure && h("span", { made }, opening && `${opening} `, explain(failure)));
}
