// A window for the page's modules under Node. Import it before any of them.

import "fake-indexeddb/auto";
import { JSDOM } from "jsdom";

export const { window } = new JSDOM('<html data-languages="en"><main></main></html>', { url: "http://localhost/" });

for (const name of [
  "document",
  "localStorage",
  "navigator",
  "AbortController",
  "EventTarget",
  "Event",
  "CustomEvent",
]) {
  Object.defineProperty(globalThis, name, { value: window[name], configurable: true });
}
globalThis.addEventListener = window.addEventListener.bind(window);

/** Whole numbers below a bound, the same for the same seed. */
export function seeded(seed) {
  return (bound) => (seed = (seed * 48271) % 2147483647) % bound;
}
