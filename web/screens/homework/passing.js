// A link that carries homework or a hand-in, to copy or to scan.

import { backend } from "../../backend/backend.js";
import { WORK_ROUTE } from "../../base/address.js";
import { t } from "../../text/translate.js";
import { button, note } from "../../ui/controls.js";
import { copy } from "../../ui/exchange.js";
import { Following } from "../../ui/question.js";
import { h, picture } from "../../ui/render.js";
import { lanNote } from "../class/invite.js";
import { linkTo } from "../shared/share.js";

/** @typedef {Following<QrRequest, QrPicture>} QrCode */

/**
 * A QR code that has not been drawn.
 * @returns {QrCode}
 */
export function newQrCode() {
  return new Following((/** @type {QrRequest} */ request) => backend.tool("qr", request));
}

/**
 * What each link in a text carries.
 * @param {string} text
 * @returns {string[]}
 */
export function dataIn(text) {
  return [...text.matchAll(/homework(?:\?|%3F)d(?:=|%3D)([\w.-]*[\w-])?/gi)].map(([, data]) => data ?? "");
}

/**
 * The button that copies a link, and its QR code.
 * @param {QrCode} code
 * @param {string} data
 * @returns {View}
 */
export function passing(code, data) {
  const request = { url: linkTo(WORK_ROUTE + data) };
  const answer = code.isBehind(request) ? undefined : code.answer;
  return h(
    "div.fields",
    { drawn: () => code.follow(request) },
    button(t("common.copy_link"), () => copy(request.url), ".primary"),
    // Its room is kept while it is drawn, so that the page can already be scrolled to it.
    !answer && !code.failure && h("div.qr.awaited"),
    answer?.svg && picture("div.qr", answer.svg, { role: "img", "aria-label": t("homework.qr_code") }),
    answer?.svg === null && note(t("homework.no_qr_code")),
    lanNote(),
  );
}
