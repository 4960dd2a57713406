// Small charts. Each is one picture to a screen reader, with a label that says the same.

import { grouped } from "../text/translate.js";
import { h } from "./render.js";

/** The box that a line is drawn in. */
const WIDTH = 300;
const HEIGHT = 130;
/** The room at its left for numbers. */
const LEFT = 38;
const MARGIN = 8;
/** The steps that the scale of a line may have. */
const STEPS = [10, 20, 50, 100, 200, 500, 1000];

/**
 * A bar for each value, with the highest at full height.
 * @param {number[]} values
 * @param {string} label
 * @returns {View}
 */
export function barChart(values, label) {
  const highest = Math.max(1, ...values);
  const bars = values.map((value) => h("span", { "--share": value / highest }));
  return h("div.bars", { role: "img", "aria-label": label }, bars);
}

/**
 * A line through two values or more, evenly spaced, over a scale of round numbers.
 * @param {number[]} values
 * @param {string} label
 * @returns {View}
 */
export function lineChart(values, label) {
  const least = Math.min(...values);
  const most = Math.max(...values);
  const step = STEPS.find((step) => most - least <= 3 * step) ?? most;
  const low = Math.floor(least / step) * step;
  const high = Math.max(low + step, Math.ceil(most / step) * step);
  /** @type {(value: number) => number} */
  const heightOf = (value) => MARGIN + ((HEIGHT - 2 * MARGIN) * (high - value)) / (high - low);
  const scale = Array.from({ length: (high - low) / step + 1 }, (_, place) => low + place * step).map((value) => [
    h("line", { x1: LEFT, x2: WIDTH, y1: heightOf(value), y2: heightOf(value) }),
    h("text", { x: LEFT - 5, y: heightOf(value) + 4 }, grouped(value)),
  ]);
  const across = (WIDTH - LEFT - MARGIN) / (values.length - 1);
  const points = values.map((value, place) => [LEFT + place * across, heightOf(value)]);
  const [cx, cy] = points[points.length - 1];
  return h(
    "svg.chart",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    scale,
    h("polyline", { points: points.join(" ") }),
    h("circle", { cx, cy, r: 4 }),
  );
}
