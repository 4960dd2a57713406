// A seat in the lobby's list, with what the host can do about it.

import { button, el, guarded } from "./dom.js";
import { seatName } from "./names.js";
import { teamMark, teamName } from "./teams.js";
import { t } from "./translate.js";

/**
 * The host's choice of a player's team.
 * @param {State} state
 * @param {Seat} seat
 * @param {import("./link.js").Link} link
 * @returns {HTMLElement}
 */
function teamChoice(state, seat, link) {
  const label = t("Team of {name}", { name: seatName(state, seat) });
  const onchange = guarded(() => {
    const team = select.selectedIndex;
    // It shows the new team once the room has it.
    select.selectedIndex = seat.team ?? 0;
    link.send({ type: "team", seat: seat.id, team });
  });
  const select = /** @type {HTMLSelectElement} */ (
    el(
      "select",
      { "aria-label": label, "data-key": label, disabled: state.round?.phase === "playing", onchange },
      ...state.teams.map((_, team) => el("option", { selected: team === seat.team }, teamName(team))),
    )
  );
  return select;
}

/**
 * The button that lets a person join again by name, unless they can already.
 * @param {Seat} seat
 * @param {import("./link.js").Link} link
 * @returns {HTMLElement | false}
 */
function readmitButton({ id, name, readmitted }, link) {
  const readmit = () =>
    confirm(t("Give this seat to the next person who joins as {name}?", { name })) &&
    link.send({ type: "readmit", seat: id });
  return !readmitted && button(t("Let back in"), readmit, ".small", t("Let {name} back in", { name }));
}

/**
 * The row of a person who has gone, and whose marks are kept.
 * @param {Seat} seat
 * @param {import("./link.js").Link} link
 * @returns {HTMLElement}
 */
export function departedRow(seat, link) {
  const tags = [
    t("no longer here"),
    seat.readmitted && t("can join again by name"),
    t("{count} points", { count: seat.total }),
  ];
  return el(
    "li",
    { "data-departed": seat.id },
    el("span.who", {}, el("bdi", {}, seat.name), el("small", {}, tags.filter(Boolean).join(" · "))),
    readmitButton(seat, link),
  );
}

/**
 * One row of the list.
 * @param {State} state
 * @param {Seat} seat
 * @param {import("./link.js").Link} link
 * @returns {HTMLElement}
 */
export function seatRow(state, seat, link) {
  const { you, host, owner, round } = state;
  const name = seatName(state, seat);
  const tags = [
    seat.id === you && t("you"),
    seat.id === host && t("host"),
    seat.watching && t("watching"),
    !seat.online && t("away"),
    seat.handicap && t("handicap"),
    seat.readmitted && t("can join again by name"),
    round && !seat.watching && t("{count} points", { count: seat.total }),
  ];
  const handicap = button(
    t("Handicap"),
    () => link.send({ type: "handicap", seat: seat.id, on: !seat.handicap }),
    ".small",
    t("Handicap for {name}", { name }),
  );
  const canChange = you === owner && seat.id !== you;
  const remove = () =>
    confirm(t("Remove {name} from the room?", { name })) && link.send({ type: "remove", seat: seat.id });
  handicap.setAttribute("aria-pressed", String(seat.handicap));
  return el(
    "li",
    { "data-seat": seat.id },
    teamMark(seat),
    el("span.who", {}, el("bdi", {}, name), el("small", {}, tags.filter(Boolean).join(" · "))),
    you === owner && seat.team !== null && teamChoice(state, seat, link),
    you === owner && !seat.opponent && !seat.watching && handicap,
    canChange && !seat.online && readmitButton(seat, link),
    canChange && button("✕", remove, ".round", t("Remove {name}", { name })),
  );
}
