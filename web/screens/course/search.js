// The screen that steps through the game's own search.

import { keepTools } from "../../backend/offline.js";
import { stayAt } from "../../base/address.js";
import { t } from "../../text/translate.js";
import { button, header, note } from "../../ui/controls.js";
import { Question, problem } from "../../ui/question.js";
import { h, redraw } from "../../ui/render.js";
import { closedInPlay } from "../shared/ways-back.js";
import { boardRoute } from "../tools/board-link.js";
import { notesCard, toolSettingsCard } from "../tools/tool.js";
import { CourseForm } from "./form.js";
import { SPEEDS, Stepper } from "./stepper.js";
import { stepView } from "./steps.js";

/**
 * @typedef {object} Watching
 * @property {CourseForm} form
 * @property {Question<Stepper>} stepper
 * @property {AbortSignal} signal
 */

/** @type {Record<string, ((stepper: Stepper) => void) | undefined>} A presenter's remote sends the page keys. */
const KEYS = {
  ArrowRight: (stepper) => stepper.goTo(stepper.wanted + 1),
  PageDown: (stepper) => stepper.goTo(stepper.wanted + 1),
  ArrowLeft: (stepper) => stepper.goTo(stepper.wanted - 1),
  PageUp: (stepper) => stepper.goTo(stepper.wanted - 1),
  p: (stepper) => stepper.toggle(),
  n: (stepper) => stepper.skipToWord(),
};

/**
 * Starts the search of the form's board, and puts that board in the address.
 * @param {Watching} watching
 */
async function watch({ form, stepper, signal }) {
  stepper.answer?.pause();
  const opened = await stepper.ask(Stepper.open(form.request()));
  if (!opened || signal.aborted) return;
  stayAt(boardRoute("/search", opened.pruned.board, opened.request.settings));
  scrollTo(0, 0);
}

/**
 * Makes the move of a key, unless that key is for a field.
 * @param {Stepper | undefined} stepper
 * @param {KeyboardEvent} event
 */
function pressKey(stepper, event) {
  const move = KEYS[event.key] ?? KEYS[event.key.toLowerCase()];
  const isInField = /** @type {Element} */ (event.target).matches("input:not([type=checkbox]), textarea, select");
  if (!stepper || !move || isInField || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  move(stepper);
  redraw();
}

/**
 * A slider from zero, under a label that says where it stands.
 * @param {string} label
 * @param {number} value
 * @param {number} max
 * @param {(value: number) => void} change
 * @returns {View}
 */
function slider(label, value, max, change) {
  /** @type {(event: {target: HTMLInputElement}) => void} */
  const oninput = ({ target }) => change(target.valueAsNumber);
  return h("label", {}, h("span", {}, label), h("input", { type: "range", max, value: String(value), oninput }));
}

/**
 * The buttons and the sliders.
 * @param {Stepper} stepper
 * @returns {View}
 */
function controls(stepper) {
  const { at, wanted, last, speed, isPlaying } = stepper;
  /** @type {(label: string, action: () => void, key: string, classes?: string) => View} */
  const move = (label, action, key, classes = "") =>
    button(label, action, `.repeats.wraps${classes}`, { key, "aria-keyshortcuts": key });
  const pace = speed < 1 ? t("search.slow", { count: 1 / speed }) : t("search.speed", { count: speed });
  return h(
    "div.controls",
    {},
    h(
      "div.moves",
      {},
      move(t("search.back"), () => stepper.goTo(stepper.wanted - 1), "ArrowLeft"),
      move(t("search.step"), () => stepper.goTo(stepper.wanted + 1), "ArrowRight", ".primary"),
      move(isPlaying ? t("search.pause") : t("search.play"), () => stepper.toggle(), "P"),
      move(t("search.next_word"), () => stepper.skipToWord(), "N"),
    ),
    slider(t("search.position", { step: at + 1, all: last + 1 }), wanted, last, (step) => stepper.goTo(step)),
    slider(pace, SPEEDS.indexOf(speed), SPEEDS.length - 1, (place) => (stepper.speed = SPEEDS[place])),
    h("small.keys-help", {}, t("search.keys")),
    problem(stepper.next),
  );
}

/** @type {PageScreen<Watching>} */
export const search = {
  start({ query, signal }) {
    keepTools();
    /** @type {Watching} */
    const watching = { form: new CourseForm(query), stepper: new Question(), signal };
    addEventListener("keydown", (event) => pressKey(watching.stepper.answer, event), { signal });
    signal.addEventListener("abort", () => watching.stepper.answer?.pause());
    watch(watching);
    return watching;
  },

  view(watching) {
    const title = header(t("search.title"));
    const closed = closedInPlay();
    if (closed) return h("div.screen.narrow", {}, title, closed);
    const { form, stepper } = watching;
    const shown = stepper.answer;
    const another = h(
      "div.stack.form",
      {},
      shown && notesCard(shown.pruned.note_phrases),
      h("section.card", {}, h("h2", {}, t("search.another")), form.field()),
      toolSettingsCard(form.settings, (settings) => (form.settings = settings)),
      problem(stepper),
      button(t("search.watch"), () => watch(watching), ".primary"),
    );
    const isLoading = !shown && stepper.isWaiting;
    return h(
      "div.screen.tool.search",
      {},
      title,
      shown && stepView(shown, controls(shown)),
      isLoading ? note(t("common.loading")) : another,
    );
  },
};
