/** The variants and their moves, in plain words. A standard game gets nothing from here. */

/** @import { Exposed, GameEvent } from "./types.js" */
import { where } from "./board/geometry.js";

/** The Alchemist's limit, or 0 for none. @param {string} variants As in a record's Variants tag. */
export function swapLimit(variants) {
  return Number(variants.match(/swaps=(\d+)/)?.[1] ?? 0);
}

/** "Three players, capture, 1-swap Alchemist", or nothing. @param {string} variants */
export function variantsInWords(variants) {
  const names = [
    variants.includes("players=3") && "three players",
    variants.includes("capture") && "capture",
    swapLimit(variants) && `${swapLimit(variants)}-swap Alchemist`,
  ];
  return names
    .filter(Boolean)
    .join(", ")
    .replace(/^./, (first) => first.toUpperCase());
}

/** What a placement did to its tower, going by how it left it. @param {GameEvent} event */
export function takeOf({ kind, spaces: [space], other, after }) {
  if (kind !== "placed" || space === "center") return null;
  const { tower, ring } = where(space);
  const { stones, claimant } = after.towers[tower];
  if (other) return claimant ? "capture" : "reclaim";
  return stones.length > ring + 1 ? "fill" : null;
}

/**
 * The towers that a fall gave back to their claimants.
 * @param {GameEvent[]} log @param {GameEvent} event
 * @returns {{letter: string, seat: number}[]}
 */
export function returnsOf(log, { at, after }) {
  const before = log[log.findIndex((each) => each.at === at && each.kind === "fell") - 1]?.after.towers ?? [];
  return after.towers.flatMap(({ owner }, index) =>
    owner && before[index] && owner !== before[index].owner ? { letter: "abcde"[index], seat: owner } : [],
  );
}

/** "Sun can capture tower b." @param {Exposed[]} exposed @param {(seat: number) => string} name */
export function exposedInWords(exposed, name) {
  return exposed.map(({ seat, space, kind }) => `${name(seat)} can ${kind} tower ${space[0]}.`).join(" ");
}
