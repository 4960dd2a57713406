// The page's own types. The protocol's are in `types.d.ts`, and what is stored is in `store/stored.d.ts`.

/** A row and a column. */
type Cell = [number, number];

/** A key of the catalogues. */
type TextKey = keyof typeof import("./text/en.json");

/** A text for each key. One that depends on `{count}` has a form for each plural category, or for an exact number. */
type Catalogue = Record<string, string | Record<string, string>>;

/** A phrase of the game's or of the page's own: a key, and the values of its placeholders. */
type Said = { key: TextKey; [name: string]: unknown };

/** The description of an element. */
interface View {
  tag: string;
  props: Props;
  children: Child[];
}

/** What an element can hold. Nothing is drawn for one that is false. */
type Child = View | string | false | null | undefined | Child[];

/** An element's attributes, its custom properties such as `--rows`, and these. A false attribute is left out. */
interface Props {
  /** Tells it from its siblings, wherever it stands. With another key, it is another element. */
  key?: string | number;
  /** Is called once, when it has been put on the page. */
  made?: (element: any) => void;
  /** Is called after each redraw. */
  drawn?: (element: any) => void;
  [listener: `on${string}`]: ((event: any) => unknown) | undefined;
  [attribute: string]: unknown;
}

/** How someone came to a screen. */
interface Visit {
  /** In lower case. */
  path: string;
  query: URLSearchParams;
  /** The key of a host's link. */
  key: string | undefined;
  /** What the last screen, or an earlier visit to this one, left for it. */
  memo: string | null;
  /** Is aborted when the screen is left. */
  signal: AbortSignal;
}

/** A screen. Its view reads only its state and the store, and changes neither. */
interface PageScreen<ScreenState> {
  start(visit: Visit): ScreenState;
  view(state: ScreenState): View;
}

/** Where the game runs. */
interface Backend {
  options(): Promise<Options>;
  open(request: NewRoom): Promise<Ticket>;
  connect(events: { open(): void; message(text: string): void; close(): void }): Connection;
  /** The site gives the ruling even if it cannot fetch the meanings. */
  define(request: LookUp): Promise<Defined>;
  tool<Name extends keyof Tools>(name: Name, request: Tools[Name][0]): Promise<Tools[Name][1]>;
  /** Only the site deals ahead of time, and keeps a language for use offline. */
  prepare?(request: NewRoom): Promise<void>;
  keepPacks?(request: { language: string; withMeanings: boolean; puzzlesFrom?: number }): Promise<void>;
  /** Only a server has rooms that others can join. */
  rooms?: {
    checkDoor(code: string): Promise<void>;
    join(code: string, request: Join): Promise<Ticket>;
    giveBack(code: string, request: Key): Promise<Ticket>;
  };
}

type Defined = Definition & { meanings_failed?: boolean };

/** What each tool takes, and what it gives. */
interface Tools {
  solve: [SolveRequest, Solved];
  search: [SearchRequest, Stepped];
  grade: [GradeRequest, Graded];
  referee: [RefereeRequest, Refereed];
  table: [TableRequest, TableProposal];
  reading: [SpellingRequest, ListProposal];
  homework: [HomeworkRequest, SetHomework & { meanings_failed?: boolean }];
  "hand-in": [HandIn, LinkData];
  link: [LinkData, OpenedLink];
  qr: [QrRequest, QrPicture];
  csv: [Cells, Spreadsheet];
  spelling: [SpellingRequest, SpellingWords];
  text: [TextRequest, FileText];
  sheets: [SheetsRequest, Sheets & { meanings_failed?: boolean }];
  semicolons: [Spreadsheet, Spreadsheet];
  review: [ReviewRequest, Reviewed];
  progress: [ProgressRequest, Progress];
  drill: [ProgressRequest, string[]];
  replay: [{ rounds: (Played & { isPartial: boolean })[] }, (Game | null)[]];
  streak: [StreakRequest, Streak];
  meaning: [MeaningRequest, SafeDefinition & { meanings_failed?: boolean }];
  duel: [Received, OpenedDuel];
  "duel-link": [DuelRequest, DuelLink];
  history: [HistoryFile, Game[]];
}

/** An exported history. Version 1 has `past`, and version 2 has `games`. */
interface HistoryFile {
  format: string;
  version: number;
  games?: unknown[];
  past?: unknown[];
}

/** A socket, or a port of the worker. Once it is closed, nothing more is heard of it. */
interface Connection {
  send(text: string): void;
  close(): void;
}

/** What a challenge link says. */
interface Challenge {
  settings: Settings;
  toBeat?: number;
  isCut: boolean;
}

/** What a word is judged by when it is looked up. */
interface Terms {
  language: string;
  clean: boolean;
  min_length: number;
}
