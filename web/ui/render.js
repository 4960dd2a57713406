// The one renderer. A view is a function that describes some elements, and each redraw patches the DOM to match.
//
// An element that is described again stays the same element, and so keeps its focus, its caret and its scrolling. Text
// only ever becomes text nodes, so a name cannot become markup.

/**
 * @typedef {object} Drawn what a child was drawn as
 * @property {string} id tells it from its siblings
 * @property {any} node
 * @property {Props} props
 * @property {Drawn[]} children
 */

const SVG = "http://www.w3.org/2000/svg";
/** The props that are not attributes. */
const OWN_PROPS = ["key", "made", "drawn"];

/** @type {{node: Element, view: () => Child, children: Drawn[]}[]} */
const roots = [];
/** @type {(() => void)[]} What waits for the end of the next redraw. */
const effects = [];
let isDue = false;

/**
 * Describes an element.
 * @param {string} tag may carry classes, as in `p.note`
 * @param {Props} props
 * @param {...Child} children
 * @returns {View}
 */
export function h(tag, props = {}, ...children) {
  return { tag, props, children };
}

/**
 * Has a view drawn into an element from now on, in place of what that holds.
 * @param {Element} node
 * @param {() => Child} view
 */
export function mount(node, view) {
  node.replaceChildren();
  roots.push({ node, view, children: [] });
  redraw();
}

/** Draws every view again, once the present task has made all its changes. Any listener of a view calls this. */
export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    const asked = effects.splice(0);
    for (const root of roots) root.children = patch(root.node, root.children, [root.view()]);
    for (const effect of [...effects.splice(0), ...asked]) effect();
  });
}

/**
 * Does something once the state as it is now has been drawn.
 * @param {() => void} effect
 */
export function afterDraw(effect) {
  effects.push(effect);
  redraw();
}

/**
 * The children that show, each with an id. One with no key goes by its place, which a missing sibling does not shift.
 * @param {Child[]} children
 * @param {string} path of the inner list that they are in
 * @returns {[id: string, child: View | string][]}
 */
function flattened(children, path = "") {
  return children.flatMap((child, place) => {
    if (Array.isArray(child)) return flattened(child, `${path}${place}.`);
    if (!child) return [];
    if (typeof child === "string") return [[`${path}${place}`, child]];
    const { key } = child.props;
    return [[`${path}${key === undefined ? place : `=${key}`} ${child.tag}`, child]];
  });
}

/**
 * Makes an element's children match their description.
 * @param {Element} parent
 * @param {Drawn[]} before
 * @param {Child[]} children
 * @returns {Drawn[]}
 */
function patch(parent, before, children) {
  const unused = new Map(before.map((drawn) => [drawn.id, drawn]));
  const after = flattened(children).map(([id, child]) => {
    const drawn = unused.get(id) ?? create(id, child, parent);
    unused.delete(id);
    if (typeof child !== "string") update(drawn, child);
    else if (drawn.node.data !== child) drawn.node.data = child;
    return drawn;
  });
  const kept = new Set(after);
  for (const drawn of before) if (!kept.has(drawn)) drawn.node.remove();

  let next = parent.firstChild;
  for (const { node } of after) {
    // Moving an element would take its focus away, so the others move around that one.
    const stays = node === next || (node.parentNode === parent && node.contains(document.activeElement));
    if (stays) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
  return after;
}

/**
 * Makes the empty node of a child.
 * @param {string} id
 * @param {View | string} child
 * @param {Element} parent
 * @returns {Drawn}
 */
function create(id, child, parent) {
  if (typeof child === "string") return { id, node: document.createTextNode(child), props: {}, children: [] };
  const [name, ...classes] = child.tag.split(".");
  const isDrawing = name === "svg" || parent.namespaceURI === SVG;
  const node = isDrawing ? document.createElementNS(SVG, name) : document.createElement(name);
  if (classes.length > 0) node.classList.add(...classes);
  const { made } = child.props;
  if (made) effects.push(() => made(node));
  return { id, node, props: {}, children: [] };
}

/**
 * Makes an element match its description.
 * @param {Drawn} drawn
 * @param {View} view
 */
function update(drawn, { props, children }) {
  const { node, props: before } = drawn;
  const live = ["input", "textarea", "select"].includes(node.localName) ? ["value", "checked"] : [];
  drawn.props = props;
  for (const name in { ...before, ...props }) {
    if (OWN_PROPS.includes(name) || live.includes(name)) continue;
    if (!name.startsWith("on")) setAttribute(node, name, props[name], before[name]);
    else if (!(name in before)) node.addEventListener(name.slice(2), listener(drawn, name));
  }
  drawn.children = patch(node, drawn.children, children);
  // A person changes these too, so they are compared with the element. Setting an equal value would move the caret.
  for (const name of live) if (name in props && node[name] !== props[name]) node[name] = props[name];
  if (props.drawn) effects.push(() => props.drawn?.(node));
}

/**
 * Sets an attribute, or a custom property, if its description has changed. So a disclosure stays as a person left it.
 * @param {HTMLElement} node
 * @param {string} name
 * @param {unknown} value false takes it away
 * @param {unknown} before
 */
function setAttribute(node, name, value, before) {
  if (value === before) return;
  if (name.startsWith("--")) node.style.setProperty(name, String(value ?? ""));
  else if (value === false || value === null || value === undefined) node.removeAttribute(name);
  else node.setAttribute(name, value === true ? "" : String(value));
}

/**
 * A listener that calls whichever one an element was last described with.
 * @param {Drawn} drawn
 * @param {string} name
 * @returns {(event: Event) => void}
 */
function listener(drawn, name) {
  return (event) => {
    drawn.props[/** @type {`on${string}`} */ (name)]?.(event);
    redraw();
  };
}
