/** The player's progress in puzzles. The server keeps it, and is handed any that this browser kept before. */

/** @import { Schemas } from "../lib/types.js" */
import { request } from "../lib/api.js";
import { _ } from "../lib/language.js";
import { remember, solved } from "../lib/memory.js";

/** If it fails, the browser still has it for the next page. */
export async function bringIn() {
  const kept = solved("puzzles");
  if (!kept.length) return;
  await request("post", "/api/training/solved", { body: { solved: kept }, asPlayer: true }).then(
    () => remember("puzzles", []),
    () => null,
  );
}

/** The query that makes the day's puzzle, and a run of days, follow this device's date. */
export function ownDay() {
  return { utc_offset: -new Date().getTimezoneOffset() };
}

export async function loadTraining() {
  await bringIn();
  return request("get", "/api/training", { query: ownDay() });
}

/** @param {Schemas["Offered"]["result"]} result */
export function isSolved(result) {
  return result === "solved" || result === "retried";
}

/** The word on a puzzle's card. @param {Schemas["Offered"]["result"]} result */
export function callOf(result) {
  if (isSolved(result)) return _("Solved");
  return result ? (result === "shown" ? _("Answer seen") : _("Try again")) : _("Solve");
}
