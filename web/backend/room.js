// A room as this page knows it, with no drawing: its state, its clock, and what can be sent to it.

/** The state of a room, which each message from it changes. */
export class Room {
  /** When the round starts or its time is up, by `performance.now`. */
  #deadline = Infinity;
  /** @type {Settings | null} The settings that the host has asked for, until the room has answered. */
  #asked = null;

  /**
   * A room that has just been heard from.
   * @param {import("./link.js").Link} link
   * @param {State} state
   */
  constructor(link, state) {
    this.link = link;
    this.state = state;
    /** The seconds until that deadline, as of the last tick. With no clock they are infinite. */
    this.seconds = Infinity;
  }

  /**
   * Takes in a message.
   * @param {Message} message
   */
  hear(message) {
    const { state } = this;
    const { round } = state;
    if (message.type === "state") {
      const next = message.round;
      const leftMs = next?.phase === "countdown" ? next.starts_in_ms : next?.phase === "playing" ? next.left_ms : null;
      this.#deadline = performance.now() + (leftMs ?? Infinity);
      this.state = message;
      this.tick();
    } else if (message.type === "seats") {
      this.state = { ...state, seats: message.seats };
    } else if (message.type === "counts" && round?.phase === "playing") {
      this.state = { ...state, round: { ...round, counts: message.counts } };
    } else if (message.type === "verdict" && "good" in message && round?.phase === "playing") {
      const isNew = !round.words.some(({ word }) => word === message.good.word);
      const words = isNew ? [...round.words, { ...message.good, seat: state.you }] : round.words;
      this.state = { ...state, round: { ...round, words, score: message.score, rank: message.rank } };
    }
  }

  /**
   * Moves the clock on, and says whether it shows another second.
   * @returns {boolean}
   */
  tick() {
    const before = this.seconds;
    const { round } = this.state;
    const leftMs = round?.phase === "playing" && round.paused ? round.left_ms : this.#deadline - performance.now();
    this.seconds = Math.max(0, Math.ceil((leftMs ?? Infinity) / 1000));
    return this.seconds !== before;
  }

  /**
   * Sends a request that makes sense only now, or fails if it cannot.
   * @param {PageRequest} request
   */
  send(request) {
    this.link.send(request);
  }

  /**
   * The settings of the next round. A second change must build on a first that is still on its way.
   * @returns {Settings}
   */
  get settings() {
    return this.#asked ?? this.state.settings;
  }

  /**
   * Changes some of them.
   * @param {Settings} changes
   */
  async changeSettings(changes) {
    const settings = { ...this.settings, ...changes };
    const answered = this.link.send({ type: "settings", settings });
    this.#asked = settings;
    await answered;
    if (this.#asked === settings) this.#asked = null;
  }
}
