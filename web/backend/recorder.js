// Records each round from what its room says. A round is recorded because it was played, whatever screen is showing.

import { ended, isOverdue } from "../store/played.js";
import { keepRound, moveToArchive, notePast, openRoundIn, openRounds, pastRounds } from "../store/rounds.js";
import { forgetSeat, keepMarks } from "../store/seats.js";
import { journal, seats } from "../store/tables.js";
import { pause } from "../base/time.js";
import { backend } from "./backend.js";
import { Link } from "./link.js";

/** The lengths that the bars of a daily result stand for. The last takes in all longer words. */
const BAR_LENGTHS = [3, 4, 5, 6];
const BAR_SQUARES = 5;
/** The most rounds that one request replays. */
const BATCH = 100;
/** How long a screen waits for the history to be brought up to date. It is drawn again if more comes later. */
const PATIENCE_MS = 2000;

/** @type {Set<string>} The rounds whose result this page has recorded. Every later state of a room tells of it again. */
const recorded = new Set();
/** @type {Set<string>} The rounds that this page has tried to replay. The next visit tries again. */
const replayed = new Set();
/** @type {Map<string, Promise<void>>} The rooms that are being asked for a result, by their codes. */
const asking = new Map();
let replaying = Promise.resolve();

/**
 * A bar for each length, of how many of the common words were found.
 * @param {Word[]} found
 * @param {Word[]} answers
 * @returns {string}
 */
function dailyBars(found, answers) {
  const longest = Math.max(...BAR_LENGTHS);
  const bars = BAR_LENGTHS.map((length) => {
    /** @type {(words: Word[]) => number} */
    const count = (words) =>
      words.filter(({ letters, common }) => common && Math.min(letters.length, longest) === length).length;
    const lit = Math.ceil((BAR_SQUARES * count(found)) / (count(answers) || 1));
    return `${"■".repeat(lit)}${"□".repeat(BAR_SQUARES - lit)} ${length}${length === longest ? "+" : ""}`;
  });
  return bars.join("\n");
}

/**
 * How a round came out. One that answers a challenge is about its score to beat, and not about the computer.
 * @param {State} state
 * @param {Round} round
 * @param {Ending} result
 * @returns {Said}
 */
export function outcomeOf({ code, you }, { number }, { players, outcome }) {
  const toBeat = seats.get(code)?.toBeat;
  const points = players.find(({ seat }) => seat === you)?.points;
  if (number > 1 || toBeat === undefined || points === undefined) return outcome;
  const score = { key: "points", count: toBeat };
  if (points === toBeat) return { key: "challenge.matched", score };
  return { key: points > toBeat ? "challenge.beaten" : "challenge.missed", score };
}

/**
 * A round as its player's history keeps it.
 * @param {State} state
 * @param {Round} round
 * @returns {Played}
 */
export function playedOf(state, round) {
  const { code, kind, day, late, you } = state;
  const { game_id: id, challenge, faces, game, result, puzzle, left_ms, challenge_score: toBeat } = round;
  const facts = { version: /** @type {const} */ (2), id, at: Date.now(), kind, day, challenge, faces, toBeat, game };
  if (late) Object.assign(facts, { isLate: true });
  const own = result?.players.find(({ seat }) => seat === you);
  if (result && own) {
    const bars = day === null || puzzle ? null : dailyBars(own.words, result.answers);
    const outcome = outcomeOf(state, round, result);
    return { ...facts, stage: "over", words: own.words, points: own.points, outcome, bars, live: null };
  }
  const words = round.words.filter(({ seat }) => seat === you);
  const tally = puzzle && { found: puzzle.found, goal: puzzle.total };
  const live = { code, endsAt: left_ms === null || round.paused ? null : Date.now() + left_ms, tally };
  return {
    ...facts,
    stage: "open",
    words,
    points: round.score,
    outcome: game && { key: "puzzle_cleared" },
    bars: null,
    live,
  };
}

/**
 * Keeps the record of a room's round, and its marks, up to date with a message.
 * @param {Ticket} ticket
 * @param {Message} message
 */
export function record({ code, token }, message) {
  if (message.type === "verdict" && "good" in message) {
    const open = openRoundIn(code);
    if (open) keepRound({ ...open, words: [message.good], points: message.score });
  }
  if (message.type !== "state") return;
  keepMarks(message, token);
  const { round } = message;
  if (!round || round.phase === "countdown") return;
  const open = openRoundIn(code);
  if (open && open.id !== round.game_id) keepRound(ended(open));
  const hasPart = round.min_length !== null;
  if (!hasPart || recorded.has(round.game_id)) return;
  if (round.result) recorded.add(round.game_id);
  keepRound(playedOf(message, round));
}

/**
 * Listens to a room until it says how its round came out, or that there is time left, or that it has gone.
 * @param {Ticket} seat
 * @returns {Promise<void>}
 */
function askForResult(seat) {
  return new Promise((resolve) => {
    const link = new Link(seat, backend, {
      receive(message) {
        record(seat, message);
        if (message.type === "error" && message.cause === "no_seat") forgetSeat(seat.code);
        const open = openRoundIn(seat.code);
        if (open && isOverdue(open) && !link.isClosed) return;
        link.close();
        resolve();
      },
    });
  });
}

/**
 * Asks for the result of each round whose time has run out with no page on it. Until that comes, the round stays open.
 * @returns {Promise<unknown>}
 */
export function collectResults() {
  for (const round of openRounds().filter(isOverdue)) {
    const { code } = round.live;
    const seat = seats.get(code);
    if (!seat) forgetSeat(code);
    if (!seat || asking.has(code) || Link.isOpen(code)) continue;
    notePast([round]);
    asking.set(
      code,
      askForResult(seat).finally(() => asking.delete(code)),
    );
  }
  return Promise.all(asking.values());
}

/** Has the game work out the game of each round that has ended without one. */
async function replayBareRounds() {
  const bare = journal.values().filter(({ id, stage, game }) => stage !== "open" && !game && !replayed.has(id));
  // The words of one language may be out of reach, and must not hold the others up.
  for (const language of new Set(bare.map(({ challenge }) => challenge.language))) {
    const rounds = bare.filter(({ challenge }) => challenge.language === language);
    for (let start = 0; start < rounds.length; start += BATCH) {
      const batch = rounds.slice(start, start + BATCH);
      const sent = batch.map((round) => ({ ...round, isPartial: round.stage === "unheard" }));
      const games = await backend.tool("replay", { rounds: sent }).catch(() => []);
      for (const [place, round] of batch.entries()) {
        replayed.add(round.id);
        if (games[place]) keepRound({ ...round, game: games[place] });
      }
    }
  }
}

/**
 * Brings the history up to date: results, games, and the archive. It never fails.
 * @returns {Promise<unknown>}
 */
export async function catchUp() {
  const replay = () => (replaying = replaying.then(replayBareRounds));
  await Promise.all([collectResults().then(replay), replay()]);
  return moveToArchive();
}

/**
 * The same, but it waits only for a moment.
 * @returns {Promise<unknown>}
 */
export function catchUpBriefly() {
  return Promise.race([catchUp(), pause(PATIENCE_MS)]);
}

/**
 * The history, oldest first, as up to date as it can be made in a moment.
 * @returns {Promise<Played[]>}
 */
export async function history() {
  await catchUpBriefly();
  return pastRounds();
}
