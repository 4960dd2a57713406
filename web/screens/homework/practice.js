// A pupil's screen: the boards of some homework, its words or their clues, and the way to hand in.

import { backend } from "../../backend/backend.js";
import { tray } from "../../board/tray.js";
import { profile } from "../../store/tables.js";
import { grouped, parts, t } from "../../text/translate.js";
import { button, card, confirmed, form, header, note } from "../../ui/controls.js";
import { AS_TYPED, textBox, textField } from "../../ui/fields.js";
import { leadTo, moveFocus } from "../../ui/focus.js";
import { problem } from "../../ui/question.js";
import { h } from "../../ui/render.js";
import { outOf } from "../shared/share.js";
import { titleOf } from "./assign.js";
import { passing } from "./passing.js";

/** @typedef {import("./pupil.js").Pupil} Pupil */

/**
 * @typedef {object} HandingIn
 * @property {import("../../ui/question.js").Question<LinkData & {request: string}>} link with what it holds, as JSON
 * @property {import("./passing.js").QrCode} code
 */

/**
 * What a pupil would hand in now.
 * @param {Pupil} pupil
 * @returns {HandIn}
 */
function handInOf({ homework: { id, title }, words, kept: { pupil, name, found } }) {
  return { homework: id, title, words: words.map(({ written }) => written), pupil, name, found };
}

/**
 * One word: itself if it is found or the help shows it, or else its clue or its length.
 * @param {Practice} homework
 * @param {PracticeWord} word
 * @param {boolean} isFound
 * @returns {View}
 */
function task({ help, language }, { place, written, article, letters, clue }, isFound) {
  const isShown = isFound || help === "starts" || help === "bank";
  const blank = `${article} ${[...letters].map(() => "_").join("\u00a0")}`;
  return h(
    "li",
    { key: place, "data-found": isFound },
    h("span.box", { role: "img", "aria-label": t(isFound ? "word.found" : "homework.to_find") }, isFound && "✓"),
    h(
      "span",
      { lang: language },
      isShown ? h("b", {}, written) : h("b", { "aria-hidden": "true" }, blank),
      clue && h("i", {}, clue),
    ),
    !isShown && !clue && h("span.unseen", {}, article, " ", t("homework.letters", { count: [...letters].length })),
  );
}

/**
 * The card with the pupil's name, and then their link. A link goes once it lacks a word that they have found.
 * @param {Pupil} pupil
 * @param {HandingIn} handingIn
 * @returns {View}
 */
function handInCard(pupil, { link, code }) {
  const request = handInOf(pupil);
  const handIn = async () => {
    if (!request.name.trim()) return moveFocus("#pupil");
    pupil.keep({});
    const asked = backend.tool("hand-in", request).then((answer) => ({ ...answer, request: JSON.stringify(request) }));
    if (await link.ask(asked)) leadTo(".handing");
  };
  const name = textField("pupil", t("door.name"), request.name, (name) => pupil.keep({ name }), {
    maxlength: 40,
    autocomplete: "off",
  });
  const data = link.answer?.request === JSON.stringify(request) && link.answer.data;
  return h(
    "section.card.handing",
    {},
    h("h2", { tabindex: -1 }, t("homework.hand_in_heading")),
    form(".fields", handIn, name, problem(link), !data && h("button.button.wraps", {}, t("homework.hand_in"))),
    data && [note(t("homework.hand_in_about")), passing(code, data)],
  );
}

/**
 * The board that shows, with the word so far and what came of the last.
 * @param {Pupil} pupil
 * @param {PracticeWord[]} left
 * @returns {View}
 */
function boardTable(pupil, left) {
  const { homework, entry, news, lit, place } = pupil;
  const box = textBox(entry.text, (text) => pupil.type(text), {
    ...AS_TYPED,
    class: "entry",
    "aria-label": t("play.your_word"),
    placeholder: t("play.placeholder"),
    lang: homework.language,
    maxlength: 64,
    enterkeyhint: "send",
  });
  const undo = button("⌫", () => entry.undo(), ".round.repeats", { "aria-label": t("play.undo") });
  const word = (/** @type {string} */ word) => h("b", { lang: homework.language }, word);
  const how = t(homework.help === "starts" ? "homework.how_with_starts" : "homework.how");
  const tinted = homework.help === "starts" ? left.map(({ path }) => path[0]) : [];
  return h(
    "div.table",
    {},
    form(".speller", () => pupil.submit(), box, undo, h("button.button.primary", {}, t("play.enter"))),
    h(
      "p.status",
      { role: "status", "data-tone": lit.length > 0 && "good" },
      h("span", { key: JSON.stringify(news) }, news ? parts(news.key, news, { word }) : how),
    ),
    h(
      "div",
      { key: place },
      tray(pupil.boards[place], lit.length > 0 ? { path: lit, tone: "good", tinted } : { path: entry.path, tinted }),
    ),
  );
}

/**
 * The whole screen.
 * @param {Pupil} pupil
 * @param {HandingIn} handingIn
 * @returns {View}
 */
export function practiceScreen(pupil, handingIn) {
  const { homework, place, nextBoard } = pupil;
  const { found } = pupil.kept;
  const { words } = homework.boards[place];
  const left = words.filter(({ place }) => !found.includes(place));
  const boards = homework.boards.map((_, at) =>
    button(grouped(at + 1), () => pupil.show(at), ".round", {
      "aria-label": t("homework.board", { number: at + 1 }),
      "aria-pressed": String(at === place),
    }),
  );
  const onward = () => {
    pupil.show(nextBoard ?? 0);
    scrollTo(0, 0);
  };
  const print = {
    "data-lower-case": homework.lower_case || profile.get("isLowerCase"),
    "data-large-print": homework.large_print || profile.get("isLargePrint"),
  };
  return h(
    "div.screen.play.practice",
    print,
    header(titleOf(homework), h("span.score", {}, outOf(found.length, pupil.words.length))),
    boardTable(pupil, left),
    h(
      "div.side",
      {},
      left.length === 0 && nextBoard !== undefined && button(t("homework.next_board"), onward, ".primary"),
      nextBoard === undefined && h("p.card.done", { role: "status" }, t("homework.all_found")),
      h(
        "ul.tasks",
        { "data-clues": homework.help === "clues", "aria-label": t("common.words") },
        words.map((word) => task(homework, word, found.includes(word.place))),
      ),
      boards.length > 1 && card(t("homework.boards"), h("div.choices", {}, boards)),
      handInCard(pupil, handingIn),
      found.length > 0 &&
        button(
          t("homework.start_again"),
          confirmed(t("homework.start_again_question"), () => pupil.startAgain()),
          ".quiet.small",
        ),
    ),
  );
}
