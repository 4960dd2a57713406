// A room between rounds: how to join, who is here, and what the host has chosen.

import { button, counted, el, fill, header, refresh } from "./dom.js";
import { LEVELS, settingsForm, summary } from "./settings.js";
import { copy, isLocal, linkTo } from "./share.js";

/**
 * The screen of a room between rounds.
 * @param {State} first
 * @param {import("./link.js").Link} link
 * @param {Options} options
 * @returns {View}
 */
export function lobby(first, link, options) {
  const [seats, choices, start] = [el("section.card"), el("section.card"), el("div.actions.sticky")];
  const url = linkTo(`/r/${first.code}`, options);
  const invite = el(
    "section.card.invite",
    {},
    el(
      "div",
      {},
      el("h2", {}, "Room code"),
      el("p.room-code", {}, first.code),
      button("Copy link", () => copy(url)),
      isLocal() &&
        !options.lan_url &&
        el("p.note", {}, "For phones, start the server with ", el("code", {}, "--lan"), "."),
    ),
    el("img", { src: `/api/v1/qr?url=${encodeURIComponent(url)}`, alt: `QR code of ${url}`, width: 150, height: 150 }),
  );
  const level = /** @type {HTMLSelectElement} */ (
    el(
      "select",
      { "aria-label": "Level of a computer player" },
      ...LEVELS.map(([value, text]) => el("option", { value }, text)),
    )
  );
  const addComputer = el(
    "div.row",
    {},
    level,
    button("Add computer", () => link.send({ type: "add_computer", opponent: level.value })),
  );
  const rows = el("ul.seats");
  fill(
    seats,
    el("h2", {}, "Players"),
    rows,
    el("p.note", {}, "A handicap keeps shared words, and allows words one letter shorter."),
  );
  let wasHost = false;

  /** @type {(state: State, seat: Seat) => HTMLElement} */
  const row = ({ you, host, round }, seat) => {
    const tags = [
      seat.id === you && "you",
      seat.id === host && "host",
      !seat.online && "away",
      seat.handicap && "handicap",
      round && counted(seat.total, "point"),
    ];
    const handicap = button(
      "Handicap",
      () => link.send({ type: "handicap", seat: seat.id, on: !seat.handicap }),
      ".small",
      `Handicap for ${seat.name}`,
    );
    handicap.setAttribute("aria-pressed", String(seat.handicap));
    return el(
      "li",
      { "data-seat": seat.id },
      el("span.who", {}, el("bdi", {}, seat.name), el("small", {}, tags.filter(Boolean).join(" · "))),
      you === host && !seat.opponent && handicap,
      you === host &&
        seat.id !== you &&
        button("✕", () => link.send({ type: "remove", seat: seat.id }), ".round", `Remove ${seat.name}`),
    );
  };

  return {
    element: el(
      "div.screen.lobby",
      {},
      header(
        "Play together",
        button("Leave", () => link.send({ type: "leave" }), ".small"),
      ),
      el("div.table", {}, invite, seats),
      el("div.side", {}, choices),
      start,
    ),
    receive(state) {
      if (state.type !== "state") return;
      const isHost = state.you === state.host;
      refresh(rows, ...state.seats.map((seat) => row(state, seat)));
      if (!isHost) addComputer.remove();
      else if (!wasHost) seats.append(addComputer);
      // The host's form is left alone while it is in use.
      if (!(isHost && wasHost)) {
        const form =
          isHost &&
          settingsForm(state.settings, options, "room", (settings) => link.send({ type: "settings", settings }));
        fill(choices, el("h2", {}, "Next round"), form || el("p", {}, summary(state.settings, options)));
      }
      wasHost = isHost;
      refresh(start, startControl(state, link, "Start"));
    },
  };
}

/**
 * The host's button to start a round, or for the others a line on who is to press it.
 * @param {State} state
 * @param {import("./link.js").Link} link
 * @param {string} label
 * @returns {HTMLElement}
 */
export function startControl({ you, host, seats }, link, label) {
  if (you === host) return button(label, () => link.send({ type: "start" }), ".primary");
  return el("p.note", {}, "Waiting for ", el("bdi", {}, seats.find(({ id }) => id === host)?.name), " to start…");
}
