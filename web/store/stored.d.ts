// What the browser keeps. `tables.js` has the keys, `archive.js`, `shelf.js` and `sums.js` the databases, and
// `migrations.js` the older forms.

/** A round that was played or begun, here or elsewhere. */
type Played = {
  version: 2;
  /** That of its game. */
  id: string;
  /** It is `unheard` if it has ended but its result never came, so that no word is cancelled. */
  stage: "open" | "unheard" | "over";
  /** When it ended, or was last played in. */
  at: number;
  kind: Kind;
  /** The day of a daily board or puzzle, since 1970. */
  day: number | null;
  /** Whether that was begun after its day. */
  isLate?: true;
  /** The settings that play its board again. */
  challenge: Settings;
  /** A game from the terminal has none, and its words have no paths, until its review gives them. */
  faces: string[][];
  words: PlayedWord[];
  points: number;
  /** What its words score as a challenge. */
  toBeat: number | null;
  /** How it came out, if that is known. A text is one that an early release stored, in a form that is not known. */
  outcome: Said | string | null;
  /** The bars of a daily board's result. */
  bars: string | null;
  /** What the statistics need. It comes when the round is over or its puzzle is cleared, or else from a replay. */
  game: Game | null;
  /** While it is open: its room, when its time is up, and how far its puzzle has come. */
  live: { code: string; endsAt: number | null; tally: { found: number; goal: number } | null } | null;
};

type PlayedWord = Pick<Find, "word" | "path"> & Partial<Find>;

/** A round that can still be played. */
type OpenRound = Played & { live: NonNullable<Played["live"]> };

type Profile = {
  name: string;
  /** The language that the player chose for the page's own words. */
  pageLanguage: string | null;
  /** It changes with the history, and is zero while that is empty. */
  revision: number;
  /** Whether the site has fetched all that it needs with no network. */
  isOffline: boolean;
  /** What the page says only once, and has said. */
  told: string[];
  /** For early readers: whether the dice show small letters, and whether the type is larger. */
  isLowerCase: boolean;
  isLargePrint: boolean;
  /** Whether the first word has been spelled, or skipped. */
  knowsRules: boolean;
  /** Whether a good word sounds, and whether it vibrates. */
  hasSound: boolean;
  hasHaptics: boolean;
};

/** The link of a duel that has come. */
type KeptDuel = {
  key: number;
  data: string;
  friend: string;
  /** The key of the link that it answers, if any. */
  answers: number | null;
  /** Whether that was someone else's. */
  isNewcomer: boolean;
  /** When it was first opened. */
  at: number;
  /** The reader's words on its board, once they have played that. */
  words: string[] | null;
  /** The room in which they play the board after that. */
  nextRoom: string | null;
  tally: Tally;
};

/** The link of a duel that was written here to be sent. */
type SentDuel = {
  key: number;
  /** The key of any that it answers. */
  answers: number | null;
  /** Whether the share sheet was closed, or has not said what became of it. */
  mayBeUnsent?: true;
};

/** A word of the statistics, with its language and how often it was missed. */
type ListedWord = { word: string; lang?: string; times?: number };

/** What the history adds up to. */
type Sums = {
  stats: Stats;
  longestWords: ListedWord[];
  mostMissed: ListedWord[];
  hadRivals: boolean;
  /** How many rounds have no game, and so are not in it. */
  unread: number;
  /** The last few games, oldest first, with only those missed words that are sure to be due for a drill. */
  latestMisses: Game[];
};

/** The same as it is kept, with the folder of the page's scripts and the profile's `revision` at the time. */
type KeptSums = { name: string; release: string; revision: number; sums: Sums };

/** This browser's seat in a room. */
type KeptSeat = Ticket & {
  kind?: Kind;
  /** When its last screen was shown. */
  at: number;
  /** The route of the challenge that it plays, and the score to beat in its first round. */
  challenge?: string;
  toBeat?: number;
  /** The data of the duel that its round leads back to. */
  duel?: string;
  /** Which daily round it plays. */
  daily?: { day: number; isPuzzle: boolean };
};

/** A guess, or with no word a Finish, that has not been answered. */
type Waiting = { id: number; round: number; word?: string; at: number };

/** The results of a room that was run here, which outlast it. */
type KeptMarks = {
  code: string;
  /** When they last changed. */
  at: number;
  /** Null until a round is over. */
  csv: string | null;
  /** The token that gives the room back, if it was opened here. */
  key?: string;
};

type KeptSolve = { board: string; settings: Settings };

/** A spelling list as it was pasted, and what has been said of how to read it. */
type ListDraft = { list: string; corrections: Corrections };

type KeptLesson = ListDraft & { board: string };

type KeptList = ListDraft & { name: string; language: string; at: number };

type KeptAssignForm = ListDraft & {
  settings: Settings;
  title: string;
  help: Help;
  isLowerCase: boolean;
  isLargePrint: boolean;
};

/** Homework, as its teacher has it. */
type KeptHomework = {
  id: number;
  title: string;
  words: string[];
  /** What its link carries. It is null if the homework was set in another browser. */
  data: string | null;
  at: number;
};

type KeptHandIn = Pick<HandIn, "homework" | "pupil" | "name" | "found">;

/** Homework, as a pupil has it. */
type KeptPractice = Pick<HandIn, "pupil" | "name" | "found"> & { id: number; title: string; data: string; at: number };

/** The referee's game. */
type KeptGame = {
  settings: Settings;
  players: KeptPlayer[];
  /** At least one. All but the last have been scored. */
  rounds: KeptRound[];
  /** The place of the round that shows. */
  open: number;
  /** What shows of it. */
  stage: "form" | "picking" | "judged";
  /** A class's table that has not yet been taken into the latest round. */
  table: string;
  corrections: Corrections;
  /** The words that count in this game, whatever the word list says. */
  allowed: string[];
};

/** One who has left keeps their totals, and has no part in further rounds. */
type KeptPlayer = { id: number; name: string; hasLeft: boolean };

type KeptRound = {
  /** As it was typed. */
  board: string;
  /** By the player's id. */
  words: Record<number, string>;
  /** The same, once it has been scored. */
  points: Record<number, number> | null;
  /** The ids of those who have a handicap in it. */
  handicaps: number[];
  /** Those that it was scored by. A round with points and none of these has nothing but its points. */
  settings: Settings | null;
};

type KeptTimer = {
  /** Null for as long as the rules say. */
  seconds: number | null;
  /** When its time is up, if it has been started. */
  endsAt: number | null;
  /** What is left, if it is paused. */
  leftMs: number | null;
};

type KeptSheets = ListDraft & {
  /** With the seed, so that a reload shows the same boards. */
  settings: Settings;
  title: string;
  /** A difficulty, or `all`. */
  level: string;
  /** Empty for what the level has. */
  hints: string;
  count: number;
  /** Empty for the paper of the browser's country. */
  paper: string;
  perPage: number;
  hasKey: boolean;
  isLowerCase: boolean;
  isLargePrint: boolean;
  /** Whether the pages are showing. */
  isMade: boolean;
};

/** What only the page reads of an exported history, under its key `browser`. */
type Belongings = {
  version: 3;
  /** Without their games, which the file has for every reader. */
  rounds: Played[];
  puzzleDays: number[];
  name: string;
  settings: Settings;
  drafts: Record<string, Record<string, any>>;
  /** Without their keys. */
  marks: KeptMarks[];
  lists: KeptList[];
  homework: KeptHomework[];
  handIns: KeptHandIn[];
  practices: KeptPractice[];
  duels: KeptDuel[];
  sentDuels: SentDuel[];
};
