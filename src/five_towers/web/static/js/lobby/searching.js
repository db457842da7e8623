/** Asking again for an opponent while a seek waits. */

import { join } from "../games/fairness.js";
/** @import { Summary } from "../lib/types.js" */
import { ApiError, gameUrl, request } from "../lib/api.js";
import { navigate } from "../lib/effects.js";

export const SEEK_AGAIN = 3000;

let stopping = false;

/** @param {Summary} found @param {"assign" | "replace"} [how] */
export async function enter(found, how = "replace") {
  if (!found.yours.length) await join(found, null);
  navigate(gameUrl(found.id), how);
}

/**
 * Two players may each be waiting in a game of their own: they asked at the same instant, or their ratings were
 * too far apart at first.
 * @param {Summary} seek @param {"assign" | "replace"} [how] To go to the game, if one is found.
 */
export async function search({ id }, how) {
  const found = await request("post", "/api/lobby/quick/{id}", { path: { id } });
  if (found.id !== id && !stopping) await enter(found, how);
}

/** Call off a game that waits. A search that is under way then joins nothing. @param {string} id */
export async function stopWaiting(id) {
  stopping = true;
  try {
    await request("post", "/api/games/{id}/abort", { path: { id } });
  } catch (error) {
    // That search may have ended the seek already, to make way for an older one.
    if (error instanceof ApiError && error.code === "game_over") return;
    stopping = false;
    throw error;
  }
}
