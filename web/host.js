// What the host of a class or a party needs, and a family does not. It is all behind one disclosure.

import { href } from "./address.js";
import { button, el, guarded, refresh } from "./dom.js";
import { boardForm, spellingForm } from "./lesson.js";
import { makersRoute } from "./marks.js";
import { sharings } from "./settings.js";
import { copy, linkTo } from "./share.js";
import { ticketFor } from "./storage.js";
import { t, translated } from "./translate.js";

/** @typedef {import("./link.js").Link} Link */
/** @typedef {{element: HTMLElement, draw: (state: State) => void}} Control */

const TEAM_COUNTS = [2, 3, 4, 5, 6, 7, 8];

/**
 * Something that is on or off in the room.
 * @param {string} label
 * @param {(state: State) => boolean} isOn
 * @param {(on: boolean) => void} change
 * @returns {Control}
 */
function tickBox(label, isOn, change) {
  // It is ticked once the room says so, since the room may refuse.
  const onclick = guarded(() => change(box.checked));
  const box = /** @type {HTMLInputElement} */ (el("input", { type: "checkbox", onclick }));
  return { element: el("label.tick", {}, box, label), draw: (state) => (box.checked = isOn(state)) };
}

/**
 * A choice that the room holds, with a line on what it does.
 * @template T
 * @param {string} id
 * @param {string} label
 * @param {[T, string][]} choices
 * @param {(state: State) => [T, string]} chosen gives the value that holds, and the line
 * @param {(value: T) => boolean | void} change gives false if the host thought better of it
 * @returns {Control}
 */
function choice(id, label, choices, chosen, change) {
  let held = 0;
  const onchange = guarded(() => {
    let isSent = false;
    try {
      isSent = change(choices[select.selectedIndex][0]) !== false;
    } finally {
      if (!isSent) select.selectedIndex = held;
    }
  });
  const options = choices.map(([, text]) => el("option", {}, text));
  const select = /** @type {HTMLSelectElement} */ (
    el("select", { id, "aria-describedby": `${id}-about`, onchange }, ...options)
  );
  const about = el("small", { id: `${id}-about` });
  return {
    element: el("div.field", {}, el("label", { for: id }, el("span", {}, label)), select, about),
    draw(state) {
      const [value, line] = chosen(state);
      select.selectedIndex = held = choices.findIndex(([other]) => other === value);
      about.textContent = line;
    },
  };
}

/**
 * The number of teams.
 * @param {() => State} now
 * @param {Link} link
 * @returns {Control}
 */
function teamCount(now, link) {
  /** @type {(count: number) => [number, string]} */
  const option = (count) => [count, count ? t("{count} teams", { count }) : t("No teams")];
  return choice(
    "teams",
    t("Teams"),
    [0, ...TEAM_COUNTS].map(option),
    ({ teams }) => [
      teams.length,
      teams.length > 0
        ? t("A word counts once for its team. You can move players in their list.")
        : t("Players are dealt into even teams at random."),
    ],
    (count) =>
      (now().teams.every((total) => total === 0) || confirm(t("Change the teams? Their totals go back to zero."))) &&
      link.send({ type: "teams", count }),
  );
}

/**
 * The rule for shared words.
 * @param {() => State} now
 * @param {Link} link
 * @returns {Control}
 */
function sharedWords(now, link) {
  /** @type {[string | null, string][]} */
  const rules = [[null, t("To suit the room")], ...sharings()];
  return choice(
    "shared",
    t("Shared words"),
    rules,
    ({ settings, rule }) => [settings.shared ?? null, translated(rule)],
    (shared) => link.send({ type: "settings", settings: { ...now().settings, shared } }),
  );
}

/**
 * The form that gives a person another name.
 * @param {Link} link
 * @returns {Control}
 */
function renameForm(link) {
  const who = /** @type {HTMLSelectElement} */ (el("select", { id: "renamed", required: true }));
  const name = /** @type {HTMLInputElement} */ (
    el("input", { maxlength: 40, autocomplete: "off", spellcheck: "false", required: true })
  );
  /** @type {Seat | undefined} The seat as it was when a new name was sent for it. */
  let asked;
  /** @type {Seat[]} */
  let people = [];
  const onsubmit = guarded(() => {
    asked = people.find(({ id }) => id === Number(who.value));
    link.send({ type: "rename", seat: Number(who.value), name: name.value });
  });
  const element = el(
    "form.fields",
    { onsubmit },
    el("div.field", {}, el("label", { for: "renamed" }, el("span", {}, t("Player to rename"))), who),
    el("div.row", {}, el("label", {}, el("span", {}, t("New name")), name), el("button.button", {}, t("Rename"))),
  );
  return {
    element,
    draw({ seats, departed }) {
      const { value } = who;
      people = [...seats, ...departed]
        .filter(({ opponent }) => !opponent)
        .sort((one, other) => one.name.localeCompare(other.name));
      refresh(who, el("option", { value: "" }), ...people.map((seat) => el("option", { value: seat.id }, seat.name)));
      who.value = value;
      if (people.some((seat) => seat.id === asked?.id && seat.name !== asked.name))
        [who.value, name.value, asked] = ["", "", undefined];
    },
  };
}

/**
 * The link that gives the room back to its maker.
 * @param {string} code
 * @param {Options} options
 * @returns {HTMLElement}
 */
function makersLink(code, options) {
  const token = ticketFor(code)?.token ?? "";
  return el(
    "div.field",
    {},
    button(t("Copy your host link"), () => copy(linkTo(makersRoute(code, token), options)), ".wraps"),
    el("small", {}, t("Keep it to yourself. It gives you this room back on any device.")),
  );
}

/**
 * The disclosure, which follows the room.
 * @param {State} state
 * @param {Link} link
 * @param {Options} options
 * @returns {View}
 */
export function hostPanel(state, link, options) {
  const now = () => state;
  const screen = { href: href(`/r/${state.code}/screen`), target: "_blank", rel: "noopener" };
  const watch = tickBox(
    t("Watch, and do not play"),
    ({ you, seats }) => seats.some(({ id, watching }) => id === you && watching),
    (on) => link.send({ type: "watch", on }),
  );
  const lock = tickBox(
    t("Lock the room"),
    ({ locked }) => locked,
    (on) => link.send({ type: "lock", on }),
  );
  /** @type {(element: HTMLElement) => Control} */
  const fixed = (element) => ({ element, draw() {} });
  const wayBack = state.you === state.maker ? [fixed(makersLink(state.code, options))] : [];
  const groups = [
    [fixed(el("a.button", screen, t("Open the big screen"))), watch, lock, ...wayBack],
    [teamCount(now, link), sharedWords(now, link)],
    [spellingForm(now, link)],
    [boardForm(now, link)],
    [renameForm(link)],
    [fixed(button(t("Save results as CSV"), () => link.send({ type: "results" })))],
  ];
  return {
    element: el(
      "details.card.host",
      {},
      el("summary", {}, t("For a class or a party")),
      el("div.groups", {}, ...groups.map((group) => el("div.fields", {}, ...group.map(({ element }) => element)))),
    ),
    receive(message) {
      if (message.type === "state") state = message;
      // After a refusal, a control goes back to what the room has.
      if (message.type === "state" || message.type === "error") groups.flat().forEach(({ draw }) => draw(state));
    },
  };
}
