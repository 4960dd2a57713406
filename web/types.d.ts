// The server's messages, as docs/server.md gives them, and what the page stores.

type Cell = [row: number, column: number];
type Kind = "solo" | "daily" | "room";

interface Settings {
  rules?: string | null;
  language?: string | null;
  size?: string | null;
  seconds?: number | null;
  min_length?: number | null;
  scoring?: string | null;
  plain_q?: boolean | null;
  difficulty?: string | null;
  clean?: boolean | null;
  coop?: boolean;
  opponent?: string | null;
  board?: string | null;
}

interface Options {
  language: string;
  languages: { code: string; name: string }[];
  rules: { name: string; size: string; min_length: number; seconds: number }[];
  lan_url: string | null;
}

interface Ticket {
  code: string;
  token: string;
}
interface Word {
  word: string;
  points: number;
  path: Cell[];
  common: boolean;
}
interface Find extends Word {
  hinted: boolean;
  seat?: number;
  cancelled?: boolean;
  unique?: boolean;
}
interface Seat {
  id: number;
  name: string;
  opponent: string | null;
  handicap: boolean;
  total: number;
  online: boolean;
}
interface Count {
  seat: number;
  words: number;
  done: boolean;
}
interface Player {
  seat: number;
  name: string;
  handicap: boolean;
  points: number;
  words: Find[];
}
interface Result {
  players: Player[];
  winners: number[];
  answers: Word[];
}
interface Countdown {
  number: number;
  phase: "countdown";
  starts_in_ms: number;
}

interface Round {
  number: number;
  phase: "playing" | "over";
  faces: string[][];
  language: string;
  challenge: Settings;
  left_ms: number | null;
  min_length: number | null;
  can_hint: boolean;
  goal: number | null;
  words: Find[];
  score: number;
  counts: Count[];
  result: Result | null;
}

interface State {
  type: "state";
  code: string;
  kind: Kind;
  day: number | null;
  you: number;
  host: number;
  settings: Settings;
  seats: Seat[];
  round: Countdown | Round | null;
}

type Message =
  | State
  | { type: "verdict"; id: number; typed?: string; good?: Find; score?: number; reason?: string }
  | { type: "counts"; counts: Count[] }
  | { type: "hint"; text: string; path: Cell[] }
  | { type: "error"; cause: string; message: string }
  | { type: "pong" };

/** One screen of a room. It is given every message that comes while it shows. */
interface View {
  element: HTMLElement;
  receive(message: Message): void;
  close?(): void;
}

interface PastRound {
  id: string;
  at: number;
  kind: Kind;
  faces: string[][];
  challenge: Settings;
  points: number;
  outcome: string;
  words: Find[];
}

interface Stored {
  name: string;
  settings: Settings;
  tickets: Ticket[];
  /** The days since 1970 whose daily board was played, and the room of the latest that was begun. */
  days: number[];
  daily: { day: number; code: string } | null;
  past: PastRound[];
}
