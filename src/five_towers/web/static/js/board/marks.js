/** What is drawn over the stones: choices, the last move, advice, and the cues for capturing. */

import { svg } from "../lib/dom.js";
/** @import { Exposed } from "../lib/types.js" */
import { _ } from "../lib/language.js";
import { pointOf, polar, radiusOf, where } from "./geometry.js";

/** @param {string} href @param {number[]} point @param {number} radius @param {import("../lib/dom.js").Attributes} [more] */
export function picture(href, [x, y], radius, more) {
  return svg("use", { href, x: x - radius, y: y - radius, width: radius * 2, height: radius * 2, ...more });
}

/** @param {string} text @param {number[]} point @param {string} [style] */
export function label(text, [x, y], style) {
  return svg("text", { x, y, class: style }, text);
}

/** @param {string} space @param {string} style @param {boolean} [empty] Whether the space holds nothing to go round. */
export function ring(space, style, empty = false) {
  const [cx, cy] = pointOf(space);
  const r = radiusOf(space) - (empty ? 6 : 0);
  const circle = (/** @type {string} */ part) => svg("circle", { cx, cy, r, class: part, pathLength: 120 });
  return svg("g", { class: empty ? `${style} empty` : style }, circle("halo"), circle("mark"));
}

/** @param {string} space @param {string} style */
export function cross(space, style) {
  const [[x, y], size] = [pointOf(space), radiusOf(space) * 0.42];
  return svg("path", {
    d: `M${x - size} ${y - size}l${2 * size} ${2 * size}m0 ${-2 * size}l${-2 * size} ${2 * size}`,
    class: style,
  });
}

/** A point beside the spoke, where no other stone can stand. @param {string} space @param {-1 | 1} side */
function besideSpoke(space, side) {
  const aside = polar(radiusOf(space) + 9, space === "center" ? 90 - 90 * side : where(space).tower * 72 + 90 * side);
  return pointOf(space).map((value, axis) => value + aside[axis]);
}

/** @param {string} space @param {number | string} number */
export function badge(space, number) {
  const [x, y] = besideSpoke(space, -1);
  return svg("g", { class: "order" }, svg("circle", { cx: x, cy: y, r: 13 }), label(String(number), [x, y]));
}

/** On the other side of the spoke from a badge. @param {string} space */
export function queried(space) {
  const [x, y] = besideSpoke(space, 1);
  return svg(
    "g",
    { class: "order" },
    svg("rect", { x: x - 12, y: y - 12, width: 24, height: 24, rx: 3 }),
    label("?", [x, y]),
  );
}

/** A tag with the space's name, which points at it from beside the spoke. @param {string} space */
export function pointer(space) {
  const center = space === "center";
  const name = center ? _("center") : space;
  const [turn, half] = [center ? 180 : where(space).tower * 72 - 90, center ? 6 + 5 * name.length : 19];
  const at = (/** @type {number} */ away, aside = 0) =>
    pointOf(space).map((value, axis) => value + polar(radiusOf(space) + away, turn + aside)[axis]);
  const [x, y] = at(20);
  return svg(
    "g",
    { class: "pointer" },
    svg("polygon", { points: [at(-9), at(14, 14), at(14, -14)].join(" ") }),
    svg("rect", { x: x - half, y: y - 14, width: 2 * half, height: 28, rx: 14 }),
    label(name, [x, y]),
  );
}

/** A hole in the tower, in which the claimant's emblem shows. @param {string} space @param {number} claimant */
export function gap(space, claimant) {
  const size = radiusOf(space);
  const breach = { x: -size - 10, y: 7 - size, width: 2 * size + 20, height: 2 * size - 14, class: "breach" };
  return svg(
    "g",
    { class: `claim seat-${claimant}`, transform: `translate(${pointOf(space)})` },
    svg("rect", { ...breach, transform: `rotate(${where(space).tower * 72})` }),
    svg("circle", { r: 15, class: "wall" }),
    picture(`#seat-${claimant}`, [0, 0], 11),
  );
}

/** A diamond with the emblem of whoever could capture here. @param {Exposed} threat @param {number} shift */
function diamond({ seat, space }, shift) {
  const aside = polar(shift, where(space).tower * 72 + 90);
  const point = pointOf(space).map((value, axis) => value + aside[axis]);
  const d = "M0-21 21 0 0 21-21 0z";
  return svg(
    "g",
    { class: `can-take seat-${seat}`, transform: `translate(${point})` },
    svg("path", { d, class: "alarm" }),
    svg("path", { d, class: "wall" }),
    picture(`#seat-${seat}`, [0, 0], 11),
  );
}

/** An arrow that turns back, round a gap that its claimant can reach. @param {string} space */
function turnBack(space) {
  const d = "M-20-13A24 24 0 1 1-20 13M-20-13l1-13m-1 13l13-1";
  const attributes = { class: "can-retake", transform: `translate(${pointOf(space)})` };
  return svg("g", attributes, svg("path", { d, class: "under" }), svg("path", { d }));
}

/** @param {Exposed} threat @param {number} _place @param {Exposed[]} all */
export function cue(threat, _place, all) {
  const rivals = all.filter(({ space }) => space === threat.space);
  if (threat.kind === "reclaim") return turnBack(threat.space);
  return diamond(threat, 40 * rivals.indexOf(threat) - 20 * (rivals.length - 1));
}
