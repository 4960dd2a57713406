// The page's own types, and what it stores. The protocol's are in types.d.ts.

/** A row and a column. */
type Cell = [number, number];

/** Where the game runs. What only a server can do is missing from the site's. */
interface Backend {
  options(): Promise<Options>;
  open(request: NewRoom): Promise<Ticket>;
  connect(events: { open(): void; message(text: string): void; close(): void }): Connection;
  /** Gets ready to open such a room quickly. */
  prepare?(request: NewRoom): Promise<void>;
  join?(code: string, request: Join): Promise<Ticket>;
  define?(word: string, language: string): Promise<Definitions>;
}

/** A socket, or a port of the worker. Once it is closed, nothing more is heard of it. */
interface Connection {
  send(text: string): void;
  close(): void;
}

/** One screen of a room. It is given every message that comes while it shows, and with a verdict, what was typed. */
interface View {
  element: HTMLElement;
  receive(message: Message, typed?: string): void;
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

interface KeptTicket extends Ticket {
  /** Whether a lone player has a round there whose end they have not seen. */
  isUnfinished?: boolean;
}

interface Stored {
  name: string;
  settings: Settings;
  tickets: KeptTicket[];
  /** The days since 1970 whose daily board was played, and the room of the latest that was begun. */
  days: number[];
  daily: { day: number; code: string } | null;
  past: PastRound[];
}
