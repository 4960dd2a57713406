// The screen that makes worksheets. Its pages always match its form: a choice makes them again, and typing takes them away.

import { backend } from "../../backend/backend.js";
import { keepTools } from "../../backend/offline.js";
import { drafts } from "../../store/tables.js";
import { t } from "../../text/translate.js";
import { button, header } from "../../ui/controls.js";
import { choiceField, tickField } from "../../ui/fields.js";
import { leadTo } from "../../ui/focus.js";
import { Question, problem } from "../../ui/question.js";
import { afterDraw, h } from "../../ui/render.js";
import { ListField, newNotes } from "../shared/list.js";
import { difficultyChoices, earlyReaderFields } from "../shared/settings.js";
import { pages, printPages } from "./pages.js";
import { listFields, notesCard, toolSettings, toolSettingsCard } from "./tool.js";

/** The countries whose paper is Letter. */
const LETTER = /-(US|CA|MX|PH|CL|CO|VE)\b/;
/** @type {[string, string][]} */
const PAPERS = [
  ["a4", "A4"],
  ["letter", "Letter"],
];
const COUNTS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 35, 40];
const PER_PAGE = [1, 2, 4];

const kept = drafts.sheets;

/**
 * @typedef {object} SheetMaker
 * @property {Question<(Tools["sheets"][1] & {request: string}) | undefined>} made with what they answer, as JSON
 * @property {import("./tool.js").Opened} opened
 * @property {ListField} list
 */

/**
 * The form as it shows. With no list there is only one level, but the choice of all three is kept for the next list.
 * @returns {KeptSheets}
 */
function shownForm() {
  const form = kept.all();
  const level = form.level === "all" && !form.list.trim() ? "easy" : form.level;
  return { ...form, level, paper: form.paper || (LETTER.test(navigator.language) ? "letter" : "a4") };
}

/**
 * What to ask for. Sheets are for children, so they are clean whatever the first page says.
 * @param {KeptSheets} form
 * @returns {SheetsRequest}
 */
function requestOf({ settings, list, corrections, title, level, hints, count, paper, perPage, ...form }) {
  const levels = level === "all";
  return {
    ...(list.trim() ? { list, corrections, levels, hints: hints || undefined } : { count }),
    settings: { ...toolSettings(settings), difficulty: levels ? null : level, clean: true },
    title,
    paper,
    per_page: perPage,
    case: form.isLowerCase ? "lower" : "upper",
    large_print: form.isLargePrint,
  };
}

/**
 * Makes the pages, and says whether that worked.
 * @param {SheetMaker} maker
 * @param {boolean} areOthers whether to have new boards
 * @returns {Promise<boolean>}
 */
async function make({ made, list }, areOthers = false) {
  const settings = kept.get("settings");
  const [freshSeed] = crypto.getRandomValues(new Uint32Array(1));
  kept.set({ isMade: true, settings: { ...settings, seed: areOthers ? freshSeed : (settings.seed ?? freshSeed) } });
  const request = requestOf(shownForm());
  const ask = async () => {
    // The list's field follows the form as that is drawn.
    await new Promise((resolve) => afterDraw(() => resolve(undefined)));
    const proposal = request.list ? await list.settled() : null;
    if (proposal === undefined) return undefined;
    const sheets = await backend.tool("sheets", { ...request, title: proposal?.title ? undefined : request.title });
    return { ...sheets, request: JSON.stringify(request) };
  };
  return Boolean(await made.ask(ask()));
}

/**
 * The same, and brings them into view.
 * @param {SheetMaker} maker
 * @param {boolean} areOthers
 */
async function makeAndShow(maker, areOthers) {
  if (await make(maker, areOthers)) leadTo(".made");
}

/**
 * Some numbers as choices.
 * @param {number[]} numbers
 * @returns {[number, string][]}
 */
function numberChoices(numbers) {
  return numbers.map((number) => [number, String(number)]);
}

/**
 * The fields that differ between sheets with a list and sheets without.
 * @param {KeptSheets} form
 * @param {(changes: Partial<KeptSheets>) => void} choose
 * @returns {Child}
 */
function levelFields({ list, level, hints, count }, choose) {
  /** @type {(levels: import("../../ui/fields.js").Choice<string>[], about: TextKey) => View} */
  const levelField = (levels, about) =>
    choiceField("level", t("sheets.level"), level, levels, (level) => choose({ level }), t(about));
  if (!list.trim()) {
    return [
      levelField(difficultyChoices(), "sheets.level_about_boards"),
      choiceField("count", t("sheets.count"), count, numberChoices(COUNTS), (count) => choose({ count })),
    ];
  }
  /** @type {[string, string][]} */
  const kinds = [
    ["", t("sheets.usual_hints")],
    ["bank", t("sheets.bank")],
    ["clues", t("sheets.clues")],
    ["none", t("sheets.no_hints")],
  ];
  return [
    levelField([...difficultyChoices(), ["all", t("sheets.all_levels")]], "sheets.level_about"),
    choiceField("hints", t("sheets.hints"), hints, kinds, (hints) => choose({ hints }), t("sheets.hints_about")),
  ];
}

/**
 * The form.
 * @param {SheetMaker} maker
 * @param {KeptSheets} form
 * @returns {View}
 */
function sheetsForm(maker, form) {
  /** @type {(changes: Partial<KeptSheets>) => void} */
  const choose = (changes) => {
    kept.set(changes);
    if (kept.get("isMade")) make(maker);
  };
  /** @type {(changes: Partial<KeptSheets>) => void} */
  const type = (changes) => {
    kept.set({ ...changes, isMade: false });
    maker.made.forget();
  };
  const fields = [
    listFields(maker, form, type, t("sheets.list_about")),
    levelFields(form, choose),
    h(
      "div.pair",
      {},
      choiceField("paper", t("sheets.paper"), form.paper, PAPERS, (paper) => choose({ paper })),
      choiceField("per-page", t("sheets.per_page"), form.perPage, numberChoices(PER_PAGE), (perPage) =>
        choose({ perPage }),
      ),
    ),
    earlyReaderFields(form, choose),
    tickField(t("sheets.key"), form.hasKey, (hasKey) => choose({ hasKey })),
  ];
  return h(
    "div.stack.form",
    {},
    h("section.card", {}, fields),
    toolSettingsCard(form.settings, (settings) => choose({ settings })),
    problem(maker.made),
    button(t("sheets.make"), () => makeAndShow(maker, false), ".primary"),
  );
}

/**
 * The pages, unless another tab has since changed the form.
 * @param {SheetMaker} maker
 * @param {KeptSheets} form
 * @returns {Child}
 */
function madePages(maker, form) {
  const { answer: sheets, isWaiting } = maker.made;
  if (!sheets || (!isWaiting && sheets.request !== JSON.stringify(requestOf(form)))) return false;
  const key = form.hasKey ? sheets.key : [];
  return h(
    "div.stack.made",
    { "data-stale": isWaiting },
    h("h2", { tabindex: -1 }, t("sheets.page_count", { count: sheets.pages.length + key.length })),
    h(
      "div.actions",
      {},
      button(t("sheets.print"), () => printPages(sheets.title), ".primary"),
      button(t("sheets.others"), () => makeAndShow(maker, true)),
    ),
    sheets.meanings_failed && h("p.problem", {}, t("words.no_meanings")),
    notesCard(newNotes(sheets.note_phrases)),
    pages(sheets.pages, key, form.paper),
  );
}

/** @type {PageScreen<SheetMaker>} */
export const sheets = {
  start() {
    const maker = { made: new Question(), opened: new Question(), list: new ListField() };
    keepTools();
    if (kept.get("isMade")) make(maker);
    return maker;
  },

  view(maker) {
    const form = shownForm();
    return h("div.screen.tool.sheets", {}, header(t("sheets.title")), sheetsForm(maker, form), madePages(maker, form));
  },
};
