/** The part of a review that a viewpoint may show. One seat's has only what that seat could know. */

/** @import { Decision, Draw, Outline, Summary } from "../lib/types.js" */
import { isYou } from "../ui/words.js";

/** The viewer's seat, or 0 if they had none or several. @param {Summary} game */
export function ownSeat(game) {
  return game.yours.find((seat) => isYou(game, seat)) ?? 0;
}

/** Every decision with a verdict, in the order of play. @param {Outline | null} review @param {number} eyes @returns {Decision[]} */
export function faultsOf(review, eyes) {
  return review?.decisions.filter(({ seat, verdict }) => verdict && (!eyes || seat === eyes)) ?? [];
}

/** Those to learn from: the viewer's own, if they played. @param {Summary} game @param {Outline | null} review @param {number} eyes */
export function lessonsOf(game, review, eyes) {
  return faultsOf(review, eyes || ownSeat(game));
}

/** The draws that mattered most. Luck is measured with all hands open. @param {Outline} review @param {number} eyes @returns {Draw[]} */
export function strokesOf({ draws, turning_points }, eyes) {
  return eyes ? [] : draws.filter(({ at }) => turning_points.includes(at));
}

/** @param {Decision} decision */
export function chanceAfter({ chance, loss }) {
  return Math.max(0, chance - loss);
}

/**
 * Each seat's chance after this many actions. Through one seat's eyes there is only its own, as of its last decision.
 * @param {Outline} review @param {number} at @param {number} eyes
 * @returns {(number | undefined)[]}
 */
export function chancesAt({ graph, decisions }, at, eyes) {
  const open = (graph.findLast((point) => point.at <= at) ?? graph[0])?.chances ?? [];
  if (!eyes) return open;
  const own = decisions.filter(({ seat }) => seat === eyes);
  const last = own.findLast((decision) => decision.at <= at);
  const over = at >= (graph.at(-1)?.at ?? 0) && open.includes(1);
  const known = over ? open[eyes - 1] : last && last.at < at ? chanceAfter(last) : (last ?? own[0])?.chance;
  return open.map((_chance, index) => (index + 1 === eyes ? known : undefined));
}
