// A room between rounds: how to join, who is here, and what the host has chosen.

import { sharingNote, yourTeam } from "./briefing.js";
import { startControl } from "./controls.js";
import { boxed, isCrowd, playing } from "./crowd.js";
import { button, el, fill, header, refresh } from "./dom.js";
import { hostPanel } from "./host.js";
import { invite } from "./invite.js";
import { offerToLeave } from "./leaving.js";
import { departedRow, seatRow } from "./seats.js";
import { levels, settingsForm, summary } from "./settings.js";
import { t } from "./translate.js";

/**
 * The host's way to seat a computer player.
 * @param {import("./link.js").Link} link
 * @returns {HTMLElement}
 */
function computerAdder(link) {
  const level = /** @type {HTMLSelectElement} */ (
    el(
      "select",
      { "aria-label": t("Level of a computer player") },
      ...levels().map(([value, text]) => el("option", { value }, text)),
    )
  );
  const add = () => link.send({ type: "add_computer", opponent: level.value });
  return el("div.row", {}, level, button(t("Add computer"), add));
}

/**
 * Whether two settings make the same choices.
 * @param {Settings} one
 * @param {Settings} other
 * @returns {boolean}
 */
function areSame(one, other) {
  const keys = /** @type {(keyof Settings)[]} */ (Object.keys({ ...one, ...other }));
  return keys.every((key) => (one[key] ?? null) === (other[key] ?? null));
}

/**
 * The screen of a room between rounds.
 * @param {State} first
 * @param {import("./link.js").Link} link
 * @param {Options} options
 * @param {() => void} [goBack] to the last round's result, or to the round that the host is watching
 * @returns {View}
 */
export function lobby(first, link, options, goBack) {
  const news = el("div.slot.news");
  const heading = el("h2");
  const rows = el("ul.seats", { "aria-label": t("Players") });
  const choices = el("div");
  const facts = el("div.slot");
  const start = el("div.actions.sticky");
  const addComputer = computerAdder(link);
  const panel = hostPanel(first, link, options);
  const handicaps = el("p.note", {}, t("A handicap keeps shared words, and allows words one letter shorter."));
  // In a crowd the host's list has a hundred stops for the Tab key.
  const skip = button(t("Skip the list of players"), () => addComputer.querySelector("select")?.focus(), ".skip");
  const seats = el("section.card", {}, heading, skip, rows, handicaps);
  const side = el("div.side", {}, el("section.card", {}, el("h2", {}, t("Next round")), choices, facts));
  const leaving = el("div.slot");
  let latest = first;
  const leave = () => offerToLeave(() => latest, link, leaving);
  let wasHost = false;
  let shown = first.settings;

  /** @type {(state: State, isHost: boolean) => void} */
  const drawChoices = (state, isHost) => {
    // The host's form is left alone while it shows what the room has, which another tab may have changed.
    if (isHost && wasHost && areSame(state.settings, shown)) return;
    shown = state.settings;
    const form =
      isHost &&
      settingsForm(state.settings, options, "room", (settings) =>
        link.send({ type: "settings", settings: (shown = settings) }),
      );
    fill(choices, form || el("p", {}, summary(state.settings, options)));
  };

  return {
    element: el(
      "div.screen.lobby",
      {},
      header(t("Play together"), button(t("Leave"), leave, ".small")),
      el("div.table", {}, leaving, news, invite(first.code, options), seats),
      side,
      start,
    ),
    receive(state) {
      panel.receive(state);
      if (state.type !== "state") return;
      latest = state;
      const isHost = state.you === state.owner;
      const count = playing(state).length;
      const departed = state.departed.filter(({ opponent }) => isHost && !opponent);
      fill(news, yourTeam(state), state.locked && el("p", {}, t("The room is locked.")));
      heading.textContent = isCrowd(state.seats) ? t("{count} players", { count }) : t("Players");
      refresh(
        rows,
        ...state.seats.map((seat) => seatRow(state, seat, link)),
        ...departed.map((seat) => departedRow(seat, link)),
      );
      boxed(rows);
      skip.hidden = !isHost || !isCrowd(state.seats);
      if (!isHost) [addComputer, panel.element].forEach((part) => part.remove());
      else if (!wasHost) {
        seats.append(addComputer);
        seats.after(panel.element);
      }
      drawChoices(state, isHost);
      wasHost = isHost;
      const list = state.spelling && t("Spelling list: {count} words.", { count: state.spelling.words });
      fill(facts, list && el("p", {}, list), sharingNote(state));
      const isUnderWay = state.round?.phase === "playing";
      refresh(
        start,
        !isUnderWay && startControl(state, link, t("Start")),
        !!goBack && button(isUnderWay ? t("Back to the round") : t("Last result"), goBack),
      );
    },
  };
}
