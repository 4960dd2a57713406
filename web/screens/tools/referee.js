// The referee's screen, for a game with real dice: the board and the players' words are entered here.

import { backend } from "../../backend/backend.js";
import { keepTools } from "../../backend/offline.js";
import { Failure } from "../../base/failure.js";
import { t } from "../../text/translate.js";
import { button, card, confirmed, header, link, note } from "../../ui/controls.js";
import { choiceField } from "../../ui/fields.js";
import { moveFocus } from "../../ui/focus.js";
import { Following, Question, problem } from "../../ui/question.js";
import { afterDraw, h } from "../../ui/render.js";
import { DiceField, boardField } from "../shared/dice.js";
import { termsOf } from "../shared/meanings.js";
import { sharingChoices } from "../shared/settings.js";
import { Viewer } from "../shared/viewer.js";
import { classCard, playerCards, tableRequest } from "./entrants.js";
import { pickerFor, pickerScreen } from "./picker.js";
import {
  beginAfter,
  beginGame,
  changeRound,
  hasOnlyPoints,
  isAtLatest,
  judged,
  kept,
  openPlace,
  openRound,
  requestOf,
  rescore,
  seatedIn,
  withClass,
} from "./scorebook.js";
import { toolSettings, toolSettingsCard } from "./tool.js";
import { totalsCard } from "./totals.js";
import { verdictsScreen } from "./verdicts.js";

/** With more players, their cards are folded away and the totals come last, or the board would be screens away. */
const MOST_CARDS = 8;

/**
 * @typedef {object} Referee
 * @property {Question<import("./verdicts.js").Verdicts & {request: string}>} verdicts with what they answer, as JSON
 * @property {Question<import("./picker.js").Picker>} picker
 * @property {DiceField} dice
 * @property {import("./entrants.js").ClassField} table
 */

/**
 * The stored game with any class's table taken in. It fails if there is a question about that table.
 * @returns {Promise<{game: KeptGame, notes: Phrase[]}>}
 */
async function gameWithClass() {
  const game = kept.all();
  const request = tableRequest(game);
  if (!request) return { game, notes: [] };
  const { reading, players, note_phrases } = await backend.tool("table", request);
  if (!reading.question) return { game: withClass(game, players), notes: note_phrases };
  afterDraw(() => document.querySelector("details.class")?.setAttribute("open", ""));
  moveFocus(".reading .question");
  throw new Failure({ key: "referee.answer_first" });
}

/**
 * Has the round that shows judged, and keeps its points.
 * @param {Referee} referee
 */
async function judge(referee) {
  /** @type {() => Promise<import("./verdicts.js").Verdicts & {request: string}>} */
  const ask = async () => {
    const before = JSON.stringify(kept.all());
    const { game, notes } = await gameWithClass();
    const place = openPlace(game);
    const { answer, round } = await judged(game, place);
    // What was typed meanwhile, here or in another tab, must not be written over.
    if (JSON.stringify(kept.all()) !== before) return ask();
    const rounds = game.rounds.map((other, at) => (at === place ? round : other));
    kept.set({ ...game, rounds, stage: "judged" });
    const request = requestOf(kept.all(), place);
    const viewer = new Viewer(answer.faces, termsOf(request.settings), { showsPoints: true });
    return { ...answer, note_phrases: [...answer.note_phrases, ...notes], viewer, request: JSON.stringify(request) };
  };
  if (!(await referee.verdicts.ask(ask())) && referee.verdicts.failure) kept.set({ stage: "form" });
}

/**
 * Goes to another round. What was changed in the one that is left is scored first, so no total is out of date.
 * @param {Referee} referee
 * @param {number} place
 */
async function openOther(referee, place) {
  await rescore(openPlace(kept.all()));
  referee.verdicts.forget();
  kept.set({ open: place, stage: "form" });
  if (openRound(kept.all()).settings && !tableRequest(kept.all())) await judge(referee);
}

/**
 * Changes the words that count in this game, and scores every round again.
 * @param {Referee} referee
 * @param {string[]} allowed
 */
async function allow(referee, allowed) {
  kept.set({ allowed });
  await judge(referee);
  for (const place of kept.get("rounds").keys()) await rescore(place);
}

/**
 * Opens the picker, with any class's table taken in.
 * @param {Referee} referee
 */
async function pick(referee) {
  const prepare = async () => {
    if (tableRequest(kept.all())) kept.set((await gameWithClass()).game);
    return pickerFor(kept.all());
  };
  if (await referee.picker.ask(prepare())) kept.set({ stage: "picking" });
}

/**
 * The settings of the round that shows. Those of the latest hold for the rounds to come.
 * @param {KeptGame} game
 * @returns {View}
 */
function settingsOf(game) {
  const round = openRound(game);
  const settings = round.settings ?? game.settings;
  /** @type {(settings: Settings) => void} */
  const change = (settings) => {
    if (round.settings) changeRound(() => ({ settings }));
    if (round === game.rounds.at(-1)) kept.set({ settings });
  };
  const rules = sharingChoices(t("shared.suit_group"));
  const sharing = choiceField("shared", t("shared.title"), settings.shared ?? null, rules, (shared) =>
    change({ ...settings, shared }),
  );
  return toolSettingsCard(settings, change, sharing);
}

/**
 * The form in which a round is entered.
 * @param {Referee} referee
 * @param {KeptGame} game
 * @returns {View}
 */
function formScreen(referee, game) {
  const round = openRound(game);
  const heading = t("common.round", { round: openPlace(game) + 1 });
  const newGame = confirmed(t("referee.new_question"), () => {
    beginGame();
    moveFocus("h1");
  });
  const dice = boardField(referee.dice, {
    board: round.board,
    settings: toolSettings(round.settings ?? game.settings),
    change: (board) => changeRound(() => ({ board })),
  });
  const count = seatedIn(game, round).length;
  const isClass = count > MOST_CARDS;
  const picking = count > 0 && button(t("picker.open"), () => pick(referee), ".wraps");
  const fields = hasOnlyPoints(round)
    ? [card(heading, note(t("referee.only_points"))), playerCards(game)]
    : [
        card(heading, dice, problem(referee.picker), picking),
        isClass
          ? h("details.card", {}, h("summary", {}, t("referee.players", { count })), playerCards(game))
          : playerCards(game),
        isAtLatest(game) && classCard(referee.table, game),
        settingsOf(game),
        problem(referee.verdicts),
        button(t("referee.score"), () => judge(referee), ".primary"),
      ];
  const totals = totalsCard(
    game,
    (place) => openOther(referee, place),
    button(t("referee.new"), newGame, ".small.wraps"),
  );
  return h(
    "div.screen.tool",
    {},
    header(t("referee.title"), link(t("timer.title"), "/referee?timer", ".button")),
    h("div.stack.form", {}, !isClass && totals, fields, isClass && totals),
  );
}

/**
 * The verdicts on the round that shows.
 * @param {Referee} referee
 * @param {import("./verdicts.js").Verdicts} verdicts
 * @param {KeptGame} game
 * @returns {View}
 */
function judgedScreen(referee, verdicts, game) {
  const { rounds, allowed } = game;
  const forbidding = allowed.map((word) =>
    button(
      `${word} ✕`,
      () =>
        allow(
          referee,
          allowed.filter((other) => other !== word),
        ),
      ".small.wraps",
      { lang: verdicts.viewer.terms.language, "aria-label": t("common.remove", { name: word }) },
    ),
  );
  const onward = isAtLatest(game)
    ? button(t("common.next_round"), () => beginAfter(kept.get("rounds")), ".primary")
    : button(
        t("referee.back_to", { round: rounds.length }),
        () => openOther(referee, rounds.length - 1),
        ".primary.wraps",
      );
  return verdictsScreen(verdicts, openPlace(game) + 1, {
    allow: (word) => allow(referee, [...new Set([...allowed, word])]),
    cards: [
      allowed.length > 0 && card(t("referee.allowed"), h("div.choices", {}, forbidding)),
      totalsCard(game, (place) => openOther(referee, place)),
    ],
    actions: [button(t("referee.edit"), () => kept.set({ stage: "form" })), onward],
  });
}

/** @type {PageScreen<Referee>} It shows again what was showing. */
export const referee = {
  start() {
    const proposal = new Following((/** @type {TableRequest} */ request) => backend.tool("table", request));
    const table = { proposal, opened: new Question(), isOpen: kept.get("table") !== "" };
    const referee = { verdicts: new Question(), picker: new Question(), dice: new DiceField(), table };
    if (kept.get("stage") === "judged") judge(referee);
    if (kept.get("stage") === "picking") pick(referee);
    keepTools();
    return referee;
  },

  view(referee) {
    const game = kept.all();
    const round = openRound(game);
    const picker = referee.picker.answer;
    const { answer: verdicts, isWaiting } = referee.verdicts;
    // Another tab may have changed the round since it was solved or judged.
    if (game.stage === "picking" && picker?.board === round.board && seatedIn(game, round).length > 0) {
      const back = button(t("referee.edit"), () => kept.set({ stage: "form" }));
      return pickerScreen(picker, game, [back, button(t("referee.score"), () => judge(referee), ".primary.wraps")]);
    }
    const isFresh = isWaiting || verdicts?.request === JSON.stringify(requestOf(game, openPlace(game)));
    return game.stage === "judged" && verdicts && isFresh
      ? judgedScreen(referee, verdicts, game)
      : formScreen(referee, game);
  },
};
