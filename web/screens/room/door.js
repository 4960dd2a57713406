// The ways into a room with others: a code, a link, or its maker's key.

import { backend } from "../../backend/backend.js";
import { joinRoom, sit } from "../../backend/sitting.js";
import { go, stayAt } from "../../base/address.js";
import { joining, profile } from "../../store/tables.js";
import { explain, t } from "../../text/translate.js";
import { button, form, header, note } from "../../ui/controls.js";
import { textBox } from "../../ui/fields.js";
import { Question } from "../../ui/question.js";
import { h } from "../../ui/render.js";

/** A room's code has so many letters. */
const CODE_LENGTH = 5;
const PLAIN_BOX = { autocomplete: "off", spellcheck: "false", required: true };

/** @typedef {{name: string, code: string}} Typed what is in the two forms */

/**
 * A form that asks for a name, and remembers it.
 * @param {{name: string}} typed
 * @param {string} label
 * @param {(name: string) => Promise<unknown>} goOn
 * @returns {View}
 */
export function nameForm(typed, label, goOn) {
  const box = textBox(typed.name, (name) => (typed.name = name), { ...PLAIN_BOX, maxlength: 40 });
  const submit = () => {
    profile.set({ name: typed.name });
    return goOn(typed.name);
  };
  return form(
    ".row.name",
    submit,
    h("label", {}, h("span", {}, t("door.name")), box),
    h("button.button.primary", {}, label),
  );
}

/**
 * A form that asks for a room's code, and goes there.
 * @param {Typed} typed
 * @returns {View}
 */
export function codeForm(typed) {
  const props = {
    ...PLAIN_BOX,
    class: "code",
    minlength: CODE_LENGTH,
    maxlength: CODE_LENGTH,
    autocapitalize: "characters",
  };
  const box = textBox(typed.code, (code) => (typed.code = code), props);
  const submit = () => go(`/r/${encodeURIComponent(typed.code.trim().toUpperCase())}`);
  return form(
    ".row",
    submit,
    h("label", {}, h("span", {}, t("invite.code")), box),
    h("button.button", {}, t("door.join")),
  );
}

/**
 * The door of a room. It asks for a name only once the room is known to have a seat.
 * @param {string} code
 * @param {boolean} isBig whether the address is that of its big screen
 * @returns {PageScreen<Typed & {knock: Question<void>}>}
 */
export function door(code, isBig) {
  // If an answer was lost, the room may be full or locked with this very person in it.
  const knock = async () => (joining.get(code) ? undefined : backend.rooms?.checkDoor(code));
  return {
    start() {
      const state = { name: profile.get("name"), code: code.slice(0, CODE_LENGTH), knock: new Question() };
      state.knock.ask(knock());
      return state;
    },

    view(state) {
      const { isWaiting, failure } = state.knock;
      const wayBack = note(t("door.way_back"));
      const isWrongCode = failure?.refused?.cause === "not_found";
      /** @type {Child} */
      let content = [nameForm(state, t("door.join"), (name) => joinRoom(code, name)), wayBack];
      if (isWaiting) content = note(t("door.looking"));
      if (failure) {
        const again = [button(t("door.again"), () => state.knock.ask(knock()), ".primary"), wayBack];
        content = [h("p", { role: "alert" }, explain(failure)), isWrongCode ? codeForm(state) : again];
      }
      return h(
        "div.screen.narrow",
        {},
        header(t("door.title", { code: code.slice(0, 8) })),
        isBig && h("p.card", {}, t("door.wrong_browser")),
        h("section.card", {}, content),
      );
    },
  };
}

/**
 * Takes a room back for its maker, who has opened their own link to it.
 * @param {string} code
 * @param {string} token
 * @returns {PageScreen<Question<void>>}
 */
export function makersDoor(code, token) {
  return {
    start() {
      // The address bar may be on a projector.
      stayAt(`/r/${code}`);
      const asking = new Question();
      asking.ask(Promise.resolve(backend.rooms?.giveBack(code, { token }).then(sit)));
      return asking;
    },

    view({ failure }) {
      const content = failure ? h("p", { role: "alert" }, explain(failure)) : note(t("door.looking"));
      return h(
        "div.screen.narrow",
        {},
        header(t("common.room", { code: code.slice(0, 8) })),
        h("section.card", {}, content),
      );
    },
  };
}
