// The rounds that were played in this browser. A round is recorded because it was played, whatever screen is showing.

import { dailyBars } from "./daily.js";
import { Link } from "./link.js";
import { keepMarks } from "./marks.js";
import { keep, kept } from "./outbox.js";
import { record } from "./rounds.js";
import { outcome } from "./standings.js";
import { forgetTicket, hasOpenPuzzle, stored } from "./storage.js";
import { english } from "./translate.js";

/**
 * Records what is known of a room's round, when its end was not heard of.
 * @param {string} code
 */
export function recordUnseen(code) {
  const { round } = kept(code);
  if (round) record({ ...round, at: Math.min(round.endsAt ?? Infinity, Date.now()), isPartial: true });
  keep(code, { round: null });
}

/**
 * Keeps the record of a room's round up to date with what its page is told.
 * @param {string} code
 * @param {Message} message
 */
export function follow(code, message) {
  const sofar = kept(code).round;
  if (message.type === "verdict" && "good" in message && sofar) {
    const words = [...sofar.words.filter(({ word }) => word !== message.good.word), message.good];
    keep(code, { round: { ...sofar, words, points: message.score } });
  }
  if (message.type !== "state" || !message.round) return;
  const { kind, day, you, round } = message;
  if (sofar && !sofar.id.startsWith(`${code} ${round.number} `)) recordUnseen(code);
  if (round.phase === "countdown" || round.min_length === null) return;
  const { faces, challenge, result, left_ms, score, puzzle } = round;
  const facts = { id: `${code} ${round.number} ${challenge.board}`, at: Date.now(), kind, day, faces, challenge };
  const own = result?.players.find(({ seat }) => seat === you);
  if (result && own) {
    const toBeat = round.challenge_score ?? undefined;
    const bars = day === null || puzzle ? undefined : dailyBars(own, result.answers);
    const { points, words } = own;
    const game = round.game ?? undefined;
    record({ ...facts, points, words, ...outcome(message, round, result), toBeat, bars, game });
    keep(code, { round: null });
  } else {
    const words = round.words.filter(({ seat }) => seat === you);
    const endsAt = left_ms === null ? null : Date.now() + left_ms;
    const away = english("Ended while you were away");
    const tally = puzzle && { found: puzzle.found, goal: puzzle.total };
    keep(code, { round: { ...facts, points: score, words, outcome: away, endsAt, tally } });
  }
}

/**
 * The latest round that can still be played. A puzzle can wait for weeks, and so is not one.
 * @returns {Ticket | undefined}
 */
export function unfinished() {
  return stored().tickets.find(({ code }) => {
    const { round } = kept(code);
    return round && !hasOpenPuzzle(code) && (round.endsAt ?? Infinity) > Date.now();
  });
}

/**
 * Records each round whose time is up, and asks for its true result in the background, one room after another.
 * @param {() => void} changed is called after each change that comes of that
 * @returns {() => void} stops the asking
 */
export function recordFinished(changed) {
  /** @type {(ticket: Ticket) => number} */
  const endOf = ({ code }) => kept(code).round?.endsAt ?? Infinity;
  const due = stored().tickets.filter((ticket) => endOf(ticket) <= Date.now());
  due.forEach(({ code }) => recordUnseen(code));
  const nextEnd = Math.min(...stored().tickets.map(endOf));
  const timer = Number.isFinite(nextEnd) ? setTimeout(changed, nextEnd - Date.now() + 100) : 0;

  /** @type {Link | undefined} */
  let link;
  const askNext = () => {
    const ticket = due.pop();
    link?.close();
    if (!ticket) return;
    /** @type {View["receive"]} */
    const receive = (message) => {
      if (message.type === "state") keepMarks(message, ticket);
      const isGone = message.type === "error" && message.cause === "no_seat";
      if (message.type === "state" && message.round?.phase === "over") follow(ticket.code, message);
      else if (isGone) forgetTicket(ticket.code);
      else return;
      askNext();
      if (due.length === 0) changed();
    };
    link = new Link(ticket, { receive });
  };
  askNext();
  return () => {
    clearTimeout(timer);
    link?.close();
  };
}
