// The rounds that were played in this browser. A round is recorded because it was played, whatever screen is showing.

import { dailyBars } from "./daily.js";
import { Link } from "./link.js";
import { keep, kept } from "./outbox.js";
import { outcome } from "./standings.js";
import { forgetTicket, store, stored } from "./storage.js";
import { english, t } from "./translate.js";

const FILE = { format: "boggle-history", version: 1 };
const MAX_FILE_MIB = 10;

/**
 * Adds a round to the past ones. Its true result takes the place of what was pieced together without one.
 * @param {PastRound} round
 */
function record(round) {
  const { past, days } = stored();
  const known = past.find(({ id }) => id === round.id);
  if (known && (!known.isPartial || round.isPartial)) return;
  // Safari clears what a site stores after a week unused, unless it agrees to this.
  if (past.length === 0) navigator.storage?.persist?.().catch(() => {});
  store({
    past: [{ ...round, at: known?.at ?? round.at }, ...past.filter((other) => other !== known)],
    days: round.day == null ? days : [...new Set([...days, round.day])],
  });
}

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
  const { faces, challenge, result, left_ms, score } = round;
  const facts = { id: `${code} ${round.number} ${challenge.board}`, at: Date.now(), kind, day, faces, challenge };
  const own = result?.players.find(({ seat }) => seat === you);
  if (result && own) {
    const toBeat = round.challenge_score ?? undefined;
    const bars = day === null ? undefined : dailyBars(own, result.answers);
    record({ ...facts, points: own.points, words: own.words, ...outcome(message, round, result), toBeat, bars });
    keep(code, { round: null });
  } else {
    const [words, endsAt] = [
      round.words.filter(({ seat }) => seat === you),
      left_ms === null ? null : Date.now() + left_ms,
    ];
    keep(code, { round: { ...facts, points: score, words, outcome: english("Ended while you were away"), endsAt } });
  }
}

/**
 * The latest round that can still be played.
 * @returns {Ticket | undefined}
 */
export function unfinished() {
  return stored().tickets.find(({ code }) => {
    const { round } = kept(code);
    return round && (round.endsAt ?? Infinity) > Date.now();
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

/**
 * The history as the text of a file.
 * @returns {string}
 */
export function exported() {
  const { past, days } = stored();
  return JSON.stringify({ ...FILE, days, past });
}

/**
 * Whether something from a file has all that the past rounds show of a round.
 * @param {any} round
 * @returns {boolean}
 */
function isRound(round) {
  /** @type {(items: unknown, isSound: (item: any) => boolean) => boolean} */
  const all = (items, isSound) => Array.isArray(items) && items.every(isSound);
  /** @type {(text: unknown) => boolean} */
  const isText = (text) => typeof text === "string";
  /** @type {(cell: any) => boolean} */
  const isCell = (cell) => all(cell, Number.isInteger) && isText(round.faces[cell[0]]?.[cell[1]]);
  return (
    all([round?.id, round?.outcome, round?.challenge?.board, round?.bars ?? ""], isText) &&
    all([round.at, round.points, round.day ?? 0], Number.isFinite) &&
    all(round.faces, (row) => all(row, isText) && row.length === round.faces[0].length) &&
    round.faces.length > 0 &&
    all(round.winners ?? [], (winner) => isText(winner?.name)) &&
    all(round.words, (word) => isText(word?.word) && Number.isFinite(word.points) && all(word.path, isCell))
  );
}

/**
 * Adds the rounds of an exported file to those that are here, and gives how many were new.
 * @param {File} file
 * @returns {Promise<number>}
 */
export async function imported(file) {
  if (file.size > MAX_FILE_MIB << 20)
    throw new Error(t("That file is over {count} MiB. Choose one from Export.", { count: MAX_FILE_MIB }));
  const theirs = await new Response(file).json().catch(() => null);
  if (theirs?.format === FILE.format && theirs.version > FILE.version)
    throw new Error(t("That file is from a newer version of the game. Reload the page, and try again."));
  const isSound = theirs?.past?.every?.(isRound) && theirs.days?.every?.(Number.isInteger);
  if (theirs?.format !== FILE.format || !isSound)
    throw new Error(t("That is not a Boggle history. Choose a file from Export."));
  const { past, days } = stored();
  const rounds = new Map([...theirs.past, ...past].map((round) => [round.id, round]));
  store({
    past: [...rounds.values()].sort((one, other) => other.at - one.at),
    days: [...new Set([...days, ...theirs.days])],
  });
  return stored().past.filter(({ id }) => !past.some((known) => known.id === id)).length;
}
