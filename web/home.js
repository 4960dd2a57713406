// The first page, and the pages that a link leads to.

import { go, sit } from "./api.js";
import { playDaily, streak, today } from "./daily.js";
import { button, counted, el, guarded, header } from "./dom.js";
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
 * The first page.
 * @param {Options} options
 * @returns {HTMLElement}
 */
export function home(options) {
  const chosen = el("span", {}, summary(usualSettings(options), options));
  const form = settingsForm(usualSettings(options), options, "solo", (settings) => {
    store({ settings });
    chosen.textContent = summary(settings, options);
  });
  const [codeField, code] = textField("Room code", {
    maxlength: 5,
    minlength: 5,
    autocapitalize: "characters",
    class: "code",
  });
  const [isPlayed, days] = [stored().days.includes(today()), streak()];
  return el(
    "div.screen.narrow.home",
    {},
    logo(),
    button("Play", () => sit("rooms", { kind: "solo", settings: usualSettings(options) }), ".primary.huge"),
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
    el(
      "section.card",
      {},
      el("h2", {}, "Play together"),
      nameForm("New room", (name) => sit("rooms", { kind: "room", name, settings: usualSettings(options) })),
      el(
        "form.row",
        { onsubmit: guarded(() => go(`/r/${encodeURIComponent(code.value.trim().toUpperCase())}`)) },
        codeField,
        el("button.button", {}, "Join"),
      ),
    ),
    stored().past.length > 0 && el("a.button.quiet", { href: "/past" }, "Your past rounds"),
  );
}

/**
 * The door of a room.
 * @param {string} code
 * @returns {HTMLElement}
 */
export function door(code) {
  // Another tab may have taken the seat in the meantime.
  /** @type {(name: string) => Promise<unknown>} */
  const join = async (name) =>
    ticketFor(code) ? go(`/r/${code}`) : sit(`rooms/${encodeURIComponent(code)}/seats`, { name });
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
    button("Start", () => sit("rooms", { kind: "solo", settings: { ...settings, opponent: "none" } }), ".primary.huge"),
    el("a.button.quiet", { href: "/" }, "Not now"),
  );
}
