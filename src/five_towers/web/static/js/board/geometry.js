/** Where things are on the board. It is 500 units across, with the center at 0,0 and tower a at the top. */

export const LETTERS = "abcde";
export const RIM = 249;
export const STONE = 20;
/** The radius of each ring, from the base inward. */
export const RINGS = [218, 176, 134, 92, 50];
const BAND = 21;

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

/** The space nearest to a point, or null if that is off the board. @param {number} x @param {number} y */
export function spaceAt(x, y) {
  const radius = Math.hypot(x, y);
  if (radius > RIM + BAND) return null;
  const off = [...RINGS, 0].map((ring) => Math.abs(ring - radius));
  const ring = off.indexOf(Math.min(...off));
  const tower = Math.round((Math.atan2(x, -y) / (2 * Math.PI)) * 5 + 5) % 5;
  return ring === RINGS.length ? "center" : LETTERS[tower] + ring;
}

/**
 * The area that answers a tap on a space: its whole slice of the ring, or of the board.
 * @param {string} space @param {boolean} wholeTower
 */
export function hitArea(space, wholeTower) {
  if (space === "center") return "M0-30a30 30 0 1 0 0 60 30 30 0 1 0 0-60z";
  const { tower, ring } = where(space);
  const outer = wholeTower || ring === 0 ? RIM : RINGS[ring] + BAND;
  const inner = RINGS[wholeTower ? 4 : ring] - BAND;
  const [from, to] = [tower * 72 - 34, tower * 72 + 34];
  const out = `M${polar(outer, from)}A${outer} ${outer} 0 0 1 ${polar(outer, to)}`;
  return `${out}L${polar(inner, to)}A${inner} ${inner} 0 0 0 ${polar(inner, from)}z`;
}

/** The tapering shaft of tower a, with battlements at its inner end. @param {number} height */
export function shaft(height) {
  const top = -RINGS[height - 1] + STONE + (height === 1 ? 7 : 2);
  const half = 33 - height * 2.2;
  const [tooth, depth] = [(half + 2) * 0.4, height === 5 ? 4 : 9];
  const teeth = `h${-tooth}v${-depth}`.concat(`h${-tooth}v${depth}h${-tooth}v${-depth}h${-tooth}v${depth}h${-tooth}`);
  return `M-34-230H34L${half} ${top - 6}h2V${top + depth}${teeth}V${top - 6}h2z`;
}

/** The broad foot of tower a, which carries the owner's emblem and the tower's letter. */
export const PLINTH = "M-56-236A243 243 0 0 1 56-236L51-198H-51z";
