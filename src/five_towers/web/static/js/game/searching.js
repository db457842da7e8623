/** Asking again for an opponent while a seek waits. */

/** @import { Summary } from "../types.js" */
import { gameUrl, request } from "../api.js";
import { navigate } from "../effects.js";
import { join } from "./fairness.js";

export const SEEK_AGAIN = 3000;

/** @param {Summary} seek */
export function askForOpponent({ clock, variants, rated }) {
  return request("post", "/api/lobby/quick", { body: { clock, variants, rated } });
}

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
export async function search(seek, how) {
  const found = await askForOpponent(seek);
  if (found.id === seek.id) return;
  const { status } = await request("get", "/api/games/{id}", { path: { id: seek.id } });
  const made = found.yours.length > 0 && found.status === "waiting";
  // Asking ends this seek if an older one is found. Otherwise it has begun or was withdrawn, and wants no other.
  if (status === "waiting" || (status === "over" && !made)) await enter(found, how);
  else if (made) await request("post", "/api/games/{id}/abort", { path: { id: found.id } });
}
