// The one renderer. A view is a function that describes some elements, and each redraw patches the DOM to match.
//
// An element that is described again stays the same element, and so keeps its focus, its caret and its scrolling. Text
// only ever becomes text nodes, so a name cannot become markup.

/**
 * @typedef {object} Drawn what a child was drawn as
 * @property {string} id tells it from its siblings
 * @property {any} node
 * @property {any} child its last description, if it has had one
 * @property {Drawn[]} children
 */

/** @typedef {{id: string, child: View | string}} Shown a child that is to show */

const SVG = "http://www.w3.org/2000/svg";
/** The props that are not attributes. */
const OWN_PROPS = ["key", "made", "drawn"];
/** The props that are set as properties, since their attributes give only a first value. */
const LIVE_PROPS = ["value", "checked"];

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
 * What tells a child from its siblings. One with no key goes by its place, which a missing sibling does not shift.
 * @param {View | string} child
 * @param {number} place
 * @returns {string}
 */
function idOf(child, place) {
  if (typeof child === "string") return String(place);
  const { key } = child.props;
  return key === undefined ? `${place} ${child.tag}` : `=${key} ${child.tag}`;
}

/**
 * The children that show, each with an id.
 * @param {Child[]} children
 * @param {string} path of the inner list that they are in
 * @param {Shown[]} shown those so far
 * @returns {Shown[]}
 */
function flattened(children, path = "", shown = []) {
  children.forEach((child, place) => {
    if (!child) return;
    if (Array.isArray(child)) flattened(child, `${path}${place}.`, shown);
    else shown.push({ id: path + idOf(child, place), child });
  });
  return shown;
}

/**
 * Makes an element's children match their description.
 * @param {Element} parent
 * @param {Drawn[]} before
 * @param {Child[]} children
 * @returns {Drawn[]}
 */
function patch(parent, before, children) {
  const shown = flattened(children);
  // Nearly every element keeps its children, and then a slow phone is spared the search for them.
  const isSame = shown.length === before.length && shown.every(({ id }, place) => id === before[place].id);
  const after = isSame ? before : rearrange(parent, before, shown);
  shown.forEach(({ child }, place) => update(after[place], child));
  return after;
}

/**
 * Gives an element a node for each child, in order. Those that it has are used again.
 * @param {Element} parent
 * @param {Drawn[]} before
 * @param {Shown[]} shown
 * @returns {Drawn[]}
 */
function rearrange(parent, before, shown) {
  const unused = new Map(before.map((drawn) => [drawn.id, drawn]));
  const after = shown.map(({ id, child }) => {
    const drawn = unused.get(id) ?? create(id, child, parent);
    unused.delete(id);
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
  if (typeof child === "string") return { id, node: document.createTextNode(child), child, children: [] };
  const [name, ...classes] = child.tag.split(".");
  const isDrawing = name === "svg" || parent.namespaceURI === SVG;
  const node = isDrawing ? document.createElementNS(SVG, name) : document.createElement(name);
  if (classes.length > 0) node.classList.add(...classes);
  const { made } = child.props;
  if (made) effects.push(() => made(node));
  return { id, node, child: null, children: [] };
}

/**
 * Makes a node match its description. One that is the very same object as last time costs nothing.
 * @param {Drawn} drawn
 * @param {View | string} child
 */
function update(drawn, child) {
  if (child === drawn.child) return;
  const { node } = drawn;
  const before = drawn.child?.props ?? {};
  drawn.child = child;
  if (typeof child === "string") return void (node.data = child);
  const { props, children } = child;
  // Only what is described anew is set, so that a disclosure stays as a person left it.
  for (const name in before) if (!(name in props)) setProp(node, name, undefined);
  for (const name in props) if (props[name] !== before[name]) setProp(node, name, props[name]);
  drawn.children = patch(node, drawn.children, children);
  // A person changes these too, so they are compared with the element. Setting an equal value would move the caret.
  for (const name of LIVE_PROPS) if (name in props && node[name] !== props[name]) node[name] = props[name];
  if (props.drawn) effects.push(() => props.drawn?.(node));
}

/**
 * Sets a listener, an attribute or a custom property.
 * @param {any} node
 * @param {string} name
 * @param {any} value false takes it away
 */
function setProp(node, name, value) {
  if (OWN_PROPS.includes(name) || LIVE_PROPS.includes(name)) return;
  if (name.startsWith("on")) node[name] = value ? withRedraw(value) : null;
  else if (name.startsWith("--")) node.style.setProperty(name, String(value ?? ""));
  else if (value === false || value === null || value === undefined) node.removeAttribute(name);
  else node.setAttribute(name, value === true ? "" : String(value));
}

/**
 * A listener that is followed by a redraw.
 * @param {(event: Event) => unknown} listener
 * @returns {(event: Event) => void}
 */
function withRedraw(listener) {
  return (event) => {
    listener(event);
    redraw();
  };
}

/**
 * A picture that the game drew. It writes a user's text as text, and the content security policy lets no script run.
 * @param {string} tag of the element that holds it
 * @param {string} svg
 * @param {Props} props
 * @returns {View}
 */
export function picture(tag, svg, props = {}) {
  /** @type {(element: HTMLElement) => void} */
  const made = (element) => element.append(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
  return h(tag, { ...props, key: svg, made });
}
