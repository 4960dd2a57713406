// The rounds that were played in this browser.

import { anchor, counted, el, fill, grouped, header } from "./dom.js";
import { wordViewer } from "./reveal.js";
import { summary } from "./settings.js";
import { challengePath } from "./share.js";
import { stored } from "./storage.js";

/**
 * The list of rounds, latest first.
 * @param {Options} options
 * @returns {HTMLElement}
 */
export function past(options) {
  const rounds = stored().past.map((round) => {
    const when = new Date(round.at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const body = el("div.past");
    // Two hundred boards would be slow to draw at once.
    const ontoggle = () => {
      const viewer = wordViewer(round.faces, round.challenge.language ?? "en");
      fill(
        body,
        viewer.element,
        viewer.chips(round.words),
        anchor("Play this board again", challengePath(round.challenge)),
      );
    };
    const title = round.kind === "daily" ? "Daily board" : round.outcome;
    const facts = `${when} · ${summary(round.challenge, options)} · ${counted(round.words.length, "word")}`;
    return el(
      "details.card.player",
      { ontoggle },
      el(
        "summary",
        {},
        el("span.who", {}, el("bdi", {}, title), el("small", {}, facts)),
        el("b.points", {}, grouped(round.points)),
      ),
      body,
    );
  });
  return el(
    "div.screen.narrow",
    {},
    header("Your past rounds"),
    ...rounds,
    rounds.length === 0 && el("p.note", {}, "None yet."),
  );
}
