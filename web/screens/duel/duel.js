// The screen of a duel's link: its result and its tally, and whatever is to be done next.

import { DUEL_ROUTE, go } from "../../base/address.js";
import { isAnswered, isOwn } from "../../store/duels.js";
import { grouped, inARow, t } from "../../text/translate.js";
import { button, card, figure, header, link, note } from "../../ui/controls.js";
import { share } from "../../ui/exchange.js";
import { problem } from "../../ui/question.js";
import { h } from "../../ui/render.js";
import { summary } from "../shared/settings.js";
import { linkTo } from "../shared/share.js";
import { boardAndMeaning, wordChips } from "../shared/viewer.js";
import { Answering } from "./answering.js";
import { asNext, ownWords, sendForm } from "./sending.js";

/** @typedef {import("./answering.js").Standing} Standing */

/**
 * What is said of a link that was sent from here.
 * @param {string} data
 * @returns {View}
 */
function ownCard(data) {
  const again = button(t("duel.send"), () => share(linkTo(DUEL_ROUTE + data)), ".primary");
  return card(t("duel.own"), h("p", {}, t("duel.sent")), again);
}

/**
 * The question to someone who may have opened another's reply, as in a group's chat.
 * @param {Answering} answering
 * @param {OpenedDuel} opened
 * @returns {View}
 */
function whoCard(answering, { from, answers }) {
  const name = answers?.name;
  return card(
    t("duel.reply_to", { from, name }),
    button(t("duel.i_am", { name }), () => answering.introduce(false), ".primary.wraps"),
    button(t("duel.someone_else"), () => answering.introduce(true), ".wraps"),
  );
}

/**
 * The card with the next thing to do.
 * @param {Answering} answering
 * @param {Standing} standing
 * @param {KeptDuel} kept
 * @returns {View}
 */
function turnCard(answering, { opened, nextBoard, running, isRude }, kept) {
  const { from: name, settings, next, played } = opened;
  /** @type {(contents: {next?: OwnRound}, label: TextKey) => View} */
  const form = (contents, label) =>
    sendForm(answering.sending, { answering: answering.received(kept), ...contents }, kept.key, t(label));
  if (running)
    return card(
      t("duel.your_turn"),
      button(t("back.round"), () => answering.goOn(running), ".primary.wraps"),
    );
  if (next && !played) {
    return card(
      t("duel.invited", { name }),
      h("p", {}, t("duel.rule")),
      isRude && h("p", {}, t("challenge.rude")),
      button(t("common.start"), () => answering.playTheirs(settings, next), ".primary.huge"),
      note(summary(settings)),
    );
  }
  if (nextBoard) {
    const count = ownWords(nextBoard).length;
    return card(t("duel.next_played", { count }), form({ next: asNext(nextBoard) }, "duel.send_reply"));
  }
  // With the result, the next board went to the friend. If both dealt one, the duel would fork.
  if (isAnswered(kept.key)) return card(t("duel.their_turn"), form({}, "duel.send"));
  const onlyResult = answering.sendsResult
    ? form({}, "duel.send")
    : button(t("duel.only_result"), () => (answering.sendsResult = true), ".quiet");
  return h(
    "section.card",
    {},
    h("p", {}, t("duel.next_about", { name })),
    button(t("duel.play_next"), () => answering.playNext(settings, kept), ".primary.wraps"),
    played && onlyResult,
  );
}

/**
 * How a board came out.
 * @param {Compared} result
 * @param {string} name the friend's
 * @returns {string}
 */
function outcome({ own: { points }, theirs: { points: theirs } }, name) {
  if (points === theirs) return t("duel.drawn", { points });
  return t(points > theirs ? "duel.won" : "duel.lost", { name, points, theirs });
}

/**
 * The boards that each has won.
 * @param {OpenedDuel} opened
 * @returns {View}
 */
function tallyCard({ from, tally: { won, lost, drawn } }) {
  const figures = [
    figure(won, t("you")),
    drawn > 0 && figure(drawn, t("duel.draws")),
    figure(lost, h("bdi", {}, from)),
  ];
  return h("section.tally-of-duel", {}, h("h2", {}, t("duel.tally")), h("div.figures", {}, figures));
}

/**
 * The words of both.
 * @param {Compared} result
 * @param {string} name the friend's
 * @param {import("../shared/viewer.js").Viewer} viewer
 * @returns {Child}
 */
function lists({ own, theirs, cancelled }, name, viewer) {
  /** @type {(title: string, list: DuelList) => View} */
  const list = (title, { points, words }) =>
    card(inARow([title, t("points", { count: points })]), wordChips(viewer, words));
  const struck = cancelled.map((word) => ({ ...word, cancelled: true }));
  return [
    list(t("duel.only_you"), own),
    list(t("duel.only_friend", { name }), theirs),
    struck.length > 0 && card(inARow([t("duel.both"), grouped(struck.length)]), wordChips(viewer, struck)),
  ];
}

/** @type {PageScreen<Answering>} */
export const duel = {
  start: ({ query }) => new Answering(query.get("d") ?? ""),

  view(answering) {
    const { answer: standing, isWaiting } = answering.standing;
    /** @type {(...children: Child[]) => View} */
    const plain = (...children) => h("div.screen.narrow.duel", {}, header(t("duel.title")), ...children);
    if (!standing) {
      const home = link(t("home.play_boggle"), "/", ".button.primary");
      return plain(problem(answering.standing), isWaiting ? note(t("common.loading")) : home);
    }
    const { opened, kept, viewer, theirBoard, nextBoard } = standing;
    if (!kept) return plain(isOwn(opened.key) ? ownCard(answering.data) : whoCard(answering, opened));
    const result = opened.played ?? opened.last;
    const turn = turnCard(answering, standing, kept);
    const hasTally = Object.values(opened.tally).some(Boolean);
    if (!result || !viewer) return plain(hasTally && tallyCard(opened), turn);
    // Straight after the next board, the last one's result would be taken for its own.
    const show = button(t("back.result"), () => (answering.showsResult = true), ".quiet");
    if (nextBoard && !answering.showsResult) return plain(turn, tallyCard(opened), show);
    const all = theirBoard && button(t("duel.all_words"), () => go("/past", false, theirBoard.id), ".quiet");
    return h(
      "div.screen.reveal.duel",
      {},
      header(outcome(result, opened.from)),
      h("div.table", {}, boardAndMeaning(viewer)),
      h("div.side", {}, tallyCard(opened), turn, lists(result, opened.from, viewer), all),
    );
  },
};
