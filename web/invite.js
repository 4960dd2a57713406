// How to join a room: its code, its link and its QR code.

import { button, el } from "./dom.js";
import { copy, isLocal, linkTo } from "./share.js";
import { parts, t } from "./translate.js";

/**
 * The QR code of a room.
 * @param {string} code
 * @param {Options} options
 * @returns {HTMLElement}
 */
export function qrCode(code, options) {
  const url = linkTo(`/r/${code}`, options);
  const src = `/api/v1/qr?url=${encodeURIComponent(url)}`;
  return el("img", { src, alt: t("QR code of {url}", { url }), width: 150, height: 150 });
}

/**
 * The shortest address of a room, to be typed.
 * @param {string} code
 * @param {Options} options
 * @returns {string}
 */
export function shortAddress(code, options) {
  return `${new URL(linkTo("/", options)).host}/${code}`;
}

/**
 * A warning, if no other device can reach the server.
 * @param {Options} options
 * @returns {HTMLElement | false}
 */
export function lanNote(options) {
  const option = el("code", { lang: "en" }, "--lan");
  return (
    isLocal() &&
    !options.lan_url &&
    el("p.note", {}, ...parts("For phones, start the server with {option}.", { option }))
  );
}

/**
 * The lobby's card with all the ways in.
 * @param {string} code
 * @param {Options} options
 * @returns {HTMLElement}
 */
export function invite(code, options) {
  return el(
    "section.card.invite",
    {},
    el(
      "div",
      {},
      el("h2", {}, t("Room code")),
      el("p.room-code", {}, code),
      button(t("Copy link"), () => copy(linkTo(`/r/${code}`, options))),
      lanNote(options),
    ),
    qrCode(code, options),
  );
}
