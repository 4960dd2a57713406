// The link to a room, by a socket or to the worker. It notices silence, connects again by itself, and sends what waits
// in the outbox until that is answered.

import { Failure } from "../base/failure.js";
import { post, settle, unanswered } from "../store/outbox.js";

const TICK_MS = 250;
/** How long the link may be quiet before it is asked for a sign of life. */
const QUIET_MS = 1250;
/** How long an answer may take. It grows with each failure in a row, so that a slow network gets through. */
const PATIENCE_MS = 3000;
/** How many requests of the outbox go at once, and then in each tick. Both are within the server's limits. */
const BURST = 30;
const PER_TICK = 2;

/**
 * @typedef {object} Listener
 * @property {(message: Message, request?: Waiting) => void} receive is given each message, with any guess that it answers
 * @property {(isUp: boolean, isUnsure: boolean) => void} [change] hears when the link goes or is back, and whether a
 *   request that is not kept in the outbox may have been lost with it
 */

/** One seat's connection. */
export class Link {
  /** @type {Set<Link>} */
  static #open = new Set();

  /** @type {Connection | undefined} */
  #connection;
  /** @type {State | undefined} What this connection last heard of the room. Until it has, it sends nothing. */
  #state;
  /** @type {Map<number, Waiting>} What this connection has sent from the outbox. */
  #sent = new Map();
  /** @type {Set<number>} The requests that this tab made or found waiting. Another tab gets time to send its own. */
  #own;
  #allowance = BURST;
  #failures = 0;
  /** When the link is next pinged, given up or made again. */
  #deadline = 0;
  #isAsking = false;
  /** @type {(((isDone: boolean) => void) | null)[]} For each pong that is due, who waits for the request before it. */
  #pongsDue = [];
  /** Whether a refusal has come since the last pong. */
  #wasRefused = false;
  /** Whether a connection was lost with such a request on it. */
  #isUnsure = false;
  #listeners = new AbortController();
  #ticker = setInterval(() => this.#tick(), TICK_MS);
  #ticket;
  #backend;
  #listener;

  /**
   * Connects to a seat.
   * @param {Ticket} ticket
   * @param {Pick<Backend, "connect">} backend
   * @param {Listener} listener
   */
  constructor(ticket, backend, listener) {
    Link.#open.add(this);
    this.#backend = backend;
    this.#ticket = ticket;
    this.#listener = listener;
    this.#own = new Set(unanswered(ticket.code).map(({ id }) => id));
    // A phone that slept has a stopped clock, and perhaps a socket that only looks open.
    const wake = () => document.visibilityState === "visible" && this.#connect();
    document.addEventListener("visibilitychange", wake, { signal: this.#listeners.signal });
    addEventListener("online", wake, { signal: this.#listeners.signal });
    this.#connect();
  }

  /**
   * Whether this page has a link to a room.
   * @param {string} code
   * @returns {boolean}
   */
  static isOpen(code) {
    return [...Link.#open].some((link) => link.#ticket.code === code);
  }

  /**
   * Whether it has ended for good.
   * @returns {boolean}
   */
  get isClosed() {
    return !Link.#open.has(this);
  }

  /**
   * Sends a request that makes sense only now, or throws if it cannot.
   * @param {PageRequest} request
   * @returns {Promise<boolean>} whether it is known to have been carried out
   */
  send(request) {
    if (!this.#state) throw new Failure({ key: "error.no_link" });
    this.#write(request);
    return new Promise((resolve) => this.#ping(resolve));
  }

  /**
   * Sends a guess, or with no word a Finish, now or when the link is back.
   * @param {number} round
   * @param {string} [word]
   */
  post(round, word) {
    this.#own.add(post(this.#ticket.code, round, word));
    this.#flush();
  }

  /** Ends the link for good. */
  close() {
    Link.#open.delete(this);
    clearInterval(this.#ticker);
    this.#listeners.abort();
    this.#hangUp();
  }

  /**
   * Writes to the connection.
   * @param {PageRequest} request
   */
  #write(request) {
    this.#connection?.send(JSON.stringify(request));
  }

  /**
   * Asks for a sign of life. Only an answer puts the deadline off, however much is sent meanwhile.
   * @param {((isDone: boolean) => void) | null} waiter for the request that went before it
   */
  #ping(waiter = null) {
    this.#write({ type: "ping" });
    this.#pongsDue.push(waiter);
    this.#expectAnswer();
  }

  /** Sets the deadline for an answer, unless one is running. */
  #expectAnswer() {
    if (!this.#isAsking) this.#deadline = performance.now() + PATIENCE_MS * Math.min(1 + this.#failures / 2, 4);
    this.#isAsking = true;
  }

  /** Does what the time calls for. */
  #tick() {
    this.#allowance = Math.min(BURST, this.#allowance + PER_TICK);
    this.#flush();
    if (performance.now() < this.#deadline) return;
    if (!this.#connection) this.#connect();
    else if (this.#isAsking) this.#fail(0);
    else this.#ping();
  }

  /** Sends what waits. A Finish goes last, once every word before it is answered. */
  #flush() {
    if (!this.#state) return;
    const { you, round: now } = this.#state;
    const { code } = this.#ticket;
    const isOpen = now?.phase === "playing" && !now.counts.some(({ seat, done }) => seat === you && done);
    for (const [place, request] of unanswered(code).entries()) {
      const { id, round, word, at } = request;
      if (!this.#own.has(id) && Date.now() - at < PATIENCE_MS) continue;
      if (!word && !(isOpen && now.number === round)) settle(code, id);
      else if (!this.#sent.has(id) && (word || place === 0) && this.#allowance > 0) {
        this.#write(word ? { type: "guess", round, id, word } : { type: "done" });
        this.#sent.set(id, request);
        this.#allowance--;
      }
    }
  }

  /** Drops the connection without hearing of it again. */
  #hangUp() {
    this.#connection?.close();
    this.#connection = this.#state = undefined;
    this.#isAsking = false;
    this.#isUnsure ||= this.#pongsDue.some(Boolean);
    for (const waiter of this.#pongsDue.splice(0)) waiter?.(false);
    this.#sent.clear();
  }

  /**
   * Gives the connection up, and makes another after a while.
   * @param {number} pause in milliseconds
   */
  #fail(pause) {
    this.#hangUp();
    this.#failures++;
    this.#deadline = performance.now() + pause;
    this.#listener.change?.(false, false);
  }

  /**
   * How long to wait after a failure, in milliseconds. A whole class must not all come back together.
   * @returns {number}
   */
  #backOff() {
    return Math.min(100 * 2 ** this.#failures, 2000) * (1 + Math.random());
  }

  /** Opens a new connection. */
  #connect() {
    this.#hangUp();
    this.#expectAnswer();
    this.#connection = this.#backend.connect({
      open: () => this.#write({ type: "hello", code: this.#ticket.code, token: this.#ticket.token }),
      message: (text) => this.#take(JSON.parse(text)),
      close: () => this.#fail(this.#backOff()),
    });
  }

  /**
   * Takes in a message, and passes it on.
   * @param {Message} message
   */
  #take(message) {
    this.#isAsking = false;
    this.#deadline = performance.now() + QUIET_MS;
    const id = message.type === "verdict" || message.type === "error" ? message.id : undefined;
    const request = id === undefined ? undefined : this.#sent.get(id);
    if (request) {
      const isLate = message.type === "error" || ("phrase" in message && message.phrase.key === "time_is_up");
      settle(this.#ticket.code, request.id, isLate);
    }
    if (message.type === "pong") {
      this.#pongsDue.shift()?.(!this.#wasRefused);
      this.#wasRefused = false;
    } else if (message.type === "state") {
      if (!this.#state) this.#welcome();
      this.#state = message;
    } else if (message.type === "error") {
      this.#takeRefusal(message);
    }
    if (message.type !== "pong") this.#listener.receive(message, request);
    if (message.type !== "error") this.#flush();
  }

  /** Notes that a new connection has heard from its room. */
  #welcome() {
    this.#listener.change?.(true, this.#isUnsure);
    this.#isUnsure = false;
    this.#failures = 0;
  }

  /**
   * Does what a refusal calls for.
   * @param {Refused} refused
   */
  #takeRefusal({ cause }) {
    this.#wasRefused = true;
    if (cause === "no_seat" || cause === "replaced") this.close();
    // The room could not be opened just now, as when its words are out of reach.
    else if (!this.#state) this.#fail(this.#backOff());
    // What the server could not store is still in the outbox.
    else if (cause === "unavailable") this.#sent.clear();
  }
}
