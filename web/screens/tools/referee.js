// The referee's screen, for a game with real dice: the board and the players' words are typed up here.

import { backend } from "../../backend/backend.js";
import { Failure } from "../../base/failure.js";
import { drafts } from "../../store/tables.js";
import { t } from "../../text/translate.js";
import { button, card, confirmed, header, link, note } from "../../ui/controls.js";
import { AS_TYPED, choiceField, textField, tickField } from "../../ui/fields.js";
import { moveFocus } from "../../ui/focus.js";
import { Question, problem } from "../../ui/question.js";
import { h } from "../../ui/render.js";
import { termsOf } from "../shared/meanings.js";
import { sharingChoices } from "../shared/settings.js";
import { Viewer } from "../shared/viewer.js";
import { boardField, fileOpener, toolSettings, toolSettingsCard } from "./tool.js";
import { totalsCard, verdictsScreen } from "./verdicts.js";

const kept = drafts.referee;

/**
 * @typedef {object} Referee
 * @property {Question<import("./verdicts.js").Verdicts & {request: string}>} verdicts with what they answer, as JSON
 * @property {import("./tool.js").Opened} opened
 * @property {boolean} hadTable whether the field for a class is open at first
 */

/**
 * What a player with no name is called.
 * @param {number} place from zero
 * @returns {string}
 */
function playerLabel(place) {
  return t("referee.player", { number: place + 1 });
}

/**
 * What to ask the referee. A card with nothing on it is no player.
 * @param {KeptGame} game
 * @returns {RefereeRequest}
 */
function requestOf({ board, players, table, settings, rounds }) {
  const named = players.map((player, place) => ({ ...player, name: player.name.trim() || playerLabel(place) }));
  const typed = named.filter((_, place) => players[place].name.trim() || players[place].words.trim());
  return {
    board,
    players: typed,
    table: table.trim() ? table : undefined,
    settings: toolSettings(settings),
    round: rounds.length + 1,
  };
}

/**
 * Has the round that is typed up judged.
 * @param {Referee} referee
 */
async function judge(referee) {
  const request = requestOf(kept.all());
  referee.hadTable = request.table !== undefined;
  const ask = async () => {
    const answer = await backend.tool("referee", request);
    // The totals go by name.
    const names = answer.report.players.map(({ name }) => name);
    const name = names.find((name, place) => names.indexOf(name) < place);
    if (name) throw new Failure({ key: "referee.same_name", name });
    const viewer = new Viewer(answer.faces, termsOf(request.settings), { showsPoints: true });
    return { ...answer, viewer, request: JSON.stringify(request) };
  };
  if (await referee.verdicts.ask(ask())) kept.set({ isJudged: true });
}

/**
 * Empties the form for a round that comes after some others.
 * @param {KeptGame["rounds"]} rounds
 */
function begin(rounds) {
  const players = kept.get("players").map((player) => ({ ...player, words: "" }));
  kept.set({ rounds, board: "", table: "", players, isJudged: false });
}

/**
 * Gives the game other players, and moves the focus to the last.
 * @param {TypedPlayer[]} players
 */
function seat(players) {
  kept.set({ players });
  moveFocus(players.length > 0 ? ".named input" : ".players > .button", -1);
}

/**
 * The card of one player.
 * @param {TypedPlayer} player
 * @param {number} place
 * @returns {View}
 */
function playerCard({ name, words, handicap }, place) {
  /** @type {(changes: Partial<TypedPlayer>) => unknown} */
  const set = (changes) =>
    kept.set({ players: kept.get("players").map((one, at) => (at === place ? { ...one, ...changes } : one)) });
  const label = playerLabel(place);
  const remove = () => {
    const isMeant = !words.trim() || confirm(t("referee.remove_question", { name: name || label }));
    if (isMeant) seat(kept.get("players").filter((_, at) => at !== place));
  };
  return h(
    "section.card",
    { role: "group", "aria-label": label },
    h(
      "div.named",
      {},
      textField(`name-${place}`, t("referee.name"), name, (name) => set({ name }), {
        placeholder: label,
        maxlength: 20,
        autocomplete: "off",
      }),
      button("✕", remove, ".round", { "aria-label": t("common.remove", { name: label }) }),
    ),
    textField(`words-${place}`, t("common.words"), words, (words) => set({ words }), { ...AS_TYPED, rows: 3 }),
    tickField(t("seat.handicap"), Boolean(handicap), (handicap) => set({ handicap })),
  );
}

/**
 * The field for a whole class, pasted or from a file.
 * @param {Referee} referee
 * @param {KeptGame} game
 * @returns {View}
 */
function tableCard({ opened, hadTable }, { table, settings }) {
  /** @type {(table: string) => void} */
  const type = (table) => {
    opened.forget();
    kept.set({ table });
  };
  const about = t("referee.cells_about");
  const field = textField("table", t("referee.cells"), table, type, { ...AS_TYPED, rows: 6, wrap: "off", about });
  const fields = h(
    "div.fields",
    {},
    field,
    fileOpener(opened, settings, (table) => kept.set({ table })),
  );
  return h("details.card", { open: hadTable }, h("summary", {}, t("referee.class")), fields);
}

/**
 * The form in which a round is typed up.
 * @param {Referee} referee
 * @param {KeptGame} game
 * @returns {View}
 */
function formScreen(referee, game) {
  const { rounds, board, players, settings } = game;
  const newGame = confirmed(t("referee.new_question"), () => {
    begin([]);
    moveFocus("h1");
  });
  const add = button(t("referee.add"), () => seat([...kept.get("players"), { name: "", handicap: false, words: "" }]));
  const rules = sharingChoices(t("shared.suit_group"));
  const sharing = choiceField("shared", t("shared.title"), settings.shared ?? null, rules, (shared) =>
    kept.set({ settings: { ...settings, shared } }),
  );
  return h(
    "div.screen.tool",
    {},
    header(t("referee.title"), link(t("timer.title"), "/referee?timer", ".button")),
    h(
      "div.stack.form",
      {},
      totalsCard(rounds, button(t("referee.new"), newGame, ".small")),
      card(
        t("common.round", { round: rounds.length + 1 }),
        boardField(board, (board) => kept.set({ board })),
      ),
      h("div.stack.players", {}, players.map(playerCard), players.length > 0 && note(t("seat.handicap_about")), add),
      tableCard(referee, game),
      toolSettingsCard(settings, (settings) => kept.set({ settings }), sharing),
      problem(referee.verdicts),
      button(t("referee.score"), () => judge(referee), ".primary"),
    ),
  );
}

/** @type {PageScreen<Referee>} It shows the verdicts again if they were showing. */
export const referee = {
  start() {
    const referee = { verdicts: new Question(), opened: new Question(), hadTable: kept.get("table") !== "" };
    if (kept.get("isJudged")) judge(referee);
    return referee;
  },

  view(referee) {
    const game = kept.all();
    const verdicts = referee.verdicts.answer;
    // Another tab may have changed the round since it was judged.
    if (!game.isJudged || verdicts?.request !== JSON.stringify(requestOf(game))) return formScreen(referee, game);
    const rounds = [...game.rounds, verdicts.report.players.map(({ name, points }) => ({ name, points }))];
    return verdictsScreen(verdicts, rounds, [
      button(t("referee.edit"), () => kept.set({ isJudged: false })),
      button(t("common.next_round"), () => begin(rounds), ".primary"),
    ]);
  },
};
