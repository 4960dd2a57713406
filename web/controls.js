// The host's buttons that start a round and end it.

import { button, el } from "./dom.js";
import { parts, t } from "./translate.js";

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

/**
 * The button that ends a round for all, which only the host has.
 * @param {State} state
 * @param {import("./link.js").Link} link
 * @returns {HTMLElement | false}
 */
export function endControl({ you, host }, link) {
  const end = () => confirm(t("End the round for everyone?")) && link.send({ type: "end" });
  return you === host && button(t("End the round for all"), end);
}
