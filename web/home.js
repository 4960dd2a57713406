// The first page, and the page that a challenge link leads to.

import { href } from "./address.js";
import { backend, openRoom } from "./backend.js";
import { withRating } from "./coach.js";
import { playDaily, seeDaily, streak, today } from "./daily.js";
import { anchor, button, el, fill, show } from "./dom.js";
import { together } from "./door.js";
import { unfinished } from "./history.js";
import { usualSettings } from "./language.js";
import { keptMarks } from "./marks.js";
import { dailyPuzzleRow, openPuzzles, todaysPuzzle } from "./puzzle.js";
import { PAGE_LANGUAGE_FIELD, loneLevels, pageLanguageField, settingsForm, summary } from "./settings.js";
import { hasOpenPuzzle, keepsClean, store, stored } from "./storage.js";
import { parts, t, translateInto } from "./translate.js";

/** How long the first page leads back to the last room, which is how long a server keeps an empty one. */
const RECENT_MS = 6 * 3600_000;

/**
 * The name, in dice.
 * @returns {HTMLElement}
 */
function logo() {
  return el(
    "h1.logo",
    { "aria-label": "Boggle" },
    ...[..."BOGGLE"].map((letter) => el("span", { "aria-hidden": "true" }, letter)),
  );
}

/**
 * The way back to a round under way, or else to a room just left, an open puzzle or the last result.
 * @returns {HTMLElement | false}
 */
function wayBack() {
  const open = unfinished();
  const last = stored().tickets[0];
  if (open) return anchor(t("Go on with your round"), `/r/${open.code}`, ".primary");
  const isRecent = Date.now() - (last?.at ?? 0) < RECENT_MS && !hasOpenPuzzle(last.code);
  if (isRecent && last.kind === "room")
    return anchor(t("Back to room {code}", { code: last.code }), `/r/${last.code}`, ".quiet");
  return (
    openPuzzles(todaysPuzzle()).at(0) ??
    (isRecent && anchor(t("Back to your last result"), `/r/${last.code}`, ".quiet"))
  );
}

/**
 * Whether the screen of progress has anything to show: a finished round, or a puzzle that is open.
 * @returns {boolean}
 */
function hasProgress() {
  const { hasRounds, past, tickets } = stored();
  return hasRounds || past.length > 0 || tickets.some(({ code }) => hasOpenPuzzle(code));
}

/**
 * The card of the daily board and the daily puzzle. Its buttons do what they say, even if the date has changed since.
 * @param {() => Settings} settings
 * @returns {HTMLElement}
 */
function dailyCard(settings) {
  const day = today();
  const days = streak();
  const note = days ? t("Streak: {count} days", { count: days }) : t("The same for everyone today");
  return el(
    "section.card.split",
    {},
    el("div", {}, el("h2", {}, t("Daily board")), el("p.note", {}, note)),
    stored().days.includes(day)
      ? button(t("See result"), () => seeDaily(day))
      : button(t("Play today’s"), () => playDaily(settings().language)),
    ...dailyPuzzleRow(settings),
  );
}

/**
 * The small print under the first page.
 * @returns {HTMLElement[]}
 */
function foot() {
  const tools = [
    [t("Look up a word"), "/words"],
    [t("Solve a board"), "/solve"],
    [t("Referee a game"), "/referee"],
    [t("Print sheets"), "/sheets"],
    ...(keptMarks().length > 0 ? [[t("Your rooms’ results"), "/marks"]] : []),
  ].map(([label, route]) => el("a", { href: href(route), "data-route": route }, label));
  const credits = el("a", { href: new URL("credits.txt", import.meta.url).href }, t("Credits"));
  const links = el("p.note.links", {}, ...tools, credits);
  if (backend().join) return [links];
  const command = el("code", { lang: "en" }, "boggle serve --lan");
  return [el("p.note", {}, ...parts("Playing together needs a server: {command}", { command })), links];
}

/**
 * Shows the first page in another language, with its settings still open.
 * @param {string} pageLanguage
 * @param {Options} options
 */
function changePageLanguage(pageLanguage, options) {
  store({ pageLanguage });
  translateInto(pageLanguage);
  show(home(options));
  document.querySelector("details")?.setAttribute("open", "");
  document.getElementById(PAGE_LANGUAGE_FIELD)?.focus();
}

/**
 * The first page.
 * @param {Options} options
 * @returns {HTMLElement}
 */
export function home(options) {
  // A round has the settings that this page shows, whatever another tab has stored since.
  /** @type {Settings} */
  let shown = usualSettings(options);
  const chosen = el("span", {}, summary(shown, options));
  const form = settingsForm(shown, options, "solo", (settings) => {
    // A language that only came from the browser is no choice, so it is not remembered.
    const { language } = settings.language === shown.language ? stored().settings : settings;
    store({ settings: { ...(shown = settings), language } });
    backend().prepare?.({ kind: "solo", settings });
    chosen.textContent = summary(settings, options);
  });
  const prepared = backend().prepare?.({ kind: "solo", settings: shown });
  // One after the other, so that a quick press of Play waits for no more than it needs.
  if (!stored().days.includes(today()))
    prepared?.then(() => backend().prepare?.({ kind: "daily", settings: { language: shown.language } }));
  form.firstElementChild?.after(pageLanguageField((code) => changePageLanguage(code, options)));
  form.append(anchor(t("Export or import your rounds"), "/past", ".quiet.small"));
  return el(
    "div.screen.narrow.home",
    {},
    logo(),
    wayBack(),
    button(t("Play"), async () => openRoom({ kind: "solo", settings: await withRating(shown) }), ".primary.huge"),
    el("details.card", {}, el("summary", {}, el("span", {}, ...parts("Settings: {chosen}", { chosen }))), form),
    dailyCard(() => shown),
    backend().join && together(() => shown),
    hasProgress() && anchor(t("Your progress"), "/progress", ".quiet"),
    ...foot(),
  );
}

/**
 * A page that only says something.
 * @param {string} sentence
 * @returns {HTMLElement}
 */
export function deadEnd(sentence) {
  return el(
    "div.screen.narrow.home",
    {},
    logo(),
    el("p.card", {}, sentence),
    anchor(t("Play Boggle"), "/", ".primary"),
  );
}

/**
 * A warning, if a board that is to be played clean can spell a rude word.
 * @param {Settings} settings
 * @returns {Promise<HTMLElement | false>}
 */
async function rudeWarning({ board, ...settings }) {
  if (!board || settings.clean === false) return false;
  // Whatever is wrong with the board, Start will say.
  const solved = await backend()
    .tool("solve", { board, settings })
    .catch(() => undefined);
  return solved?.clean === false && el("p.card", {}, t("A rude word can be spelled on this board. It will not count."));
}

/**
 * The start of a challenge. The clock waits for the player. Its language is the link's, never the browser's.
 * @param {Challenge} challenge
 * @param {Options} options
 * @returns {HTMLElement}
 */
export function challenge({ settings: linked, toBeat, isCut }, options) {
  const settings = keepsClean() || options.always_clean ? { ...linked, clean: true } : linked;
  const incomplete = t("This link is incomplete. Ask for it again, and copy all of it.");
  if (isCut) return deadEnd(incomplete);
  if (settings.language && !options.languages.some(({ code }) => code === settings.language))
    return deadEnd(t("This board is in a language that cannot be played here."));
  backend().prepare?.({ kind: "solo", settings });
  const start = () =>
    openRoom({ kind: "solo", settings }, toBeat).catch((error) => {
      // An older link has no mark at its end, so only its board can show that it was cut.
      throw /\btiles?\b/.test(error.message) ? new Error(incomplete) : error;
    });
  const level = loneLevels().find(([name]) => name === settings.opponent)?.[1];
  const rules = [summary(settings, options), level && t("against the computer ({level})", { level })];
  const ready = el("div.fields.slot");
  rudeWarning(settings).then((warning) => fill(ready, warning, button(t("Start"), start, ".primary.huge")));
  const score = toBeat !== undefined && el("b", {}, t("{count} points", { count: toBeat }));
  return el(
    "div.screen.narrow.home",
    {},
    logo(),
    el(
      "section.card",
      {},
      el("h2", {}, t("You have been challenged")),
      score && el("p", {}, ...parts("The score to beat: {score}", { score })),
      el("p.note", {}, t("The same board, the same rules: {rules}", { rules: rules.filter(Boolean).join(" · ") })),
    ),
    ready,
    anchor(t("Not now"), "/", ".quiet"),
  );
}
