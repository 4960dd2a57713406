// The frame of the first page, which the pages like it share.

import { t } from "../../text/translate.js";
import { link } from "../../ui/controls.js";
import { h } from "../../ui/render.js";

/**
 * A screen under the name in dice.
 * @param {...Child} children
 * @returns {View}
 */
export function front(...children) {
  const dice = [..."BOGGLE"].map((letter) => h("span", { "aria-hidden": "true" }, letter));
  return h("div.screen.narrow.home", {}, h("h1.logo", { "aria-label": "Boggle" }, dice), ...children);
}

/**
 * A screen that only says something.
 * @param {TextKey} sentence
 * @returns {PageScreen<void>}
 */
export function deadEnd(sentence) {
  return {
    start() {},
    view: () => front(h("p.card", {}, t(sentence)), link(t("home.play_boggle"), "/", ".button.primary")),
  };
}
