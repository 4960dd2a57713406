// How to join a room: its code, its link and its QR code.

import { backend, options } from "../../backend/backend.js";
import { isLocal } from "../../base/address.js";
import { parts, t } from "../../text/translate.js";
import { button, note } from "../../ui/controls.js";
import { copy } from "../../ui/exchange.js";
import { h } from "../../ui/render.js";
import { linkTo } from "../shared/share.js";

/**
 * The QR code of a room.
 * @param {string} code
 * @returns {View}
 */
export function qrCode(code) {
  const url = linkTo(`/r/${code}`);
  const src = `/api/v1/qr?url=${encodeURIComponent(url)}`;
  return h("img", { src, alt: t("invite.qr_code", { url }), width: 150, height: 150 });
}

/**
 * The shortest address of a room, to be typed. A long one breaks before the code, and not within it.
 * @param {string} code
 * @returns {Child}
 */
export function shortAddress(code) {
  return [h("span", {}, new URL(linkTo("/")).host), h("span", {}, `/${code}`)];
}

/**
 * A warning, if no other device can reach the server.
 * @returns {Child}
 */
export function lanNote() {
  const option = () => h("code", { lang: "en" }, "--lan");
  return backend.rooms && isLocal() && !options.lan_url && note(parts("invite.lan", {}, { option }));
}

/**
 * The lobby's card with all the ways in.
 * @param {string} code
 * @returns {View}
 */
export function inviteCard(code) {
  const copyLink = button(t("common.copy_link"), () => copy(linkTo(`/r/${code}`)));
  const ways = h("div", {}, h("h2", {}, t("invite.code")), h("p.room-code", {}, code), copyLink, lanNote());
  return h("section.card.invite", {}, ways, qrCode(code));
}
