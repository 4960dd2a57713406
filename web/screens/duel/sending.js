// Writes the link of a duel, and passes it on.

import { backend } from "../../backend/backend.js";
import { DUEL_ROUTE } from "../../base/address.js";
import { noteSent } from "../../store/duels.js";
import { profile } from "../../store/tables.js";
import { t } from "../../text/translate.js";
import { note } from "../../ui/controls.js";
import { share } from "../../ui/exchange.js";
import { Following, problem } from "../../ui/question.js";
import { h } from "../../ui/render.js";
import { lanNote } from "../class/invite.js";
import { nameForm } from "../room/door.js";
import { linkTo } from "../shared/share.js";

/** The state of the form that sends a link. That is written as the name is typed, since a phone shares only at a tap. */
export class Sending {
  name = profile.get("name");
  link = new Following((/** @type {DuelRequest} */ request) => backend.tool("duel-link", request));
  isSent = false;
}

/**
 * The words of a round that count in a duel.
 * @param {Played} round
 * @returns {string[]}
 */
export function ownWords({ words }) {
  return words.filter(({ hinted }) => !hinted).map(({ word }) => word);
}

/**
 * A round as the next board of a link.
 * @param {Played} round
 * @returns {OwnRound}
 */
export function asNext(round) {
  return { settings: round.challenge, day: round.day, words: ownWords(round) };
}

/**
 * The form with the sender's name, and the button that shares their link.
 * @param {Sending} sending
 * @param {Omit<DuelRequest, "name">} contents
 * @param {number | null} answers the key of the link that it answers
 * @param {string} label
 * @returns {View}
 */
export function sendForm(sending, contents, answers, label) {
  const { link } = sending;
  const request = sending.name.trim() ? { ...contents, name: sending.name } : null;
  const send = async () => {
    const { data, key } = (await link.settled()) ?? {};
    if (data === undefined || key === undefined) return;
    // A phone may discard the page while the share sheet shows, and must still know the link as its own.
    noteSent({ key, answers, mayBeUnsent: true });
    const words = contents.next ? t("duel.message") : t("duel.result_message");
    sending.isSent = await share(`${words}\n${linkTo(DUEL_ROUTE + data)}`);
    if (sending.isSent) noteSent({ key, answers });
  };
  return h(
    "div.fields.sending",
    { drawn: () => link.follow(request) },
    nameForm(sending, label, send),
    problem(link),
    sending.isSent && note(t("duel.sent")),
    lanNote(),
  );
}
