/** What can be chosen for a new game, what is remembered of it, and the request that it makes. */

/** @import { Schemas } from "../types.js" */
import { LEVELS } from "../levels.js";
import { recall, remember } from "../memory.js";
import { CLOCKS } from "./clocks.js";

/**
 * @typedef {"cpu" | "local" | "online" | "public"} Way To play. "public" is an online game listed in the lobby.
 *
 * @typedef {object} Choices The dialog's fields, by name. A checkbox that is not ticked is "".
 * @property {string} level
 * @property {string} first "me", "random" or "other".
 * @property {string} clock
 * @property {string} public
 * @property {string} swaps The Alchemist's limit, or "".
 * @property {string} capture
 * @property {string} three
 * @property {string} seat1 With three players: "me", "invite" or a level. "" until it is chosen.
 * @property {string} seat2
 * @property {string} seat3
 */

/** @param {Way} way */
function modeOf(way) {
  return way === "public" ? "online" : way;
}

/** Variants are chosen afresh for every game. @param {Way} way @returns {Choices} */
export function recallChoices(way) {
  const last = recall(`new:${modeOf(way)}`, /** @type {Partial<Choices>} */ ({}));
  /** @param {string[]} offered @param {string | undefined} stored */
  const oneOf = (offered, stored, otherwise = offered[0]) => offered.find((each) => each === stored) ?? otherwise;
  return {
    level: oneOf(Object.keys(LEVELS), last.level),
    first: oneOf(["me", "random", "other"], last.first, way === "cpu" ? "me" : "random"),
    clock: oneOf(CLOCKS, last.clock),
    public: way === "public" ? "on" : "",
    swaps: "",
    capture: "",
    three: "",
    seat1: "",
    seat2: "",
    seat3: "",
  };
}

/** @param {Way} way @param {Choices} choices */
export function rememberChoices(way, { level, first, clock }) {
  remember(`new:${modeOf(way)}`, { level, first, clock });
}

/** @param {Choices} choices */
export function rulesOf({ three, capture, swaps }) {
  return { players: three ? 3 : 2, capture: Boolean(capture), swaps: Number(swaps) || null };
}

/** As in a record's Variants tag. @param {Choices} choices */
function variantsOf({ three, capture, swaps }) {
  return [three && "players=3", capture && "capture", swaps && `swaps=${swaps}`].filter(Boolean).join(" ");
}

/** Who holds each seat of a game of three. @param {Way} way @param {Choices} choices */
export function seatsOf(way, { level, seat1, seat2, seat3 }) {
  const other = { cpu: level, local: "me", online: "invite" }[modeOf(way)];
  return [seat1 || "me", seat2 || other, seat3 || other];
}

/** Whether anyone plays from elsewhere. @param {Way} way @param {Choices} choices */
export function isOnline(way, choices) {
  return choices.three ? seatsOf(way, choices).includes("invite") : modeOf(way) === "online";
}

/**
 * @param {Way} way @param {Choices} choices @param {1 | 2} tossed The seat to take if a coin decides.
 * @returns {Schemas["NewGame"]}
 */
export function requestOf(way, choices, tossed) {
  const { level, first, clock } = choices;
  const common = {
    variants: variantsOf(choices),
    ...(isOnline(way, choices) && { clock: clock || null, public: Boolean(choices.public) }),
  };
  if (choices.three) return { ...common, seats: seatsOf(way, choices) };
  return { ...common, mode: modeOf(way), level, seat: { me: 1, other: 2 }[first] ?? tossed };
}
