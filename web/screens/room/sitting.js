// The state of a page that sits in a room: its link, and the state of whichever screen the room calls for.

import { backend } from "../../backend/backend.js";
import { Link } from "../../backend/link.js";
import { keepTheRest } from "../../backend/offline.js";
import { record } from "../../backend/recorder.js";
import { Room } from "../../backend/room.js";
import { DUEL_ROUTE, go } from "../../base/address.js";
import { refusal } from "../../base/failure.js";
import { every } from "../../base/time.js";
import { tooLate } from "../../store/outbox.js";
import { keepSeat } from "../../store/seats.js";
import { seats } from "../../store/tables.js";
import { explain, t } from "../../text/translate.js";
import { attempt, dismissNotice, hasBriefNotice, notify } from "../../ui/notice.js";
import { Question } from "../../ui/question.js";
import { redraw } from "../../ui/render.js";
import { BigScreen } from "../class/big-screen.js";
import { Reveal } from "../round/reveal.js";
import { listed } from "../round/status.js";
import { Turn } from "../round/turn.js";
import { saveCsv } from "../shared/tables.js";
import { Lobby } from "./lobby.js";
import { goOnWith, part, puzzleOf } from "./parting.js";

const TICK_MS = 200;

/** One seat, for as long as its screen shows. */
export class Sitting {
  /** @type {Room | null} */
  room = null;
  /** Whether a try to reach the room has failed. */
  isUnreached = false;
  /** @type {Question<void>} The way to a puzzle's new room. */
  takingUp = new Question();
  lobby = new Lobby();
  /** Whether the lobby shows in place of the round or its result. */
  showsLobby = false;
  big = new BigScreen();
  /** @type {Turn | null} */
  turn = null;
  /** @type {Reveal | null} */
  reveal = null;

  /**
   * Sits down, until a signal.
   * @param {Ticket} ticket
   * @param {boolean} isBig whether this is the big screen
   * @param {AbortSignal} signal
   */
  constructor(ticket, isBig, signal) {
    this.ticket = ticket;
    this.isBig = isBig;
    this.signal = signal;
    this.link = new Link(ticket, backend, this);
    signal.addEventListener("abort", () => this.link.close());
    every(TICK_MS, () => this.#tick(), signal);
  }

  /**
   * Takes in a message.
   * @param {Message} message
   * @param {Waiting} [request] the guess that it answers
   */
  receive(message, request) {
    record(this.ticket, message);
    const before = this.room?.state.round;
    const isFirst = !this.room;
    if (message.type === "state") this.room ??= new Room(this.link, message);
    this.room?.hear(message);
    const round = this.room?.state.round;
    if (this.room && (isFirst || round?.number !== before?.number || round?.phase !== before?.phase))
      this.#begin(this.room);
    // The big screen sends what the host's other tab left waiting, and must show none of it.
    if (request && !this.isBig) this.#tellIfLate(request);
    if (round?.phase === "playing") this.turn?.hear(message, round, request);
    if (message.type === "results") attempt(() => saveCsv(this.ticket.code, message.csv));
    if (message.type === "error" && !request) this.#takeRefusal(message);
    redraw();
  }

  /**
   * Hears that the link has gone, or is back.
   * @param {boolean} isUp
   * @param {boolean} isUnsure whether a request may have been lost with it
   */
  change(isUp, isUnsure) {
    const connecting = t("link.connecting");
    this.isUnreached = !isUp;
    // Each failed try comes here, and must not wipe out the answer to a tap before it can be read.
    if (!isUp && !hasBriefNotice()) notify(connecting, "screen");
    else if (isUnsure) notify(t("link.dropped"));
    else if (isUp) dismissNotice(({ text }) => text === connecting);
    redraw();
  }

  /**
   * Starts the screens afresh, since the room has come to another round or another phase. A duel has its own result.
   * @param {Room} room
   */
  #begin(room) {
    const { kind, round } = room.state;
    const duel = round?.phase === "over" && seats.get(this.ticket.code)?.duel;
    keepSeat({ ...this.ticket, kind, ...(duel && { duel: undefined }) });
    if (duel) return go(DUEL_ROUTE + duel, true);
    this.showsLobby = false;
    this.big = new BigScreen();
    this.turn = !this.isBig && round?.phase === "playing" && round.min_length !== null ? new Turn(room, round) : null;
    this.reveal = !this.isBig && round?.phase === "over" ? new Reveal(round, this.signal) : null;
    if (round?.phase === "playing") keepTheRest(round.language);
  }

  /**
   * Says that a word came too late. The result lists those of its own round, and any others have only this.
   * @param {Waiting} request
   */
  #tellIfLate({ id, round }) {
    const late = tooLate(this.ticket.code, round);
    const isListed = this.reveal !== null && this.room?.state.round?.number === round;
    if (!isListed && late.some((other) => other.id === id)) notify(t("result.too_late", { words: listed(late) }));
  }

  /**
   * Does what a refusal calls for.
   * @param {Refused} refused
   */
  #takeRefusal(refused) {
    const puzzle = puzzleOf(this.ticket.code);
    if (refused.cause !== "no_seat")
      notify(explain(refusal(refused)), refused.cause === "replaced" ? "screen" : "moment");
    else if (puzzle) this.takingUp.ask(goOnWith(puzzle, this.signal));
    else part(this.ticket.code, refused.phrase, this.signal);
  }

  /** Moves the clocks on. */
  #tick() {
    const isNewSecond = this.room?.tick() ?? false;
    this.turn?.tick(isNewSecond);
    if (isNewSecond) redraw();
  }
}
