// The totals of the referee's game, with the way to each of its rounds.

import { grouped, t } from "../../text/translate.js";
import { button, card } from "../../ui/controls.js";
import { h } from "../../ui/render.js";
import { saveRows } from "../shared/tables.js";
import { kept, openPlace, rescore, totalsOf } from "./scorebook.js";

/**
 * Has the browser save the totals, with each round's points.
 */
async function save() {
  // The round that shows may have been changed since it was scored.
  await rescore(openPlace(kept.all()));
  const totals = totalsOf(kept.all());
  const rounds = totals[0].each.map((_, place) => t("common.round", { round: place + 1 }));
  const rows = totals.map(({ name, total, each }) => [name, total, ...each]);
  await saveRows("scores", [[t("referee.name"), t("referee.total"), ...rounds], ...rows]);
}

/**
 * The totals, with the leader first and each round's points.
 * @param {KeptGame} game
 * @param {(place: number) => unknown} open
 * @param {Child} control
 * @returns {Child}
 */
export function totalsCard(game, open, control = null) {
  const totals = totalsOf(game);
  if (totals.length === 0) return false;
  const rows = totals.map(({ name, each, total }) => {
    const sum = each.length > 1 && h("small", {}, each.map(grouped).join(" + "));
    return h("li", {}, h("bdi", {}, name), sum, h("b", {}, grouped(total)));
  });
  const rounds = game.rounds.map((_, place) =>
    button(grouped(place + 1), () => open(place), ".round", {
      "aria-label": t("referee.open_round", { round: place + 1 }),
      "aria-pressed": String(place === openPlace(game)),
    }),
  );
  return card(
    t("referee.totals", { round: totals[0].each.length }),
    h("ul.standings.totals", {}, rows),
    rounds.length > 1 && h("div.choices", {}, h("small", {}, t("referee.rounds")), rounds),
    h("div.actions", {}, button(t("referee.save"), save, ".small.wraps"), control),
  );
}
