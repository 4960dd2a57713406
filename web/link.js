// The link to a room, by a socket or to the worker. It connects again by itself, and sends each guess until it is answered.

import { backend } from "./backend.js";
import { dismissNotice, notify } from "./dom.js";

/** How long the server may be silent after a question before the link counts as dead. */
const PATIENCE_MS = 5000;
const PING_MS = 15000;

export class Link {
  /** @type {Connection | undefined} */
  #connection;
  #isOpen = false;
  /** @type {Map<number, {type: "guess", round: number, id: number, word: string}>} */
  #unanswered = new Map();
  #failures = 0;
  #timer = 0;
  #listeners = new AbortController();
  #ticket;
  #receive;

  /**
   * Connects to a seat.
   * @param {Ticket} ticket
   * @param {View["receive"]} receive
   */
  constructor(ticket, receive) {
    this.#ticket = ticket;
    this.#receive = receive;
    // A phone that slept has a stopped clock, and perhaps a socket that only looks open.
    const wake = () => document.visibilityState === "visible" && this.#connect();
    document.addEventListener("visibilitychange", wake, { signal: this.#listeners.signal });
    addEventListener("online", wake, { signal: this.#listeners.signal });
    this.#connect();
  }

  /**
   * Sends a request, or says that it cannot be sent just now.
   * @param {PageRequest} request
   */
  send(request) {
    if (!this.#isOpen) return notify("Connecting…", "screen");
    this.#connection?.send(JSON.stringify(request));
    this.#after(PATIENCE_MS, () => this.#connect());
  }

  /**
   * Sends a guess, now or when the link is back.
   * @param {number} round
   * @param {string} word
   */
  guess(round, word) {
    const id = Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
    const request = { type: /** @type {const} */ ("guess"), round, id, word };
    this.#unanswered.set(id, request);
    this.send(request);
  }

  /** Ends the link for good. */
  close() {
    this.#listeners.abort();
    this.#hangUp();
  }

  /**
   * Sets the one timer.
   * @param {number} delay
   * @param {() => void} action
   */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }

  /** Drops the connection without hearing of it again. */
  #hangUp() {
    clearTimeout(this.#timer);
    this.#isOpen = false;
    this.#connection?.close();
  }

  /** Opens a new connection. */
  #connect() {
    this.#hangUp();
    this.#after(PATIENCE_MS, () => this.#connect());
    this.#connection = backend().connect({
      open: () => {
        this.#isOpen = true;
        this.send({ type: "hello", code: this.#ticket.code, token: this.#ticket.token });
        [...this.#unanswered.values()].slice(0, 40).forEach((request) => this.send(request));
      },
      message: (text) => this.#take(JSON.parse(text)),
      close: () => {
        this.#isOpen = false;
        notify("Connecting…", "screen");
        this.#after(Math.min(200 * 2 ** this.#failures++, 3000) * (1 + Math.random()), () => this.#connect());
      },
    });
  }

  /**
   * Passes a message on.
   * @param {Message} message
   */
  #take(message) {
    if (message.type === "state") dismissNotice("Connecting…");
    this.#failures = message.type === "state" ? 0 : this.#failures;
    const typed = message.type === "verdict" ? this.#unanswered.get(message.id)?.word : undefined;
    if (message.type === "verdict") this.#unanswered.delete(message.id);
    if (message.type === "error" && message.cause === "not_now") this.#unanswered.clear();
    if (this.#unanswered.size > 0) this.#after(PATIENCE_MS, () => this.#connect());
    else this.#after(PING_MS, () => this.send({ type: "ping" }));
    if (message.type === "error" && ["no_seat", "replaced"].includes(message.cause)) this.close();
    this.#receive(message, typed);
  }
}
