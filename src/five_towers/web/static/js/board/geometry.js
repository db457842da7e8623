/**
 * Where things are on the board, with the center at 0,0 and tower a at the top. The towers are seen from outside:
 * each stone rests on the one before it, and is a little smaller.
 */

export const LETTERS = "abcde";
/** The square that holds it all. */
export const FRAME = { left: -256, top: -261, size: 512 };
export const RIM = 244;
/** The radius of each ring, from the base inward. */
export const RINGS = [221, 168, 119, 75, 38];
/** The radius of a stone on each ring. */
const STONES = [31, 28.5, 26, 23, 19.5];
export const CENTER = 18;
export const BASTION = 37;
/** How far from the center a press still counts as on the board. */
const REACH = RINGS[0] + BASTION + 8;

/** @param {number} radius @param {number} degrees Clockwise from the top. */
export function polar(radius, degrees) {
  const angle = (degrees * Math.PI) / 180;
  return [radius * Math.sin(angle), -radius * Math.cos(angle)].map((value) => Math.round(value * 10) / 10);
}

/** @param {string} space */
export function where(space) {
  return { tower: LETTERS.indexOf(space[0]), ring: Number(space[1]) };
}

/** @param {string} space */
export function pointOf(space) {
  if (space === "center") return [0, 0];
  const { tower, ring } = where(space);
  return polar(RINGS[ring], tower * 72);
}

/** Of a stone on this space. @param {string} space */
export function radiusOf(space) {
  return space === "center" ? CENTER + 6 : STONES[where(space).ring];
}

/** The space nearest to a point, or null if that is off the board. @param {number} x @param {number} y */
export function spaceAt(x, y) {
  const radius = Math.hypot(x, y);
  if (radius > REACH) return null;
  const off = [...RINGS, 0].map((ring) => Math.abs(ring - radius));
  const ring = off.indexOf(Math.min(...off));
  const tower = Math.round((Math.atan2(x, -y) / (2 * Math.PI)) * 5 + 5) % 5;
  return ring === RINGS.length ? "center" : LETTERS[tower] + ring;
}

/** The outline of tower a: a round foot, two wings along the rim, and a shaft that tapers to battlements.
 * @param {number} height
 */
export function outline(height) {
  const [outer, inner, wing] = [RIM + 2, RIM - 42, 19];
  const top = -RINGS[height - 1] + STONES[height - 1] - (height === 5 ? 12 : 0);
  const half = height === 5 ? 17 : STONES[height - 1] + 3;
  const [tooth, depth] = [half * 0.4, height === 5 ? 3 : 7];
  const teeth = `h${-tooth}v${-depth}h${-tooth}v${depth}h${-tooth}v${-depth}h${-tooth}v${depth}h${-tooth}`;
  const shoulder = height === 1 ? half : BASTION;
  const neck = height === 5 ? `L24 -52` : "";
  const arc = (/** @type {number} */ radius, /** @type {number} */ sweep, /** @type {number[]} */ to) =>
    `A${radius} ${radius} 0 0 ${sweep} ${to}`;
  return [
    `M${polar(outer, -wing)}${arc(outer, 1, polar(outer, -6.6))}${arc(BASTION, 1, polar(outer, 6.6))}`,
    `${arc(outer, 1, polar(outer, wing))}L${polar(inner, wing)}${arc(inner, 0, [shoulder, 3 - inner])}`,
    `${neck}L${half} ${top}v${depth + 4}${teeth}v${-depth - 4}${neck.replace("L", "L-")}`,
    `L${-shoulder} ${3 - inner}${arc(inner, 0, polar(inner, -wing))}z`,
  ].join("");
}
