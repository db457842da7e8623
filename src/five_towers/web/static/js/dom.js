/** Building elements. Strings only ever become text nodes, never markup. */

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/** @param {Element} element @param {string} name @param {string} value */
function setAttribute(element, name, value) {
  // The page's content security policy refuses a style attribute, and allows this.
  if (name === "style") /** @type {HTMLElement} */ (element).style.cssText = value;
  else element.setAttribute(name, value);
}

/**
 * @template {Element} T
 * @param {T} element @param {Attributes} attributes @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (typeof value !== "boolean" || name.startsWith("aria-")) setAttribute(element, name, String(value));
    else if (value) element.setAttribute(name, "");
  }
  element.append(...children.flatMap((child) => child || []));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} [attributes] @param {Child[]} children */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * An element that the page is known to have.
 * @param {string} selector @param {ParentNode} [within]
 */
export function $(selector, within = document) {
  const found = within.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {HTMLElement} */ (found);
}

/** @param {string} selector @param {ParentNode} [within] */
export function $$(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/** @param {string} selector @param {ParentNode} [within] */
export function input(selector, within = document) {
  return /** @type {HTMLInputElement} */ ($(selector, within));
}

/**
 * Make an element's children like these, all the way down, by changing the nodes that are there. So the focus, a
 * press, a selection and a running transition all survive. A child with an id or a data-key keeps its node wherever
 * it moves; others are matched in order. Listeners are not carried over: use `press` from loop.js.
 * @param {Element} parent @param {Child[]} children
 */
export function morph(parent, ...children) {
  const wanted = children.flatMap((child) => (!child ? [] : typeof child === "string" ? new Text(child) : child));
  const spare = [...parent.childNodes];
  const nodes = wanted.map((node) => {
    const place = spare.findIndex((old) => old.nodeName === node.nodeName && keyOf(old) === keyOf(node));
    return place < 0 ? node : copyInto(spare.splice(place, 1)[0], node);
  });
  for (const old of spare) old.remove();
  const focused = document.activeElement;
  for (const [place, node] of nodes.entries()) {
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place] ?? null);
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
  morph(old, ...node.childNodes);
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

/** One of the pictures in templates/_figures.html. @param {string} name */
export function icon(name) {
  return svg("svg", { class: "icon", "aria-hidden": true }, svg("use", { href: `#icon-${name}` }));
}
