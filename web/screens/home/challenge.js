// The page that a challenge link leads to. The clock waits for the player.

import { backend, languageOf, options } from "../../backend/backend.js";
import { sit } from "../../backend/sitting.js";
import { go, here, stayAt } from "../../base/address.js";
import { Failure } from "../../base/failure.js";
import { challengeRoute } from "../../base/links.js";
import { unfinishedRounds } from "../../store/seats.js";
import { seats } from "../../store/tables.js";
import { inARow, parts, t } from "../../text/translate.js";
import { button, card, link, note } from "../../ui/controls.js";
import { Question } from "../../ui/question.js";
import { h } from "../../ui/render.js";
import { afterPrimer } from "../round/primer.js";
import { asAllowed, hasRudeWord } from "../shared/rude.js";
import { opponentChoice, summary } from "../shared/settings.js";
import { goOnLink } from "../shared/ways-back.js";
import { deadEnd, front } from "./front.js";

const INCOMPLETE = "challenge.incomplete";

/**
 * Opens the room of a challenge, and sits in it.
 * @param {Settings} settings
 * @param {Partial<KeptSeat>} more to remember of the seat
 */
async function accept(settings, more) {
  const ticket = await backend.open({ kind: "solo", settings }).catch((failure) => {
    // An older link has no mark at its end, so only its board can show that it was cut.
    throw ["ragged_row", "not_square"].includes(failure.said?.reason?.key) ? new Failure({ key: INCOMPLETE }) : failure;
  });
  // Back leads to this screen again, which must then know its round.
  stayAt(here(), ticket.code);
  sit({ ...ticket, ...more });
}

/**
 * The screen of a challenge. Its language is the link's, and never the browser's.
 * @param {Challenge} challenge
 * @returns {PageScreen<any>}
 */
export function challengeScreen({ settings: linked, toBeat, isCut }) {
  if (isCut) return deadEnd(INCOMPLETE);
  if (!languageOf(linked.language)) return deadEnd("challenge.no_language");
  const settings = asAllowed(linked);
  const challenge = challengeRoute(linked, toBeat ?? null);
  const level = ["matched", ...options.computers].find((name) => name === settings.opponent);

  /** @type {PageScreen<{begun: string | null, isRude: Question<boolean>}>} `begun` is the room that this very page opened. */
  const screen = {
    start({ memo }) {
      const isRude = new Question();
      isRude.ask(hasRudeWord(settings));
      backend.prepare?.({ kind: "solo", settings });
      return { begun: memo, isRude };
    },

    view({ begun, isRude }) {
      const running = unfinishedRounds().filter(({ live }) => seats.get(live.code)?.challenge === challenge);
      const isBegun = running.some(({ live }) => live.code === begun);
      const begin = () => accept(settings, { challenge, toBeat });
      const start = () => (isBegun ? go(`/r/${begun}`) : afterPrimer(settings, begin));
      const rules = inARow([summary(settings), level && t("challenge.opponent", { level: opponentChoice(level)[1] })]);
      const score = (/** @type {number} */ count) => h("b", {}, t("points", { count }));
      return front(
        card(
          t("challenge.title"),
          toBeat !== undefined && h("p", {}, parts("challenge.to_beat", { score: toBeat }, { score })),
          note(t("challenge.rules", { rules })),
        ),
        isRude.answer && h("p.card", {}, t("challenge.rude")),
        running.length > 0 && goOnLink(running[0], ".primary"),
        !isRude.isWaiting && button(t("common.start"), start, running.length > 0 ? "" : ".primary.huge"),
        link(t("challenge.not_now"), "/", ".button.quiet"),
      );
    },
  };
  return screen;
}
