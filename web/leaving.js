// How someone leaves a room. Its owner is offered the marks first, and says what becomes of the room.

import { button, el, fill } from "./dom.js";
import { saveResults } from "./results.js";
import { t } from "./translate.js";

/** @typedef {import("./link.js").Link} Link */

/**
 * The choice of who takes the room over.
 * @param {Seat[]} others
 * @param {Link} link
 * @returns {HTMLElement}
 */
function handOver(others, link) {
  const options = others.map(({ id, name }) => el("option", { value: id }, name));
  const heir = /** @type {HTMLSelectElement} */ (el("select", { id: "heir" }, ...options));
  const leave = () => {
    const name = heir.selectedOptions[0].text;
    if (confirm(t("Give {name} the room and everyone’s results?", { name })))
      link.send({ type: "leave", heir: Number(heir.value) });
  };
  return el(
    "div.fields",
    {},
    el("div.field", {}, el("label", { for: "heir" }, el("span", {}, t("New host"))), heir),
    button(t("Hand over and leave"), leave, ".wraps"),
  );
}

/**
 * Leaves after a question, or for an owner who has something to lose, fills a slot with their choices.
 * @param {() => State} now
 * @param {Link} link
 * @param {HTMLElement} slot
 */
export function offerToLeave(now, link, slot) {
  const { you, owner, seats, code, csv } = now();
  const others = seats.filter(({ id, opponent }) => id !== you && !opponent);
  if (you !== owner || (others.length === 0 && !csv)) {
    if (confirm(t("Leave the room? To get your seat back, you will have to ask the host.")))
      link.send({ type: "leave" });
    return;
  }
  const heading = el("h2", { tabindex: -1 }, t("Before you leave"));
  const close = () => confirm(t("End the room for everyone?")) && link.send({ type: "close" });
  fill(
    slot,
    el(
      "section.card",
      {},
      heading,
      csv && button(t("Save results as CSV"), () => saveResults(code, now().csv ?? csv), ".primary.wraps"),
      others.length > 0 && handOver(others, link),
      button(t("End the room"), close, ".wraps"),
      button(t("Stay"), () => fill(slot), ".quiet"),
    ),
  );
  heading.focus();
}
