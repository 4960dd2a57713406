// Small charts. Each is one picture to a screen reader, with a label that says the same.

import { el } from "./dom.js";
import { grouped } from "./translate.js";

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
 * @param {boolean} isNumbered whether each bar shows its value
 * @returns {HTMLElement}
 */
export function barChart(values, label, isNumbered = false) {
  const bars = values.map((value) => {
    const bar = el("span", {}, isNumbered && el("small", {}, String(value)));
    bar.style.setProperty("--share", String(value / Math.max(1, ...values)));
    return bar;
  });
  return el("div.bars", { role: "img", "aria-label": label }, ...bars);
}

/**
 * An element of a drawing.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 * @returns {SVGElement}
 */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * A line through two values or more, evenly spaced, over a scale of round numbers.
 * @param {number[]} values
 * @param {string} label
 * @returns {SVGElement}
 */
export function lineChart(values, label) {
  const least = Math.min(...values);
  const most = Math.max(...values);
  const step = STEPS.find((step) => most - least <= 3 * step) ?? most;
  const low = Math.floor(least / step) * step;
  const high = Math.max(low + step, Math.ceil(most / step) * step);
  /** @type {(value: number) => number} */
  const heightOf = (value) => MARGIN + ((HEIGHT - 2 * MARGIN) * (high - value)) / (high - low);
  const scale = Array.from({ length: (high - low) / step + 1 }, (_, place) => low + place * step).flatMap((value) => [
    shape("line", { x1: LEFT, x2: WIDTH, y1: heightOf(value), y2: heightOf(value) }),
    shape("text", { x: LEFT - 5, y: heightOf(value) + 4 }, grouped(value)),
  ]);
  const across = (WIDTH - LEFT - MARGIN) / (values.length - 1);
  const points = values.map((value, place) => [LEFT + place * across, heightOf(value)]);
  const [cx, cy] = points[points.length - 1];
  return shape(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    ...scale,
    shape("polyline", { points: points.join(" ") }),
    shape("circle", { cx, cy, r: 4 }),
  );
}
