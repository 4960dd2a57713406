// Every key that the page keeps in `localStorage`. `stored.d.ts` says what each holds.

import { Table } from "./keys.js";

/**
 * @template Entry
 * @typedef {Table<Record<string, Entry | undefined>>} Collection
 */

/** @type {Table<Profile>} */
export const profile = new Table("profile.1", {
  name: "",
  pageLanguage: null,
  revision: 0,
  isOffline: false,
  told: [],
});
/** @type {Table<Settings>} Its language is there only if the player chose one. */
export const settings = new Table("settings.1", { difficulty: "easy" });

/** @type {Collection<KeptSeat>} By the room's code. */
export const seats = new Table("seat.1", {});
/** @type {Collection<string>} The token of a seat that has been asked for with no answer, by the room's code. */
export const joining = new Table("joining.1", {});
/** @type {Collection<Waiting>} What waits to be answered, by `CODE.ID`. */
export const requests = new Table("request.1", {});
/** @type {Collection<Waiting>} The words that came too late, by `CODE.ID`. */
export const late = new Table("late.1", {});
/** @type {Collection<KeptMarks>} By the room's code. */
export const marks = new Table("marks.1", {});

/** @type {Collection<Played>} The rounds that are not in the archive, by their ids. */
export const journal = new Table("round.1", {});
/** @type {Collection<true>} The days since 1970 whose daily board was played. */
export const boardDays = new Table("day.1", {});
/** @type {Collection<true>} The same for the daily puzzle. */
export const puzzleDays = new Table("puzzle-day.1", {});

/** What has been typed into each tool. */
export const drafts = {
  /** @type {Table<KeptSolve>} */
  solve: new Table("solve.2", { board: "", settings: {} }),
  /** @type {Table<KeptGame>} */
  referee: new Table("referee.2", {
    settings: {},
    board: "",
    players: [
      { name: "", handicap: false, words: "" },
      { name: "", handicap: false, words: "" },
    ],
    table: "",
    isJudged: false,
    rounds: [],
  }),
  /** @type {Table<KeptTimer>} */
  timer: new Table("timer.2", { seconds: null, endsAt: null, leftMs: null }),
  /** @type {Table<KeptSheets>} */
  sheets: new Table("sheets.2", {
    settings: {},
    list: "",
    title: "",
    level: "easy",
    hints: "",
    count: 1,
    paper: "",
    perPage: 1,
    hasKey: true,
    isMade: false,
  }),
  /** @type {Table<KeptLesson>} */
  lesson: new Table("lesson.2", { list: "", board: "" }),
};

/**
 * Whether the player keeps rude words off. No link, room, file or old round loosens that.
 * @returns {boolean}
 */
export function keepsClean() {
  return settings.get("clean") !== false;
}
