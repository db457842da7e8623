/** What can be chosen for a new game, what is remembered of it, and the request that it makes. */

import { recall, remember } from "../lib/memory.js";
import { CLOCKS, clockOf } from "../ui/clock-fields.js";
/** @import { Schemas } from "../lib/types.js" */
import { LEVELS } from "../ui/levels.js";

/**
 * @typedef {"cpu" | "local" | "online" | "public"} Way To play. "public" is an online game listed in the lobby.
 *
 * @typedef {object} Choices The dialog's fields, by name. A checkbox that is not ticked is "".
 * @property {string} level
 * @property {string} first "me", "random" or "other".
 * @property {string} clock With `pace`, `minutes`, `seconds` and `days`, as in ui/clock-fields.js.
 * @property {string} pace
 * @property {string} minutes
 * @property {string} seconds
 * @property {string} days
 * @property {string} host The name that a player who has none gives for an online game.
 * @property {string} opponent The user name of the player to challenge, or "".
 * @property {string} public
 * @property {string} rated
 * @property {string} swaps The Alchemist's limit, or "".
 * @property {string} capture
 * @property {string} three
 * @property {string} seat1 With three players: "me", "invite" or a level. "" until it is chosen.
 * @property {string} seat2
 * @property {string} seat3
 * @property {string} name1 Of the people who share this device. Each may be "".
 * @property {string} name2
 * @property {string} name3
 */

/** @param {Way} way */
function modeOf(way) {
  return way === "public" ? "online" : way;
}

/** Whether the player likes the Alchemist limited to one swap. It holds for every way to play. */
export function recallOneSwap() {
  return recall("one-swap", /** @type {boolean} */ (false)) === true;
}

/** @param {boolean} wanted */
export function rememberOneSwap(wanted) {
  remember("one-swap", wanted);
}

/** Other variants than one swap are chosen afresh for every game. @param {Way} way @returns {Choices} */
export function recallChoices(way) {
  const last = recall(`new:${modeOf(way)}`, /** @type {Partial<Choices>} */ ({}));
  /** @param {string[]} offered @param {string | undefined} stored */
  const oneOf = (offered, stored, otherwise = offered[0]) => offered.find((each) => each === stored) ?? otherwise;
  return {
    level: oneOf(Object.keys(LEVELS), last.level),
    first: oneOf(["me", "random", "other"], last.first, way === "cpu" ? "me" : "random"),
    clock: oneOf([...CLOCKS, "custom"], last.clock),
    pace: oneOf(["minutes", "days"], last.pace),
    minutes: String(last.minutes ?? 15),
    seconds: String(last.seconds ?? 10),
    days: String(last.days ?? 7),
    host: "",
    opponent: "",
    public: way === "public" ? "on" : "",
    rated: last.rated ? "on" : "",
    swaps: recallOneSwap() ? "1" : "",
    capture: "",
    three: "",
    seat1: "",
    seat2: "",
    seat3: "",
    name1: String(last.name1 ?? ""),
    name2: String(last.name2 ?? ""),
    name3: String(last.name3 ?? ""),
  };
}

/** @param {Way} way @param {Choices} choices */
export function rememberChoices(way, choices) {
  const { level, first, clock, pace, minutes, seconds, days, rated, swaps, name1, name2, name3 } = choices;
  if (swaps === "" || swaps === "1") rememberOneSwap(swaps === "1");
  remember(`new:${modeOf(way)}`, { level, first, clock, pace, minutes, seconds, days, rated, name1, name2, name3 });
}

/** @param {Choices} choices */
export function rulesOf({ three, capture, swaps }) {
  return { players: three ? 3 : 2, capture: Boolean(capture), swaps: Number(swaps) || null };
}

/** As in a record's Variants tag. @param {Choices} choices */
export function variantsOf({ three, capture, swaps }) {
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

/** A name for each seat if all are on this device, and otherwise none. @param {Way} way @param {Choices} choices */
export function namesOf(way, choices) {
  const { three, name1, name2, name3 } = choices;
  if (three) return seatsOf(way, choices).every((seat) => seat === "me") ? [name1, name2, name3] : [];
  return way === "local" ? [name1, name2] : [];
}

/**
 * @param {Way} way @param {Choices} choices @param {1 | 2} tossed The seat to take if a coin decides.
 * @returns {Schemas["NewGame"]}
 */
export function requestOf(way, choices, tossed) {
  const { level, first } = choices;
  const names = namesOf(way, choices).map((name) => name.trim() || null);
  const common = {
    ...(names.some(Boolean) && { names }),
    ...(choices.opponent && { opponent: choices.opponent }),
    variants: variantsOf(choices),
    ...(choices.rated && { rated: true }),
    ...(isOnline(way, choices) && { clock: clockOf(choices), public: Boolean(choices.public) }),
  };
  if (choices.three) return { ...common, seats: seatsOf(way, choices) };
  return { ...common, mode: modeOf(way), level, seat: { me: 1, other: 2 }[first] ?? tossed };
}
