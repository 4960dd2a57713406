// The end of a round: who won, whose words cancelled, and every word with its path and its meaning.

import { backend } from "./backend.js";
import { BoardView } from "./board.js";
import { dailyResult, streak } from "./daily.js";
import { button, counted, el, fill, grouped, header, refresh } from "./dom.js";
import { startControl } from "./lobby.js";
import { challengePath, copy, linkTo } from "./share.js";
import { store, stored } from "./storage.js";

/**
 * A board that traces any word that is tapped, beside its meaning.
 * @param {string[][]} faces
 * @param {string} language
 * @returns {{element: HTMLElement, chips: (words: (Word & Partial<Find>)[], mine?: Set<string>) => HTMLElement}}
 */
export function wordViewer(faces, language) {
  const board = new BoardView(faces, language);
  const meaning = el(
    "div.meaning",
    { role: "status", tabindex: 0, "aria-label": "Meaning" },
    el("p.note", {}, `Tap any word for its path${backend().define ? " and its meaning" : ""}.`),
  );
  /** @type {Word | undefined} */
  let shown;
  /** @type {(word: Word) => Promise<void>} */
  const look = async (word) => {
    shown = word;
    board.light(word.path);
    const title = el(
      "h2",
      { lang: language },
      word.word,
      " ",
      el("small", { lang: "en" }, counted(word.points, "point")),
    );
    fill(meaning, title);
    const asked = backend().define?.(word.word, language);
    if (!asked) return;
    const { meanings } = await asked.catch((error) => ({ meanings: [error.message] }));
    if (shown === word)
      meaning.append(...(meanings.length > 0 ? meanings : ["No meaning was found."]).map((text) => el("p", {}, text)));
  };
  return {
    element: el("div.viewer", {}, board.element, meaning),
    chips: (words, mine) => {
      const chips = words.map((word) => {
        const marks = [
          word.cancelled && "cancelled",
          word.unique && "unique",
          word.hinted && "hinted",
          mine?.has(word.word) && "found",
        ]
          .filter(Boolean)
          .join(", ");
        const attributes = {
          type: "button",
          "data-cancelled": word.cancelled,
          "data-mine": word.unique || mine?.has(word.word),
          onclick: () => look(word),
        };
        return el(
          "li",
          {},
          el(
            "button.chip",
            attributes,
            el("span", { lang: language }, word.word),
            word.hinted && "?",
            marks && el("span.unseen", {}, ` (${marks})`),
          ),
        );
      });
      return el("ul.chips", {}, ...chips);
    },
  };
}

/**
 * How the round came out, in a few words.
 * @param {State} state
 * @param {Round} round
 * @param {Ending} result
 * @returns {string}
 */
function outcome({ you }, { goal, words }, { players, winners, answers }) {
  if (answers.length === 0) return "No words on this board";
  if (goal) return words.length >= goal ? "Goal reached!" : `${words.length} of ${counted(goal, "word")}`;
  if (players.length === 1) return counted(players[0].points, "point");
  if (winners.length > 1) return "It is a tie";
  return winners[0] === you ? "You win!" : `${players.find(({ seat }) => seat === winners[0])?.name} wins`;
}

/**
 * Adds a round to those that this browser remembers, once.
 * @param {State} state
 * @param {Round} round
 * @param {Player} you
 * @param {string} outcome
 */
function remember({ code, kind, day }, { number, faces, challenge }, { points, words }, outcome) {
  const [id, { past, days }] = [`${code} ${number} ${challenge.board}`, stored()];
  if (past.some((other) => other.id === id)) return;
  store({
    past: [{ id, at: Date.now(), kind, faces, challenge, points, outcome, words }, ...past],
    days: day === null ? days : [...days, day],
  });
}

/**
 * The screen of a round that is over.
 * @param {State} state
 * @param {Round} round
 * @param {Ending} result
 * @param {{link: import("./link.js").Link, options: Options, openLobby: () => void}} room
 * @returns {View}
 */
export function reveal(state, round, result, { link, options, openLobby }) {
  const [title, you] = [outcome(state, round, result), result.players.find(({ seat }) => seat === state.you)];
  if (you) remember(state, round, you, title);
  const viewer = wordViewer(round.faces, round.language);
  const mine = new Set(round.words.map(({ word }) => word));

  const players = [...result.players]
    .sort((one, other) => other.points - one.points)
    .map((player) => {
      const total = round.number > 1 && state.seats.find(({ id }) => id === player.seat)?.total;
      const cancelled = player.words.filter((word) => word.cancelled).length;
      const facts = [
        counted(player.words.length, "word"),
        cancelled > 0 && `${cancelled} cancelled`,
        player.handicap && "handicap",
        total !== false && total !== undefined && `${total} in all`,
      ];
      const isWinner = !round.goal && result.players.length > 1 && result.winners.includes(player.seat);
      return el(
        "details.card.player",
        {
          open: player.words.length > 0 && (player === you || (result.players.length <= 4 && player.words.length < 60)),
          "data-winner": isWinner,
        },
        el(
          "summary",
          {},
          el("span.who", {}, el("bdi", {}, player.name), el("small", {}, facts.filter(Boolean).join(" · "))),
          el("b.points", {}, grouped(player.points)),
        ),
        viewer.chips(player.words),
      );
    });
  const answers = [true, false].map((isCommon) => {
    const words = result.answers.filter(({ common }) => common === isCommon);
    const heading = `${isCommon ? "Common" : "Rare"} words: ${words.filter(({ word }) => mine.has(word)).length} of ${words.length}`;
    return (
      words.length > 0 && el("details.card", { open: isCommon }, el("summary", {}, heading), viewer.chips(words, mine))
    );
  });

  const daily = state.day !== null && you && dailyResult(state.day, you, result.answers);
  const actions = el("div.actions.sticky");
  return {
    element: el(
      "div.screen.reveal",
      {},
      header(title),
      el("div.table", {}, viewer.element),
      el(
        "div.side",
        {},
        daily && el("section.card", {}, el("h2", {}, `Streak: ${counted(streak(), "day")}`), el("pre", {}, daily)),
        ...players,
        result.players.length > 1 &&
          !round.goal &&
          el("p.note", {}, "Green: nobody else found it. Struck out: cancelled."),
        ...answers,
      ),
      actions,
    ),
    receive(message) {
      if (message.type !== "state") return;
      refresh(
        actions,
        daily
          ? button("Copy result", () => copy(daily), ".primary")
          : startControl(message, link, state.kind === "room" ? "Next round" : "Play again"),
        state.kind === "room" && button("Room", openLobby, "", "Room, players and settings"),
        !daily &&
          button(
            "Challenge",
            () => copy(linkTo(challengePath(round.challenge), options)),
            "",
            "Challenge: copy a link to this board",
          ),
      );
    },
  };
}
