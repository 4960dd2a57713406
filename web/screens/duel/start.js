// The screens that start a duel from a finished round, and that list the duels so far.

import { DUEL_ROUTE } from "../../base/address.js";
import { latestDuels } from "../../store/duels.js";
import { allRounds } from "../../store/rounds.js";
import { t } from "../../text/translate.js";
import { card, header, link, note, who } from "../../ui/controls.js";
import { Question } from "../../ui/question.js";
import { h } from "../../ui/render.js";
import { Sending, asNext, ownWords, sendForm } from "./sending.js";

/** @type {PageScreen<{round: Question<Played | undefined>, sending: Sending}>} Its memo is the round's id. */
export const newDuel = {
  start({ memo }) {
    const state = { round: new Question(), sending: new Sending() };
    state.round.ask(allRounds().then((rounds) => rounds.get(memo ?? "")));
    return state;
  },

  view({ round: { answer: round, isWaiting }, sending }) {
    const offer =
      round &&
      card(
        t("duel.offer", { count: ownWords(round).length }),
        h("p", {}, t("duel.offer_about")),
        sendForm(sending, { next: asNext(round) }, null, t("duel.send")),
        note(t("duel.rule")),
      );
    return h("div.screen.narrow", {}, header(t("duel.start")), offer ?? (!isWaiting && note(t("duel.how"))));
  },
};

/**
 * The row of one duel, which leads to its latest link.
 * @param {KeptDuel & {isAnswered: boolean}} duel
 * @returns {View}
 */
function duelRow({ key, data, friend, tally, isAnswered }) {
  const turn = isAnswered ? t("duel.their_turn") : t("duel.your_turn");
  const label = [who(friend, turn), h("b", {}, `${tally.won} : ${tally.lost}`)];
  return link(label, DUEL_ROUTE + data, ".card.duel-row", { key });
}

/** @type {PageScreen<void>} */
export const duelList = {
  start() {},
  view: () => h("div.screen.narrow", {}, header(t("duel.list")), latestDuels().map(duelRow), note(t("duel.how"))),
};
