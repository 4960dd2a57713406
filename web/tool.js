// What the solver, the referee and the sheets share.

import { backend } from "./backend.js";
import { el, fill } from "./dom.js";
import { AS_TYPED, choiceField, languageField, textField } from "./fields.js";
import { languageName, usualSettings } from "./language.js";
import { ruleName, rulesOf } from "./settings.js";
import { parts, t, translated } from "./translate.js";

/**
 * The settings of a request. What was not chosen in the tool follows the first page.
 * @param {Settings} chosen
 * @param {Options} options
 * @returns {Settings & {language: string}}
 */
export function toolSettings(chosen, options) {
  const { language, clean } = usualSettings(options);
  return { ...chosen, clean, language: chosen.language ?? language };
}

/**
 * The settings that few people change, folded away under a line that names the rules and the language.
 * @param {{settings: Settings}} kept
 * @param {Options} options
 * @param {(settings: Settings) => void} change
 * @param {...HTMLElement} more fields
 * @returns {HTMLElement}
 */
export function settingsCard(kept, options, change, ...more) {
  const chosen = el("span");
  const about = el("small");
  const language = () => toolSettings(kept.settings, options).language;
  const rules = () => rulesOf(kept.settings, options);
  const describe = () => {
    const isScreened = options.languages.find(({ code }) => code === language())?.screened !== false;
    const facts = [ruleName(rules().name), languageName(language()), !isScreened && t("rude words not screened")];
    chosen.textContent = facts.filter(Boolean).join(" · ");
    about.textContent = translated(rules().about);
  };
  /** @type {(changes: Settings) => void} */
  const set = (changes) => {
    change({ ...kept.settings, ...changes });
    describe();
  };
  /** @type {[string, string][]} */
  const ruleSets = options.rules.map(({ name, size }) => [name, `${ruleName(name)}, ${size.replace("x", "×")}`]);
  const rulesField = choiceField(t("Rules"), rules().name, ruleSets, (rules) => set({ rules }));
  rulesField.append(about);
  describe();
  return el(
    "details.card",
    {},
    el("summary", {}, el("span", {}, ...parts("Settings: {chosen}", { chosen }))),
    el(
      "div.fields",
      {},
      languageField(language(), options, (language) => set({ language })),
      rulesField,
      ...more,
    ),
  );
}

/**
 * The field for a board's letters.
 * @param {string} board
 * @param {(board: string) => void} change
 * @returns {HTMLElement}
 */
export function boardField(board, change) {
  return textField(t("Board"), board, change, {
    ...AS_TYPED,
    class: "letters",
    rows: 4,
    about: t("Type or paste the letters, one row a line. Type Q for the Qu die."),
  });
}

/**
 * What the game says about how it read the input, if anything.
 * @param {string[]} notes
 * @returns {HTMLElement | false}
 */
export function notesCard(notes) {
  /** @type {(note: string) => string} A note that starts with a quoted word must show that word as it was typed. */
  const sentence = (note) => translated(note).replace(/^\p{Ll}/u, (first) => first.toUpperCase());
  return (
    notes.length > 0 &&
    el(
      "section.card.notes",
      {},
      el("h2", {}, t("Notes")),
      el("ul", {}, ...notes.map((note) => el("li", {}, sentence(note)))),
    )
  );
}

/** Asks a tool, and keeps its refusal on the screen until the next try. */
export class Asker {
  problem = el("p.problem", { role: "alert" });
  #turn = 0;

  /**
   * The answer, unless the request is refused or a later one has taken its place.
   * @template {keyof Tools} Name
   * @param {Name} name
   * @param {Tools[Name][0]} request
   * @returns {Promise<Tools[Name][1] | undefined>}
   */
  async ask(name, request) {
    const turn = this.forget();
    try {
      const answer = await backend().tool(name, request);
      if (turn === this.#turn) return answer;
    } catch (error) {
      if (turn === this.#turn) this.refuse(translated(/** @type {Error} */ (error).message));
    }
  }

  /**
   * Says what is wrong.
   * @param {string} sentence
   */
  refuse(sentence) {
    fill(this.problem, sentence);
    this.problem.scrollIntoView({ block: "nearest" });
  }

  /**
   * Drops the last refusal, and any answer that is on its way.
   * @returns {number} the next turn
   */
  forget() {
    fill(this.problem);
    return ++this.#turn;
  }
}

/**
 * Brings an answer into view, and moves the focus to its heading.
 * @param {HTMLElement} answer
 */
export function leadTo(answer) {
  const heading = /** @type {HTMLElement | null} */ (answer.querySelector("h2[tabindex]"));
  heading?.focus({ preventScroll: true });
  answer.scrollIntoView();
}
