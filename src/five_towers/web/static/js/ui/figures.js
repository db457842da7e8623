/** The stones and the seats: their names and their pictures. */

import { svg } from "../lib/dom.js";
import { _ } from "../lib/language.js";

/** @type {Record<string, {name: string, effect: string, rare?: boolean}>} */
export const STONES = {
  F: { name: _("Farmer"), effect: _("Place another stone this turn.") },
  W: { name: _("Warrior"), effect: _("Destroy any of the stones next to it.") },
  S: { name: _("Seer"), effect: _("Pull three stones from the bag and keep one.") },
  M: { name: _("Merchant"), effect: _("You must trade hands with an opponent."), rare: true },
  A: { name: _("Assassin"), effect: _("Destroy any stone, and draw one for each that falls."), rare: true },
  L: { name: _("Alchemist"), effect: _("Swap stones with the board. A base takes its tower."), rare: true },
};

export const EMBLEMS = [_("Sun"), _("Moon"), _("Star")];

/** @param {string} stone A letter, or ? for one that is face down. */
export function stoneHref(stone) {
  return `#stone-${stone === "?" ? "back" : stone}`;
}

/** @param {string} stone */
export function stoneIcon(stone) {
  return svg("svg", { class: "stone-icon", "aria-hidden": true }, svg("use", { href: stoneHref(stone) }));
}

/** @param {number} seat */
export function emblem(seat) {
  const attributes = { class: `emblem seat-${seat}`, role: "img", "aria-label": EMBLEMS[seat - 1] };
  return svg("svg", attributes, svg("use", { href: `#seat-${seat}` }));
}

/**
 * How many there are of each kind, in the game's order.
 * @param {string} stones
 * @returns {[string, number][]}
 */
export function tally(stones) {
  return Object.keys(STONES).flatMap((kind) => (stones.includes(kind) ? [[kind, stones.split(kind).length - 1]] : []));
}
