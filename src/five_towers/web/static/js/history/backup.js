/** Importing a file. A device's backup holds puzzles and lessons besides its games. */

import { LONG_PATIENCE, request } from "../lib/api.js";
import { markSolved } from "../lib/memory.js";

const AT_ONCE = 1000;

/** @param {Blob} body Records, or a backup. */
export async function importFile(body) {
  const imported = await request("post", "/api/history", { body, patience: LONG_PATIENCE, asPlayer: true });
  const { lessons, puzzles } = imported;
  for (const key of lessons) markSolved("lessons", key);
  for (let first = 0; first < puzzles.length; first += AT_ONCE)
    await request("post", "/api/training/solved", { body: { solved: puzzles.slice(first, first + AT_ONCE) } });
  return imported;
}
