// The screen on which a player's words are picked from the board's own, as they are read aloud.

import { backend, languageOf, options, rulesOf } from "../../backend/backend.js";
import { Entry } from "../../board/entry.js";
import { locale, t } from "../../text/translate.js";
import { button, form, header, note } from "../../ui/controls.js";
import { AS_TYPED, textBox } from "../../ui/fields.js";
import { h } from "../../ui/render.js";
import { kept, nameOf, openPlace, openRound, requestOf, seatedIn, setWords } from "./scorebook.js";

/** The most words on offer, which is about as many as a small phone shows. */
const MOST_OFFERED = 24;

/** The state of the screen. */
export class Picker {
  /** The id of the player who is reading. */
  player = 0;

  /**
   * One with nothing typed.
   * @param {Solved} solved
   * @param {string} language
   * @param {string} board the text that was solved
   */
  constructor(solved, language, board) {
    this.solved = solved;
    this.language = language;
    this.board = board;
    this.entry = new Entry(solved.faces, languageOf(language) ?? options.languages[0]);
  }
}

/**
 * A picker for the round that shows. With a handicap, words may be a letter shorter.
 * @param {KeptGame} game
 * @returns {Promise<Picker>}
 */
export async function pickerFor(game) {
  const { board, settings } = requestOf(game, openPlace(game));
  const min_length = rulesOf(settings).min_length - Number(openRound(game).handicaps.length > 0);
  const solved = await backend.tool("solve", { board, settings: { ...settings, min_length } });
  return new Picker(solved, settings.language ?? options.language, board);
}

/**
 * The words in a player's box.
 * @param {string | undefined} text
 * @returns {string[]}
 */
function wordsIn(text = "") {
  return text.split(/[\s,;]+/).filter((word) => /\p{L}/u.test(word));
}

/**
 * The board's words that start with the letters so far. The likeliest come first: another player's, then common ones.
 * @param {Picker} picker
 * @param {KeptRound} round
 * @param {number} id of the player, whose own are left out
 * @returns {SolvedWord[]}
 */
function candidates({ solved, entry }, round, id) {
  const own = new Set(wordsIn(round.words[id]).map((word) => word.toLowerCase()));
  const said = new Set(Object.values(round.words).flatMap(wordsIn));
  /** @type {(word: SolvedWord) => number} */
  const rank = ({ word, letters, common }) =>
    letters === entry.letters ? 0 : (said.has(word) ? 0 : common ? 100 : 200) + letters.length;
  const fitting = solved.words.filter(
    ({ word, letters }) => letters.startsWith(entry.letters) && !own.has(word.toLowerCase()),
  );
  return fitting.sort((one, other) => rank(one) - rank(other));
}

/**
 * A key for each face of the board. Those that lead to no word are faint, but still type.
 * @param {Picker} picker
 * @param {SolvedWord[]} words
 * @returns {View}
 */
function keys({ solved, entry, language }, words) {
  const faces = [...new Set(solved.faces.flat())]
    .filter(Boolean)
    .sort((one, other) => one.localeCompare(other, language));
  const key = (/** @type {string} */ face) => {
    const letters = face.toLocaleLowerCase(language);
    const leads = words.some((word) => word.letters.startsWith(entry.letters + letters));
    return button(face, () => entry.type(entry.text + letters), ".repeats", { lang: language, "data-dead": !leads });
  };
  return h("div.keys", { role: "group", "aria-label": t("picker.letters") }, faces.map(key));
}

/**
 * The whole screen.
 * @param {Picker} picker
 * @param {KeptGame} game
 * @param {Child} actions
 * @returns {View}
 */
export function pickerScreen(picker, game, actions) {
  const { entry, language } = picker;
  const round = openRound(game);
  const seated = seatedIn(game, round);
  const { id } = seated.find((player) => player.id === picker.player) ?? seated[0];
  const picked = wordsIn(round.words[id]);
  /** @type {(word: string) => void} */
  const pick = (word) => {
    if (word) setWords(id, `${openRound(kept.all()).words[id] ?? ""} ${word}`.trim());
    entry.type("");
  };
  const tabs = seated.map((player) =>
    button(
      `${nameOf(player, game.players)} · ${wordsIn(round.words[player.id]).length}`,
      () => (picker.player = player.id),
      ".small.repeats",
      {
        key: player.id,
        "aria-pressed": String(player.id === id),
      },
    ),
  );
  const box = textBox(entry.text, (text) => entry.type(text), {
    ...AS_TYPED,
    class: "entry",
    "aria-label": t("picker.first_letters"),
    placeholder: picked.length > 0 ? `✓ ${picked.at(-1)}` : t("picker.first_letters"),
    lang: language,
    maxlength: 64,
  });
  const undo = button("⌫", () => entry.type(entry.text.slice(0, -1)), ".round.repeats", {
    "aria-label": t("play.undo"),
  });
  const words = candidates(picker, round, id);
  const offered = entry.letters
    ? words.slice(0, MOST_OFFERED).sort((one, other) => one.word.localeCompare(other.word, locale))
    : [];
  /** @type {(word: string, action: () => void, props?: Props) => View} */
  const chip = (word, action, props) =>
    // The focus stays where it is, so that typing can go on.
    h(
      "button.chip",
      { type: "button", lang: language, onclick: action, onmousedown: (event) => event.preventDefault(), ...props },
      word,
    );
  const remove = (/** @type {number} */ place) => setWords(id, picked.filter((_, at) => at !== place).join(" "));
  const own = picked.map((word, place) =>
    chip(`${word} ✕`, () => remove(place), { "aria-label": t("common.remove", { name: word }) }),
  );
  return h(
    "div.screen.tool.picker",
    {},
    header(t("picker.title")),
    h("div.readers", { role: "group", "aria-label": t("picker.reader") }, tabs),
    form(".speller", () => pick(entry.text.trim()), box, undo, h("button.button", {}, t("picker.add"))),
    keys(picker, words),
    h(
      "div.chips.offered",
      { role: "group", "aria-label": t("picker.offered") },
      offered.map(({ word }) => chip(word, () => pick(word), { key: word })),
      offered.length === 0 && note(t(entry.letters ? "picker.none" : "picker.how")),
    ),
    h("div.chips.picked", { role: "group", "aria-label": t("common.words_found") }, own.reverse()),
    h("div.actions", {}, actions),
  );
}
