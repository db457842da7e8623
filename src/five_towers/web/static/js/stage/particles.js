/** Things that move over the page for a moment. Only their transform and opacity change, so nothing is repainted. */

import { $, el } from "../lib/dom.js";
import { stoneIcon } from "../ui/figures.js";
import { board } from "./board.js";

/** @typedef {{x: number, y: number, size: number}} Place A center, and a width. */
/** @typedef {Partial<Place> & {turn?: number, opacity?: number, offset?: number, easing?: string}} Pose */

/** The width of everything in #flights, before it is scaled. */
const SIZE = 80;

/** @param {Element} element @returns {Place} */
export function placeOf(element, largest = SIZE) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, size: Math.min(width, height, largest) };
}

/** Of a control, or of "space:" and a space. @param {string} key */
export function placeOfKey(key) {
  if (key.startsWith("space:")) return board.locate(key.slice(6));
  return placeOf(document.querySelector(`[data-key="${key}"], #${CSS.escape(key)}`) ?? $("#buttons"));
}

/** @param {Place & {turn?: number}} place */
export function transformOf({ x, y, size, turn = 0 }) {
  return `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${size / SIZE})`;
}

/**
 * Take an element through some poses, and remove it.
 * @param {Element} element @param {Place} home What a pose does not say. @param {Pose[]} poses
 * @param {number} duration @param {number} [delay]
 */
export function move(element, home, poses, duration, delay = 0) {
  const frames = poses.map(({ opacity = 1, offset, easing = "ease-out", ...pose }) => ({
    transform: transformOf({ ...home, ...pose }),
    opacity,
    offset,
    easing,
  }));
  $("#flights").append(element);
  element.animate(frames, { duration, delay, fill: "both" }).onfinish = () => element.remove();
}

/** @param {string} style Its classes in overlays.css. */
export function particle(style) {
  return el("i", { class: style });
}

/** @param {string} stone */
export function flyingStone(stone) {
  return el("i", { class: "flying" }, stoneIcon(stone));
}

/** A stone is lifted, carried in a curve, and put down.
 * @param {string} stone @param {Place} from @param {Place} to @param {number} duration
 * @param {{delay?: number, bend?: number, turn?: number}} [how] `bend` is sideways, as a share of the distance.
 */
export function fly(stone, from, to, duration, { delay = 0, bend = 0.12, turn = 0 } = {}) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const middle = {
    x: from.x + across / 2 - down * bend,
    y: from.y + down / 2 + across * bend,
    size: Math.max(from.size, to.size) * 1.2,
    turn: turn / 2,
  };
  move(flyingStone(stone), from, [{ easing: "ease-in" }, middle, { ...to, turn }], duration, delay);
}

/** Particles fly out from a place, evenly all round.
 * @param {string} style @param {Place} from @param {number} duration
 * @param {{count: number, reach: number, size: number, rise?: number}} how Lengths are in the place's widths.
 */
export function burst(style, from, duration, { count, reach, size, rise = 0 }) {
  for (let number = 0; number < count; number++) {
    const turn = (360 * (number + 0.5)) / count;
    const angle = (turn * Math.PI) / 180;
    const out = (/** @type {number} */ share) => ({
      x: from.x + Math.sin(angle) * reach * share * from.size,
      y: from.y - (Math.cos(angle) * reach + rise * share) * share * from.size,
      turn,
    });
    const poses = [
      { ...out(0.4), size: 0 },
      { ...out(0.85), offset: 0.5 },
      { ...out(1), opacity: 0 },
    ];
    move(particle(style), { ...from, size: size * from.size }, poses, duration);
  }
}

/** A ring spreads from a place. @param {string} style @param {Place} from @param {number} duration */
export function ripple(style, from, duration, growth = 1.9, delay = 0) {
  const poses = [{ opacity: 0 }, { opacity: 0.9, offset: 0.05 }, { size: from.size * growth, opacity: 0 }];
  move(particle(`ripple ${style}`), from, poses, duration, delay);
}
