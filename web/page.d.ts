// The page's own types, and what it stores. The protocol's are in types.d.ts.

/** A row and a column. */
type Cell = [number, number];

/** Where the game runs. What only a server can do is missing from the site's. */
interface Backend {
  options(): Promise<Options>;
  open(request: NewRoom): Promise<Ticket>;
  connect(events: { open(): void; message(text: string): void; close(): void }): Connection;
  /** The site gives the ruling even if it cannot fetch the meanings. */
  define(request: LookUp): Promise<Definition & { meanings_failed?: boolean }>;
  tool<Name extends keyof Tools>(name: Name, request: Tools[Name][0]): Promise<Tools[Name][1]>;
  /** Gets ready to open such a room quickly. */
  prepare?(request: NewRoom): Promise<void>;
  knock?(code: string): Promise<void>;
  join?(code: string, request: Join): Promise<Ticket>;
  giveBack?(code: string, request: Key): Promise<Ticket>;
}

/** What each tool takes, and what it gives. */
interface Tools {
  solve: [SolveRequest, Solved];
  referee: [RefereeRequest, Refereed];
  spelling: [SpellingRequest, SpellingWords];
  text: [TextRequest, FileText];
  sheets: [SheetsRequest, Sheets & { meanings_failed?: boolean }];
  review: [ReviewRequest, Reviewed];
  progress: [ProgressRequest, Progress];
  history: [HistoryFile, Game[]];
}

/** An exported history. Version 1 has `past`, and version 2 has `games`. */
interface HistoryFile {
  format: string;
  version: number;
  games?: Game[];
  past?: PastRound[];
}

/** A socket, or a port of the worker. Once it is closed, nothing more is heard of it. */
interface Connection {
  send(text: string): void;
  close(): void;
}

/** One screen of a room. It is given every message that comes while it shows, with any guess that it answers. */
interface View {
  element: HTMLElement;
  receive(message: Message, request?: Waiting): void;
  close?(): void;
}

/** A text of the catalogue in each language. One that depends on `{count}` has a form for each plural category. */
type Translations = Record<string, string | Record<string, string>>;

/** A seat's name, and whether the game gave it. */
interface Name {
  name: string;
  isGiven: boolean;
}

/** What the page knows of a round beyond its game: how it came out, and which words were cancelled. */
interface PastRound {
  id: string;
  at: number;
  kind: Kind;
  faces: string[][];
  challenge: Settings;
  points: number;
  /** In English, whatever the page's language, with the names that it holds. */
  outcome: string;
  winners?: Name[];
  words: Find[];
  /** The day of a daily board, and a text that ends with the bars of its result. */
  day?: number | null;
  bars?: string;
  /** What its words score as a challenge. */
  toBeat?: number;
  /** Whether its end was not heard of, so that no word is cancelled. */
  isPartial?: boolean;
  /** Its game, until it moves to the archive. Earlier releases kept none, and a partial round has none at first. */
  game?: Game;
}

/** The parts of a game's spec that name it in a list. */
interface StoredSpec {
  language: string;
  is_clean?: boolean;
  rules: { name: string; time_ms?: number; scoring?: string; clock?: string };
}

/** What the IndexedDB database `boggle-history` holds of each game. One from the console has no round. */
interface Archived {
  game: Game;
  round?: PastRound;
}

/** A finished round, wherever it is kept. It has a game, a round, or both. */
interface Played {
  id: string;
  game?: Game;
  round?: PastRound;
}

/** A guess, or with no word a Finish, that has not been answered. The key `boggle.request.1.CODE.ID` holds one. */
interface Waiting {
  id: number;
  round: number;
  word?: string;
  at: number;
}

/** What the key `boggle.room.1.CODE` holds. */
interface KeptRoom {
  late: Waiting[];
  /** The round under way, and when its time is up. A puzzle has a tally of its common words. */
  round: (PastRound & { endsAt: number | null; tally?: { found: number; goal: number } | null }) | null;
}

/** What the key `boggle.marks.1.CODE` holds: the results of a room that was run here, which outlast it. */
interface KeptMarks {
  code: string;
  /** When they last changed. */
  at: number;
  /** Null until a round is over. */
  csv: string | null;
  /** The token that gives the room back, if it was opened here. */
  key?: string;
}

/** What a challenge link says. */
interface Challenge {
  settings: Settings;
  toBeat?: number;
  isCut: boolean;
}

interface KeptTicket extends Ticket {
  kind?: Kind;
  /** When its last screen was shown. */
  at?: number;
  /** The score to beat in its first round, if that is a challenge. */
  toBeat?: number;
}

/** What the key `boggle.1` holds. */
interface Stored {
  name: string;
  /** Its language is there only if the player chose one. */
  settings: Settings;
  /** The language that the player chose for the page's own words. */
  pageLanguage?: string;
  tickets: KeptTicket[];
  /** The days since 1970 whose daily board was played, and the room of the latest that was begun. */
  days: number[];
  daily: { day: number; code: string } | null;
  /** The same for the daily puzzle. */
  puzzleDays: number[];
  dailyPuzzle: { day: number; code: string } | null;
  /** The finished rounds that the archive does not have yet, latest first. */
  past: PastRound[];
  /** Whether the archive has any, so that the first screen need not ask it. */
  hasRounds: boolean;
}

/** What the key `boggle.solve.1` holds: the board as it was typed. */
interface KeptSolve {
  board: string;
  settings: Settings;
}

/** What the key `boggle.referee.1` holds. */
interface KeptGame {
  settings: Settings;
  /** The round under way, as it was typed. */
  board: string;
  players: TypedPlayer[];
  table: string;
  /** Whether its verdicts are showing. */
  isJudged: boolean;
  /** The points of each round before it. */
  rounds: { name: string; points: number }[][];
}

/** What the key `boggle.timer.1` holds. */
interface KeptTimer {
  /** Null for as long as the rules say. */
  seconds: number | null;
  /** When its time is up, if it is running. */
  endsAt: number | null;
  /** What is left, if it is paused. */
  leftMs: number | null;
}

/** What the key `boggle.sheets.1` holds. */
interface KeptSheets {
  /** With the seed, so that a reload shows the same boards. */
  settings: Settings;
  list: string;
  title: string;
  /** A difficulty, or `all`. */
  level: string;
  /** Empty for what the level has. */
  hints: string;
  count: number;
  paper: string;
  perPage: number;
  hasKey: boolean;
  /** Whether the pages are showing. */
  isMade: boolean;
}
