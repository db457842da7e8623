/** How far a tournament has come: a bar with a piece for each round, or one that fills with an arena's time. */

/** @import { Live, Tournament } from "./live.js" */
import { el } from "../lib/dom.js";
import { secondsLeft } from "./live.js";

const MOST_PIECES = 20;

/** How full each piece is, from 0 to 1. @param {Live} live @param {Tournament} tournament */
function sharesOf(live, { rounds, round, minutes, games }) {
  if (!rounds) return [1 - (secondsLeft(live, "ends_in") ?? 0) / (60 * (minutes ?? 1))];
  const tables = games.filter((game) => game.round === round);
  const done = round - tables.filter(({ result }) => !result).length / (tables.length || 1);
  if (rounds > MOST_PIECES) return [done / rounds];
  return Array.from({ length: rounds }, (_piece, index) => Math.min(1, Math.max(0, done - index)));
}

/** The words beside it say the same. @param {Live} live @param {Tournament} tournament */
export function progressBar(live, tournament) {
  if (tournament.status !== "playing") return null;
  const pieces = sharesOf(live, tournament).map((share) => el("i", { style: `--share: ${share.toFixed(3)}` }));
  return el("div", { class: "progress", "aria-hidden": true }, ...pieces);
}
