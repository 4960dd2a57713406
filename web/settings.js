// The choices for a round.

import { el, fill, guarded, minutes } from "./dom.js";

/** @type {Record<string, string>} The rule sets that are not shown by their own names. */
const RULE_NAMES = { solo: "Plain" };
/** @type {[string, string, string][]} */
export const LEVELS = [
  ["beginner", "Beginner", "The computer finds a handful of everyday words."],
  ["casual", "Casual", "The computer plays like an adult in a family game."],
  ["expert", "Expert", "The computer finds long words too, and some rare ones."],
  ["perfect", "Perfect", "The computer finds every word."],
];

/**
 * What a rule set is called.
 * @param {string} name
 * @returns {string}
 */
function ruleName(name) {
  return RULE_NAMES[name] ?? name[0].toUpperCase() + name.slice(1).replaceAll("-", " ");
}

/**
 * The rule set of some settings.
 * @param {Settings} settings
 * @param {Options} options
 * @returns {RulesOffer}
 */
function rulesOf(settings, options) {
  return options.rules.find(({ name }) => name === (settings.rules ?? "classic")) ?? options.rules[0];
}

/**
 * The settings in a few words.
 * @param {Settings} settings
 * @param {Options} options
 * @returns {string}
 */
export function summary(settings, options) {
  const rules = rulesOf(settings, options);
  const seconds = settings.seconds ?? rules.seconds;
  const language = options.languages.find(({ code }) => code === (settings.language ?? options.language));
  return [
    settings.coop && "Co-op",
    ruleName(rules.name),
    seconds ? minutes(seconds) : "no clock",
    language?.code !== options.language && language?.name,
    language?.screened === false && "rude words not screened",
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @typedef {[value: unknown, label: string, about?: string]} Choice */

/**
 * The fields, each with its key, the value that holds if none is chosen, and its choices.
 * @param {Settings} settings
 * @param {Options} options
 * @param {Kind} kind
 * @returns {[label: string, key: keyof Settings, usual: unknown, choices: Choice[]][]}
 */
function fields(settings, options, kind) {
  const rules = rulesOf(settings, options);
  const language = options.languages.find(({ code }) => code === (settings.language ?? options.language));
  const level = LEVELS.find(([name]) => name === rules.opponent) ?? LEVELS[0];
  /** @type {Choice[]} */
  const rudeWords = [
    [true, "Kept off", "No rude word can be spelled on the board."],
    [false, "Allowed", "Rude words can turn up, and they count."],
  ];
  /** @type {Choice} */
  const unscreened = [null, "Not screened", `${language?.name} has no list of rude words yet, so any can turn up.`];
  /** @type {Choice[]} */
  const modes = [
    [false, "Versus", "Each plays for themselves."],
    [true, "Co-op", "All fill one list, toward a goal."],
  ];
  /** @type {Choice[]} */
  const opponents = [[null, `Usual: ${level[1]}`, level[2]], ["none", "None", "You play alone."], ...LEVELS];
  /** @type {Choice[]} */
  const boards = [
    ["easy", "Easy", "Many common words."],
    ["medium", "Medium", "As many common words as most rolls."],
    ["hard", "Hard", "Few common words."],
    [null, "Any roll", "The dice as they fall."],
  ];
  /** @type {(seconds: number) => Choice} */
  const clock = (seconds) => [seconds, seconds ? minutes(seconds) : "No clock"];
  /** @type {(offer: RulesOffer) => Choice} */
  const ruleSet = ({ name, size, about }) => [name, `${ruleName(name)}, ${size.replace("x", "×")}`, about];
  return [
    kind === "room" ? ["Mode", "coop", false, modes] : ["Opponent", "opponent", null, opponents],
    ["Rules", "rules", "classic", options.rules.map(ruleSet)],
    ["Clock", "seconds", null, [[null, `Usual: ${clock(rules.seconds)[1]}`], ...[60, 120, 180, 300, 0].map(clock)]],
    ["Board", "difficulty", null, boards],
    ["Language", "language", options.language, options.languages.map(({ code, name }) => [code, name])],
    [
      "Rude words",
      "clean",
      true,
      !language?.screened ? [unscreened] : rudeWords.slice(0, options.always_clean ? 1 : 2),
    ],
  ];
}

/**
 * A field for each choice, which says what the chosen one does.
 * @param {Settings} settings
 * @param {Options} options
 * @param {Kind} kind
 * @param {(settings: Settings) => void} change
 * @returns {HTMLElement}
 */
export function settingsForm(settings, options, kind, change) {
  const parts = fields(settings, options, kind).map(([label, key], place) => {
    const [select, about] = [
      el("select", { id: key, "aria-describedby": `${key}-about` }),
      el("small", { id: `${key}-about` }),
    ];
    select.onchange = guarded(() => {
      const choices = fields(settings, options, kind)[place][3];
      const next = { ...settings, [key]: choices[/** @type {HTMLSelectElement} */ (select).selectedIndex][0] };
      try {
        change(next);
        settings = next;
      } finally {
        draw();
      }
    });
    return {
      select,
      about,
      element: el("div.field", {}, el("label", { for: key }, el("span", {}, label)), select, about),
    };
  });
  // One choice can change what the others offer and mean.
  const draw = () =>
    fields(settings, options, kind).forEach(([, key, usual, choices], place) => {
      const chosen = choices.find(([value]) => value === (settings[key] ?? usual)) ?? choices[0];
      fill(parts[place].select, ...choices.map((choice) => el("option", { selected: choice === chosen }, choice[1])));
      fill(parts[place].about, chosen[2]);
    });
  draw();
  return el("div.fields", {}, ...parts.map(({ element }) => element));
}
