// The state of a player's turn at a round, and what their fingers, their keys and the room do to it.

import { backend, clockOf, languageOf, options } from "../../backend/backend.js";
import { Board } from "../../board/board.js";
import { same } from "../../board/cells.js";
import { Entry } from "../../board/entry.js";
import { unanswered } from "../../store/outbox.js";
import { dropFocus } from "../../ui/focus.js";
import { Question } from "../../ui/question.js";
import { redraw } from "../../ui/render.js";
import { asAllowed } from "../shared/rude.js";
import { LAST_SECONDS } from "./briefing.js";
import { cheer, wakeSpeaker } from "./cheer.js";

/** How long a judged word stays lit. */
const FLASH_MS = 650;
/** How long the longest cheer lasts. */
const CHEER_MS = 1800;
/** How long a word may go unanswered before it shows as waiting. */
const SLOW_MS = 600;
/** When a screen reader is told of the time. */
const WARNING_SECONDS = [60, LAST_SECONDS];

/** @typedef {import("./cheer.js").Cheer} Cheer */

/**
 * @typedef {{type: "verdict", verdict: Verdict, typed: string, round: Round, cheer?: Cheer, isPromoted: boolean}
 *   | {type: "hint", phrase: Phrase, path: Cell[]}
 *   | {type: "team", words: Find[], round: Round}} News what the line above the board says
 */

/** @typedef {{type: "dropped", before: string, after: string} | {type: "time", seconds: number}} Aloud for a screen reader alone */

/**
 * How big a good word is.
 * @param {Find} good
 * @param {Round} round with that word in it
 * @returns {Cheer}
 */
function cheerFor({ common, feat }, { puzzle }) {
  return common && puzzle?.left.length === 0 ? "cleared" : (feat ?? "word");
}

/** One player's turn. */
export class Turn {
  /** @type {News | null} */
  news = null;
  /** How much news there has been. The same twice is said twice. */
  newsCount = 0;
  /** @type {Aloud | null} */
  aloud = null;
  /** @type {{path: Cell[], tone: "" | "good" | "bad" | "hint"} | null} What is lit in place of the entry. */
  lit = null;
  /** @type {Waiting[]} What has been waiting for a while to be answered. */
  slow = [];
  /** How many words have added to the clock. */
  gains = 0;
  /** @type {{kind: Cheer, key: number} | null} The cheer that is under way. */
  cheering = null;
  showsHelp = false;
  /** The found word whose meaning shows, if any. */
  lookedUp = "";
  /** @type {Question<Tools["meaning"][1]>} */
  meaning = new Question();
  /** The rank as of the last verdict. */
  #level;
  #sendsOnRelease = false;
  /** @type {Cell[]} */
  #sentPath = [];

  /**
   * The start of a turn, or the way back into one.
   * @param {import("../../backend/room.js").Room} room
   * @param {Round} round
   */
  constructor(room, round) {
    this.room = room;
    /** The round, as of the last message. */
    this.round = round;
    this.entry = new Entry(round.faces, languageOf(round.language) ?? options.languages[0]);
    this.board = new Board(round.faces, round.language, this);
    this.#level = round.rank?.level ?? 0;
  }

  /**
   * Whether the round can be paused: it is played alone, and is no puzzle, which waits anyway.
   * @returns {boolean}
   */
  get canPause() {
    return this.room.state.kind !== "room" && !this.round.puzzle;
  }

  /**
   * Whether the board is hidden.
   * @returns {boolean}
   */
  get isInterrupted() {
    return this.showsHelp || this.round.paused;
  }

  /** Stops the clock, if that can be done. */
  pause() {
    if (this.canPause) this.room.send({ type: "pause", on: true });
  }

  /** Shows the help. */
  help() {
    this.showsHelp = true;
    this.pause();
  }

  /** Goes back to the board. */
  goOn() {
    this.showsHelp = false;
    if (this.canPause) this.room.send({ type: "pause", on: false });
  }

  /**
   * Shows the meaning of a found word, or hides it again.
   * @param {string} word
   */
  lookUp(word) {
    this.lookedUp = word === this.lookedUp ? "" : word;
    const found = this.round.words.map(({ letters }) => letters);
    const settings = asAllowed(this.round.challenge);
    if (this.lookedUp) this.meaning.ask(backend.tool("meaning", { word, settings, found }));
  }

  /**
   * Changes the entry.
   * @param {(entry: Entry) => unknown} change
   */
  edit(change) {
    change(this.entry);
    this.lit = null;
  }

  /**
   * The same for a change that can throw letters away, which a screen reader must then say.
   * @param {(entry: Entry) => unknown} change
   */
  editAloud(change) {
    const before = this.entry.text.toLocaleUpperCase(this.round.language);
    this.edit(change);
    const after = this.entry.text.toLocaleUpperCase(this.round.language);
    if (!after.startsWith(before)) this.aloud = { type: "dropped", before, after };
  }

  /**
   * Takes a press on a die. A second tap on the last one sends the word.
   * @param {Cell} cell
   */
  press(cell) {
    this.#sendsOnRelease = same(cell, this.entry.path.at(-1));
    // Enter must go to the word, and not to a button that was clicked before.
    dropFocus("button:not(.die)");
    this.editAloud((entry) => entry.press(cell));
  }

  /**
   * Takes a die that a drag has reached. A drag sends its word when it ends.
   * @param {Cell} cell
   */
  drag(cell) {
    if (!this.entry.drag(cell)) return;
    this.#sendsOnRelease = true;
    this.lit = null;
    redraw();
  }

  /** Takes the end of a press or a drag. */
  release() {
    if (this.#sendsOnRelease && this.entry.path.length > 1) this.submit();
    else if (this.#sendsOnRelease) this.editAloud((entry) => entry.type(""));
  }

  /** Sends the entry, and clears it. Its dice stay lit until the verdict comes. */
  submit() {
    wakeSpeaker();
    const word = this.entry.text.trim();
    this.#sentPath = this.entry.path;
    this.entry.type("");
    this.lit = word ? { path: this.#sentPath, tone: "" } : null;
    if (word) this.room.link.post(this.round.number, word);
  }

  /**
   * Takes in a message that the room has already heard.
   * @param {Message} message
   * @param {Round} round as it now stands
   * @param {Waiting} [request] the guess that it answers
   */
  hear(message, round, request) {
    const known = this.round.words;
    this.round = round;
    const fresh = round.words.filter(({ word }) => !known.some((other) => other.word === word));
    const ofTeam = fresh.filter(({ seat }) => seat !== this.room.state.you);
    if (fresh.length > 0 && clockOf(round.challenge).gains_time) this.gains++;
    if (ofTeam.length > 0) this.#tell({ type: "team", words: ofTeam, round });
    if (message.type === "verdict") this.#judge(message, request?.word ?? "");
    if (message.type === "hint") {
      this.entry.type("");
      this.lit = { path: message.path, tone: "hint" };
      this.#tell(message);
    }
    this.tick(false);
  }

  /**
   * Does what the time calls for.
   * @param {boolean} isNewSecond
   */
  tick(isNewSecond) {
    const { seconds, state } = this.room;
    if (isNewSecond && WARNING_SECONDS.includes(seconds)) this.aloud = { type: "time", seconds };
    const slow = unanswered(state.code).filter(({ at }) => Date.now() - at > SLOW_MS);
    if (slow.length > 0 || this.slow.length > 0) redraw();
    this.slow = slow;
  }

  /**
   * Puts some news on the line.
   * @param {News} news
   */
  #tell(news) {
    this.news = news;
    this.newsCount++;
  }

  /**
   * Cheers a good word. The sparks of a big one fly on while an ordinary one follows.
   * @param {Cheer} kind
   */
  #cheer(kind) {
    cheer(kind);
    if (kind === "word") return;
    const cheering = { kind, key: this.newsCount };
    this.cheering = cheering;
    setTimeout(() => {
      if (this.cheering === cheering) this.cheering = null;
      redraw();
    }, CHEER_MS);
  }

  /**
   * Shows a verdict, and unless the next word is begun, lights its dice for a moment.
   * @param {Verdict} verdict
   * @param {string} typed
   */
  #judge(verdict, typed) {
    const isGood = "good" in verdict;
    const kind = isGood ? cheerFor(verdict.good, this.round) : undefined;
    const level = isGood ? verdict.rank.level : this.#level;
    this.#tell({ type: "verdict", verdict, typed, round: this.round, cheer: kind, isPromoted: level > this.#level });
    this.#level = level;
    if (kind) this.#cheer(kind);
    if (this.entry.text) return;
    const path = isGood && verdict.good.path.length !== this.#sentPath.length ? verdict.good.path : this.#sentPath;
    const lit = { path, tone: /** @type {"good" | "bad"} */ (isGood ? "good" : "bad") };
    this.lit = lit;
    setTimeout(() => {
      if (this.lit === lit) this.lit = null;
      redraw();
    }, FLASH_MS);
  }
}
