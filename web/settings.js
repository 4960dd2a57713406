// The choices for a round.

import { el, fill, guarded, minutes } from "./dom.js";
import { byOwnName, languageName } from "./language.js";
import { PAGE_LANGUAGES, pageLanguage, t, translated } from "./translate.js";

/** @type {Record<string, string>} The rule sets that are not shown by their own names. */
const RULE_NAMES = { solo: "Plain" };
export const PAGE_LANGUAGE_FIELD = "page-language";

/**
 * The levels of the computer, each with its label and what it does.
 * @returns {[string, string, string][]}
 */
export function levels() {
  return [
    ["beginner", t("Beginner"), t("The computer finds a handful of everyday words.")],
    ["casual", t("Casual"), t("The computer plays like an adult in a family game.")],
    ["expert", t("Expert"), t("The computer finds long words too, and some rare ones.")],
    ["perfect", t("Perfect"), t("The computer finds every word.")],
  ];
}

/**
 * The levels that can face a lone player. One of them follows that player's rating.
 * @returns {[string, string, string][]}
 */
export function loneLevels() {
  return [["matched", t("Matched to you"), t("The computer follows your rating, so you win about half.")], ...levels()];
}

/**
 * The rules for shared words that can be chosen, each with its label.
 * @returns {[string, string][]}
 */
export function sharings() {
  return [
    ["cancel", t("Score for nobody")],
    ["keep", t("Score for all")],
    ["double", t("Unique ones double")],
  ];
}

/**
 * What a rule set is called.
 * @param {string} name
 * @returns {string}
 */
export function ruleName(name) {
  return translated(RULE_NAMES[name] ?? name[0].toUpperCase() + name.slice(1).replaceAll("-", " "));
}

/**
 * The rule set of some settings.
 * @param {Settings} settings
 * @param {Options} options
 * @returns {RulesOffer}
 */
export function rulesOf(settings, options) {
  return options.rules.find(({ name }) => name === (settings.rules ?? "classic")) ?? options.rules[0];
}

/**
 * The kind of clock that some settings name.
 * @param {Settings} settings
 * @param {Options} options
 * @returns {ClockOffer | undefined}
 */
export function clockOf({ clock }, options) {
  return options.clocks.find(({ name }) => name === clock);
}

/**
 * What a kind of clock is called.
 * @param {string} name
 * @returns {string}
 */
export function clockName(name) {
  const names = { steady: t("Steady"), bonus: t("Bonus time"), refill: t("Refill"), strikes: t("Three strikes") };
  return new Map(Object.entries(names)).get(name) ?? name;
}

/**
 * The settings in a few words. They name the boards' language if it is not the page's.
 * @param {Settings} settings
 * @param {Options} options
 * @returns {string}
 */
export function summary(settings, options) {
  const rules = rulesOf(settings, options);
  const clock = clockOf(settings, options);
  const seconds = settings.seconds ?? clock?.seconds ?? rules.seconds;
  const code = settings.language ?? options.language;
  const language = options.languages.find((offer) => offer.code === code);
  return [
    settings.coop && t("Co-op"),
    ruleName(rules.name),
    seconds ? minutes(seconds) : !clock?.about && t("no clock"),
    clock?.about && clockName(clock.name),
    settings.scoring === "letters" && t("Points by letter"),
    code !== pageLanguage && (languageName(code) ?? language?.name),
    settings.clean === false && !options.always_clean && t("rude words allowed"),
    language?.screened === false && t("rude words not screened"),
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
  /** @type {Choice} */
  const alone = ["none", t("None"), t("You play alone.")];
  const level = levels().find(([name]) => name === rules.opponent) ?? alone;
  const isPuzzle = rules.name === "puzzle";
  /** @type {(choices: Choice[]) => Choice[]} A puzzle has only the first choice of opponent and of clock. */
  const unlessPuzzle = (choices) => (isPuzzle ? choices.slice(0, 1) : choices);
  /** @type {Choice[]} */
  const clocks = options.clocks.map(({ name, about }) => [about ? name : null, clockName(name), translated(about)]);
  const usualSeconds = clockOf(settings, options)?.seconds ?? rules.seconds;
  /** @type {Choice[]} */
  const scorings = [
    [null, t("By length")],
    ["letters", t("By letter"), t("Each die shows its points, and long words earn more.")],
  ];
  /** @type {Choice[]} */
  const rudeWords = [
    [true, t("Kept off"), t("No rude word can be spelled on the board.")],
    [false, t("Allowed"), t("Rude words can turn up, and they count.")],
  ];
  /** @type {Choice} */
  const unscreened = [null, t("Not screened"), t("This language has no list of rude words yet, so any can turn up.")];
  /** @type {Choice[]} */
  const modes = [
    [false, t("Versus"), t("Each plays for themselves.")],
    [true, t("Co-op"), t("All fill one list, toward a goal.")],
  ];
  /** @type {Choice[]} */
  const opponents = [[null, t("Usual: {choice}", { choice: level[1] }), level[2]], alone, ...loneLevels()];
  /** @type {Choice[]} */
  const boards = [
    ["easy", t("Easy"), t("Many common words.")],
    ["medium", t("Medium"), t("As many common words as most rolls.")],
    ["hard", t("Hard"), t("Few common words.")],
    [null, t("Any roll"), t("The dice as they fall.")],
  ];
  /** @type {Choice[]} A puzzle is the harder the more words it asks for, and is never left to the dice. */
  const puzzles = [
    ["easy", t("Easy"), t("A few words to find.")],
    ["medium", t("Medium"), t("About twice as many words as an easy puzzle.")],
    ["hard", t("Hard"), t("Many words to find.")],
  ];
  /** @type {(seconds: number) => Choice} */
  const clock = (seconds) => [seconds, seconds ? minutes(seconds) : t("No clock")];
  /** @type {(offer: RulesOffer) => Choice} A room says its own rule for shared words, which may be another. */
  const ruleSet = ({ name, size, about, rule }) => [
    name,
    `${ruleName(name)}, ${size.replace("x", "×")}`,
    translated(kind === "room" ? about.replace(` ${rule}`, "") : about),
  ];
  /** @type {Choice[]} */
  const languages = byOwnName(options.languages).map(([code, name]) => [code, name, t("The words that you look for.")]);
  return [
    [t("Language"), "language", options.language, languages],
    kind === "room" ? [t("Mode"), "coop", false, modes] : [t("Opponent"), "opponent", null, unlessPuzzle(opponents)],
    [t("Rules"), "rules", "classic", options.rules.map(ruleSet)],
    [
      t("Clock"),
      "seconds",
      null,
      unlessPuzzle([
        [null, t("Usual: {choice}", { choice: clock(usualSeconds)[1] })],
        ...[60, 120, 180, 300, 0].map(clock),
      ]),
    ],
    [t("Kind of clock"), "clock", null, unlessPuzzle(clocks)],
    [t("Points"), "scoring", null, scorings],
    isPuzzle ? [t("Board"), "difficulty", "medium", puzzles] : [t("Board"), "difficulty", null, boards],
    [
      t("Rude words"),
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
    const select = el("select", { id: key, "aria-describedby": `${key}-about` });
    const about = el("small", { id: `${key}-about` });
    select.onchange = guarded(() => {
      const choices = fields(settings, options, kind)[place][3];
      const next = { ...settings, [key]: choices[/** @type {HTMLSelectElement} */ (select).selectedIndex][0] };
      if (next.rules === "puzzle") Object.assign(next, { opponent: null, seconds: null, clock: null });
      // Each kind of clock has a time that suits it.
      if (key === "clock") next.seconds = null;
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
      element: el(
        "div.field",
        {},
        el(key === "language" ? "label.language" : "label", { for: key }, el("span", {}, label)),
        select,
        about,
      ),
    };
  });
  // One choice can change what the others offer and mean.
  const draw = () =>
    fields(settings, options, kind).forEach(([, key, usual, choices], place) => {
      const chosen = choices.find(([value]) => value === (settings[key] ?? usual)) ?? choices[0];
      /** @type {(choice: Choice) => HTMLElement} */
      const option = (choice) => {
        const code = key === "language" && String(choice[0]);
        return el("option", { selected: choice === chosen, value: code, lang: code }, choice[1]);
      };
      fill(parts[place].select, ...choices.map(option));
      fill(parts[place].about, chosen[2]);
    });
  draw();
  return el("div.fields", {}, ...parts.map(({ element }) => element));
}

/**
 * The field for the language of the page's own words.
 * @param {(code: string) => void} change
 * @returns {HTMLElement}
 */
export function pageLanguageField(change) {
  const choices = byOwnName(PAGE_LANGUAGES.map((code) => ({ code }))).map(([code, name]) =>
    el("option", { value: code, lang: code, selected: code === pageLanguage }, name),
  );
  return el(
    "div.field",
    {},
    el("label.language", { for: PAGE_LANGUAGE_FIELD }, el("span", {}, t("Menus and messages"))),
    el("select", { id: PAGE_LANGUAGE_FIELD, onchange: ({ target }) => change(target.value) }, ...choices),
  );
}
