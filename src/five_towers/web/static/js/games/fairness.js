/** The bag that can be checked (docs/fair-bag.md). This follows stones in and out of the bag, and needs no rules. */

/** @import { Schemas, Summary, View } from "../lib/types.js" */
import { request } from "../lib/api.js";
import { _, ngettext } from "../lib/language.js";
import { recall, remember } from "../lib/memory.js";
import { tally } from "../ui/figures.js";
import { sha256 } from "./sha256.js";
import { sight } from "./sight.js";

/**
 * @typedef {object} Witnessed What this browser knew of a game before its secret came out.
 * @property {string} commitment
 * @property {string} draws Every draw so far, with ? for those it did not see.
 * @property {string} [value] What it mixed in.
 */

const GAMES_KEPT = 200;

/** @returns {Record<string, Witnessed>} */
function kept() {
  return recall("bags", {});
}

/** @param {Summary} game @param {(known: Witnessed) => Partial<Witnessed>} change */
function keep(game, change) {
  const { [game.id]: known = { commitment: game.commitment, draws: "" }, ...others } = kept();
  const newest = [...Object.entries(others).slice(1 - GAMES_KEPT), [game.id, { ...known, ...change(known) }]];
  remember("bags", Object.fromEntries(newest));
}

/** Keep the first hash seen, and each draw as it was first seen. @param {View} view */
export function witness(view) {
  if (view.outcome) return;
  const seen = view.history.flatMap((action) => (action[0] === "+" ? action[1] : []));
  const merged = (/** @type {string} */ old) =>
    seen.map((stone, number) => ((old[number] ?? "?") === "?" ? stone : old[number])).join("") + old.slice(seen.length);
  keep(view, ({ draws }) => ({ draws: merged(draws) }));
}

/** Take a seat, having seen the hash, and mix in a random value. @param {Summary} game @param {string | null} invite */
export async function join(game, invite) {
  const fresh = [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
  const value = kept()[game.id]?.value ?? fresh;
  keep(game, () => ({ value }));
  const options = { path: { id: game.id }, query: sight(), body: { invite, value }, asPlayer: true };
  return request("post", "/api/games/{id}/join", options);
}

/**
 * @param {View} view Of a finished game.
 * @param {Schemas["Proof"]} proof
 */
export function verify(view, { secret, values, given, bag, log }) {
  const known = kept()[view.id];
  const failed = (/** @type {string} */ why) => ({ ok: false, text: `${_("The bag failed its check.")} ${why}` });
  if (sha256(secret) !== (known ?? view).commitment) return failed(_("Its secret is not the one promised."));
  if ((secret.split("+")[1] ?? "0") !== String(given)) return failed(_("It passes over draws that its secret covers."));
  const ownValue = view.yours.length ? known?.value : undefined;
  if (ownValue && !values.includes(ownValue)) return failed(_("Your random value was left out."));
  let [left, pulled, count] = [bag, "", 0];
  for (const { kind, stones } of log) {
    if (kind === "fell") left += stones;
    if (kind === "kept") left += pulled.replace(stones, "");
    if (kind === "revealed") pulled = stones;
    for (const stone of kind === "drew" || kind === "revealed" ? stones : "") {
      const sorted = tally(left)
        .map(([letter, copies]) => letter.repeat(copies))
        .join("");
      const number = BigInt(`0x${sha256(`${secret}:${values.join(",")}:${count}`)}`);
      const promised = count < given ? stone : sorted[Number(number % BigInt(sorted.length || 1))];
      if (stone !== promised || ![stone, "?"].includes(known?.draws[count] ?? "?"))
        return failed(_("Draw {number} is wrong.", { number: count + 1 }));
      left = left.replace(stone, "");
      count++;
    }
  }
  if (count < (known?.draws.length ?? 0)) return failed(_("Draws are missing."));
  const checked = count - given;
  const text = known
    ? ngettext(
        "The one draw matches the hash that this browser kept.",
        "All {count} draws match the hash that this browser kept.",
        checked,
      )
    : ngettext(
        "The one draw matches the record's hash. This browser kept none.",
        "All {count} draws match the record's hash. This browser kept none.",
        checked,
      );
  return { ok: true, text: checked > 0 ? text : "" };
}
