/** Drawing the page in parts, each only when what it shows has changed. */

import { Board } from "../board/board.js";
import { $$, morph } from "../dom.js";

/** The stage's one board. */
export const board = new Board();

/** @type {Map<string, string>} */
const drawn = new Map();

/** Whether a part's data differs from the last that it was asked about. @param {string} part @param {unknown} data */
export function changed(part, data) {
  const [last, now] = [drawn.get(part), JSON.stringify(data)];
  drawn.set(part, now);
  return now !== last;
}

/**
 * Fill every element that a selector finds.
 * @template T
 * @param {string} selector @param {T} data Plain, and all that `build` needs.
 * @param {(data: T) => import("../dom.js").Child[]} build
 */
export function drawPart(selector, data, build) {
  if (changed(selector, data)) for (const parent of $$(selector)) morph(parent, ...build(data));
}

/** @param {string} selector @param {string} text */
export function drawText(selector, text) {
  drawPart(selector, text, () => [text]);
}

/** @param {string | number | true} value */
function textOf(value) {
  return value === true ? "" : String(value);
}

/** @param {string} selector @param {import("../dom.js").Attributes} attributes Null and false take one away. */
export function drawAttributes(selector, attributes) {
  if (!changed(`${selector} ${Object.keys(attributes)}`, attributes)) return;
  for (const element of $$(selector)) {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null || value === undefined || value === false) element.removeAttribute(name);
      else if (element.getAttribute(name) !== textOf(value)) element.setAttribute(name, textOf(value));
    }
  }
}
