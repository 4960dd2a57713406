// A room between rounds: how to join, who is here, and what the host has chosen.

import { button, counted, el, fill, header, refresh } from "./dom.js";
import { LEVELS, settingsForm, summary } from "./settings.js";
import { copy, isLocal, linkTo } from "./share.js";

/**
 * The screen of a room between rounds.
 * @param {State} first
 * @param {import("./link.js").Link} link
 * @param {Options} options
 * @param {() => void} [openResult] goes back to the last round's result
 * @returns {View}
 */
export function lobby(first, link, options, openResult) {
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
  let [wasHost, shown] = [false, first.settings];

  /** @type {(state: State, seat: Seat) => HTMLElement} */
  const row = ({ you, host, maker, round }, seat) => {
    const tags = [
      seat.id === you && "you",
      seat.id === host && "host",
      !seat.online && "away",
      seat.handicap && "handicap",
      seat.readmitted && "can join again by name",
      round && counted(seat.total, "point"),
    ];
    const handicap = button(
      "Handicap",
      () => link.send({ type: "handicap", seat: seat.id, on: !seat.handicap }),
      ".small",
      `Handicap for ${seat.name}`,
    );
    const canChange = you === host && seat.id !== you && seat.id !== maker;
    const remove = () => confirm(`Remove ${seat.name} from the room?`) && link.send({ type: "remove", seat: seat.id });
    const readmit = () =>
      confirm(`Give this seat to the next person who joins as ${seat.name}?`) &&
      link.send({ type: "readmit", seat: seat.id });
    handicap.setAttribute("aria-pressed", String(seat.handicap));
    return el(
      "li",
      { "data-seat": seat.id },
      el("span.who", {}, el("bdi", {}, seat.name), el("small", {}, tags.filter(Boolean).join(" · "))),
      you === host && !seat.opponent && handicap,
      canChange &&
        !seat.online &&
        !seat.readmitted &&
        button("Let back in", readmit, ".small", `Let ${seat.name} back in`),
      canChange && button("✕", remove, ".round", `Remove ${seat.name}`),
    );
  };

  return {
    element: el(
      "div.screen.lobby",
      {},
      header(
        "Play together",
        button(
          "Leave",
          () => confirm("Leave the room? Your seat and your total will be gone.") && link.send({ type: "leave" }),
          ".small",
        ),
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
      // The host's form is left alone while it shows what the room has, which another tab may have changed.
      const isShown = Object.entries(state.settings).every(
        ([key, value]) => (shown[/** @type {keyof Settings} */ (key)] ?? null) === value,
      );
      if (!(isHost && wasHost && isShown)) {
        shown = state.settings;
        const form =
          isHost &&
          settingsForm(state.settings, options, "room", (settings) =>
            link.send({ type: "settings", settings: (shown = settings) }),
          );
        fill(choices, el("h2", {}, "Next round"), form || el("p", {}, summary(state.settings, options)));
      }
      wasHost = isHost;
      refresh(start, startControl(state, link, "Start"), !!openResult && button("Last result", openResult));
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
