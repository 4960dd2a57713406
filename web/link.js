// The link to a room, by a socket or to the worker. It notices silence, connects again by itself, and sends what waits
// in the outbox until that is answered.

import { backend } from "./backend.js";
import { post, settle, unanswered } from "./outbox.js";
import { t } from "./translate.js";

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
 * @property {View["receive"]} receive
 * @property {(isUp: boolean, isUnsure: boolean) => void} [change] hears when the link goes or is back, and whether a
 *   request that is not kept in the outbox may have been lost with it
 */

/** One seat's connection, for as long as its screen shows. */
export class Link {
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
  /** How many pongs are due, and how many of them until the last plain request is known to have arrived. */
  #pongsDue = 0;
  #unsure = 0;
  #listeners = new AbortController();
  #ticker = setInterval(() => this.#tick(), TICK_MS);
  #ticket;
  #listener;

  /**
   * Connects to a seat.
   * @param {Ticket} ticket
   * @param {Listener} listener
   */
  constructor(ticket, listener) {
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
   * Sends a request that makes sense only now, or throws a sentence if it cannot.
   * @param {PageRequest} request
   */
  send(request) {
    if (!this.#state) throw new Error(t("There is no connection just now. Try again in a moment."));
    this.#write(request);
    this.#ping();
    this.#unsure = this.#pongsDue;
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

  /** Asks for a sign of life. Only an answer puts the deadline off, however much is sent meanwhile. */
  #ping() {
    this.#write({ type: "ping" });
    this.#pongsDue++;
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
    [this.#isAsking, this.#pongsDue] = [false, 0];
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

  /** Opens a new connection. */
  #connect() {
    this.#hangUp();
    this.#expectAnswer();
    this.#connection = backend().connect({
      open: () => this.#write({ type: "hello", code: this.#ticket.code, token: this.#ticket.token }),
      message: (text) => this.#take(JSON.parse(text)),
      close: () => this.#fail(Math.min(100 * 2 ** this.#failures, 2000) * (1 + Math.random())),
    });
  }

  /**
   * Takes in a message, and passes it on.
   * @param {Message} message
   */
  #take(message) {
    [this.#isAsking, this.#deadline] = [false, performance.now() + QUIET_MS];
    const id = message.type === "verdict" || message.type === "error" ? message.id : undefined;
    const request = id === undefined ? undefined : this.#sent.get(id);
    if (request) {
      const isLate = message.type === "error" || ("refusal" in message && message.refusal === "time is up");
      settle(this.#ticket.code, request.id, isLate);
    }
    if (message.type === "pong") {
      this.#pongsDue--;
      this.#unsure = Math.max(0, this.#unsure - 1);
    } else if (message.type === "state") {
      if (!this.#state) this.#listener.change?.(true, this.#unsure > 0);
      if (!this.#state) this.#unsure = this.#failures = 0;
      this.#state = message;
    } else if (message.type === "error" && ["no_seat", "replaced"].includes(message.cause)) {
      this.close();
    } else if (message.type === "error" && message.cause === "unavailable") {
      // What the server could not store is still in the outbox.
      this.#sent.clear();
    }
    if (message.type !== "pong") this.#listener.receive(message, request);
    if (message.type !== "error") this.#flush();
  }
}
