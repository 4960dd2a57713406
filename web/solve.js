// The solver's screen: a board is typed, and its link is the address.

import { href, query } from "./address.js";
import { button, el, fill, header } from "./dom.js";
import { closedInPlay, termsOf } from "./lookup.js";
import { copy, linkTo } from "./share.js";
import { solvedWords } from "./solve-words.js";
import { draft } from "./storage.js";
import { Asker, boardField, leadTo, notesCard, settingsCard, toolSettings } from "./tool.js";
import { t } from "./translate.js";

/**
 * The route of a solved board. It leaves out what is usual, and its slashes stay readable.
 * @param {string} board
 * @param {Settings} settings
 * @param {Options} options
 * @returns {string}
 */
function routeOf(board, { language, rules }, options) {
  const given = new URLSearchParams({ board });
  if (language && language !== options.language) given.set("language", language);
  if (rules && rules !== "classic") given.set("rules", rules);
  // A chat program would take a blocked last cell for a full stop.
  return `/solve?${String(given).replaceAll("%2F", "/").replace(/\.$/, "%2E")}`;
}

/**
 * What the address says, if it has a board. Its language is the link's, never the browser's.
 * @param {Options} options
 * @returns {KeptSolve | undefined}
 */
function linked(options) {
  const [board, language, rules] = ["board", "language", "rules"].map((key) => query().get(key));
  return board ? { board, settings: { language: language ?? options.language, rules } } : undefined;
}

/**
 * The screen.
 * @param {Options} options
 * @returns {HTMLElement}
 */
export function solver(options) {
  const closed = closedInPlay();
  if (closed) return el("div.screen.narrow", {}, header(t("Solve a board")), closed);
  const [kept, keep] = draft("boggle.solve.1", /** @type {KeptSolve} */ ({ board: "", settings: {} }));
  const link = linked(options);
  const asker = new Asker();
  const answer = el("div.slot.stack");
  Object.assign(kept, link);

  /** @type {(changes: Partial<KeptSolve>) => void} */
  const edit = (changes) => {
    keep(changes);
    asker.forget();
    // A reload must bring back what is typed, and not the link's board.
    if (query().has("board")) history.replaceState(null, "", href("/solve"));
  };
  const solve = async () => {
    const settings = toolSettings(kept.settings, options);
    const solved = await asker.ask("solve", { board: kept.board, settings });
    if (!answer.isConnected) return;
    if (!solved) return fill(answer);
    const route = routeOf(solved.board, settings, options);
    history.replaceState(null, "", href(route));
    const share = button(t("Copy link"), () => copy(linkTo(route, options)), ".small");
    fill(
      answer,
      notesCard(solved.notes),
      solvedWords(solved, termsOf(settings, options), share, settings.rules === "puzzle"),
    );
  };
  const solveAndShow = () => solve().then(() => answer.hasChildNodes() && leadTo(answer));

  if (link) solveAndShow();
  return el(
    "div.screen.tool",
    {},
    header(t("Solve a board")),
    el(
      "div.stack.form",
      {},
      el(
        "section.card",
        {},
        boardField(kept.board, (board) => edit({ board })),
      ),
      settingsCard(kept, options, (settings) => {
        edit({ settings });
        if (answer.hasChildNodes()) solve();
      }),
      asker.problem,
      button(t("Solve"), solveAndShow, ".primary"),
    ),
    answer,
  );
}
