// The first page.

import { backend, usualSettings } from "../../backend/backend.js";
import { sumUpAhead, withRating } from "../../backend/coach.js";
import { openRoom } from "../../backend/sitting.js";
import { SCRIPTS } from "../../base/address.js";
import { today } from "../../base/time.js";
import { isPlayed } from "../../store/days.js";
import { latestDuels, watchDuels } from "../../store/duels.js";
import { keptMarks, latestSeats, roundInPlay, unfinishedRounds } from "../../store/seats.js";
import { profile, settings } from "../../store/tables.js";
import { PAGE_LANGUAGES, translateInto } from "../../text/languages.js";
import { pageLanguage, t } from "../../text/translate.js";
import { button, card, link, note } from "../../ui/controls.js";
import { languageField } from "../../ui/fields.js";
import { h } from "../../ui/render.js";
import { codeForm, nameForm } from "../room/door.js";
import { afterPrimer } from "../round/primer.js";
import { newAppAdvice, readyNote } from "../shared/advice.js";
import { Days, nextPuzzle } from "../shared/days.js";
import { earlyReaderFields, settingsCard, settingsFields, soundFields, summary } from "../shared/settings.js";
import { goOnLink } from "../shared/ways-back.js";
import { dailyButton, dailyRequest, openDaily } from "./daily.js";
import { front } from "./front.js";

/** How long the first page leads back to the last room, which is how long a server keeps an empty one. */
const RECENT_MS = 6 * 3600_000;

/** @typedef {import("../room/door.js").Typed & {days: Days, duels: {isAnswered: boolean}[], saysReady: boolean}} Home */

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
  // Today's puzzle and today's result have buttons of their own.
  const puzzle = open.find(({ id, live }) => live.tally && id !== openDaily(day, true)?.id);
  if (puzzle) return goOnLink(puzzle);
  return isRecent && last.daily?.day !== day && link(t("back.result"), `/r/${last.code}`, ".button.quiet");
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
  return settingsCard(
    summary(usual),
    settingsFields(usual, false, change, { first: menus, last: [soundFields(), early, transfer] }),
  );
}

/**
 * The tools and the credits, folded away.
 * @returns {View}
 */
function toolsCard() {
  const links = [
    link(t("words.title"), "/words"),
    link(t("solve.title"), "/solve"),
    link(t("referee.title"), "/referee"),
    link(t("sheets.title"), "/sheets"),
    link(t("homework.title"), "/homework"),
    keptMarks().length > 0 && link(t("marks.title"), "/marks"),
    h("a", { href: new URL("credits.txt", SCRIPTS).href }, t("home.credits")),
  ];
  return h("details.card", {}, h("summary", {}, t("home.tools")), h("p.links", {}, links));
}

/**
 * The daily puzzle beside Play, and below them the daily board and the calendar.
 * @param {Days} days
 * @returns {Child}
 */
function doors({ today: day, streak }) {
  const isSolved = isPlayed(day, true);
  const start = async () => openRoom({ kind: "solo", settings: await withRating(usualSettings()) });
  const run = streak.current > 0 && h("small", {}, " ", t("daily.streak", { count: streak.current }));
  return [
    h(
      "div.doors",
      {},
      dailyButton(day, true, isSolved ? ".large" : ".large.primary", today),
      button(t("home.play"), () => afterPrimer(usualSettings(), start), ".door.large.primary"),
      dailyButton(day, false, "", today),
      link([t("calendar.title"), run], "/days", ".button.door"),
    ),
    isSolved && note(nextPuzzle()),
  ];
}

/**
 * Has the site deal what the buttons will ask for. One after the other, so that a quick press of Play waits for no more
 * than it needs. The history is summed up last.
 */
async function prepare() {
  await backend.prepare?.({ kind: "solo", settings: usualSettings() });
  for (const asPuzzle of [true, false]) {
    if (!isPlayed(today(), asPuzzle) && !openDaily(today(), asPuzzle))
      await backend.prepare?.(dailyRequest(today(), asPuzzle));
  }
  sumUpAhead();
}

/** @type {PageScreen<Home>} */
export const home = {
  start({ signal }) {
    prepare();
    const state = {
      name: profile.get("name"),
      code: "",
      days: new Days(signal),
      duels: latestDuels(),
      saysReady: false,
    };
    watchDuels(() => (state.duels = latestDuels()), signal);
    return state;
  },

  view(home) {
    const newRoom = nameForm(home, t("home.new_room"), (name) =>
      openRoom({ kind: "room", name, settings: usualSettings() }),
    );
    const hasProgress = profile.get("revision") !== 0 || unfinishedRounds().length > 0;
    const { duels } = home;
    const count = duels.filter(({ isAnswered }) => !isAnswered).length;
    const own = [
      hasProgress && link(t("progress.title"), "/progress", ".button.quiet"),
      duels.length > 0 && link(count > 0 ? t("duel.waiting", { count }) : t("duel.list"), "/duel", ".button.quiet"),
    ];
    return front(
      wayBack(home.days.today),
      doors(home.days),
      homeSettings(),
      h("div.actions.slot", {}, own),
      newAppAdvice(),
      backend.rooms && card(t("lobby.title"), newRoom, codeForm(home)),
      toolsCard(),
      readyNote(home),
    );
  },
};
