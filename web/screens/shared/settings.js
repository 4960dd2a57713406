// The choices for a round. The game says which there are, and this gives them their labels.

import { clockOf, languageOf, options, rulesOf, secondsOf } from "../../backend/backend.js";
import { minutes } from "../../base/time.js";
import { profile } from "../../store/tables.js";
import { languageName } from "../../text/languages.js";
import { inARow, pageLanguage, say, t } from "../../text/translate.js";
import { choiceField, languageField, tickField } from "../../ui/fields.js";
import { h } from "../../ui/render.js";

/**
 * @template T
 * @typedef {import("../../ui/fields.js").Choice<T>} Choice
 */

/** @type {Record<string, [label: TextKey, about: TextKey]>} */
const OPPONENTS = {
  none: ["opponent.none", "opponent.none_about"],
  matched: ["opponent.matched", "opponent.matched_about"],
  beginner: ["opponent.beginner", "opponent.beginner_about"],
  casual: ["opponent.casual", "opponent.casual_about"],
  expert: ["opponent.expert", "opponent.expert_about"],
  perfect: ["opponent.perfect", "opponent.perfect_about"],
};
/** @type {Record<string, TextKey>} */
const SHARINGS = { cancel: "shared.cancel", keep: "shared.keep", double: "shared.double" };
/** @type {Record<string, TextKey>} */
const DIFFICULTIES = { easy: "difficulty.easy", medium: "difficulty.medium", hard: "difficulty.hard" };

/**
 * A level of the computer as a choice.
 * @param {string} name
 * @returns {Choice<string>}
 */
export function opponentChoice(name) {
  const [label, about] = OPPONENTS[name];
  return [name, t(label), t(about)];
}

/**
 * The rules for shared words that can be chosen, after the one that leaves it to the game.
 * @param {string} usual its label
 * @returns {Choice<string | null>[]}
 */
export function sharingChoices(usual) {
  /** @type {Choice<string>[]} */
  const rules = options.sharings.map((name) => [name, t(SHARINGS[name])]);
  return [[null, usual], ...rules];
}

/**
 * The difficulties as choices.
 * @returns {Choice<string>[]}
 */
export function difficultyChoices() {
  return Object.entries(DIFFICULTIES).map(([name, label]) => [name, t(label)]);
}

/**
 * The rule sets as choices.
 * @param {boolean} isRoom a room says its own rule for shared words, which may be another
 * @returns {Choice<string>[]}
 */
export function rulesChoices(isRoom = false) {
  return options.rules.map(({ name, title, size, about_phrases, rule_phrase }) => {
    const about = about_phrases.filter(({ key }) => !isRoom || key !== rule_phrase.key);
    return [name, `${say(title)}, ${size.replace("x", "×")}`, about.map(say).join(" ")];
  });
}

/**
 * The settings in a few words. They name the boards' language if it is not the page's.
 * @param {Settings} settings
 * @returns {string}
 */
export function summary(settings) {
  const rules = rulesOf(settings);
  const clock = clockOf(settings);
  const seconds = secondsOf(settings);
  const language = settings.language ?? options.language;
  return inARow([
    settings.coop && t("settings.coop"),
    say(rules.title),
    seconds ? minutes(seconds) : !clock.about_phrase && t("no_clock"),
    clock.about_phrase && say(clock.title),
    settings.scoring === "letters" && t("points_by_letter"),
    language !== pageLanguage && languageName(language),
    settings.clean === false && !options.always_clean && t("settings.rude_allowed"),
    languageOf(language)?.screened === false && t("settings.rude_unscreened"),
  ]);
}

/**
 * The choices of whether rude words can turn up.
 * @param {Settings} settings
 * @returns {Choice<boolean>[]}
 */
function rudeChoices({ language }) {
  if (!languageOf(language)?.screened) return [[true, t("rude.unscreened"), t("rude.unscreened_about")]];
  /** @type {Choice<boolean>} */
  const off = [true, t("rude.off"), t("rude.off_about")];
  return options.always_clean ? [off] : [off, [false, t("rude.allowed"), t("rude.allowed_about")]];
}

/**
 * A change of the rules, and with it of whatever they leave no choice of.
 * @param {string} rules
 * @returns {Settings}
 */
function changeOfRules(rules) {
  const { opponents, times, clocks } = rulesOf({ rules });
  return {
    rules,
    ...(opponents.length === 0 && { opponent: null }),
    ...(times.length === 0 && { seconds: null }),
    ...(clocks.length === 0 && { clock: null }),
  };
}

/**
 * The field for the usual rule sets, and the one for those of a course.
 * @param {Settings} settings
 * @param {boolean} isRoom
 * @param {(changes: Settings) => unknown} change
 * @returns {{usual: View, ofCourse: View}}
 */
function rulesFields(settings, isRoom, change) {
  const { name, is_exercise } = rulesOf(settings);
  const all = rulesChoices(isRoom);
  /** @type {(choice: Choice<string>) => boolean} */
  const isExercise = ([rules]) => rulesOf({ rules }).is_exercise;
  const usual = all.filter((choice) => !isExercise(choice) || choice[0] === name);
  /** @type {Choice<string>[]} */
  const exercises = [[rulesOf({}).name, t("settings.no_course")], ...all.filter(isExercise)];
  const choose = (/** @type {string} */ rules) => change(changeOfRules(rules));
  return {
    usual: choiceField("rules", t("settings.rules"), name, usual, choose),
    ofCourse: choiceField("course", t("settings.course"), is_exercise ? name : rulesOf({}).name, exercises, choose, ""),
  };
}

/**
 * The field for who plays with whom.
 * @param {Settings} settings
 * @param {boolean} isRoom
 * @param {(changes: Settings) => unknown} change
 * @returns {View}
 */
function rivalsField(settings, isRoom, change) {
  /** @type {Choice<boolean>[]} */
  const modes = [
    [false, t("settings.versus"), t("settings.versus_about")],
    [true, t("settings.coop"), t("settings.coop_about")],
  ];
  if (isRoom) return choiceField("coop", t("settings.mode"), settings.coop ?? false, modes, (coop) => change({ coop }));
  const rules = rulesOf(settings);
  const [, usual, about] = opponentChoice(rules.opponent);
  /** @type {Choice<string | null>[]} */
  const opponents = [[null, t("settings.usual", { choice: usual }), about], ...rules.opponents.map(opponentChoice)];
  return choiceField("opponent", t("settings.opponent"), settings.opponent ?? null, opponents, (opponent) =>
    change({ opponent }),
  );
}

/**
 * The fields for the time, and for the kind of clock.
 * @param {Settings} settings
 * @param {(changes: Settings) => unknown} change
 * @returns {Child}
 */
function clockFields(settings, change) {
  const rules = rulesOf(settings);
  /** @type {(seconds: number) => [number, string]} */
  const time = (seconds) => [seconds, seconds ? minutes(seconds) : t("settings.untimed")];
  const [, usual] = time(secondsOf({ ...settings, seconds: null }));
  /** @type {Choice<number | null>[]} */
  const times = [[null, t("settings.usual", { choice: usual })], ...rules.times.map(time)];
  /** @type {Choice<string | null>[]} */
  const clocks = [null, ...rules.clocks].map((clock) => {
    const { title, about_phrase } = clockOf({ clock });
    return [clock, say(title), say(about_phrase ?? "")];
  });
  return [
    choiceField("seconds", t("settings.clock"), settings.seconds ?? null, times, (seconds) => change({ seconds })),
    // Each kind of clock has a time that suits it.
    choiceField("clock", t("settings.clock_kind"), settings.clock ?? null, clocks, (clock) =>
      change({ clock, seconds: null }),
    ),
  ];
}

/**
 * A field for each choice, which says what the chosen one does. All but three are folded away.
 * @param {Settings} settings
 * @param {boolean} isRoom
 * @param {(changes: Settings) => unknown} change is given only what has changed
 * @param {{first?: Child, last?: Child}} extras go before and after those that are folded away
 * @returns {View}
 */
export function settingsFields(settings, isRoom, change, { first, last } = {}) {
  const rules = rulesOf(settings);
  const language = settings.language ?? options.language;
  /** @type {Choice<string | null>[]} */
  const scorings = [
    [null, t("settings.by_length")],
    ["letters", t("settings.by_letter"), t("settings.by_letter_about")],
  ];
  /** @type {Choice<string | null>[]} */
  const boards = rules.difficulties.map(([name, about]) => [
    name,
    t(name ? DIFFICULTIES[name] : "difficulty.any"),
    say(about),
  ]);
  const about = t("settings.language_about");
  const { usual, ofCourse } = rulesFields(settings, isRoom, change);
  const more = [
    first,
    clockFields(settings, change),
    choiceField("scoring", t("settings.points"), settings.scoring ?? null, scorings, (scoring) => change({ scoring })),
    choiceField("difficulty", t("settings.board"), settings.difficulty ?? rules.difficulty, boards, (difficulty) =>
      change({ difficulty }),
    ),
    choiceField("clean", t("settings.rude_words"), settings.clean ?? true, rudeChoices(settings), (clean) =>
      change({ clean }),
    ),
    ofCourse,
    last,
  ];
  return h(
    "div.fields",
    {},
    languageField(
      "language",
      t("settings.language"),
      language,
      options.languages,
      (language) => change({ language }),
      about,
    ),
    usual,
    rivalsField(settings, isRoom, change),
    h("details.rest", {}, h("summary", {}, t("settings.more")), h("div.fields", {}, more)),
  );
}

/**
 * Some fields, folded away under a line that sums them up.
 * @param {string} chosen
 * @param {...Child} fields
 * @returns {View}
 */
export function settingsCard(chosen, ...fields) {
  return h("details.card", {}, h("summary", {}, h("span", {}, t("settings.summary", { chosen }))), ...fields);
}

/**
 * The choices that help an early reader.
 * @param {{isLowerCase: boolean, isLargePrint: boolean}} chosen
 * @param {(changes: {isLowerCase: boolean} | {isLargePrint: boolean}) => unknown} change
 * @returns {View}
 */
export function earlyReaderFields({ isLowerCase, isLargePrint }, change) {
  return h(
    "div.field.early",
    {},
    tickField(t("settings.lower_case"), isLowerCase, (isLowerCase) => change({ isLowerCase })),
    tickField(t("settings.large_print"), isLargePrint, (isLargePrint) => change({ isLargePrint })),
  );
}

/**
 * The choices of whether a good word sounds, and on a device that can, whether it vibrates.
 * @returns {View}
 */
export function soundFields() {
  const canVibrate = "vibrate" in navigator && matchMedia("(pointer: coarse)").matches;
  return h(
    "div.field",
    {},
    tickField(t("settings.sound"), profile.get("hasSound"), (hasSound) => profile.set({ hasSound })),
    canVibrate &&
      tickField(t("settings.haptics"), profile.get("hasHaptics"), (hasHaptics) => profile.set({ hasHaptics })),
  );
}
