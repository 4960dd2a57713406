// The screen on which a student pastes what their solver printed for one board, and hears what is wrong with it.

import { backend } from "../../backend/backend.js";
import { keepTools } from "../../backend/offline.js";
import { Board } from "../../board/board.js";
import { tray } from "../../board/tray.js";
import { say, t } from "../../text/translate.js";
import { button, card, header, note } from "../../ui/controls.js";
import { AS_TYPED, textField } from "../../ui/fields.js";
import { leadTo } from "../../ui/focus.js";
import { Question, problem } from "../../ui/question.js";
import { h } from "../../ui/render.js";
import { closedInPlay } from "../shared/ways-back.js";
import { notesCard, toolSettingsCard, wordListOpener } from "../tools/tool.js";
import { CourseForm } from "./form.js";

/** How many words of each kind are listed. */
const MOST_LISTED = 60;

/**
 * @typedef {object} Grading
 * @property {CourseForm} form
 * @property {string} printed
 * @property {import("../tools/tool.js").Opened} list the course's word list, if one was opened
 * @property {Question<Graded>} graded
 */

/**
 * Has the words marked, and brings the verdict into view.
 * @param {Grading} grading
 */
async function test({ form, printed, list, graded }) {
  const asked = backend.tool("grade", { ...form.request(), printed, list: list.answer?.text ?? null });
  if (await graded.ask(asked)) leadTo(".answered");
}

/**
 * One mistake, with its example on the dice.
 * @param {Board} board
 * @param {ShownRemark} remark
 * @returns {View}
 */
function remarkCard(board, { phrase, example, path }) {
  const dice = path.length > 0 && tray(board, { path });
  return h("section.card.remark", {}, h("p", {}, h("b", {}, say(phrase))), dice, h("p", {}, say(example)));
}

/**
 * Some wrong words under a heading, if there are any.
 * @param {TextKey} heading
 * @param {string[]} words
 * @param {string} language
 * @returns {Child}
 */
function wordsCard(heading, words, language) {
  const chips = words.slice(0, MOST_LISTED).map((word) => h("li.chip", {}, word));
  const rest = words.length > MOST_LISTED && note(t("grade.more", { count: words.length - MOST_LISTED }));
  return words.length > 0 && card(t(heading, { count: words.length }), h("ul.chips", { lang: language }, chips), rest);
}

/**
 * The verdict.
 * @param {Graded} graded
 * @param {string} language
 * @param {boolean} hasOwnList
 * @returns {View}
 */
function verdict({ faces, word_count, missing, extra, repeated, remarks, note_phrases }, language, hasOwnList) {
  const isRight = remarks.length === 0;
  return h(
    "div.stack.form.answered",
    {},
    h("h2", { tabindex: -1 }, isRight ? t("grade.right", { count: word_count }) : t("grade.wrong")),
    notesCard(note_phrases),
    remarks.map((remark) => remarkCard(new Board(faces, language), remark)),
    !hasOwnList && remarks.some(({ cause }) => !cause) && note(t("grade.other_list")),
    wordsCard("grade.missing", missing, language),
    wordsCard("grade.extra", extra, language),
    wordsCard("grade.repeated", repeated, language),
    note(t("grade.one_board")),
  );
}

/** @type {PageScreen<Grading>} */
export const grade = {
  start({ query }) {
    keepTools();
    return { form: new CourseForm(query), printed: "", list: new Question(), graded: new Question() };
  },

  view(grading) {
    const title = header(t("grade.title"));
    const closed = closedInPlay();
    if (closed) return h("div.screen.narrow", {}, title, closed);
    const { form, printed, list, graded } = grading;
    const changed = () => graded.forget();
    /** @type {(text: string) => void} */
    const paste = (text) => {
      grading.printed = text;
      changed();
    };
    /** @type {(settings: Settings) => void} */
    const changeSettings = (settings) => {
      form.settings = settings;
      changed();
    };
    const useBuiltIn = () => {
      list.forget();
      changed();
    };
    const words = [
      textField("printed", t("grade.printed"), printed, paste, { ...AS_TYPED, rows: 6, about: t("grade.about") }),
      note(list.answer ? t("grade.own_list", { name: list.answer.name }) : t("grade.built_in")),
      list.answer && button(t("grade.use_built_in"), useBuiltIn, ".small.wraps"),
      wordListOpener(list, form.settings, changed),
    ];
    return h(
      "div.screen.tool",
      {},
      title,
      h(
        "div.stack.form",
        {},
        h("section.card", {}, form.field(changed)),
        h("section.card", {}, words),
        toolSettingsCard(form.settings, changeSettings),
        problem(graded),
        button(t("grade.test"), () => test(grading), ".primary"),
      ),
      graded.answer && verdict(graded.answer, form.request().settings.language, Boolean(list.answer)),
    );
  },
};
