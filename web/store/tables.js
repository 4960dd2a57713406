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
  isLowerCase: false,
  isLargePrint: false,
  knowsRules: false,
  hasSound: true,
  hasHaptics: true,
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
/** @type {Collection<true>} The days since 1970 whose daily board was played on the day. */
export const boardDays = new Table("day.1", {});
/** @type {Collection<true>} The same for the daily puzzle. */
export const puzzleDays = new Table("puzzle-day.1", {});
/** @type {Collection<true>} Those that were played later, by `DAY.board` or `DAY.puzzle`. */
export const lateDays = new Table("late-day.1", {});

/** @type {Collection<KeptDuel>} The links of duels that have come, by their keys. */
export const duels = new Table("duel.1", {});
/** @type {Collection<SentDuel>} Those that were sent from here. */
export const sentDuels = new Table("duel-sent.1", {});

/** @type {Collection<KeptList>} A teacher's spelling lists, by name. */
export const lists = new Table("list.1", {});
/** @type {Collection<KeptHomework>} The homework that was set or gathered here, by its id. */
export const assignments = new Table("homework.1", {});
/** @type {Collection<KeptHandIn>} By `HOMEWORK.PUPIL.NAME`. */
export const handIns = new Table("hand-in.1", {});
/** @type {Collection<KeptPractice>} A pupil's own homework, by its id. */
export const practices = new Table("practice.1", {});

/** What has been typed into each tool. */
export const drafts = {
  /** @type {Table<KeptSolve>} */
  solve: new Table("solve.2", { board: "", settings: {} }),
  /** @type {Table<KeptGame>} */
  referee: new Table("referee.3", {
    settings: {},
    players: [
      { id: 1, name: "", hasLeft: false },
      { id: 2, name: "", hasLeft: false },
    ],
    rounds: [{ board: "", words: {}, handicaps: [], points: null, settings: null }],
    open: 0,
    stage: "form",
    table: "",
    corrections: {},
    allowed: [],
  }),
  /** @type {Table<KeptTimer>} */
  timer: new Table("timer.2", { seconds: null, endsAt: null, leftMs: null }),
  /** @type {Table<KeptSheets>} */
  sheets: new Table("sheets.2", {
    settings: {},
    list: "",
    corrections: {},
    title: "",
    level: "easy",
    hints: "",
    count: 1,
    paper: "",
    perPage: 1,
    hasKey: true,
    isLowerCase: false,
    isLargePrint: false,
    isMade: false,
  }),
  /** @type {Table<KeptLesson>} */
  lesson: new Table("lesson.2", { list: "", corrections: {}, board: "" }),
  /** @type {Table<KeptAssignForm>} */
  assign: new Table("assign.1", {
    settings: {},
    list: "",
    corrections: {},
    title: "",
    help: "bank",
    isLowerCase: false,
    isLargePrint: false,
  }),
};

/**
 * Whether the player keeps rude words off. No link, room, file or old round loosens that.
 * @returns {boolean}
 */
export function keepsClean() {
  return settings.get("clean") !== false;
}
