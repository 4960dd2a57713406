// The state of someone who has opened the link of a duel: what it says, and what they have played for it.

import { backend, usualSettings } from "../../backend/backend.js";
import { history } from "../../backend/recorder.js";
import { openRoom, sit } from "../../backend/sitting.js";
import { go } from "../../base/address.js";
import { today } from "../../base/time.js";
import { isPlayed } from "../../store/days.js";
import { isOwn, keepDuel } from "../../store/duels.js";
import { openRounds } from "../../store/rounds.js";
import { duels, keepsClean, seats } from "../../store/tables.js";
import { Question } from "../../ui/question.js";
import { afterPrimer } from "../round/primer.js";
import { termsOf } from "../shared/meanings.js";
import { asAllowed, hasRudeWord } from "../shared/rude.js";
import { Viewer } from "../shared/viewer.js";
import { Sending, ownWords } from "./sending.js";

/**
 * @typedef {object} Standing how a link stands for its reader
 * @property {OpenedDuel} opened
 * @property {KeptDuel} [kept] is missing if the link is the reader's own, or may be meant for someone else
 * @property {Played} [theirBoard] the reader's round on the link's board
 * @property {Played} [nextBoard] their round on the board after that
 * @property {OpenRound} [running] either of those, while it is not over
 * @property {boolean} [isRude] whether the link's board can spell a rude word
 * @property {Viewer} [viewer] of the latest result
 */

/** One link, for as long as its screen shows. */
export class Answering {
  /** @type {Question<Standing>} */
  standing = new Question();
  sending = new Sending();
  /** Whether the reader has chosen to send a result with no next board. */
  sendsResult = false;
  /** Whether they have asked for the last result again, after playing the next board. */
  showsResult = false;

  /**
   * Opens a link.
   * @param {string} data
   */
  constructor(data) {
    this.data = data;
    this.standing.ask(this.#read());
  }

  /**
   * Opens it again, once the reader has said whether a reply is meant for them.
   * @param {boolean} isNewcomer
   */
  introduce(isNewcomer) {
    return this.standing.ask(this.#read(isNewcomer));
  }

  /**
   * The link as the game is to read it.
   * @param {Pick<KeptDuel, "words" | "isNewcomer">} kept
   * @returns {Received}
   */
  received({ words, isNewcomer }) {
    return { data: this.data, words, is_newcomer: isNewcomer, clean: keepsClean() };
  }

  /**
   * Reads the link beside the history. A board counts as it was first played, even if that was before the link came.
   * @param {boolean} [isNewcomer]
   * @returns {Promise<Standing>}
   */
  async #read(isNewcomer) {
    let opened = await backend.tool("duel", { data: this.data, clean: keepsClean() });
    const { key, from, answers, next, settings } = opened;
    const known = duels.get(String(key));
    const mayBeAnothers = answers && !isOwn(answers.key) && !known && isNewcomer === undefined;
    if (isOwn(key) || mayBeAnothers) return { opened };

    const rounds = (await history()).filter(({ stage }) => stage !== "open");
    /** @type {(round: Played) => boolean} */
    const isTheirs = ({ challenge }) => challenge.board === next?.board && challenge.language === settings.language;
    /** @type {(round: Played) => boolean} */
    const isNext = ({ id }) => id.startsWith(`${known?.nextRoom} `);
    const theirBoard = rounds.find(isTheirs);
    const facts = { key, data: this.data, friend: from, answers: answers?.key ?? null, at: Date.now(), nextRoom: null };
    const words = known?.words ?? (theirBoard ? ownWords(theirBoard) : null);
    const reader = { words, isNewcomer: known?.isNewcomer ?? isNewcomer ?? false };
    if (words || reader.isNewcomer) opened = await backend.tool("duel", this.received(reader));
    const kept = { ...facts, ...known, ...reader, tally: opened.tally };
    keepDuel(kept);

    const result = opened.played ?? opened.last;
    return {
      opened,
      kept,
      theirBoard,
      nextBoard: rounds.filter(isNext).at(-1),
      running: openRounds().find((round) => (!words && isTheirs(round)) || isNext(round)),
      isRude: !words && (await hasRudeWord(asAllowed({ ...settings, board: next?.board }))),
      viewer: result ? new Viewer(result.faces, termsOf(settings), { showsPoints: true }) : undefined,
    };
  }

  /**
   * Plays the link's board. A daily one is played as that, so that it is not spoiled and counts for the streak.
   * @param {Settings} linked
   * @param {NextBoard} next
   */
  playTheirs(linked, { board, day }) {
    const settings = asAllowed({ ...linked, board });
    const isPuzzle = settings.rules === "puzzle";
    const isDaily = day !== null && day <= today() + 1 && !isPlayed(day, isPuzzle);
    /** @type {NewRoom} */
    const request = isDaily ? { kind: "daily", day, late: day < today(), settings } : { kind: "solo", settings };
    const seat = { duel: this.data, daily: isDaily ? { day, isPuzzle } : undefined };
    return afterPrimer(settings, () => openRoom(request, seat));
  }

  /**
   * Plays a new board by the link's rules.
   * @param {Settings} linked
   * @param {KeptDuel} kept
   */
  playNext(linked, kept) {
    const settings = asAllowed({ ...linked, difficulty: usualSettings().difficulty });
    return afterPrimer(settings, async () => {
      const ticket = await backend.open({ kind: "solo", settings });
      keepDuel({ ...kept, nextRoom: ticket.code });
      sit({ ...ticket, duel: this.data });
    });
  }

  /**
   * Goes back to a round that was left, which then leads here when it is over.
   * @param {OpenRound} round
   */
  goOn({ live: { code } }) {
    const seat = seats.get(code);
    if (seat) seats.set({ [code]: { ...seat, duel: this.data } });
    go(`/r/${code}`);
  }
}
