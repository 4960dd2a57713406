// What the kinds of round are called, and what each kind of round or clock adds to the screen of a round.

import { el } from "./dom.js";
import { languageName } from "./language.js";
import { clockName, clockOf, ruleName } from "./settings.js";
import { t, translated } from "./translate.js";

/**
 * What the clock of some settings does, or nothing if it only runs down.
 * @param {Settings} settings
 * @param {Options} options
 * @returns {string}
 */
export function clockRule(settings, options) {
  return translated(clockOf(settings, options)?.about ?? "");
}

/**
 * A heart for each wrong guess that a player has left, if they are counted.
 * @param {Round} round
 * @returns {HTMLElement | false}
 */
export function strikesLeft({ strikes_left: count }) {
  if (count === null) return false;
  const label = t("{count} wrong guesses left", { count });
  return el("span.strikes", { role: "img", "aria-label": label }, "♥\ufe0e".repeat(count));
}

/**
 * What a good word means for a puzzle or a drill, if anything.
 * @param {Find} found
 * @param {Round} round with that word in it
 * @returns {string}
 */
export function remarkOn({ word, common }, { puzzle, drill }) {
  if (drill.some((drilled) => drilled.word === word)) return t("A drill word!");
  if (!puzzle) return "";
  if (!common) return t("Bonus word");
  if (puzzle.left.length === 0) return t("Puzzle cleared!");
  return puzzle.found === puzzle.starts_after ? t("The dice now give a clue.") : "";
}

/**
 * The heading of a round in play.
 * @param {State} state
 * @param {Round} round
 * @returns {string}
 */
export function roundTitle({ kind }, { number, puzzle, drill }) {
  if (kind === "room") return t("Round {round}", { round: number });
  if (kind === "daily") return puzzle ? t("Daily puzzle") : t("Daily board");
  if (drill.length > 0) return t("Drill");
  return puzzle ? t("Puzzle") : "Boggle";
}

/**
 * The name that the statistics give some games, such as `classic, French, 2:00`, in the page's language.
 * @param {string} variant
 * @param {Options} options
 * @returns {string}
 */
export function variantName(variant, options) {
  const [rules, ...differences] = variant.split(", ");
  const phrases = new Map([
    ["letters points", t("Points by letter")],
    ["plain Q", t("Q without U")],
    ["untimed", t("no clock")],
    ["drill", t("Drill")],
    ["with others", t("with others")],
  ]);
  /** @type {(part: string) => string} */
  const shown = (part) => {
    const language = options.languages.find(({ name }) => name === part);
    const [first, unit] = part.split(" ");
    if (language) return languageName(language.code) ?? part;
    if (unit === "clock") return clockName(first);
    if (unit === "letters") return t("{count}+ letters", { count: parseInt(first) });
    if (unit === "points") return t("Points: {rules}", { rules: ruleName(first) });
    return part.replace(/(\d)x(\d)/, "$1×$2");
  };
  return [ruleName(rules), ...differences.map((part) => phrases.get(part) ?? shown(part))].join(" · ");
}
