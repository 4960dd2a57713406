// The screen of past rounds.

import { go } from "./address.js";
import { withStreak } from "./daily.js";
import { anchor, button, counted, el, fill, grouped, guarded, header, notify } from "./dom.js";
import { exported, imported } from "./history.js";
import { summary } from "./settings.js";
import { challengePath, copy } from "./share.js";
import { stored } from "./storage.js";
import { wordViewer } from "./viewer.js";

/**
 * One round, which opens to show its words.
 * @param {PastRound} round
 * @param {Options} options
 * @returns {HTMLElement}
 */
function card(round, options) {
  const when = new Date(round.at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const [body, { bars }] = [el("div.past"), round];
  // Two hundred boards would be slow to draw at once.
  const ontoggle = () => {
    const viewer = wordViewer(round.faces, round.challenge.language ?? "en");
    fill(
      body,
      bars && el("pre", {}, withStreak(bars)),
      bars && button("Copy result", () => copy(withStreak(bars)), ".primary"),
      viewer.element,
      viewer.chips(round.words),
      anchor("Play this board again", challengePath(round.challenge, round.toBeat)),
    );
  };
  const title = round.kind === "daily" ? "Daily board" : round.outcome;
  const facts = `${when} · ${summary(round.challenge, options)} · ${counted(round.words.length, "word")}`;
  return el(
    "details.card.player",
    { ontoggle, open: round.id === history.state },
    el(
      "summary",
      {},
      el("span.who", {}, el("bdi", {}, title), el("small", {}, facts)),
      el("b.points", {}, grouped(round.points)),
    ),
    body,
  );
}

/**
 * The buttons that take the history to a file, and from one.
 * @returns {HTMLElement}
 */
function transfer() {
  const save = () => {
    const href = URL.createObjectURL(new Blob([exported()], { type: "application/json" }));
    el("a", { href, download: "boggle-history.json" }).click();
  };
  const onchange = guarded(async () => {
    const [file] = chooser.files ?? [];
    const count = file && (await imported(file).finally(() => (chooser.value = "")));
    go("/past");
    if (file) notify(`${counted(count, "round")} added.`);
  });
  const chooser = /** @type {HTMLInputElement} */ (
    el("input", { type: "file", accept: ".json", hidden: true, onchange })
  );
  return el(
    "section.card",
    {},
    el("p.note", {}, "These rounds are kept only in this browser, which may clear them. A file keeps them safe."),
    el(
      "div.actions",
      {},
      button("Export", save),
      button("Import", () => chooser.click()),
      chooser,
    ),
  );
}

/**
 * The list of rounds, latest first.
 * @param {Options} options
 * @returns {HTMLElement}
 */
export function past(options) {
  const rounds = stored().past.map((round) => card(round, options));
  return el(
    "div.screen.narrow",
    {},
    header("Your past rounds"),
    ...rounds,
    rounds.length === 0 && el("p.note", {}, "None yet."),
    transfer(),
  );
}
