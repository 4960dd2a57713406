// Puzzles: what is left of one, the way back to one that is open, and the daily puzzle.

import { go } from "./address.js";
import { backend, openRoom, sit } from "./backend.js";
import { dateOf, today } from "./daily.js";
import { anchor, button, el } from "./dom.js";
import { languageName, usualSettings } from "./language.js";
import { kept } from "./outbox.js";
import { dailyId } from "./rounds.js";
import { store, stored, ticketFor } from "./storage.js";
import { grouped, t } from "./translate.js";

/** How many squares the bar of a shared result has. */
const SQUARES = 10;

/**
 * The words that are left, by length, and what the dice show of them.
 * @param {Puzzle} puzzle
 * @returns {HTMLElement}
 */
export function puzzlePanel({ found, total, bonus, left, starts, starts_after }) {
  const lengths = left.map(([count, words]) =>
    el("li", {}, el("b", {}, grouped(words)), " ", el("small", {}, t("{count} letters", { count }))),
  );
  const clue = starts
    ? t("A blue number says how many words start on that die.")
    : t("Find {count} more, and the dice show where the rest start.", { count: starts_after - found });
  return el(
    "section.task",
    { "data-cleared": left.length === 0 },
    left.length > 0 ? el("h2.unseen", {}, t("Words left")) : el("h2", {}, t("Puzzle cleared!")),
    left.length > 0 && el("ul.left", {}, ...lengths),
    el("progress", { max: total, value: found, "aria-label": t("Words found") }),
    el("p.note", {}, left.length > 0 ? clue : t("Go on for bonus words, or press Finish.")),
    bonus > 0 && el("p.note", {}, t("{count} bonus words", { count: bonus })),
  );
}

/**
 * The code of today's puzzle, if it has been begun and its room is still known.
 * @returns {string | undefined}
 */
export function todaysPuzzle() {
  const { dailyPuzzle } = stored();
  return dailyPuzzle?.day === today() ? ticketFor(dailyPuzzle.code)?.code : undefined;
}

/**
 * A link to each puzzle that is open, the latest first.
 * @param {string} [except] the code of one to leave out
 * @returns {HTMLElement[]}
 */
export function openPuzzles(except) {
  return stored().tickets.flatMap(({ code }) => {
    const tally = code !== except && kept(code).round?.tally;
    const label = tally && t("Go on with your puzzle: {tally}", { tally: t("{found} of {goal}", tally) });
    return label ? [anchor(label, `/r/${code}`, ".wraps")] : [];
  });
}

/**
 * Shows the puzzle of some day: in its room while that lasts, and else among the past rounds.
 * @param {number} day
 */
async function seePuzzle(day) {
  const { dailyPuzzle } = stored();
  if (dailyPuzzle?.day === day && ticketFor(dailyPuzzle.code)) go(`/r/${dailyPuzzle.code}`);
  else go("/past", false, await dailyId(day, true));
}

/**
 * Starts today's puzzle in a language, or goes back to the one that was begun.
 * @param {string | null | undefined} language
 */
async function playPuzzle(language) {
  const day = today();
  if (stored().puzzleDays.includes(day) || todaysPuzzle()) return seePuzzle(day);
  const ticket = await backend().open({ kind: "daily", day, settings: { language, rules: "puzzle" } });
  store({ dailyPuzzle: { day, code: ticket.code } });
  sit(ticket);
}

/**
 * Deals a puzzle in the player's usual language and difficulty.
 * @param {Options} options
 */
export async function anotherPuzzle(options) {
  const { language, difficulty, clean, scoring } = usualSettings(options);
  await openRoom({ kind: "solo", settings: { rules: "puzzle", language, difficulty, clean, scoring } });
}

/**
 * The daily puzzle's words and button on the first page.
 * @param {() => Settings} settings
 * @returns {HTMLElement[]}
 */
export function dailyPuzzleRow(settings) {
  const day = today();
  const code = todaysPuzzle();
  const tally = code && kept(code).round?.tally;
  const note = el("p.note", {}, tally ? t("{found} of {goal}", tally) : t("Find every word"));
  const title = el("div", {}, el("h2", {}, t("Daily puzzle")), note);
  if (stored().puzzleDays.includes(day))
    return [title, button(t("See result"), () => seePuzzle(day), "", `${t("See result")}: ${t("Daily puzzle")}`)];
  return [
    title,
    tally ? button(t("Go on"), () => seePuzzle(day)) : button(t("Solve it"), () => playPuzzle(settings().language)),
  ];
}

/**
 * The result of a daily puzzle, to copy. It gives no word away.
 * @param {Game} game
 * @returns {string}
 */
export function puzzleResult({ day, spec, words, hinted, common_found: found, common_total: goal }) {
  // Only a cleared puzzle fills the bar.
  const lit = Math.floor((SQUARES * found) / (goal || 1));
  const bonus = words.length - found;
  const extras = [
    bonus > 0 && t("{count} bonus words", { count: bonus }),
    hinted.length > 0 && t("{count} hinted", { count: hinted.length }),
  ];
  return [
    `Boggle ${dateOf(day ?? 0)} · ${t("Puzzle")} · ${languageName(spec.language) ?? spec.language}`,
    `${"■".repeat(lit)}${"□".repeat(SQUARES - lit)} ${t("{found} of {goal}", { found, goal })}`,
    extras.filter(Boolean).join(", "),
  ]
    .filter(Boolean)
    .join("\n");
}
