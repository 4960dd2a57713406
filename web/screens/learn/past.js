// The screen of past rounds, with the export and the import.

import { rulesOf } from "../../backend/backend.js";
import { reviewOf } from "../../backend/coach.js";
import { history } from "../../backend/recorder.js";
import { exported, imported } from "../../backend/transfer.js";
import { challengeRoute } from "../../base/links.js";
import { isPuzzle } from "../../store/played.js";
import { askToPersist } from "../../store/rounds.js";
import { profile } from "../../store/tables.js";
import { grouped, inARow, locale, say, t } from "../../text/translate.js";
import { button, link, note, who } from "../../ui/controls.js";
import { fileButton, saveFile, share } from "../../ui/exchange.js";
import { bringIntoView, moveFocus } from "../../ui/focus.js";
import { notify } from "../../ui/notice.js";
import { Question, problem } from "../../ui/question.js";
import { h, redraw } from "../../ui/render.js";
import { Days, dayName } from "../shared/days.js";
import { termsOf } from "../shared/meanings.js";
import { summary } from "../shared/settings.js";
import { dailyResult, duelButton } from "../shared/share.js";
import { Viewer, boardAndMeaning, wordChips } from "../shared/viewer.js";
import { neglectedCorner, reviewCard } from "./review.js";
import { historyTop } from "./tabs.js";

/** How many rounds are listed at a time. */
const PAGE = 30;

/** @typedef {{review: Question<Reviewed>, viewer: Viewer | undefined}} Opened a round whose card has been opened */

/**
 * @typedef {object} Past
 * @property {Question<Played[]>} rounds the latest first
 * @property {Days} days
 * @property {number} shown how many are listed
 * @property {string | null} wanted the id of the one that is open at first
 * @property {Map<string, Opened>} opened by their ids
 * @property {Question<{count: number, hasClasswork: boolean}>} importing
 */

/**
 * What a round is listed as.
 * @param {Played} round
 * @returns {string}
 */
function titleOf(round) {
  const daily = t(isPuzzle(round) ? "daily.puzzle" : "daily.board");
  if (round.day !== null) return inARow([daily, round.isLate && dayName(round.day, { dateStyle: "medium" })]);
  if (round.game?.spec.drill?.length) return t("drill");
  return say(round.outcome ?? { key: "past.away" });
}

/**
 * Asks for a round's review, and gets its board ready. With no review, it has what the page itself kept.
 * @param {Past} past
 * @param {Played} round
 */
async function open({ opened }, { id, game, faces, challenge }) {
  /** @type {Question<Reviewed>} */
  const review = new Question();
  const shown = (game && (await review.ask(reviewOf(game)))?.review.faces) ?? faces;
  opened.set(id, { review, viewer: shown.length > 0 ? new Viewer(shown, termsOf(challenge)) : undefined });
  redraw();
}

/**
 * What an open card shows: the round's lessons, and then its words.
 * @param {Played} round
 * @param {Opened} opened
 * @param {Days} days
 * @returns {Child}
 */
function contents(round, { review, viewer }, days) {
  if (!viewer) return review.failure && problem(review, t("review.failed"));
  const { found = [], missed = [] } = review.answer?.review ?? {};
  const own = round.words.map((word) =>
    word.path.length > 0 ? word : { ...word, ...found.find((other) => other.word === word.word) },
  );
  const result = dailyResult(round, days);
  /** @type {(title: TextKey, isCommon: boolean) => Child} */
  const missedWords = (title, isCommon) => {
    const words = missed.filter(({ common }) => common === isCommon);
    return words.length > 0 && h("details.rest", {}, h("summary", {}, t(title)), wordChips(viewer, words));
  };
  return [
    result && [h("pre.shared", {}, result), button(t("result.share"), () => share(result), ".primary")],
    boardAndMeaning(viewer, { tinted: neglectedCorner(review) }),
    reviewCard(review, viewer),
    own.length > 0 && [h("h2", {}, t("common.words_found")), wordChips(viewer, own)],
    missedWords("past.missed_common", true),
    missedWords(rulesOf(round.challenge).is_puzzle ? "past.missed_bonus" : "past.missed_rare", false),
    link(t("past.again"), challengeRoute(round.challenge, round.toBeat), ".button.wraps"),
    round.stage !== "open" && duelButton(round.id),
  ];
}

/**
 * One round, which opens to show its review.
 * @param {Past} past
 * @param {Played} round
 * @returns {View}
 */
function roundCard(past, round) {
  const { id, at, challenge, words, points } = round;
  const when = new Date(at).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  const facts = inARow([when, summary(challenge), t("common.word_count", { count: words.length })]);
  const opened = past.opened.get(id);
  const isWanted = id === past.wanted;
  return h(
    "details.card.player",
    {
      key: id,
      open: isWanted,
      made: (element) => isWanted && bringIntoView(element),
      ontoggle: ({ target }) => (target.open ? open(past, round) : past.opened.delete(id)),
    },
    h("summary", {}, who(titleOf(round), facts), h("b.points", {}, grouped(points))),
    h("div.past", {}, opened && contents(round, opened, past.days)),
  );
}

/**
 * The buttons that take all that the player has to a file, and from one. They stay in view, however long the list.
 * @param {Past} past
 * @returns {View}
 */
function transfer({ importing }) {
  const save = async () => {
    saveFile("boggle-history.json", await exported());
    askToPersist();
  };
  /** @type {(file: File) => Promise<void>} */
  const load = async (file) => {
    const added = await importing.ask(imported(file));
    if (added) notify(inARow([t("file.added", added), added.hasClasswork && t("file.classwork")], " "));
  };
  return h(
    "div.actions.sticky",
    {},
    problem(importing, t("file.refused")),
    button(t("file.export"), save),
    fileButton(t("file.import"), ".json", load),
  );
}

/** @type {PageScreen<Past>} */
export const past = {
  start({ memo, signal }) {
    /** @type {Past} */
    const past = {
      rounds: new Question(),
      days: new Days(signal),
      shown: PAGE,
      wanted: memo,
      opened: new Map(),
      importing: new Question(),
    };
    const list = async () => {
      const rounds = (await history()).sort((one, other) => other.at - one.at);
      past.shown = Math.max(past.shown, rounds.findIndex(({ id }) => id === memo) + 1);
      return rounds;
    };
    past.rounds.keepAsking(list, (again) => profile.watch("revision", again, signal));
    return past;
  },

  view(past) {
    const { answer: rounds, isWaiting } = past.rounds;
    const showMore = () => {
      moveFocus(".player > summary", past.shown);
      past.shown += PAGE;
    };
    const list = rounds && [
      rounds.length === 0 && note(t("past.none")),
      rounds.slice(0, past.shown).map((round) => roundCard(past, round)),
      rounds.length > past.shown && button(t("common.show_more"), showMore),
    ];
    return h(
      "div.screen.narrow.rounds",
      {},
      historyTop(t("past.title"), "/past"),
      note(t("past.keep")),
      h("div.side", { "aria-busy": isWaiting && "true" }, list),
      transfer(past),
    );
  },
};
