// The screen that makes worksheets, from a spelling list or with none.

import { button, el, fill, header } from "./dom.js";
import { choiceField, textField, tickField } from "./fields.js";
import { fileOpener } from "./opener.js";
import { pages, printPages } from "./sheets-pages.js";
import { draft } from "./storage.js";
import { Asker, leadTo, notesCard, settingsCard, toolSettings } from "./tool.js";
import { t } from "./translate.js";

/** The countries whose paper is Letter. */
const LETTER = /-(US|CA|MX|PH|CL|CO|VE)\b/;
const COUNTS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 35, 40];

/**
 * A seed for new boards.
 * @returns {number}
 */
function freshSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/**
 * What the form holds at first.
 * @returns {KeptSheets}
 */
function fresh() {
  const paper = LETTER.test(navigator.language) ? "letter" : "a4";
  const settings = { seed: freshSeed() };
  return {
    settings,
    list: "",
    title: "",
    level: "easy",
    hints: "",
    count: 1,
    paper,
    perPage: 1,
    hasKey: true,
    isMade: false,
  };
}

/**
 * What to ask for. Sheets are for children, so they are clean whatever the first page says.
 * @param {KeptSheets} kept
 * @param {Options} options
 * @returns {SheetsRequest}
 */
function requestOf({ settings, list, title, level, hints, count, paper, perPage }, options) {
  const [levels, difficulty] = level === "all" ? [true, null] : [false, level];
  return {
    ...(list.trim() ? { list, levels, hints: hints || undefined } : { count }),
    settings: { ...toolSettings(settings, options), difficulty, clean: true },
    title,
    paper,
    per_page: perPage,
  };
}

/**
 * The fields that differ between sheets with a list and sheets without.
 * @param {KeptSheets} kept
 * @param {(changes: Partial<KeptSheets>) => void} choose
 * @returns {HTMLElement[]}
 */
function levelFields(kept, choose) {
  /** @type {[string, string][]} */
  const levels = [
    ["easy", t("Easy")],
    ["medium", t("Medium")],
    ["hard", t("Hard")],
  ];
  /** @type {[string, string][]} */
  const hints = [
    ["", t("Usual for the level")],
    ["bank", t("Word bank")],
    ["clues", t("Clues")],
    ["none", t("No hints")],
  ];
  /** @type {(choices: [string, string][], about: string) => HTMLElement} */
  const level = (choices, about) => choiceField(t("Level"), kept.level, choices, (level) => choose({ level }), about);
  if (kept.list.trim()) {
    return [
      level(
        [...levels, ["all", t("All three levels")]],
        t("Easy shades the first letters. Hard gives clues, not the words."),
      ),
      choiceField(
        t("Hints"),
        kept.hints,
        hints,
        (hints) => choose({ hints }),
        t("A clue is your sentence with a gap, or a meaning."),
      ),
    ];
  }
  /** @type {[number, string][]} */
  const counts = COUNTS.map((count) => [count, String(count)]);
  return [
    level(levels, t("An easy board has many common words.")),
    choiceField(t("Number of boards"), kept.count, counts, (count) => choose({ count })),
  ];
}

/**
 * The screen. Its pages always match its form: a choice makes them again, and typing takes them away.
 * @param {Options} options
 * @returns {HTMLElement}
 */
export function sheets(options) {
  const [kept, keep] = draft("boggle.sheets.1", fresh());
  const asker = new Asker();
  const made = el("div.slot.stack.made");
  const levels = el("div.fields");

  const make = async () => {
    keep({ isMade: true });
    made.setAttribute("data-stale", "");
    const answer = await asker.ask("sheets", requestOf(kept, options));
    if (!answer) return void (asker.problem.hasChildNodes() && fill(made));
    const key = kept.hasKey ? answer.key : [];
    const print = button(t("Print or save as PDF"), () => printPages(answer.title), ".primary");
    made.removeAttribute("data-stale");
    fill(
      made,
      el("h2", { tabindex: -1 }, t("{count} pages", { count: answer.pages.length + key.length })),
      el("div.actions", {}, print, button(t("New boards"), makeOthers)),
      answer.meanings_failed &&
        el("p.problem", {}, t("The meanings did not load. Check the connection, and try again.")),
      notesCard(answer.notes),
      pages(answer.pages, key, kept.paper),
    );
  };
  const makeAndShow = () => make().then(() => made.hasChildNodes() && leadTo(made));
  const makeOthers = () => {
    keep({ settings: { ...kept.settings, seed: freshSeed() } });
    return makeAndShow();
  };
  /** @type {(changes: Partial<KeptSheets>) => void} */
  const choose = (changes) => {
    keep(changes);
    if (kept.isMade) make();
  };
  /** @type {(changes: Partial<KeptSheets>) => void} */
  const type = (changes) => {
    const hadList = Boolean(kept.list.trim());
    keep({ ...changes, isMade: false });
    asker.forget();
    fill(made);
    if (hadList === Boolean(kept.list.trim())) return;
    if (kept.level === "all") keep({ level: "easy" });
    fill(levels, ...levelFields(kept, choose));
  };

  const list = textField(t("Spelling list"), kept.list, (list) => type({ list }), {
    rows: 6,
    autocapitalize: "none",
    about: t("Paste your words, with or without a sentence for each. For boards with no list, leave this empty."),
  });
  /** @type {[string, string][]} */
  const papers = [
    ["a4", "A4"],
    ["letter", "Letter"],
  ];
  /** @type {[number, string][]} */
  const shares = [1, 2, 4].map((count) => [count, String(count)]);
  fill(levels, ...levelFields(kept, choose));
  if (kept.isMade) make();
  return el(
    "div.screen.tool.sheets",
    {},
    header(t("Print sheets")),
    el(
      "div.stack.form",
      {},
      el(
        "section.card",
        {},
        list,
        fileOpener(list, () => toolSettings(kept.settings, options)),
        levels,
        textField(t("Title"), kept.title, (title) => type({ title }), { maxlength: 100, autocomplete: "off" }),
        el(
          "div.pair",
          {},
          choiceField(t("Paper"), kept.paper, papers, (paper) => choose({ paper })),
          choiceField(t("Boards on a page"), kept.perPage, shares, (perPage) => choose({ perPage })),
        ),
        tickField(t("Answer key"), kept.hasKey, (hasKey) => choose({ hasKey })),
      ),
      settingsCard(kept, options, (settings) => choose({ settings })),
      asker.problem,
      button(t("Make sheets"), makeAndShow, ".primary"),
    ),
    made,
  );
}
