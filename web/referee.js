// The referee's screen, for a game with real dice: the board and the players' words are typed up here.

import { anchor, button, el, fill, header, show } from "./dom.js";
import { AS_TYPED, choiceField, textField, tickField } from "./fields.js";
import { termsOf } from "./lookup.js";
import { fileOpener } from "./opener.js";
import { sharings } from "./settings.js";
import { draft } from "./storage.js";
import { Asker, boardField, settingsCard, toolSettings } from "./tool.js";
import { t } from "./translate.js";
import { totals, verdicts } from "./verdicts.js";

/** @type {TypedPlayer} */
const NOBODY = { name: "", handicap: false, words: "" };
/** @type {KeptGame} */
const FRESH = { settings: {}, board: "", players: [NOBODY, NOBODY], table: "", isJudged: false, rounds: [] };

/** @typedef {(changes: Partial<KeptGame>) => void} Keep */

/**
 * The game that this browser keeps.
 * @returns {[KeptGame, Keep]}
 */
export function keptGame() {
  return draft("boggle.referee.1", FRESH);
}

/**
 * A card for each player, and the button that adds one.
 * @param {KeptGame} game
 * @param {Keep} keep
 * @returns {HTMLElement}
 */
function playerCards(game, keep) {
  const cards = el("div.stack");
  /** @type {(players: TypedPlayer[]) => void} */
  const seat = (players) => {
    keep({ players });
    draw();
    /** @type {HTMLElement | null} */ (
      cards.querySelector("section:last-of-type input") ?? cards.querySelector("button")
    )?.focus();
  };
  /** @type {(player: TypedPlayer, place: number) => HTMLElement} */
  const card = ({ name, words, handicap }, place) => {
    /** @type {(changes: Partial<TypedPlayer>) => void} */
    const set = (changes) =>
      keep({ players: game.players.map((one, at) => (at === place ? { ...one, ...changes } : one)) });
    const label = t("Player {number}", { number: place + 1 });
    const remove = () => {
      const player = game.players[place];
      if (!player.words.trim() || confirm(t("Remove {name} and their words?", { name: player.name || label })))
        seat(game.players.filter((_, at) => at !== place));
    };
    return el(
      "section.card",
      { role: "group", "aria-label": label },
      el(
        "div.named",
        {},
        textField(t("Name"), name, (name) => set({ name }), { placeholder: label, maxlength: 20, autocomplete: "off" }),
        button("✕", remove, ".round", t("Remove {name}", { name: label })),
      ),
      textField(t("Words"), words, (words) => set({ words }), { ...AS_TYPED, rows: 3 }),
      tickField(t("Handicap"), handicap, (handicap) => set({ handicap })),
    );
  };
  const draw = () =>
    fill(
      cards,
      ...game.players.map(card),
      game.players.length > 0 &&
        el("p.note", {}, t("A handicap keeps shared words, and allows words one letter shorter.")),
      button(t("Add a player"), () => seat([...game.players, NOBODY])),
    );
  draw();
  return cards;
}

/**
 * The field for a whole class, pasted or from a file.
 * @param {KeptGame} game
 * @param {Keep} keep
 * @param {Options} options
 * @returns {HTMLElement}
 */
function tableCard(game, keep, options) {
  const field = textField(t("Cells of the spreadsheet"), game.table, (table) => keep({ table }), {
    ...AS_TYPED,
    rows: 6,
    wrap: "off",
    about: t("Copy the cells and paste them here. Each player has a row or a column, with their name first."),
  });
  const opener = fileOpener(field, () => toolSettings(game.settings, options));
  return el(
    "details.card",
    { open: game.table !== "" },
    el("summary", {}, t("A class from a spreadsheet")),
    el("div.fields", {}, field, opener),
  );
}

/**
 * What to ask the referee. A card with nothing on it is no player.
 * @param {KeptGame} game
 * @param {Options} options
 * @returns {RefereeRequest & {settings: Settings}}
 */
function requestOf({ board, players, table, settings }, options) {
  const typed = players.flatMap((player, place) => {
    const name = player.name.trim();
    return name || player.words.trim()
      ? [{ ...player, name: name || t("Player {number}", { number: place + 1 }) }]
      : [];
  });
  return { board, players: typed, table: table.trim() ? table : undefined, settings: toolSettings(settings, options) };
}

/**
 * The screen. It shows the verdicts again if they were showing.
 * @param {Options} options
 * @returns {HTMLElement}
 */
export function referee(options) {
  const [game, keep] = keptGame();
  const asker = new Asker();
  /** @type {Keep} */
  const typeUp = (changes) => {
    keep({ ...changes, isJudged: false });
    show(referee(options));
  };
  /** @type {(rounds: KeptGame["rounds"]) => void} */
  const begin = (rounds) =>
    typeUp({ rounds, board: "", table: "", players: game.players.map((player) => ({ ...player, words: "" })) });
  const newGame = () => confirm(t("Start a new game? The words and the totals will be gone.")) && begin([]);

  const judge = async () => {
    const request = requestOf(game, options);
    const answer = await asker.ask("referee", request);
    if (!screen.isConnected) return;
    const scores = answer?.report.players.map(({ name, points }) => ({ name, points })) ?? [];
    // The totals go by name.
    const twice = scores.find(({ name }, place) => scores.findIndex((other) => other.name === name) < place);
    if (twice) asker.refuse(t("Two players are called {name}. Give each a name of their own.", { name: twice.name }));
    keep({ isJudged: Boolean(answer && !twice) });
    if (!answer || twice) return;
    const rounds = [...game.rounds, scores];
    const actions = [
      button(t("Edit words"), () => typeUp({})),
      button(t("Next round"), () => begin(rounds), ".primary"),
    ];
    show(verdicts(answer, rounds, termsOf(request.settings, options), actions));
  };

  /** @type {[string | undefined, string][]} */
  const rules = [[undefined, t("To suit the group")], ...sharings()];
  const sharing = choiceField(t("Shared words"), game.settings.shared ?? undefined, rules, (shared) =>
    keep({ settings: { ...game.settings, shared } }),
  );
  const screen = el(
    "div.screen.tool",
    {},
    header(t("Referee a game"), anchor(t("Timer"), "/referee?timer")),
    el(
      "div.stack.form",
      {},
      totals(game.rounds, button(t("New game"), newGame, ".small")),
      el(
        "section.card",
        {},
        el("h2", {}, t("Round {round}", { round: game.rounds.length + 1 })),
        boardField(game.board, (board) => keep({ board })),
      ),
      playerCards(game, keep),
      tableCard(game, keep, options),
      settingsCard(game, options, (settings) => keep({ settings }), sharing),
      asker.problem,
      button(t("Score the round"), judge, ".primary"),
    ),
  );
  if (game.isJudged) judge();
  return screen;
}
