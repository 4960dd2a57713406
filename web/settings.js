// The choices for a round.

import { el, minutes } from "./dom.js";

/** @type {Record<string, string>} */
const RULE_NAMES = {
  solo: "Plain",
  classic: "Classic",
  big: "Big",
  "super-big": "Super big",
  stanford: "Stanford",
  "word-hunt": "Word hunt",
};
/** @type {[string, string][]} */
export const LEVELS = [
  ["beginner", "Beginner"],
  ["casual", "Casual"],
  ["expert", "Expert"],
  ["perfect", "Perfect"],
];

/**
 * The settings in a few words.
 * @param {Settings} settings
 * @param {Options} options
 * @returns {string}
 */
export function summary(settings, options) {
  const rules = options.rules.find(({ name }) => name === (settings.rules ?? "classic")) ?? options.rules[0];
  const seconds = settings.seconds ?? rules.seconds;
  const language = options.languages.find(({ code }) => code === settings.language && code !== options.language);
  return [settings.coop && "Co-op", RULE_NAMES[rules.name], seconds ? minutes(seconds) : "no clock", language?.name]
    .filter(Boolean)
    .join(" · ");
}

/**
 * A field for each choice.
 * @param {Settings} settings
 * @param {Options} options
 * @param {Kind} kind
 * @param {(settings: Settings) => void} change
 * @returns {HTMLElement}
 */
export function settingsForm(settings, options, kind, change) {
  const chosen = { ...settings };
  /** @type {(label: string, key: keyof Settings, usual: unknown, choices: [unknown, string][]) => HTMLElement} */
  const field = (label, key, usual, choices) => {
    const items = choices.map(([value, text]) => el("option", { selected: value === (chosen[key] ?? usual) }, text));
    /** @type {(event: {target: HTMLSelectElement}) => void} */
    const onchange = ({ target }) => change(Object.assign(chosen, { [key]: choices[target.selectedIndex][0] }));
    return el("label", {}, el("span", {}, label), el("select", { onchange }, ...items));
  };
  /** @type {(pairs: unknown[][]) => [unknown, string][]} */
  const choices = (pairs) => pairs.map(([value, text]) => [value, String(text)]);
  return el(
    "div.fields",
    {},
    kind === "room"
      ? field("Mode", "coop", false, [
          [false, "Versus"],
          [true, "Co-op"],
        ])
      : field("Opponent", "opponent", null, [[null, "Usual"], ["none", "None"], ...LEVELS]),
    field(
      "Rules",
      "rules",
      "classic",
      choices(options.rules.map(({ name, size }) => [name, `${RULE_NAMES[name]}, ${size.replace("x", "×")}`])),
    ),
    field(
      "Clock",
      "seconds",
      null,
      choices([[null, "Usual"], ...[60, 120, 180, 300].map((time) => [time, minutes(time)]), [0, "No clock"]]),
    ),
    field("Board", "difficulty", null, [
      ["easy", "Easy"],
      ["medium", "Medium"],
      ["hard", "Hard"],
      [null, "Any roll"],
    ]),
    field("Language", "language", options.language, choices(options.languages.map(({ code, name }) => [code, name]))),
    field("Rude words", "clean", true, [
      [true, "Kept off"],
      [false, "Allowed"],
    ]),
  );
}
