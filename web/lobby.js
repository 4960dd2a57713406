// A room between rounds: how to join, who is here, and what the host has chosen.

import { button, el, fill, header, refresh } from "./dom.js";
import { seatName } from "./names.js";
import { levels, settingsForm, summary } from "./settings.js";
import { copy, isLocal, linkTo } from "./share.js";
import { parts, t } from "./translate.js";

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
      el("h2", {}, t("Room code")),
      el("p.room-code", {}, first.code),
      button(t("Copy link"), () => copy(url)),
      isLocal() &&
        !options.lan_url &&
        el(
          "p.note",
          {},
          ...parts("For phones, start the server with {option}.", { option: el("code", { lang: "en" }, "--lan") }),
        ),
    ),
    el("img", {
      src: `/api/v1/qr?url=${encodeURIComponent(url)}`,
      alt: t("QR code of {url}", { url }),
      width: 150,
      height: 150,
    }),
  );
  const level = /** @type {HTMLSelectElement} */ (
    el(
      "select",
      { "aria-label": t("Level of a computer player") },
      ...levels().map(([value, text]) => el("option", { value }, text)),
    )
  );
  const addComputer = el(
    "div.row",
    {},
    level,
    button(t("Add computer"), () => link.send({ type: "add_computer", opponent: level.value })),
  );
  const rows = el("ul.seats");
  fill(
    seats,
    el("h2", {}, t("Players")),
    rows,
    el("p.note", {}, t("A handicap keeps shared words, and allows words one letter shorter.")),
  );
  let [wasHost, shown] = [false, first.settings];

  /** @type {(state: State, seat: Seat) => HTMLElement} */
  const row = (state, seat) => {
    const [{ you, host, maker, round }, name] = [state, seatName(state, seat)];
    const tags = [
      seat.id === you && t("you"),
      seat.id === host && t("host"),
      !seat.online && t("away"),
      seat.handicap && t("handicap"),
      seat.readmitted && t("can join again by name"),
      round && t("{count} points", { count: seat.total }),
    ];
    const handicap = button(
      t("Handicap"),
      () => link.send({ type: "handicap", seat: seat.id, on: !seat.handicap }),
      ".small",
      t("Handicap for {name}", { name }),
    );
    const canChange = you === host && seat.id !== you && seat.id !== maker;
    const remove = () =>
      confirm(t("Remove {name} from the room?", { name })) && link.send({ type: "remove", seat: seat.id });
    const readmit = () =>
      confirm(t("Give this seat to the next person who joins as {name}?", { name })) &&
      link.send({ type: "readmit", seat: seat.id });
    handicap.setAttribute("aria-pressed", String(seat.handicap));
    return el(
      "li",
      { "data-seat": seat.id },
      el("span.who", {}, el("bdi", {}, name), el("small", {}, tags.filter(Boolean).join(" · "))),
      you === host && !seat.opponent && handicap,
      canChange &&
        !seat.online &&
        !seat.readmitted &&
        button(t("Let back in"), readmit, ".small", t("Let {name} back in", { name })),
      canChange && button("✕", remove, ".round", t("Remove {name}", { name })),
    );
  };

  return {
    element: el(
      "div.screen.lobby",
      {},
      header(
        t("Play together"),
        button(
          t("Leave"),
          () => confirm(t("Leave the room? Your seat and your total will be gone.")) && link.send({ type: "leave" }),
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
        fill(choices, el("h2", {}, t("Next round")), form || el("p", {}, summary(state.settings, options)));
      }
      wasHost = isHost;
      refresh(start, startControl(state, link, t("Start")), !!openResult && button(t("Last result"), openResult));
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
  const name = el("bdi", {}, seats.find(({ id }) => id === host)?.name);
  return el("p.note", {}, ...parts("Waiting for {name} to start…", { name }));
}
