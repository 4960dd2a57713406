// The line above the board in play: verdicts, hints and news. A screen reader reads it out.

import { clockOf } from "../../backend/backend.js";
import { grouped, parts, say, t } from "../../text/translate.js";
import { shrinking } from "../../ui/fit.js";
import { h } from "../../ui/render.js";
import { outOf } from "../shared/share.js";
import { awayNote, spellingCount } from "./briefing.js";
import { rankName } from "./rank.js";

/** @typedef {import("./turn.js").Turn} Turn */
/** @typedef {[tone: "" | "good" | "bad" | "hint" | "waiting", text: Child, remark?: string]} Line */

/** So many characters fit the line on any phone. */
const ALWAYS_FITS = 16;
/** The most words that are named as waiting, and as found by the team. */
const MOST_WAITING = 6;
const MOST_OF_TEAM = 3;

/**
 * Letters in capitals, marked as being in the board's language.
 * @param {string} letters
 * @param {string} language
 * @returns {View}
 */
function spelled(letters, language) {
  return h("span", { lang: language }, letters.toLocaleUpperCase(language));
}

/**
 * What the game says of some letters.
 * @param {Said} phrase
 * @param {string} language that of the board
 * @returns {Child}
 */
export function aboutLetters(phrase, language) {
  /** @type {(letters: string) => View} */
  const capitals = (letters) => spelled(letters, language);
  const face = (/** @type {string} */ face) => h("span", { lang: language }, face);
  return parts(phrase.key, phrase, { word: capitals, letter: capitals, letters: capitals, face });
}

/**
 * Some requests in a few words, such as `STING, RAIN, Finish`.
 * @param {Waiting[]} requests
 * @param {string} [language] of the words
 * @returns {string}
 */
export function listed(requests, language) {
  return [...new Set(requests.map(({ word }) => word?.toLocaleUpperCase(language) ?? t("play.finish")))].join(", ");
}

/**
 * What a seat's holder is called.
 * @param {State} state
 * @param {number | undefined} seat
 * @returns {string}
 */
export function finderName({ seats }, seat) {
  return seats.find(({ id }) => id === seat)?.name ?? t("play.someone");
}

/**
 * The most that there is to say of a good word, if anything.
 * @param {Find} found
 * @param {import("./turn.js").News & {type: "verdict"}} news
 * @returns {string}
 */
function remarkOn({ word, common }, { round: { puzzle, drill, rank }, cheer, isPromoted }) {
  if (cheer === "cleared") return t("puzzle_cleared");
  if (drill.some((drilled) => drilled.word === word)) return t("drill.word");
  if (cheer === "best") return t(puzzle ? "play.showpiece" : "play.best_word");
  if (puzzle && !common) return t("puzzle.bonus_word");
  if (puzzle && puzzle.found === puzzle.starts_after) return t("puzzle.clue_now");
  if (rank && isPromoted) return t("rank.reached", { rank: rankName(rank.level) });
  return cheer === "long" ? t("play.long_word") : "";
}

/**
 * The line for some news.
 * @param {Turn} turn
 * @param {import("./turn.js").News} news
 * @returns {Line}
 */
function lineOf({ round: { language }, board, room }, news) {
  if (news.type === "hint") {
    // The game counts rows and columns as the board was dealt, and it may have been turned.
    const [row, column] = news.path.length > 0 ? board.place(news.path[0]) : [0, 0];
    return ["hint", aboutLetters({ ...news.phrase, row: row + 1, column: column + 1 }, language)];
  }
  if (news.type === "team") {
    // On a phone the team's list is out of sight.
    const finds = news.words
      .slice(-MOST_OF_TEAM)
      .map(({ word, seat }, place) => [
        place > 0 && "; ",
        aboutLetters({ key: "play.team_found", name: finderName(room.state, seat), word }, language),
      ]);
    return ["hint", [finds, ` (${outOf(news.round.words.length, news.round.goal ?? 0)})`]];
  }
  const { verdict, typed } = news;
  if (!("good" in verdict))
    return ["bad", aboutLetters({ key: "common.verdict", word: typed, verdict: verdict.phrase }, language)];
  const { good } = verdict;
  return ["good", [spelled(good.word, language), ` +${grouped(good.points)}`], remarkOn(good, news)];
}

/**
 * What the line says now.
 * @param {Turn} turn
 * @param {boolean} isDone
 * @returns {Line}
 */
function presentLine(turn, isDone) {
  const { round, slow, news } = turn;
  if (isDone) return ["", awayNote(turn.room.state, round) || t("play.done")];
  if (slow.length > 0) {
    const more = slow.length > MOST_WAITING ? `${t("play.more", { count: slow.length - MOST_WAITING })}, ` : "";
    return ["waiting", t("play.waiting", { words: more + listed(slow.slice(-MOST_WAITING), round.language) })];
  }
  if (news) return lineOf(turn, news);
  const rule = spellingCount(round) || say(clockOf(round.challenge).about_phrase ?? "");
  return ["", [t("play.how", { count: round.min_length }), " ", rule]];
}

/**
 * The line.
 * @param {Turn} turn
 * @param {boolean} isDone
 * @returns {View}
 */
export function statusLine(turn, isDone) {
  const [tone, text, remark] = presentLine(turn, isDone);
  return h(
    "p.status",
    {
      role: "status",
      "data-tone": tone,
      "data-cheer": turn.news?.type === "verdict" && turn.news.cheer,
      drawn: shrinking(ALWAYS_FITS),
    },
    h("span", { key: `${tone} ${turn.newsCount}` }, text),
    remark && h("small", {}, " ", remark),
  );
}

/**
 * What only a screen reader says.
 * @param {Turn} turn
 * @returns {View}
 */
export function aloudLine({ aloud, round: { language } }) {
  const time = aloud?.type === "time" && t("play.seconds_left", { count: aloud.seconds });
  const dropped = aloud?.type === "dropped" && [
    aboutLetters({ key: "play.dropped", letters: aloud.before }, language),
    aloud.after && [" ", aboutLetters({ key: "play.now", letters: aloud.after }, language)],
  ];
  return h("p.unseen", { "aria-live": "polite" }, time, dropped);
}
