// What the host of a class or a party needs, and a family does not. It is all behind one disclosure.

import { options } from "../../backend/backend.js";
import { href } from "../../base/address.js";
import { seats } from "../../store/tables.js";
import { say, t } from "../../text/translate.js";
import { button, form } from "../../ui/controls.js";
import { copy } from "../../ui/exchange.js";
import { choiceField, textBox, tickField } from "../../ui/fields.js";
import { moveFocus } from "../../ui/focus.js";
import { Question } from "../../ui/question.js";
import { h } from "../../ui/render.js";
import { DiceField } from "../shared/dice.js";
import { ListField } from "../shared/list.js";
import { sharingChoices } from "../shared/settings.js";
import { linkTo } from "../shared/share.js";
import { boardForm, spellingForm } from "./lesson.js";
import { makersRoute } from "./marks.js";

/** @typedef {import("../../backend/room.js").Room} Room */

/** The state of the host's forms. */
export class HostForms {
  /** @type {Question<Value[]>} */
  list = new Question();
  /** @type {Question<Value[]>} */
  board = new Question();
  listField = new ListField();
  diceField = new DiceField();
  /** @type {number | null} The seat that is to get a new name. */
  renamed = null;
  newName = "";
}

/**
 * The number of teams.
 * @param {Room} room
 * @returns {View}
 */
function teamsField(room) {
  const { teams } = room.state;
  /** @type {[number, string][]} */
  const counts = [[0, t("host.no_teams")]];
  for (let count = 2; count <= options.most_teams; count++) counts.push([count, t("host.team_count", { count })]);
  /** @type {(count: number) => void} */
  const change = (count) => {
    const losesNothing = teams.every((total) => total === 0);
    if (losesNothing || confirm(t("host.teams_question"))) room.send({ type: "teams", count });
  };
  const about = teams.length > 0 ? t("host.teams_about") : t("host.no_teams_about");
  return choiceField("teams", t("host.teams"), teams.length, counts, change, about);
}

/**
 * The rule for shared words.
 * @param {Room} room
 * @returns {View}
 */
function sharingField(room) {
  const rules = sharingChoices(t("shared.suit_room"));
  /** @type {(shared: string | null) => unknown} */
  const change = (shared) => room.changeSettings({ shared });
  return choiceField(
    "shared",
    t("shared.title"),
    room.settings.shared ?? null,
    rules,
    change,
    say(room.state.rule_phrase),
  );
}

/**
 * The form that gives a person another name. It is emptied once the room has taken the name.
 * @param {Room} room
 * @param {HostForms} forms
 * @returns {View}
 */
function renameForm(room, forms) {
  const people = [...room.state.seats, ...room.state.departed].filter(({ opponent }) => !opponent);
  people.sort((one, other) => one.name.localeCompare(other.name));
  /** @type {[number | null, string][]} */
  const choices = people.map(({ id, name }) => [id, name]);
  const rename = async () => {
    if (forms.renamed === null) return moveFocus("#renamed");
    const isDone = await room.link.send({ type: "rename", seat: forms.renamed, name: forms.newName });
    if (isDone) Object.assign(forms, { renamed: null, newName: "" });
  };
  const name = textBox(forms.newName, (name) => (forms.newName = name), {
    maxlength: 40,
    autocomplete: "off",
    spellcheck: "false",
    required: true,
  });
  return form(
    ".fields",
    rename,
    choiceField(
      "renamed",
      t("host.renamed"),
      forms.renamed,
      [[null, ""], ...choices],
      (seat) => (forms.renamed = seat),
    ),
    h("div.row", {}, h("label", {}, h("span", {}, t("host.new_name")), name), h("button.button", {}, t("host.rename"))),
  );
}

/**
 * The link that gives the room back to its maker.
 * @param {string} code
 * @returns {View}
 */
function makersLink(code) {
  const copyLink = () => copy(linkTo(makersRoute(code, seats.get(code)?.token ?? "")));
  const about = h("small", {}, t("host.link_about"));
  return h("div.field", {}, button(t("host.link"), copyLink, ".wraps"), about);
}

/**
 * The disclosure. Its boxes are ticked once the room says so, since the room may refuse.
 * @param {Room} room
 * @param {HostForms} forms
 * @returns {View}
 */
export function hostPanel(room, forms) {
  const { code, you, maker, locked, seats } = room.state;
  const isWatching = seats.some(({ id, watching }) => id === you && watching);
  const groups = [
    [
      h("a.button", { href: href(`/r/${code}/screen`), target: "_blank", rel: "noopener" }, t("host.big_screen")),
      tickField(t("host.watch"), isWatching, (on) => room.send({ type: "watch", on })),
      tickField(t("host.lock"), locked, (on) => room.send({ type: "lock", on })),
      you === maker && makersLink(code),
    ],
    [teamsField(room), sharingField(room)],
    spellingForm(room, forms.list, forms.listField),
    boardForm(room, forms.board, forms.diceField),
    renameForm(room, forms),
    button(t("marks.save"), () => room.send({ type: "results" })),
  ];
  const fields = groups.map((group) => h("div.fields", {}, group));
  return h("details.card.host", {}, h("summary", {}, t("host.title")), h("div.groups", {}, fields));
}
