// The renderer.

import { seeded, window } from "./window.js";

import assert from "node:assert/strict";
import { test } from "node:test";

import { afterDraw, h, mount } from "../../web/ui/render.js";

const drawn = () => new Promise((resolve) => afterDraw(resolve));

/** Draws a view into an element of its own. */
async function show(view) {
  const root = document.body.appendChild(document.createElement("div"));
  mount(root, view);
  await drawn();
  return root;
}

test("classes, attributes and text are drawn, and changed or taken away in place", async () => {
  let props = { title: "a", hidden: true, "--rows": 4 };
  let text = "<b>one";
  const root = await show(() => h("p.note.big", props, text, false, null, ["!", [undefined]]));
  assert.equal(root.innerHTML, '<p class="note big" title="a" hidden="" style="--rows: 4;">&lt;b&gt;one!</p>');
  const before = root.firstChild;
  props = { hidden: false, lang: "fr", "--rows": 5 };
  text = "two";
  await drawn();
  assert.equal(root.innerHTML, '<p class="note big" style="--rows: 5;" lang="fr">two!</p>');
  assert.equal(root.firstChild, before);
});

test("a description that is used again is not read again", async () => {
  let reads = 0;
  const kept = h("p", {
    get title() {
      return `read ${++reads}`;
    },
  });
  let count = 0;
  const root = await show(() => [String(count), kept]);
  const readsAtFirst = reads;
  count++;
  await drawn();
  assert.deepEqual([root.textContent, reads], ["1", readsAtFirst]);
});

test("what is typed, its caret and the focus survive siblings that come and go", async () => {
  let count = 0;
  let typed = "sting";
  const rows = () => Array.from({ length: count }, () => h("input"));
  const root = await show(() => [count > 0 && h("input"), rows(), h("input", { value: typed }), h("textarea")]);
  const [box, free] = root.children;
  free.value = "mine";
  box.focus();
  box.setSelectionRange(2, 3);
  for (count of [3, 1, 0, 2]) {
    await drawn();
    assert.equal(document.activeElement, box);
    assert.deepEqual([box.selectionStart, box.selectionEnd, root.lastChild.value], [2, 3, "mine"]);
  }
  typed = "";
  await drawn();
  assert.equal(box.value, "");
});

test("a disclosure stays as a person left it, and a choice that was refused goes back", async () => {
  const options = ["a", "b"].map((value) => h("option", { value }, value));
  const root = await show(() => [h("details", { open: true }), h("select", { value: "b", onchange() {} }, options)]);
  const [details, select] = root.children;
  details.open = false;
  select.value = "a";
  select.dispatchEvent(new window.Event("change"));
  await Promise.resolve();
  assert.deepEqual([details.open, select.value], [false, "b"]);
});

test("a listener is the latest one, is called once, and is followed by one redraw", async () => {
  let count = 0;
  let draws = 0;
  const root = await show(() => {
    const shown = count;
    draws++;
    return h("button", { onclick: () => (count = shown + 1) }, String(count));
  });
  for (let clicks = 0; clicks < 3; clicks++) {
    const before = draws;
    root.firstChild.click();
    root.firstChild.click();
    await Promise.resolve();
    assert.equal(draws, before + 1);
  }
  assert.equal(root.textContent, "3");
});

test("made is called once on the page, and again for another key; drawn is called each time", async () => {
  const calls = [];
  let key = 1;
  const made = (element) => calls.push(`made ${element.isConnected}`);
  await show(() => h("div", {}, h("p", { key, made, drawn: () => calls.push("drawn") })));
  await drawn();
  key = 2;
  await drawn();
  assert.deepEqual(calls, ["made true", "drawn", "drawn", "made true", "drawn"]);
});

test("a drawing's elements are SVG", async () => {
  const root = await show(() => h("svg.chart", {}, h("line", { x1: 1 })));
  assert.ok(root.querySelector(".chart line") instanceof window.SVGElement);
});

test("in any order, a keyed row stays the same element and keeps the focus", async () => {
  const below = seeded(5);
  let keys = [0];
  const root = await show(() => keys.map((key) => h("li", { key }, h("button", {}, String(key)))));
  const focused = root.querySelector("button");
  focused.focus();
  for (let round = 0; round < 200; round++) {
    const before = new Map([...root.children].map((row) => [row.textContent, row]));
    keys = [];
    for (const key of [0, 1, 2, 3, 4, 5, 6]) if (key === 0 || below(3) > 0) keys.splice(below(keys.length + 1), 0, key);
    await drawn();
    assert.equal(root.textContent, keys.join(""));
    assert.ok([...root.children].every((row) => (before.get(row.textContent) ?? row) === row));
    assert.equal(document.activeElement, focused);
  }
});
