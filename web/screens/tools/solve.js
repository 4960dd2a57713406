// The solver's screen: a board is typed, and its link is the address.

import { backend } from "../../backend/backend.js";
import { stayAt } from "../../base/address.js";
import { drafts } from "../../store/tables.js";
import { t } from "../../text/translate.js";
import { button, header, link } from "../../ui/controls.js";
import { copy } from "../../ui/exchange.js";
import { leadTo } from "../../ui/focus.js";
import { Question, problem } from "../../ui/question.js";
import { h } from "../../ui/render.js";
import { DiceField, boardField } from "../shared/dice.js";
import { linkTo } from "../shared/share.js";
import { closedInPlay } from "../shared/ways-back.js";
import { boardRoute, linkedBoard } from "./board-link.js";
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
 * The route of a solved board, on the solver's screen or another.
 * @param {Solution} solution
 * @param {string} path
 * @returns {string}
 */
function routeOf({ solved, settings }, path = "/solve") {
  return boardRoute(path, solved.board, settings);
}

/**
 * The ways to the course's screens. Those take up a board that is not solved yet from the draft.
 * @param {Solution | undefined} solution
 * @returns {View}
 */
function courseLinks(solution) {
  /** @type {(label: string, path: string) => View} */
  const way = (label, path) => link(label, solution ? routeOf(solution, path) : path, ".button.quiet");
  return h("p.course-links", {}, way(t("search.title"), "/search"), way(t("grade.title"), "/grade"));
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
    const solver = { own: linkedBoard(query), solution: new Question(), dice: new DiceField(), signal };
    if (solver.own) solveAndShow(solver);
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
        courseLinks(solution),
      ),
      share && h("div.stack.answered", {}, notesCard(solution.solved.note_phrases), solutionView(solution, share)),
    );
  },
};
