/** How a `render` changes the page: an element's children with `draw`, and its attributes with `drawAttributes`. */

/** @import { Attributes, Child } from "./dom.js" */
import { $, $$, setAttribute } from "./dom.js";

/**
 * Make an element's children like these, all the way down, by changing the nodes that are there. So the focus, a
 * press, a selection and a running transition all survive. A child with an id or a data-key keeps its node wherever
 * it moves; others are matched in order. Listeners are not carried over: use `press` from loop.js.
 * @param {Element | string} place An element, or a selector. @param {Child[]} children
 */
export function draw(place, ...children) {
  const parent = typeof place === "string" ? $(place) : place;
  const wanted = children.flatMap((child) => (!child ? [] : typeof child === "string" ? new Text(child) : child));
  const spare = [...parent.childNodes];
  const nodes = wanted.map((node) => {
    const at = spare.findIndex((old) => old.nodeName === node.nodeName && keyOf(old) === keyOf(node));
    return at < 0 ? node : copyInto(spare.splice(at, 1)[0], node);
  });
  for (const old of spare) old.remove();
  const focused = document.activeElement;
  for (const [at, node] of nodes.entries()) {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  }
  // Moving a node takes the focus from it.
  if (focused !== document.activeElement && focused?.isConnected) {
    /** @type {HTMLElement} */ (focused).focus({ preventScroll: true });
  }
}

/**
 * Draw something that may take away what has the focus. It then goes to the element with the same id, or else to the
 * heading of its section, or else to the first of `others` that is on show. The page does not scroll.
 * @param {() => void} draw @param {string} others A selector.
 */
export function keepingFocus(draw, others) {
  const focused = document.activeElement;
  const heading = focused?.closest("section")?.querySelector("h2");
  draw();
  /** @param {Element | null | undefined} element */
  const shown = (element) => Boolean(element?.getClientRects().length);
  if (!focused || focused === document.body || shown(focused)) return;
  const heir = [document.getElementById(focused.id), heading, ...$$(others)].find(shown);
  /** @type {HTMLElement | undefined} */ (heir)?.focus({ preventScroll: true });
}

/** @param {Node} node */
function keyOf(node) {
  return node instanceof Element ? (node.getAttribute("data-key") ?? node.id) : "";
}

/** @param {Node} old @param {Node} node */
function copyInto(old, node) {
  if (old === node) return old;
  if (!(old instanceof Element && node instanceof Element)) {
    if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
    return old;
  }
  for (const name of old.getAttributeNames()) if (!node.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of node.attributes) {
    if (old.getAttribute(name) !== value) setAttribute(old, name, value);
  }
  // Once someone has touched a field, its attributes no longer say what it shows.
  const { value, checked } = /** @type {HTMLInputElement} */ (node);
  draw(old, ...node.childNodes);
  if (old.matches("input:not([type=file]), select, textarea")) setField(old, value, checked);
  return old;
}

/** Setting an unchanged value would move the caret. @param {Element} element @param {string} value */
function setField(element, value, checked = false) {
  const field = /** @type {HTMLInputElement} */ (element);
  if (field.value !== value) field.value = value;
  if (field instanceof HTMLInputElement) field.checked = checked;
}

/** Make a template's named fields show these values. @param {Element} form @param {Record<string, string | boolean>} values */
export function showFields(form, values) {
  for (const field of /** @type {HTMLInputElement[]} */ ($$("[name]", form))) {
    const value = values[field.name];
    if (value === undefined) continue;
    if (field.type === "checkbox") field.checked = Boolean(value);
    else if (field.type === "radio") field.checked = field.value === value;
    else setField(field, String(value));
  }
}

/** Of every element that a selector finds. Null and false take one away. @param {string} selector @param {Attributes} attributes */
export function drawAttributes(selector, attributes) {
  for (const element of $$(selector)) {
    for (const [name, value] of Object.entries(attributes)) {
      const text = value === true ? "" : String(value);
      if (value === null || value === undefined || value === false) element.removeAttribute(name);
      else if (element.getAttribute(name) !== text) setAttribute(element, name, text);
    }
  }
}

/** @type {Map<string, string>} */
const drawn = new Map();

/** Whether a part's data differs from the last that it was asked about. @param {string} part @param {unknown} data */
export function changed(part, data) {
  const [last, now] = [drawn.get(part), JSON.stringify(data)];
  drawn.set(part, now);
  return now !== last;
}

/**
 * `draw` in every element that a selector finds, unless the data is as it was. Text needs no `build`.
 * @template T
 * @param {string} selector @param {T} data Plain, and all that `build` needs.
 * @param {(data: T) => Child[]} [build]
 */
export function drawPart(selector, data, build = (text) => [String(text)]) {
  if (changed(selector, data)) for (const parent of $$(selector)) draw(parent, ...build(data));
}
