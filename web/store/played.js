// The one type of a played round, and what becomes of two copies of the same one.

const STAGES = ["open", "unheard", "over"];

/**
 * The round of a game that was played elsewhere, such as in a terminal.
 * @param {Game} game
 * @returns {Played}
 */
export function roundOfGame(game) {
  const { id, day, spec, points, opponent_points: theirs } = game;
  const { name: rules, time_ms, ...otherRules } = spec.rules;
  const { min_length, scoring, plain_q, clock } = otherRules;
  const { board, language, is_clean: clean } = spec;
  /** @type {Said} */
  let outcome = theirs === null ? { key: "points", count: points } : { key: "past.score", points, theirs };
  if (rules === "puzzle") {
    const { common_found: found, common_total: count } = game;
    outcome = found < count ? { key: "words_of_goal", found, count } : { key: "puzzle_cleared" };
  }
  const seconds = Math.round(time_ms / 1000);
  return {
    version: 2,
    id,
    stage: "over",
    at: game.started * 1000 + game.elapsed_ms,
    kind: "solo",
    day,
    ...(game.is_late && { isLate: true }),
    challenge: { rules, language, seconds, min_length, scoring, plain_q, clean, opponent: "none", board, clock },
    faces: [],
    words: game.words.map((word) => ({ word, path: [], hinted: game.hinted.includes(word) })),
    points,
    toBeat: points,
    outcome,
    bars: null,
    game,
    live: null,
  };
}

/**
 * Whether a round is a puzzle.
 * @param {Played} round
 * @returns {boolean}
 */
export function isPuzzle({ challenge }) {
  return challenge.rules === "puzzle";
}

/**
 * Whether a round is a puzzle that still has words to find.
 * @param {Played} round
 * @returns {boolean}
 */
export function isOpenPuzzle({ live, game }) {
  return Boolean(live?.tally) && game === null;
}

/**
 * Whether the time of an open round has run out.
 * @param {Played} round
 * @returns {boolean}
 */
export function isOverdue({ live }) {
  return (live?.endsAt ?? Infinity) <= Date.now();
}

/**
 * Whether a round belongs in the history: it has ended, or its puzzle is cleared.
 * @param {Played} round
 * @returns {boolean}
 */
export function isPast(round) {
  return round.stage !== "open" || round.game !== null || isOverdue(round);
}

/**
 * An open round that has ended with no result. A puzzle that was cleared has lost nothing by that.
 * @param {Played} round
 * @returns {Played}
 */
export function ended(round) {
  const at = Math.min(round.live?.endsAt ?? round.at, Date.now());
  return { ...round, stage: round.game ? "over" : "unheard", at, live: null };
}

/**
 * The one round that two copies come to. Open ones pool their words, and otherwise the one that knows more holds.
 * @param {Played | undefined} known
 * @param {Played} round the later copy
 * @returns {Played}
 */
export function merged(known, round) {
  if (!known) return round;
  if (known.stage === "open" && round.stage === "open") {
    const words = new Map([...known.words, ...round.words].map((word) => [word.word, word]));
    return { ...round, words: [...words.values()], game: round.game ?? known.game };
  }
  /** @type {(copy: Played) => number[]} */
  const knowledge = ({ stage, game, faces, words }) => [
    STAGES.indexOf(stage),
    game ? 1 : 0,
    words.length,
    faces.length,
  ];
  const gains = knowledge(round).map((figure, place) => figure - knowledge(known)[place]);
  const knowsMore = (gains.find((gain) => gain !== 0) ?? 0) > 0;
  return knowsMore ? { ...round, at: Math.min(round.at, known.live?.endsAt ?? Infinity) } : known;
}
