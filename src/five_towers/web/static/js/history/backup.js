/** What a device's backup holds besides games. */

/** @import { Schemas } from "../lib/types.js" */
import { request } from "../lib/api.js";
import { markSolved } from "../lib/memory.js";

const AT_ONCE = 1000;

/** @param {Schemas["Imported"]} imported */
export async function takeIn(imported) {
  const { lessons, puzzles } = imported;
  for (const key of lessons) markSolved("lessons", key);
  for (let first = 0; first < puzzles.length; first += AT_ONCE)
    await request("post", "/api/training/solved", { body: { solved: puzzles.slice(first, first + AT_ONCE) } });
  return imported;
}
