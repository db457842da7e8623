/** Asking for a quick match. */

import { join } from "../games/fairness.js";
/** @import { Summary } from "../lib/types.js" */
import { ApiError, request } from "../lib/api.js";
import { noteSeek } from "./tab-seek.js";

const ATTEMPTS = 5;

/**
 * Take the seat of someone who waits for the same game, or wait. A player who is in a quick game on the clock gets
 * that one instead, with `busy`.
 * @param {string} clock @param {string} variants @param {boolean} rated
 * @returns {Promise<{game: Summary, busy: boolean}>}
 */
export async function quickMatch(clock, variants, rated) {
  const body = { clock: clock || null, variants, rated };
  for (let attempt = 1; ; attempt++) {
    const game = await request("post", "/api/lobby/quick", { body, asPlayer: true });
    if (game.yours.length) {
      noteSeek(game);
      return { game, busy: game.status === "playing" };
    }
    try {
      await join(game, null);
      return { game, busy: false };
    } catch (error) {
      // The other player has left or begun another game, or someone else was quicker.
      const gone = error instanceof ApiError && (error.status === 409 || error.code === "no_such_game");
      if (!gone || attempt === ATTEMPTS) throw error;
    }
  }
}
