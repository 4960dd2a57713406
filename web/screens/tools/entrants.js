// The parts of the referee's form that say who plays: a card for each player, and a whole class from a spreadsheet.

import { t } from "../../text/translate.js";
import { button, note } from "../../ui/controls.js";
import { AS_TYPED, textField, tickField } from "../../ui/fields.js";
import { moveFocus } from "../../ui/focus.js";
import { h } from "../../ui/render.js";
import { proposalView, stillHolding } from "../shared/reading.js";
import {
  changePlayer,
  changeRound,
  hasOnlyPoints,
  isAtLatest,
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
  const { id, name } = player;
  const round = openRound(game);
  /** @type {(has: boolean) => void} */
  const setHandicap = (has) =>
    changeRound(({ handicaps }) => ({
      handicaps: has ? [...handicaps, id] : handicaps.filter((other) => other !== id),
    }));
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
      textField(`name-${id}`, t("referee.name"), name, (name) => changePlayer(id, { name }), {
        placeholder: label,
        maxlength: 40,
        autocomplete: "off",
      }),
      isAtLatest(game) && button("✕", remove, ".round", { "aria-label": t("common.remove", { name: label }) }),
    ),
    resultField(id, round),
    !hasOnlyPoints(round) && tickField(t("seat.handicap"), round.handicaps.includes(id), setHandicap),
  );
}

/**
 * The cards of the round that shows.
 * @param {KeptGame} game
 * @returns {View}
 */
export function playerCards(game) {
  const seated = seatedIn(game, openRound(game));
  const cards = seated.map((player) => playerCard(player, game));
  const absent = game.players.filter((player) => !seated.includes(player));
  const returning = absent.map((player) =>
    button(
      t("referee.bring_back", { name: nameOf(player, game.players) }),
      () => changePlayer(player.id, { hasLeft: false }),
      ".quiet.small",
    ),
  );
  const add = () => {
    kept.set({ players: [...kept.get("players"), newPlayer(kept.get("players"))] });
    moveFocus(".named input", -1);
  };
  return h(
    "div.stack.players",
    {},
    cards,
    cards.length > 0 && note(t("seat.handicap_about")),
    isAtLatest(game) && [button(t("referee.add"), add), returning.slice(0, 8)],
  );
}

/**
 * What to ask of the class's table, if there is one. It belongs to the latest round.
 * @param {KeptGame} game
 * @returns {TableRequest | null}
 */
export function tableRequest(game) {
  const { table, corrections } = game;
  const { board, settings } = openRound(game);
  return table.trim() && isAtLatest(game)
    ? { table, corrections, board, settings: toolSettings(settings ?? game.settings) }
    : null;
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
