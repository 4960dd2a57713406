// The parts of the referee's form that say who plays: a card for each player, and a whole class from a spreadsheet.

import { t } from "../../text/translate.js";
import { button, note } from "../../ui/controls.js";
import { AS_TYPED, textField, tickField } from "../../ui/fields.js";
import { moveFocus } from "../../ui/focus.js";
import { h } from "../../ui/render.js";
import { proposalView, stillHolding } from "../shared/reading.js";
import {
  changeRound,
  hasOnlyPoints,
  kept,
  nameOf,
  newPlayer,
  openRound,
  removePlayer,
  seatedIn,
  setWords,
} from "./scorebook.js";
import { fileOpener, toolSettings } from "./tool.js";

/**
 * @typedef {object} ClassField
 * @property {import("../../ui/question.js").Following<TableRequest, TableProposal>} proposal
 * @property {import("./tool.js").Opened} opened
 * @property {boolean} isOpen whether it is unfolded at first
 */

/**
 * The field for what a player did in a round: their words, or only their points where no more was kept.
 * @param {number} id
 * @param {KeptRound} round
 * @returns {View}
 */
function resultField(id, round) {
  if (!hasOnlyPoints(round)) {
    return textField(`words-${id}`, t("common.words"), round.words[id] ?? "", (words) => setWords(id, words), {
      ...AS_TYPED,
      rows: 3,
    });
  }
  /** @type {(typed: string) => void} */
  const type = (typed) =>
    changeRound(({ points }) => ({ points: { ...points, [id]: Number(typed.replace(/\D/g, "")) } }));
  return textField(`points-${id}`, t("settings.points"), String(round.points?.[id] ?? ""), type, {
    inputmode: "numeric",
    maxlength: 7,
  });
}

/**
 * The card of one player.
 * @param {KeptPlayer} player
 * @param {KeptGame} game
 * @returns {View}
 */
function playerCard(player, game) {
  const { id, name, handicap } = player;
  const round = openRound(game);
  /** @type {(changes: Partial<KeptPlayer>) => unknown} */
  const set = (changes) =>
    kept.set({ players: kept.get("players").map((one) => (one.id === id ? { ...one, ...changes } : one)) });
  const label = t("referee.player", { number: id });
  const remove = () => {
    const hasResult = round.words[id]?.trim() || round.points?.[id];
    if (hasResult && !confirm(t("referee.remove_question", { name: nameOf(player, game.players) }))) return;
    removePlayer(id);
    moveFocus(seatedIn(game, round).length > 1 ? ".named input" : ".players > .button", -1);
  };
  return h(
    "section.card",
    { key: id, role: "group", "aria-label": label },
    h(
      "div.named",
      {},
      textField(`name-${id}`, t("referee.name"), name, (name) => set({ name }), {
        placeholder: label,
        maxlength: 40,
        autocomplete: "off",
      }),
      button("✕", remove, ".round", { "aria-label": t("common.remove", { name: label }) }),
    ),
    resultField(id, round),
    tickField(t("seat.handicap"), handicap, (handicap) => set({ handicap })),
  );
}

/**
 * The cards of the round that shows.
 * @param {KeptGame} game
 * @returns {View}
 */
export function playerCards(game) {
  const cards = seatedIn(game, openRound(game)).map((player) => playerCard(player, game));
  const add = () => {
    kept.set({ players: [...kept.get("players"), newPlayer(kept.get("players"))] });
    moveFocus(".named input", -1);
  };
  return h(
    "div.stack.players",
    {},
    cards,
    cards.length > 0 && note(t("seat.handicap_about")),
    button(t("referee.add"), add),
  );
}

/**
 * What to ask of the class's table, if there is one.
 * @param {KeptGame} game
 * @returns {TableRequest | null}
 */
export function tableRequest(game) {
  const { table, corrections } = game;
  const { board, settings } = openRound(game);
  return table.trim() ? { table, corrections, board, settings: toolSettings(settings ?? game.settings) } : null;
}

/**
 * The field for a whole class, pasted or from a file.
 * @param {ClassField} field
 * @param {KeptGame} game
 * @returns {View}
 */
export function classCard({ proposal, opened, isOpen }, game) {
  const { table, corrections, settings } = game;
  /** @type {(typed: string) => void} */
  const type = (typed) => {
    opened.forget();
    kept.set({ table: typed, corrections: stillHolding(corrections, table, typed) });
  };
  const about = t("referee.cells_about");
  const fields = h(
    "div.fields",
    {},
    textField("table", t("referee.cells"), table, type, { ...AS_TYPED, rows: 6, wrap: "off", about }),
    fileOpener(opened, settings, (table) => kept.set({ table, corrections: {} })),
    proposalView(
      proposal,
      tableRequest(game),
      (corrections) => kept.set({ corrections }),
      ({ players }) => h("b.count", {}, t("referee.players", { count: players.length })),
    ),
  );
  return h("details.card.class", { open: isOpen }, h("summary", {}, t("referee.class")), fields);
}
