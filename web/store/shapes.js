// Checks that what a file holds has the shapes that the page stores, so that no file can break a screen.

import { drafts } from "./tables.js";

/** @typedef {(value: any) => boolean} Check */

/** @type {Check} */
const isText = (value) => typeof value === "string";
/** @type {Check} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @type {(check: Check) => Check} */
const orNull = (check) => (value) => value === null || check(value);
/** @type {(check: Check) => Check} */
const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @type {(checks: Record<string, Check>) => Check} */
const withFields = (checks) => (value) =>
  isObject(value) && Object.entries(checks).every(([name, check]) => check(value[name]));

/** @type {Check} */
const isSettings = (value) =>
  isObject(value) && Object.values(value).every((choice) => choice === null || typeof choice !== "object");
export const areDays = listOf(Number.isInteger);
const hasRoundsFields = withFields({
  id: isText,
  stage: (stage) => ["open", "unheard", "over"].includes(stage),
  at: Number.isFinite,
  day: orNull(Number.isInteger),
  isLate: (isLate) => isLate === undefined || isLate === true,
  challenge: (settings) => isSettings(settings) && isText(settings.board),
  faces: listOf(listOf(isText)),
  words: listOf(withFields({ word: isText, path: listOf(listOf(Number.isInteger)) })),
  points: Number.isFinite,
  toBeat: orNull(Number.isFinite),
  outcome: orNull((outcome) => isText(outcome) || isText(outcome?.key)),
  bars: orNull(isText),
  live: orNull(
    withFields({ code: (code) => /^[A-Z]{5}$/.test(code), endsAt: orNull(Number.isFinite), tally: orNull(isObject) }),
  ),
});

/**
 * Whether something is a round, with every path on its board.
 * @param {any} round
 * @returns {boolean}
 */
export function isRound(round) {
  if (!hasRoundsFields(round)) return false;
  const { faces, words, stage, live } = /** @type {Played} */ (round);
  const isOnBoard = words.every(({ path }) => path.every(([row, column]) => isText(faces[row]?.[column])));
  return isOnBoard && faces.every((row) => row.length === faces[0].length) && (stage === "open") === (live !== null);
}

/** @type {(check: Check) => Check} */
const recordOf = (check) => (value) => isObject(value) && Object.values(value).every(check);
/** @type {(...choices: unknown[]) => Check} */
const oneOf =
  (...choices) =>
  (value) =>
    choices.includes(value);
const isCorrections = withFields({
  lines: (lines) => lines === undefined || recordOf(oneOf("title", "header", "data", "left_out"))(lines),
  first_line: oneOf(undefined, "title", "header", "data"),
  column: (column) => column === undefined || isText(column),
  players: oneOf(undefined, "rows", "columns"),
});
const isRefereed = withFields({
  board: isText,
  words: recordOf(isText),
  handicaps: listOf(Number.isInteger),
  points: orNull(recordOf(Number.isFinite)),
  settings: orNull(isSettings),
});

/** @type {Record<string, Check>} The fields of the drafts that are not plain values. */
const DRAFT_FIELDS = {
  settings: isSettings,
  corrections: isCorrections,
  players: listOf(withFields({ id: Number.isInteger, name: isText })),
  rounds: (rounds) => listOf(isRefereed)(rounds) && rounds.length > 0,
  allowed: listOf(isText),
};

/**
 * Whether something holds drafts of the tools. Those of a tool that this release lacks are not read.
 * @param {any} kept
 * @returns {boolean}
 */
function areDrafts(kept) {
  return Object.entries(drafts).every(([tool, table]) =>
    Object.entries(table.fresh).every(([name, fresh]) => {
      const value = kept?.[tool]?.[name];
      if (value === undefined) return true;
      if (name in DRAFT_FIELDS) return DRAFT_FIELDS[name](value);
      return fresh === null ? orNull(Number.isFinite)(value) : typeof value === typeof fresh;
    }),
  );
}

const DUELS_KEYS = { key: Number.isInteger, answers: orNull(Number.isInteger) };
const PUPILS_WORK = { pupil: Number.isInteger, name: isText, found: listOf(Number.isInteger) };

/** Whether something is the page's own part of an exported history. */
export const areBelongings = withFields({
  rounds: listOf(isRound),
  puzzleDays: areDays,
  name: isText,
  settings: isSettings,
  drafts: (kept) => isObject(kept) && areDrafts(kept),
  marks: listOf(withFields({ code: isText, at: Number.isFinite, csv: isText })),
  lists: listOf(
    withFields({ name: isText, list: isText, corrections: isCorrections, language: isText, at: Number.isFinite }),
  ),
  homework: listOf(
    withFields({
      id: Number.isInteger,
      title: isText,
      words: listOf(isText),
      data: orNull(isText),
      at: Number.isFinite,
    }),
  ),
  handIns: listOf(withFields({ ...PUPILS_WORK, homework: Number.isInteger })),
  practices: listOf(
    withFields({ ...PUPILS_WORK, id: Number.isInteger, title: isText, data: isText, at: Number.isFinite }),
  ),
  duels: listOf(
    withFields({
      ...DUELS_KEYS,
      data: isText,
      friend: isText,
      isNewcomer: oneOf(true, false),
      at: Number.isFinite,
      words: orNull(listOf(isText)),
      nextRoom: orNull(isText),
      tally: withFields({ won: Number.isInteger, lost: Number.isInteger, drawn: Number.isInteger }),
    }),
  ),
  sentDuels: listOf(withFields(DUELS_KEYS)),
});
