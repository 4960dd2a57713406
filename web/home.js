// The first page, and the pages that a link leads to.

import { go } from "./address.js";
import { backend, openRoom, sit } from "./backend.js";
import { playDaily, streak, today } from "./daily.js";
import { anchor, button, counted, el, guarded, header } from "./dom.js";
import { settingsForm, summary } from "./settings.js";
import { store, stored, ticketFor } from "./storage.js";

/**
 * The name, in dice.
 * @returns {HTMLElement}
 */
function logo() {
  return el(
    "h1.logo",
    { "aria-label": "Boggle" },
    ...[..."BOGGLE"].map((letter) => el("span", { "aria-hidden": "true" }, letter)),
  );
}

/**
 * A labelled text field.
 * @param {string} label
 * @param {Record<string, string | number | boolean>} attributes
 * @returns {[HTMLElement, HTMLInputElement]}
 */
function textField(label, attributes) {
  const input = /** @type {HTMLInputElement} */ (
    el("input", { autocomplete: "off", spellcheck: "false", required: true, ...attributes })
  );
  return [el("label", {}, el("span", {}, label), input), input];
}

/**
 * A form that asks for a name and then takes a seat.
 * @param {string} label
 * @param {(name: string) => Promise<unknown>} takeSeat
 * @returns {HTMLElement}
 */
function nameForm(label, takeSeat) {
  const [field, name] = textField("Your name", { maxlength: 20, value: stored().name });
  const onsubmit = guarded(() => {
    store({ name: name.value });
    return takeSeat(name.value);
  });
  return el("form.row", { onsubmit }, field, el("button.button.primary", {}, label));
}

/**
 * The remembered settings, less a language that this server lacks.
 * @param {Options} options
 * @returns {Settings}
 */
function usualSettings(options) {
  const { settings } = stored();
  return options.languages.some(({ code }) => code === settings.language) ? settings : { ...settings, language: null };
}

/**
 * The way to a room, new or not.
 * @param {Options} options
 * @returns {HTMLElement}
 */
function together(options) {
  const [codeField, code] = textField("Room code", {
    maxlength: 5,
    minlength: 5,
    autocapitalize: "characters",
    class: "code",
  });
  return el(
    "section.card",
    {},
    el("h2", {}, "Play together"),
    nameForm("New room", (name) => openRoom({ kind: "room", name, settings: usualSettings(options) })),
    el(
      "form.row",
      { onsubmit: guarded(() => go(`/r/${encodeURIComponent(code.value.trim().toUpperCase())}`)) },
      codeField,
      el("button.button", {}, "Join"),
    ),
  );
}

/**
 * The first page.
 * @param {Options} options
 * @returns {HTMLElement}
 */
export function home(options) {
  const chosen = el("span", {}, summary(usualSettings(options), options));
  const form = settingsForm(usualSettings(options), options, "solo", (settings) => {
    store({ settings });
    backend().prepare?.({ kind: "solo", settings });
    chosen.textContent = summary(settings, options);
  });
  const [isPlayed, days] = [stored().days.includes(today()), streak()];
  const unfinished = stored().tickets.find(({ isUnfinished }) => isUnfinished);
  const prepared = backend().prepare?.({ kind: "solo", settings: usualSettings(options) });
  // One after the other, so that a quick press of Play waits for no more than it needs.
  if (!isPlayed) prepared?.then(() => backend().prepare?.({ kind: "daily" }));
  return el(
    "div.screen.narrow.home",
    {},
    logo(),
    unfinished && anchor("Go on with your round", `/r/${unfinished.code}`, ".primary"),
    button("Play", () => openRoom({ kind: "solo", settings: usualSettings(options) }), ".primary.huge"),
    el("details.card", {}, el("summary", {}, el("span", {}, "Settings: ", chosen)), form),
    el(
      "section.card.split",
      {},
      el(
        "div",
        {},
        el("h2", {}, "Daily board"),
        el("p.note", {}, days ? `Streak: ${counted(days, "day")}` : "The same for everyone today"),
      ),
      button(isPlayed ? "See result" : "Play today’s", playDaily),
    ),
    backend().join && together(options),
    stored().past.length > 0 && anchor("Your past rounds", "/past", ".quiet"),
    !backend().join && el("p.note", {}, "Playing together needs a server: ", el("code", {}, "boggle serve --lan")),
    !backend().join && el("p.note", {}, el("a", { href: new URL("credits.txt", import.meta.url).href }, "Credits")),
  );
}

/**
 * The door of a room.
 * @param {string} code
 * @returns {HTMLElement}
 */
export function door(code) {
  // Another tab may have taken the seat in the meantime.
  /** @type {(name: string) => Promise<void>} */
  const join = async (name) => {
    const ticket = ticketFor(code) ?? (await backend().join?.(code, { name }));
    if (ticket) sit(ticket);
  };
  return el(
    "div.screen.narrow",
    {},
    header(`Join room ${code.slice(0, 8)}`),
    el("section.card", {}, nameForm("Join", join)),
  );
}

/**
 * The start of a challenge. The clock waits for the player.
 * @param {Settings} settings
 * @param {Options} options
 * @returns {HTMLElement}
 */
export function challenge(settings, options) {
  backend().prepare?.({ kind: "solo", settings });
  return el(
    "div.screen.narrow.home",
    {},
    logo(),
    el(
      "section.card",
      {},
      el("h2", {}, "You have been challenged"),
      el("p.note", {}, `The same board, the same rules: ${summary(settings, options)}`),
    ),
    button("Start", () => openRoom({ kind: "solo", settings: { ...settings, opponent: "none" } }), ".primary.huge"),
    anchor("Not now", "/", ".quiet"),
  );
}
