// The ways into a room with others: a new one, a code, or a link.

import { go, href } from "./address.js";
import { backend, openRoom, sit } from "./backend.js";
import { el, fill, guarded, header } from "./dom.js";
import { isBigScreen } from "./screen.js";
import { keepsClean, store, stored, ticketFor } from "./storage.js";
import { t, translated } from "./translate.js";

/**
 * A form of one field and a button.
 * @param {string} label of the field
 * @param {Record<string, string | number>} attributes of the field
 * @param {HTMLElement} submit
 * @param {(text: string) => unknown} action
 * @returns {HTMLElement}
 */
function form(label, attributes, submit, action) {
  const input = /** @type {HTMLInputElement} */ (
    el("input", { autocomplete: "off", spellcheck: "false", required: true, ...attributes })
  );
  const field = el("label", {}, el("span", {}, label), input);
  return el("form.row", { onsubmit: guarded(() => action(input.value)) }, field, submit);
}

/**
 * A form that asks for a name and then takes a seat.
 * @param {string} label
 * @param {(name: string) => Promise<unknown>} takeSeat
 * @returns {HTMLElement}
 */
function nameForm(label, takeSeat) {
  return form(
    t("Your name"),
    { maxlength: 40, value: stored().name },
    el("button.button.primary", {}, label),
    (name) => {
      store({ name });
      return takeSeat(name);
    },
  );
}

/**
 * A form that asks for a room's code, and goes there.
 * @param {string} value
 * @returns {HTMLElement}
 */
function codeForm(value = "") {
  const attributes = { maxlength: 5, minlength: 5, autocapitalize: "characters", class: "code", value };
  return form(t("Room code"), attributes, el("button.button", {}, t("Join")), (code) =>
    go(`/r/${encodeURIComponent(code.trim().toUpperCase())}`),
  );
}

/**
 * The first page's way to a room, new or not.
 * @param {() => Settings} settings
 * @returns {HTMLElement}
 */
export function together(settings) {
  return el(
    "section.card",
    {},
    el("h2", {}, t("Play together")),
    nameForm(t("New room"), (name) => openRoom({ kind: "room", name, settings: settings() })),
    codeForm(),
  );
}

/**
 * The door of a room. It asks for a name only once the code is known to be right.
 * @param {string} code
 * @returns {HTMLElement}
 */
export function door(code) {
  const card = el("section.card", {}, el("p.note", {}, t("Looking for the room…")));
  /** @type {(name: string) => Promise<void>} */
  const join = async (name) => {
    // Another tab may have taken the seat in the meantime.
    const ticket = ticketFor(code) ?? (await backend().join?.(code, { name, clean: keepsClean() }));
    if (ticket) sit(ticket);
  };
  const again = t("Were you here before? Ask the host to let you back in, and give the same name.");
  backend()
    .knock?.(code)
    .then(
      () => fill(card, nameForm(t("Join"), join), el("p.note", {}, again)),
      (error) => fill(card, el("p", { role: "alert" }, translated(error.message)), codeForm(code.slice(0, 5))),
    );
  const wrongBrowser = isBigScreen() && el("p.card", {}, t("Open the big screen in the browser that made the room."));
  return el("div.screen.narrow", {}, header(t("Join room {code}", { code: code.slice(0, 8) })), wrongBrowser, card);
}

/**
 * Takes a room back for its maker, who has opened their own link to it.
 * @param {string} code
 * @param {string} token
 * @returns {HTMLElement}
 */
export function makersDoor(code, token) {
  // The address bar may be on a projector.
  history.replaceState(null, "", href(`/r/${code}`));
  const card = el("section.card", {}, el("p.note", {}, t("Looking for the room…")));
  backend()
    .giveBack?.(code, { token })
    .then(sit, (error) => fill(card, el("p", { role: "alert" }, translated(error.message))));
  return el("div.screen.narrow", {}, header(t("Room {code}", { code: code.slice(0, 8) })), card);
}
