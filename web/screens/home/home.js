// The first page.

import { backend, usualSettings } from "../../backend/backend.js";
import { withRating } from "../../backend/coach.js";
import { openRoom } from "../../backend/sitting.js";
import { SCRIPTS } from "../../base/address.js";
import { today } from "../../base/time.js";
import { daysOf } from "../../store/rounds.js";
import { keptMarks, latestSeats, roundInPlay, unfinishedRounds } from "../../store/seats.js";
import { profile, settings } from "../../store/tables.js";
import { PAGE_LANGUAGES, translateInto } from "../../text/languages.js";
import { pageLanguage, parts, t } from "../../text/translate.js";
import { button, card, link, note } from "../../ui/controls.js";
import { languageField } from "../../ui/fields.js";
import { h, redraw } from "../../ui/render.js";
import { codeForm, nameForm } from "../room/door.js";
import { newAppAdvice, readyNote } from "../shared/advice.js";
import { earlyReaderFields, settingsCard, settingsFields, summary } from "../shared/settings.js";
import { goOnLink } from "../shared/ways-back.js";
import { dailyCard, dailyRequest, openDaily } from "./daily.js";
import { front } from "./front.js";

/** How long the first page leads back to the last room, which is how long a server keeps an empty one. */
const RECENT_MS = 6 * 3600_000;

/** @typedef {import("../room/door.js").Typed & {day: number, saysReady: boolean}} Home */

/**
 * The way back to a round under way, or else to a room just left, an open puzzle or the last result.
 * @param {number} day
 * @returns {Child}
 */
function wayBack(day) {
  const inPlay = roundInPlay();
  if (inPlay) return goOnLink(inPlay, ".primary");
  const open = unfinishedRounds();
  const last = latestSeats().at(0);
  const isRecent =
    last !== undefined && Date.now() - last.at < RECENT_MS && !open.some(({ live }) => live.code === last.code);
  if (isRecent && last.kind === "room")
    return link(t("back.room", { code: last.code }), `/r/${last.code}`, ".button.quiet");
  // Today's puzzle has a row of its own.
  const puzzle = open.find(({ id, live }) => live.tally && id !== openDaily(day, true)?.id);
  if (puzzle) return goOnLink(puzzle);
  return isRecent && link(t("back.result"), `/r/${last.code}`, ".button.quiet");
}

/**
 * The settings, with the page's own language and the way to the export.
 * @returns {View}
 */
function homeSettings() {
  const usual = usualSettings();
  /** @type {(changes: Settings) => void} */
  const change = (changes) => {
    settings.set(changes);
    backend.prepare?.({ kind: "solo", settings: usualSettings() });
  };
  /** @type {(code: string) => Promise<void>} */
  const changeLanguage = async (code) => {
    if (await translateInto([code])) profile.set({ pageLanguage: code });
  };
  const languages = PAGE_LANGUAGES.map((code) => ({ code }));
  const menus = languageField("page-language", t("settings.page_language"), pageLanguage, languages, changeLanguage);
  const transfer = h("div.field", {}, link(t("home.transfer"), "/past", ".button.quiet.small"));
  const early = earlyReaderFields(profile.all(), (changes) => profile.set(changes));
  return settingsCard(summary(usual), settingsFields(usual, false, change, menus), early, transfer);
}

/**
 * The small print.
 * @returns {Child}
 */
function foot() {
  const command = () => h("code", { lang: "en" }, "boggle serve --lan");
  return [
    !backend.rooms && note(parts("home.needs_server", {}, { command })),
    h(
      "p.note.links",
      {},
      link(t("words.title"), "/words"),
      link(t("solve.title"), "/solve"),
      link(t("referee.title"), "/referee"),
      link(t("sheets.title"), "/sheets"),
      link(t("homework.title"), "/homework"),
      keptMarks().length > 0 && link(t("marks.title"), "/marks"),
      h("a", { href: new URL("credits.txt", SCRIPTS).href }, t("home.credits")),
    ),
  ];
}

/**
 * Has the site deal what the buttons will ask for. One after the other, so that a quick press of Play waits for no more
 * than it needs.
 */
async function prepare() {
  await backend.prepare?.({ kind: "solo", settings: usualSettings() });
  if (!daysOf(false).get(String(today()))) await backend.prepare?.(dailyRequest(false));
}

/** @type {PageScreen<Home>} */
export const home = {
  start({ signal }) {
    const home = { name: profile.get("name"), code: "", day: today(), saysReady: false };
    const keepDate = () => {
      if (signal.aborted) return;
      home.day = today();
      setTimeout(keepDate, new Date().setHours(24, 0, 1, 0) - Date.now());
      redraw();
    };
    keepDate();
    // A phone that sleeps stops its timers.
    document.addEventListener("visibilitychange", keepDate, { signal });
    prepare();
    return home;
  },

  view(home) {
    const play = async () => openRoom({ kind: "solo", settings: await withRating(usualSettings()) });
    const newRoom = nameForm(home, t("home.new_room"), (name) =>
      openRoom({ kind: "room", name, settings: usualSettings() }),
    );
    const hasProgress = profile.get("revision") !== 0 || unfinishedRounds().length > 0;
    return front(
      wayBack(home.day),
      button(t("home.play"), play, ".primary.huge"),
      homeSettings(),
      dailyCard(home.day),
      newAppAdvice(),
      backend.rooms && card(t("lobby.title"), newRoom, codeForm(home)),
      hasProgress && link(t("progress.title"), "/progress", ".button.quiet"),
      readyNote(home),
      foot(),
    );
  },
};
