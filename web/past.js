// The screen of past rounds.

import { go } from "./address.js";
import { dailyResult } from "./daily.js";
import { anchor, button, el, fill, guarded, header, notify } from "./dom.js";
import { exported, imported } from "./history.js";
import { termsOf } from "./lookup.js";
import { summary } from "./settings.js";
import { challengePath, copy } from "./share.js";
import { headline } from "./standings.js";
import { stored } from "./storage.js";
import { grouped, locale, t } from "./translate.js";
import { wordViewer } from "./viewer.js";

/**
 * One round, which opens to show its words.
 * @param {PastRound} round
 * @param {Options} options
 * @returns {HTMLElement}
 */
function card(round, options) {
  const when = new Date(round.at).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  const [body, { day, bars }] = [el("div.past"), round];
  const settings = { ...round.challenge, language: round.challenge.language ?? "en" };
  // Two hundred boards would be slow to draw at once.
  const ontoggle = () => {
    const viewer = wordViewer(round.faces, termsOf(settings, options));
    const result = bars && day != null && dailyResult(day, settings.language, round, bars);
    fill(
      body,
      result && el("pre", {}, result),
      result && button(t("Copy result"), () => copy(result), ".primary"),
      viewer.element,
      viewer.chips(round.words),
      anchor(t("Play this board again"), challengePath(round.challenge, round.toBeat)),
    );
  };
  const title = round.kind === "daily" ? t("Daily board") : headline(round);
  const facts = `${when} · ${summary(settings, options)} · ${t("{count} words", { count: round.words.length })}`;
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
    if (file) notify(t("{count} rounds added.", { count }));
  });
  const chooser = /** @type {HTMLInputElement} */ (
    el("input", { type: "file", accept: ".json", hidden: true, onchange })
  );
  return el(
    "section.card",
    {},
    el("p.note", {}, t("These rounds are kept only in this browser, which may clear them. A file keeps them safe.")),
    el(
      "div.actions",
      {},
      button(t("Export"), save),
      button(t("Import"), () => chooser.click()),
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
    header(t("Your past rounds")),
    ...rounds,
    rounds.length === 0 && el("p.note", {}, t("None yet.")),
    transfer(),
  );
}
