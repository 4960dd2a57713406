// The top of the two screens of the history.

import { t } from "../../text/translate.js";
import { header, link } from "../../ui/controls.js";
import { h } from "../../ui/render.js";

/**
 * The heading, and the way between the two.
 * @param {string} title
 * @param {string} shown the route of the one that shows
 * @returns {Child}
 */
export function historyTop(title, shown) {
  /** @type {(label: string, route: string) => View} */
  const tab = (label, route) => link(label, route, ".button", { "aria-current": route === shown && "page" });
  return [header(title), h("nav.tabs", {}, tab(t("progress.tab"), "/progress"), tab(t("past.tab"), "/past"))];
}
