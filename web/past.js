// The screen of past rounds.

import { go } from "./address.js";
import { dailyResult } from "./daily.js";
import { anchor, button, el, fill, guarded, header, notify } from "./dom.js";
import { termsOf } from "./lookup.js";
import { historyTabs } from "./progress.js";
import { puzzleResult } from "./puzzle.js";
import { noReview, reviewCards, reviewOf } from "./review.js";
import { allPlayed, endOf } from "./rounds.js";
import { summary } from "./settings.js";
import { challengePath, copy } from "./share.js";
import { headline, puzzleOutcome } from "./standings.js";
import { exported, imported } from "./transfer.js";
import { grouped, locale, t, translated } from "./translate.js";
import { wordViewer } from "./viewer.js";

/** How many rounds are listed at a time. */
const PAGE = 30;

/**
 * The settings of a round, as far as they name it.
 * @param {Played} played
 * @returns {Settings & {language: string}}
 */
function settingsOf({ round, game }) {
  const spec = /** @type {StoredSpec | undefined} */ (game?.spec);
  const { name: rules, time_ms = 0, scoring, clock } = spec?.rules ?? {};
  const seconds = Math.round(time_ms / 1000);
  const own = round?.challenge ?? { rules, seconds, scoring, clock, clean: spec?.is_clean };
  return { ...own, language: spec?.language ?? round?.challenge.language ?? "en" };
}

/**
 * What a round is listed as.
 * @param {Played} played
 * @returns {string}
 */
function titleOf({ round, game }) {
  const isPuzzle = (game?.spec.rules.name ?? round?.challenge.rules) === "puzzle";
  if ((game ?? round)?.day != null) return isPuzzle ? t("Daily puzzle") : t("Daily board");
  if (game?.spec.drill?.length) return t("Drill");
  if (round || !game) return round ? headline(round) : "";
  if (isPuzzle) return translated(puzzleOutcome(game.common_found, game.common_total));
  const { points, opponent_points: theirs } = game;
  return theirs === null ? t("{count} points", { count: points }) : t("{points} to {theirs}", { points, theirs });
}

/**
 * The result to copy of a daily board or puzzle.
 * @param {Played} played
 * @param {string} language
 * @returns {string | undefined}
 */
function resultOf({ round, game }, language) {
  if (game?.day != null && game.spec.rules.name === "puzzle") return puzzleResult(game);
  return round?.bars && round.day != null ? dailyResult(round.day, language, round, round.bars) : undefined;
}

/**
 * What an open round shows: its lessons, and then its words. With no review, it shows what the page itself kept.
 * @param {Played} played
 * @param {Options} options
 * @returns {Promise<import("./dom.js").Child[]>}
 */
async function contents(played, options) {
  const { round, game } = played;
  const settings = settingsOf(played);
  /** @type {HTMLElement | undefined} */
  let problem;
  const reviewed = game && (await reviewOf(game).catch((error) => void (problem = noReview(error))));
  const { review, challenge } = reviewed ?? {};
  const faces = review?.faces ?? round?.faces;
  const again = round?.challenge ?? challenge;
  if (!faces || !again) return [problem];
  const viewer = wordViewer(faces, termsOf(settings, options));
  const result = resultOf(played, settings.language);
  const own =
    round?.words ?? review?.found.map((word) => ({ ...word, hinted: game?.hinted.includes(word.word) })) ?? [];
  /** @type {(title: string, isCommon: boolean) => HTMLElement | false} */
  const missed = (title, isCommon) => {
    const words = review?.missed.filter(({ common }) => common === isCommon) ?? [];
    return words.length > 0 && el("details.rest", {}, el("summary", {}, title), viewer.chips(words));
  };
  return [
    result && el("pre", {}, result),
    result && button(t("Copy result"), () => copy(result), ".primary"),
    viewer.element,
    problem,
    ...(review ? reviewCards(review, settings.language, viewer) : []),
    own.length > 0 && el("h2", {}, t("Words found")),
    own.length > 0 && viewer.chips(own),
    missed(t("Common words that you missed"), true),
    missed(again.rules === "puzzle" ? t("Bonus words that you missed") : t("Rare words that you missed"), false),
    anchor(t("Play this board again"), challengePath(again, round?.toBeat ?? (round ? undefined : game?.points))),
  ];
}

/**
 * One round, which opens to show its review.
 * @param {Played} played
 * @param {Options} options
 * @returns {HTMLElement}
 */
function card(played, options) {
  const when = new Date(endOf(played)).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  const body = el("div.past");
  const { words = [], points = 0 } = played.round ?? played.game ?? {};
  const ontoggle = async () => element.hasAttribute("open") && fill(body, ...(await contents(played, options)));
  const facts = [when, summary(settingsOf(played), options), t("{count} words", { count: words.length })].join(" · ");
  const who = el("span.who", {}, el("bdi", {}, titleOf(played)), el("small", {}, facts));
  const element = el(
    "details.card.player",
    { ontoggle, open: played.id === history.state },
    el("summary", {}, who, el("b.points", {}, grouped(points))),
    body,
  );
  return element;
}

/**
 * The buttons that take the history to a file, and from one.
 * @returns {HTMLElement}
 */
function transfer() {
  const save = async () => {
    const href = URL.createObjectURL(new Blob([await exported()], { type: "application/json" }));
    el("a", { href, download: "boggle-history.json" }).click();
  };
  const problem = el("p.problem", { role: "alert" });
  const onchange = guarded(async () => {
    const [file] = chooser.files ?? [];
    if (!file) return;
    fill(problem);
    try {
      const count = await imported(file);
      if (chooser.isConnected) go("/past");
      notify(t("{count} rounds added.", { count }));
    } catch (error) {
      fill(problem, t("Nothing was imported."), " ", translated(/** @type {Error} */ (error).message));
    }
    chooser.value = "";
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
    problem,
  );
}

/**
 * The list of rounds, latest first.
 * @param {Options} options
 * @returns {HTMLElement}
 */
export function past(options) {
  const list = el("div.side", { "aria-busy": "true" });
  allPlayed().then((all) => {
    all.sort((one, other) => endOf(other) - endOf(one));
    const more = button(t("Show more"), () => add(PAGE)[0].querySelector("summary")?.focus());
    /** @type {(count: number) => HTMLElement[]} */
    const add = (count) => {
      const cards = all.splice(0, count).map((played) => card(played, options));
      list.append(...cards, more);
      if (all.length === 0) more.remove();
      return cards;
    };
    if (all.length === 0) fill(list, el("p.note", {}, t("None yet.")));
    add(Math.max(PAGE, all.findIndex(({ id }) => id === history.state) + 1));
    list.removeAttribute("aria-busy");
    list.querySelector("[open]")?.scrollIntoView({ block: "nearest" });
  });
  return el("div.screen.narrow", {}, header(t("Your past rounds")), historyTabs("/past"), list, transfer());
}
