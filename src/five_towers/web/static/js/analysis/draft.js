/** A position as the editor holds it, and its text (docs/notation.md). Whether it is possible is for the server to say. */

/** @import { Tower } from "../lib/types.js" */
import { RINGS, where } from "../board/geometry.js";
import { STONES } from "../ui/figures.js";

/**
 * @typedef {{towers: Tower[], hands: string[], seat: number, turn: string, skips: string, variants: string[]}} Draft
 * @typedef {{space: string} | {hand: number, stone?: string}} Spot A space, or a seat's hand and perhaps a stone in it.
 */

/** @type {Tower} */
const NO_TOWER = { owner: null, stones: "", claimant: null };
const TOWER = /^([1-3])([FWSMAL]+)(?:(_[FWSMAL])([1-3]))?$/;
const HAND = /^(-|[FWSMAL?]+)$/;

/** @param {number} players @param {string[]} variants @returns {Draft} */
export function emptyDraft(players = 2, variants = []) {
  return { towers: Array(5).fill(NO_TOWER), hands: Array(players).fill(""), seat: 1, turn: "1", skips: "0", variants };
}

/** @param {Draft} draft */
export function writeDraft({ towers, hands, seat, turn, skips, variants }) {
  const built = towers.map(({ owner, stones, claimant }) => (owner ? `${owner}${stones}${claimant ?? ""}` : "-"));
  return [built.join("/"), hands.map((hand) => hand || "-").join("/"), seat, turn, skips, ...variants].join(" ");
}

/** @param {string} text @returns {Tower | null} */
function readTower(text) {
  const [, owner, below, gap = "", claimant] = TOWER.exec(text) ?? [];
  if (!owner || (below + gap).length > RINGS.length) return text === "-" ? NO_TOWER : null;
  return { owner: Number(owner), stones: below + gap, claimant: claimant ? Number(claimant) : null };
}

/** Null if it cannot be drawn. @param {string} text @returns {Draft | null} */
export function readDraft(text) {
  const fields =
    text
      .replace(/\s*([/=])\s*/g, "$1")
      .toUpperCase()
      .match(/\S+/g) ?? [];
  const [built = "", held = "", seat = "1", turn = "1", skips = "0", ...variants] = fields;
  const [towers, hands] = [built.split("/").flatMap((tower) => readTower(tower) ?? []), held.split("/")];
  if (towers.length !== 5 || ![2, 3].includes(hands.length) || !hands.every((hand) => HAND.test(hand))) return null;
  const rest = { seat: Number(seat) || 1, turn, skips, variants: variants.map((word) => word.toLowerCase()) };
  return { towers, hands: hands.map((hand) => hand.replace("-", "")), ...rest };
}

/** @param {Draft} draft @param {number} index @param {Partial<Tower>} changes @returns {Draft} */
function withTower(draft, index, changes) {
  const tower = { ...draft.towers[index], ...changes };
  return { ...draft, towers: draft.towers.map((old, n) => (n !== index ? old : tower.stones ? tower : NO_TOWER)) };
}

/** @param {Draft} draft @param {number} seat @param {string} stones @returns {Draft} */
function withHand(draft, seat, stones) {
  const order = Object.keys(STONES);
  const hand = [...stones].sort((one, other) => order.indexOf(one) - order.indexOf(other)).join("");
  return { ...draft, hands: draft.hands.map((old, n) => (n === seat - 1 ? hand : old)) };
}

/** @param {Tower} tower */
function closed({ stones }) {
  return { stones: stones.replace("_", ""), claimant: null };
}

/**
 * It replaces the stone on that space, or else goes on top of the tower.
 * @param {Draft} draft @param {Spot} spot @param {string} stone @param {number} owner Of a tower that this begins.
 */
export function put(draft, spot, stone, owner) {
  if ("hand" in spot) return withHand(draft, spot.hand, draft.hands[spot.hand - 1] + stone);
  const { tower: index, ring } = where(spot.space);
  const tower = draft.towers[index];
  if (ring >= tower.stones.length) {
    return withTower(draft, index, {
      stones: closed(tower).stones + stone,
      claimant: null,
      owner: tower.owner ?? owner,
    });
  }
  const stones = tower.stones.slice(0, ring) + stone + tower.stones.slice(ring + 1);
  return withTower(draft, index, { stones, claimant: stones.includes("_") ? tower.claimant : null });
}

/** The stones above it move down. @param {Draft} draft @param {Spot} spot */
export function remove(draft, spot) {
  if ("hand" in spot) return withHand(draft, spot.hand, draft.hands[spot.hand - 1].replace(spot.stone ?? "", ""));
  const { tower: index, ring } = where(spot.space);
  const tower = draft.towers[index];
  if (ring >= tower.stones.length) return draft;
  return withTower(
    draft,
    index,
    closed({ ...tower, stones: tower.stones.slice(0, ring) + tower.stones.slice(ring + 1) }),
  );
}

/** @param {Draft} draft @param {Spot} from @param {Spot} to @param {string} stone @param {number} owner */
export function move(draft, from, to, stone, owner) {
  if ("hand" in from || "hand" in to) return put(remove(draft, from), to, stone, owner);
  const [source, target] = [where(from.space), where(to.space)];
  const { stones, owner: first } = draft.towers[source.tower];
  const other = draft.towers[target.tower].stones[target.ring];
  // Two stones of the board change places, so that neither is lost.
  if (other && other !== "_") return put(put(draft, to, stone, owner), from, other, owner);
  return source.tower === target.tower && source.ring === stones.length - 1 && !other
    ? draft
    : put(remove(draft, from), to, stone, first ?? owner);
}

/** @param {Draft} draft @param {string} space @param {number} owner */
export function give(draft, space, owner) {
  const { tower: index } = where(space);
  const tower = draft.towers[index];
  return withTower(draft, index, { owner, claimant: tower.claimant === owner ? tower.owner : tower.claimant });
}

/** Open a gap under the top stone. Each further call passes the claim to another seat, and the last closes it.
 * @param {Draft} draft @param {string} space
 */
export function cycleGap(draft, space) {
  const { tower: index } = where(space);
  const tower = draft.towers[index];
  const { stones } = closed(tower);
  const claimant = ((tower.claimant ?? tower.owner ?? 0) % draft.hands.length) + 1;
  if (claimant === tower.owner || stones.length < 2 || stones.length === RINGS.length)
    return withTower(draft, index, closed(tower));
  return withTower(draft, index, { stones: `${stones.slice(0, -1)}_${stones.slice(-1)}`, claimant });
}

/** @param {Draft} draft @param {string} name Of a field of the form. @param {string} value @returns {Draft} */
export function withTerm(draft, name, value) {
  if (name === "seat") return { ...draft, seat: Number(value) };
  if (name === "turn") return { ...draft, turn: value.replace(/\s/g, "") || "0" };
  if (name === "three") {
    const hands = value ? [...draft.hands.slice(0, 2), ""] : draft.hands.slice(0, 2);
    return { ...draft, hands, seat: Math.min(draft.seat, hands.length) };
  }
  const others = draft.variants.filter((word) => !word.startsWith(name === "capture" ? "capture" : "swaps"));
  return { ...draft, variants: [...others, ...(value ? [name === "capture" ? name : "swaps=1"] : [])].sort() };
}
