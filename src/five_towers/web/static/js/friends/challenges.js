/** Sending a challenge by name. */

import { join } from "../games/fairness.js";
/** @import { Schemas, Summary } from "../lib/types.js" */
import { request } from "../lib/api.js";

/** @param {string | null | undefined} variants */
const inOrder = (variants) => (variants ?? "").split(" ").toSorted().join(" ");

/** @param {Summary} game @param {Schemas["NewGame"]} wanted */
function isSame(game, { opponent, clock, variants, rated }) {
  return (
    game.players.some(({ name, kind }) => name === opponent && kind !== "guest") &&
    game.clock === (clock ?? null) &&
    inOrder(game.variants) === inOrder(variants) &&
    game.rated === Boolean(rated)
  );
}

/**
 * The game to go to. If the opponent has asked for this very game it is accepted, and if it has been sent already
 * it is not sent again.
 * @param {Schemas["NewGame"]} body @returns {Promise<{id: string}>}
 */
export async function sendChallenge(body) {
  const { received, sent } = await request("get", "/api/challenges");
  const theirs = received.find((game) => isSame(game, body));
  // It may have been withdrawn this instant.
  const accepted = theirs && (await join(theirs, null).catch(() => null));
  return accepted ?? sent.find((game) => isSame(game, body)) ?? request("post", "/api/games", { body, asPlayer: true });
}
