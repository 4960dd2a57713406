// The screen of a round that is being played.

import { BoardView } from "./board.js";
import { awayNote, briefing, goalProgress, rivalChips, spellingCount, yourTeam } from "./briefing.js";
import { LAST_SECONDS, TICK_MS, clockFace, showGain, showTime } from "./clock.js";
import { endControl } from "./controls.js";
import { isCrowd } from "./crowd.js";
import { button, el, fill, fit, guarded, header, refresh } from "./dom.js";
import { drillSlots } from "./drill.js";
import { Entry, same } from "./entry.js";
import { AS_TYPED } from "./fields.js";
import { listed, unanswered } from "./outbox.js";
import { puzzlePanel } from "./puzzle.js";
import { StatusLine } from "./status.js";
import { grouped, parts, t } from "./translate.js";
import { clockRule, remarkOn, roundTitle, strikesLeft } from "./variants.js";

/** How long a judged word stays lit. */
const FLASH_MS = 650;
/** How long a word may go unanswered before it shows as waiting. */
const SLOW_MS = 600;
/** So many characters fit the entry on any phone. */
const ALWAYS_FITS = 6;

/**
 * The board, the entry, the clock and the words so far.
 * @implements {View}
 */
export class PlayView {
  element;
  #clock = clockFace();
  #score = el("span.score");
  #input = /** @type {HTMLInputElement} */ (
    el("input.entry", {
      "aria-label": t("Your word"),
      placeholder: t("Drag, tap or type"),
      maxlength: 64,
      ...AS_TYPED,
      autocapitalize: "characters",
      enterkeyhint: "send",
    })
  );
  #status;
  #aloud = el("p.unseen", { "aria-live": "polite" });
  #waiting = "";
  #rivals = el("div.rivals");
  #strikes = el("span.slot");
  #task = el("div.slot");
  #clockRule;
  #goal = el("div.goal");
  #facts = el("div.facts.slot");
  #count = el("h2");
  #chips = el("ul.chips");
  #shownWords = new Set();
  #actions = el("div.actions");
  #listeners = new AbortController();
  #ticker;
  #flash = 0;
  /** @type {Cell[]} */
  #sentPath = [];
  #state;
  #round;
  #link;
  #board;
  #entry;

  /**
   * A round as it stands.
   * @param {State} state
   * @param {Round} round
   * @param {import("./link.js").Link} link
   * @param {Options} options
   */
  constructor(state, round, link, options) {
    this.#state = state;
    this.#round = round;
    this.#link = link;
    this.#clockRule = clockRule(round.challenge, options);
    this.#status = new StatusLine(round.language);
    this.#entry = new Entry(
      round.faces,
      options.languages.find(({ code }) => code === round.language) ?? options.languages[0],
    );
    this.#board = new BoardView(round.faces, round.language, this.#hand());
    this.#input.lang = round.language;
    this.#input.oninput = () => this.#edit(() => this.#entry.type(this.#input.value));
    const undo = button("⌫", () => this.#edit(() => this.#entry.undo()), ".round.repeats", t("Take back a letter"));
    const form = el(
      "form.speller",
      { onsubmit: guarded(() => this.#submit()) },
      this.#input,
      undo,
      el("button.button.primary", {}, t("Enter")),
    );
    this.element = el(
      "div.screen.play",
      {},
      header(
        roundTitle(state, round),
        state.kind === "room" && el("small.code", {}, state.code),
        this.#score,
        this.#strikes,
        this.#clock,
      ),
      el("div.table", {}, form, this.#status.element, this.#board.element, this.#actions, this.#aloud),
      el(
        "div.side",
        {},
        this.#task,
        this.#goal,
        this.#facts,
        this.#rivals,
        el("section.found", { "aria-label": t("Words found") }, this.#count, this.#chips),
      ),
    );
    addEventListener("keydown", (event) => this.#key(event), { signal: this.#listeners.signal });
    this.#ticker = setInterval(() => this.#tick(), TICK_MS);
  }

  /**
   * Takes in what the server says.
   * @param {Message} message
   * @param {Waiting} [request]
   */
  receive(message, request) {
    if (message.type === "state" && message.round?.phase === "playing") {
      const known = this.#round.words.length;
      [this.#state, this.#round] = [message, message.round];
      if (message.round.words.length > known) this.#tellOfTeam();
      if (message.round.words.length > known && this.#clockRule) showGain(this.#clock);
    } else if (message.type === "hint") {
      this.#edit(() => this.#entry.type(""));
      this.#board.light(message.path, "hint");
      this.#status.sayHint(message.text, message.path.length > 0 ? this.#board.place(message.path[0]) : [0, 0]);
    } else if (message.type === "verdict") {
      this.#judge(message, request?.word);
    }
    if (message.type === "state" || message.type === "counts") this.#drawRoom();
    this.#drawWords();
  }

  /** Stops the clock and the listeners. */
  close() {
    clearInterval(this.#ticker);
    this.#listeners.abort();
  }

  /**
   * What a finger or the mouse does. A drag sends its word when it ends, and so does a second tap on the last die.
   * @returns {import("./board.js").Hand}
   */
  #hand() {
    let sendsOnRelease = false;
    return {
      press: (cell) => {
        sendsOnRelease = same(cell, this.#entry.path.at(-1));
        // Enter must go to the word, and not to a button that was clicked before.
        if (this.#actions.contains(document.activeElement)) /** @type {HTMLElement} */ (document.activeElement).blur();
        this.#edit(() => this.#entry.press(cell), true);
      },
      drag: (cell) => {
        if (this.#entry.drag(cell)) this.#edit(() => (sendsOnRelease = true));
      },
      release: () => {
        if (sendsOnRelease && this.#entry.path.length > 1) this.#submit();
        else if (sendsOnRelease) this.#edit(() => this.#entry.type(""), true);
      },
    };
  }

  /**
   * Lets a letter, Backspace, Escape and Enter reach the entry from anywhere.
   * @param {KeyboardEvent} event
   */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape") this.#edit(() => this.#entry.type(""), true);
    if (/^(\p{L}|Backspace|Dead)$/u.test(event.key)) this.#input.focus();
    if (event.key === "Enter" && event.target instanceof Element && event.target.matches("body, h1, .die")) {
      event.preventDefault();
      this.#submit();
    }
  }

  /**
   * Changes the entry, and shows it.
   * @param {() => unknown} change
   * @param {boolean} mayDrop whether it can throw letters away, which a screen reader must then say
   */
  #edit(change, mayDrop = false) {
    const before = this.#entry.text.toLocaleUpperCase(this.#round.language);
    change();
    const after = this.#entry.text.toLocaleUpperCase(this.#round.language);
    if (mayDrop && !after.startsWith(before))
      fill(
        this.#aloud,
        ...parts("{letters} dropped.", { letters: this.#status.spelled(before) }),
        ...(after ? [" ", ...parts("Now {letters}.", { letters: this.#status.spelled(after) })] : []),
      );
    clearTimeout(this.#flash);
    if (this.#input.value !== this.#entry.text) this.#input.value = this.#entry.text;
    if (Math.max(before.length, after.length) > ALWAYS_FITS) fit(this.#input);
    this.#board.light(this.#entry.path);
  }

  /** Sends the entry, and clears it. */
  #submit() {
    const word = this.#entry.text.trim();
    if (word) this.#link.post(this.#round.number, word);
    // Its dice stay lit until the verdict gives them a colour.
    this.#sentPath = this.#entry.path;
    this.#entry.type((this.#input.value = ""));
    this.#input.style.fontSize = "";
  }

  /**
   * Shows a verdict.
   * @param {Verdict} verdict
   * @param {string} [typed]
   */
  #judge(verdict, typed) {
    const { good, score } = { good: undefined, score: undefined, ...verdict };
    const { words } = this.#round;
    if (good && !words.some(({ word }) => word === good.word)) words.push({ ...good, seat: this.#state.you });
    this.#round.score = score ?? this.#round.score;
    this.#status.sayVerdict(verdict, typed ?? "");
    if (good) this.#status.add(remarkOn(good, this.#round));
    if (this.#entry.text) return;
    this.#board.light(
      good && good.path.length !== this.#sentPath.length ? good.path : this.#sentPath,
      good ? "good" : "bad",
    );
    this.#flash = setTimeout(() => this.#board.light([]), FLASH_MS);
  }

  /** Says which words a teammate has just found, since on a phone the list is out of sight. */
  #tellOfTeam() {
    const { words, goal } = this.#round;
    const fresh = words.filter(({ word, seat }) => !this.#shownWords.has(word) && seat !== this.#state.you);
    if (fresh.length === 0) return;
    const news = fresh
      .slice(-3)
      .flatMap(({ word, seat }) => [
        "; ",
        ...parts("{name} found {word}", { name: this.#nameOf(seat), word: this.#status.spelled(word) }),
      ]);
    this.#status.say(
      "hint",
      ...news.slice(1),
      ` (${t("{found} of {goal}", { found: words.length, goal: goal ?? 0 })})`,
    );
  }

  /**
   * Whose a seat is.
   * @param {number | undefined} seat
   * @returns {string}
   */
  #nameOf(seat) {
    return this.#state.seats.find(({ id }) => id === seat)?.name ?? t("Someone");
  }

  /** Shows what has been waiting for a while to be answered. */
  #showWaiting() {
    const slow = unanswered(this.#state.code).filter(({ at }) => Date.now() - at > SLOW_MS);
    const more = slow.length > 6 ? `${t("{count} more", { count: slow.length - 6 })}, ` : "";
    const waiting = more + listed(slow.slice(-6), this.#round.language);
    if (waiting && waiting !== this.#waiting)
      this.#status.say("waiting", t("Waiting to be sent: {words}", { words: waiting }));
    // If another tab sent the words, their verdicts went there.
    if (!waiting && this.#status.element.dataset.tone === "waiting") this.#status.say("");
    this.#waiting = waiting;
  }

  /** Ends the player's round, once they have said that they mean it. */
  #finish() {
    const playsOn = this.#round.counts.some(({ seat }) =>
      this.#state.seats.some(({ id, opponent }) => id === seat && opponent && opponent !== "perfect"),
    );
    const warning = playsOn
      ? ` ${t("The computer plays out its time, so it will end with more words than it has now.")}`
      : "";
    const { puzzle } = this.#round;
    const question = puzzle
      ? t("End the puzzle, and see the words that are left? To go on another day, just leave it.")
      : t("Finish your round?") + warning;
    if (puzzle?.left.length === 0 || confirm(question)) this.#link.post(this.#round.number);
  }

  /** Shows the time. */
  #tick() {
    this.#showWaiting();
    if (showTime(this.#clock, this.#round) === LAST_SECONDS)
      this.#status.element.append(el("span.unseen", {}, " ", t("{count} seconds left.", { count: LAST_SECONDS })));
  }

  /** Shows the score, any goal, and the words that are not shown yet. */
  #drawWords() {
    const { words, goal, score, language, puzzle } = this.#round;
    const fresh = words.filter(({ word }) => !this.#shownWords.has(word));
    this.#score.textContent = puzzle
      ? t("{found} of {goal}", { found: puzzle.found, goal: puzzle.total })
      : t("{count} points", { count: score });
    this.#count.textContent = t("{count} words", { count: words.length });
    for (const { word, points, hinted, seat, common } of fresh) {
      const attributes = { "data-mine": seat === this.#state.you };
      const finder = seat !== this.#state.you && el("small", {}, " ", el("bdi", {}, this.#nameOf(seat)));
      this.#chips.prepend(
        el(
          "li.chip",
          attributes,
          el("span", { lang: language }, word),
          hinted && ` (${t("hint")})`,
          " ",
          el("b", {}, puzzle ? !common && t("bonus") : grouped(points)),
          finder,
        ),
      );
      this.#shownWords.add(word);
    }
    fill(this.#task, puzzle && puzzlePanel(puzzle), drillSlots(this.#round));
    if (goal && !puzzle) fill(this.#goal, goalProgress(words.length, goal));
  }

  /** Shows the others, and what can be done. */
  #drawRoom() {
    const state = this.#state;
    const round = this.#round;
    const { you } = state;
    const { counts, can_hint, min_length } = round;
    const isDone = counts.some(({ seat, done }) => seat === you && done);
    this.#tick();
    this.element.classList.toggle("done", isDone);
    this.#board.element.inert = this.#input.disabled = isDone;
    if (isDone) this.#status.say("", awayNote(state, round) || t("You are done. Waiting for the others…"));
    else if (!this.#status.element.textContent)
      this.#status.say(
        "",
        t("Join dice into words of {count}+ letters.", { count: min_length ?? 0 }),
        " ",
        spellingCount(round) || this.#clockRule,
      );

    this.#board.mark(round);
    fill(this.#strikes, strikesLeft(round));
    fill(
      this.#facts,
      !round.goal && yourTeam(state),
      this.#clockRule && el("p.note", {}, this.#clockRule),
      ...briefing(state, round),
    );
    fill(this.#rivals, rivalChips(state, round));
    this.#rivals.classList.toggle("many", isCrowd(counts));

    refresh(
      this.#actions,
      !isDone && button(t("Turn"), () => this.#board.turn(), ".repeats", t("Turn the board")),
      !isDone && can_hint && button(t("Hint"), () => this.#link.send({ type: "hint" }), ".repeats"),
      !isDone && button(t("Finish"), () => this.#finish(), round.puzzle?.left.length === 0 ? ".primary" : ""),
      isDone && endControl(state, this.#link),
    );
  }
}
