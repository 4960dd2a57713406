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
  /** Gets ready to open such a room quickly. */
  prepare?(request: NewRoom): Promise<void>;
  knock?(code: string): Promise<void>;
  join?(code: string, request: Join): Promise<Ticket>;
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
}

/** A guess, or with no word a Finish, that has not been answered. */
interface Waiting {
  id: number;
  round: number;
  word?: string;
  at: number;
}

/** What the key `boggle.room.1.CODE` holds. */
interface KeptRoom {
  waiting: Waiting[];
  late: Waiting[];
  /** The round under way, and when its time is up. */
  round: (PastRound & { endsAt: number | null }) | null;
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
  past: PastRound[];
}
