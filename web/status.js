// The line above the board in play: verdicts, hints and news. A screen reader reads it out.

import { el, fill, fit } from "./dom.js";
import { grouped, parts, translatedParts } from "./translate.js";

/** So many characters fit the line on any phone. */
const ALWAYS_FITS = 16;

/** The line, which shows one thing at a time. */
export class StatusLine {
  element = el("p.status", { role: "status" });
  #language;

  /**
   * An empty line, for a board in some language.
   * @param {string} language
   */
  constructor(language) {
    this.#language = language;
  }

  /**
   * Shows something in place of what is there.
   * @param {"" | "good" | "bad" | "hint" | "waiting"} tone
   * @param {...(string | Node)} line
   */
  say(tone, ...line) {
    const { element } = this;
    element.dataset.tone = tone;
    fill(element, el("span", {}, ...line));
    element.style.fontSize = "";
    if (String(element.textContent).length > ALWAYS_FITS) requestAnimationFrame(() => fit(element));
  }

  /**
   * Adds a few words under what is there, if there are any.
   * @param {string} remark
   */
  add(remark) {
    if (remark) this.element.append(el("small", {}, " ", remark));
  }

  /**
   * Shows what a guess came to.
   * @param {Verdict} verdict
   * @param {string} typed
   */
  sayVerdict(verdict, typed) {
    if ("good" in verdict)
      return this.say("good", this.spelled(verdict.good.word), ` +${grouped(verdict.good.points)}`);
    const reason = el("span", {}, ...this.#translated(verdict.reason));
    this.say("bad", ...parts("{word}: {verdict}.", { word: this.spelled(typed), verdict: reason }));
  }

  /**
   * Shows a hint. The game counts rows and columns as the board was dealt, and it may have been turned.
   * @param {string} text
   * @param {Cell} start where the hint's first die is shown
   */
  sayHint(text, [row, column]) {
    this.say("hint", ...this.#translated(text.replace(/row \d+, column \d+/, `row ${row + 1}, column ${column + 1}`)));
  }

  /**
   * Letters in capitals, marked as being in the board's language.
   * @param {string} letters
   * @returns {HTMLElement}
   */
  spelled(letters) {
    return el("span", { lang: this.#language }, letters.toLocaleUpperCase(this.#language));
  }

  /**
   * What the game says of some letters, in the page's language.
   * @param {string} sentence
   * @returns {(string | Node)[]}
   */
  #translated(sentence) {
    return translatedParts(sentence, {
      letter: (letter) => this.spelled(letter),
      letters: (letters) => this.spelled(letters),
      face: (face) => el("span", { lang: this.#language }, face),
    });
  }
}
