// The first page, and the page that a challenge link leads to.

import { backend, openRoom } from "./backend.js";
import { playDaily, seeDaily, streak, today } from "./daily.js";
import { anchor, button, counted, el } from "./dom.js";
import { together } from "./door.js";
import { unfinished } from "./history.js";
import { settingsForm, summary } from "./settings.js";
import { store, stored } from "./storage.js";

/** How long the first page leads back to the last room, which is how long a server keeps an empty one. */
const RECENT_MS = 6 * 3600_000;
const INCOMPLETE = "This link is incomplete. Ask for it again, and copy all of it.";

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
 * The remembered settings, less a language that this server lacks.
 * @param {Options} options
 * @returns {Settings}
 */
function usualSettings(options) {
  const { settings } = stored();
  return options.languages.some(({ code }) => code === settings.language) ? settings : { ...settings, language: null };
}

/**
 * The way back to a round under way, or else to the last room.
 * @returns {HTMLElement | false}
 */
function wayBack() {
  const [open, last] = [unfinished(), stored().tickets[0]];
  if (open) return anchor("Go on with your round", `/r/${open.code}`, ".primary");
  const label = last?.kind === "room" ? `Back to room ${last.code}` : "Back to your last result";
  return Date.now() - (last?.at ?? 0) < RECENT_MS && anchor(label, `/r/${last.code}`, ".quiet");
}

/**
 * The card of the daily board. Its button does what it says, even if the date has changed since.
 * @param {() => Settings} settings
 * @returns {HTMLElement}
 */
function dailyCard(settings) {
  const [day, days] = [today(), streak()];
  const note = days ? `Streak: ${counted(days, "day")}` : "The same for everyone today";
  return el(
    "section.card.split",
    {},
    el("div", {}, el("h2", {}, "Daily board"), el("p.note", {}, note)),
    stored().days.includes(day)
      ? button("See result", () => seeDaily(day))
      : button("Play today’s", () => playDaily(settings().language)),
  );
}

/**
 * The first page.
 * @param {Options} options
 * @returns {HTMLElement}
 */
export function home(options) {
  // A round has the settings that this page shows, whatever another tab has stored since.
  let shown = usualSettings(options);
  const chosen = el("span", {}, summary(shown, options));
  const form = settingsForm(shown, options, "solo", (settings) => {
    store({ settings: (shown = settings) });
    backend().prepare?.({ kind: "solo", settings });
    chosen.textContent = summary(settings, options);
  });
  const prepared = backend().prepare?.({ kind: "solo", settings: shown });
  // One after the other, so that a quick press of Play waits for no more than it needs.
  if (!stored().days.includes(today())) prepared?.then(() => backend().prepare?.({ kind: "daily" }));
  form.append(anchor("Export or import your rounds", "/past", ".quiet.small"));
  return el(
    "div.screen.narrow.home",
    {},
    logo(),
    wayBack(),
    button("Play", () => openRoom({ kind: "solo", settings: shown }), ".primary.huge"),
    el("details.card", {}, el("summary", {}, el("span", {}, "Settings: ", chosen)), form),
    dailyCard(() => shown),
    backend().join && together(() => shown),
    stored().past.length > 0 && anchor("Your past rounds", "/past", ".quiet"),
    !backend().join && el("p.note", {}, "Playing together needs a server: ", el("code", {}, "boggle serve --lan")),
    !backend().join && el("p.note", {}, el("a", { href: new URL("credits.txt", import.meta.url).href }, "Credits")),
  );
}

/**
 * A page that only says something.
 * @param {string} sentence
 * @returns {HTMLElement}
 */
export function deadEnd(sentence) {
  return el("div.screen.narrow.home", {}, logo(), el("p.card", {}, sentence), anchor("Play Boggle", "/", ".primary"));
}

/**
 * The start of a challenge. The clock waits for the player.
 * @param {Challenge} challenge
 * @param {Options} options
 * @returns {HTMLElement}
 */
export function challenge({ settings, toBeat, isCut }, options) {
  if (isCut) return deadEnd(INCOMPLETE);
  backend().prepare?.({ kind: "solo", settings });
  const start = () =>
    openRoom({ kind: "solo", settings }, toBeat).catch((error) => {
      // An older link has no mark at its end, so only its board can show that it was cut.
      throw /\btiles?\b/.test(error.message) ? new Error(INCOMPLETE) : error;
    });
  const rival = settings.opponent !== "none" && `, against the ${settings.opponent} computer`;
  return el(
    "div.screen.narrow.home",
    {},
    logo(),
    el(
      "section.card",
      {},
      el("h2", {}, "You have been challenged"),
      toBeat !== undefined && el("p", {}, "The score to beat: ", el("b", {}, counted(toBeat, "point"))),
      el("p.note", {}, `The same board, the same rules: ${summary(settings, options)}`, rival),
    ),
    button("Start", start, ".primary.huge"),
    anchor("Not now", "/", ".quiet"),
  );
}
