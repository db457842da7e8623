/** Building elements. Strings only ever become text nodes, never markup. */

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * @template {Element} T
 * @param {T} element @param {Attributes} attributes @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (typeof value !== "boolean" || name.startsWith("aria-")) element.setAttribute(name, String(value));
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

/** @param {string} label @param {() => unknown} run @param {string} [tone] */
export function button(label, run, tone) {
  const made = el("button", { type: "button", class: tone }, label);
  made.addEventListener("click", run);
  return made;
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
 * Set an element's children, keeping those that have not changed, so that focus and a press survive.
 * @param {Element} parent @param {Child[]} children
 */
export function patch(parent, children) {
  const nodes = children.flatMap((child) => (typeof child === "string" && child ? new Text(child) : child || []));
  for (const [place, node] of nodes.entries()) {
    const old = parent.childNodes[place];
    if (!old) parent.append(node);
    else if (!old.isEqualNode(/** @type {Node} */ (node))) old.replaceWith(node);
  }
  while (parent.childNodes.length > nodes.length) parent.lastChild?.remove();
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
