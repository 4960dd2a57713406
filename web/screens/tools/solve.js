// The solver's screen: a board is typed, and its link is the address.

import { backend, options } from "../../backend/backend.js";
import { stayAt } from "../../base/address.js";
import { drafts } from "../../store/tables.js";
import { t } from "../../text/translate.js";
import { button, header } from "../../ui/controls.js";
import { copy } from "../../ui/exchange.js";
import { leadTo } from "../../ui/focus.js";
import { Question, problem } from "../../ui/question.js";
import { h } from "../../ui/render.js";
import { DiceField, boardField } from "../shared/dice.js";
import { linkTo } from "../shared/share.js";
import { closedInPlay } from "../shared/ways-back.js";
import { Solution, solutionView } from "./solution.js";
import { notesCard, toolSettings, toolSettingsCard } from "./tool.js";

/**
 * @typedef {object} Solver
 * @property {KeptSolve | null} own what this tab has solved or was linked to. Until it is edited, it shows in place of the draft.
 * @property {Question<Solution>} solution
 * @property {DiceField} dice
 * @property {AbortSignal} signal
 */

/**
 * The route of a solved board. It leaves out what is usual, and its slashes stay readable.
 * @param {Solution} solution
 * @returns {string}
 */
function routeOf({ solved, settings: { language, rules } }) {
  const given = new URLSearchParams({ board: solved.board });
  if (language && language !== options.language) given.set("language", language);
  if (rules && rules !== "classic") given.set("rules", rules);
  // A chat program would take a blocked last cell for a full stop.
  return `/solve?${String(given).replaceAll("%2F", "/").replace(/\.$/, "%2E")}`;
}

/**
 * Solves the board that shows, and says whether that worked.
 * @param {Solver} solver
 * @returns {Promise<boolean>}
 */
async function solve(solver) {
  solver.own ??= drafts.solve.all();
  const settings = toolSettings(solver.own.settings);
  const asked = backend.tool("solve", { board: solver.own.board, settings });
  const solution = await solver.solution.ask(asked.then((solved) => new Solution(solved, settings)));
  if (!solution || solver.signal.aborted) return false;
  stayAt(routeOf(solution));
  return true;
}

/**
 * The same, and brings the words into view.
 * @param {Solver} solver
 */
async function solveAndShow(solver) {
  if (await solve(solver)) leadTo(".answered");
}

/**
 * Changes the form. The words that showed are no longer this board's.
 * @param {Solver} solver
 * @param {Partial<KeptSolve>} changes
 */
function edit(solver, changes) {
  drafts.solve.set({ ...solver.own, ...changes });
  // A reload must bring back what is typed, and not the link's board.
  if (solver.own) stayAt("/solve");
  solver.own = null;
  solver.solution.forget();
}

/** @type {PageScreen<Solver>} */
export const solver = {
  start({ query, signal }) {
    const board = query.get("board");
    // A link's language is its own, and never the browser's.
    const settings = { language: query.get("language") ?? options.language, rules: query.get("rules") };
    const solver = { own: board ? { board, settings } : null, solution: new Question(), dice: new DiceField(), signal };
    if (board) solveAndShow(solver);
    return solver;
  },

  view(solver) {
    const title = header(t("solve.title"));
    const closed = closedInPlay();
    if (closed) return h("div.screen.narrow", {}, title, closed);
    const { board, settings } = solver.own ?? drafts.solve.all();
    const solution = solver.solution.answer;
    /** @type {(settings: Settings) => unknown} */
    const changeSettings = (settings) => {
      edit(solver, { settings });
      return solution && solve(solver);
    };
    const share = solution && button(t("common.copy_link"), () => copy(linkTo(routeOf(solution))), ".small");
    return h(
      "div.screen.tool",
      {},
      title,
      h(
        "div.stack.form",
        {},
        h(
          "section.card",
          {},
          boardField(solver.dice, {
            board,
            settings: toolSettings(settings),
            change: (board) => edit(solver, { board }),
          }),
        ),
        toolSettingsCard(settings, changeSettings),
        problem(solver.solution),
        button(t("solve.solve"), () => solveAndShow(solver), ".primary"),
      ),
      share && h("div.stack.answered", {}, notesCard(solution.solved.note_phrases), solutionView(solution, share)),
    );
  },
};
