/** A review's numbers in plain words. */

/** @import { Decision, Draw, Review, Summary } from "../types.js" */
/** @import { Timeline } from "./timeline.js" */
import { actionInWords, lineInWords } from "../stage/advice.js";
import { capital, inWords, listed, stonesInWords, who } from "../words.js";

const FAULTS = { blunder: "blunders", mistake: "mistakes", inaccuracy: "inaccuracies" };
/** A smaller difference is called even. */
const EVEN = 0.03;

/** @param {number} share */
function points(share) {
  const size = Math.abs(Math.round(share * 100));
  return `${size} point${size === 1 ? "" : "s"}`;
}

/** @param {Summary} game @param {Decision} decision */
export function faultInWords(game, { seat, action, loss, verdict, line, reason }) {
  return {
    title: capital(verdict ?? ""),
    text: `${who(game, seat)} ${action[1] === "@" ? "played" : "chose to"} ${actionInWords(action)}, and gave away ${points(loss)}.`,
    better: `Better: ${lineInWords(line)}. ${reason}`,
  };
}

/** @param {Timeline["game"]} game @param {Draw} draw */
function luckInWords(game, { at, seat, stones, luck }) {
  const verb = game.log.find((event) => event.at > at)?.kind === "revealed" ? "pulled" : "drew";
  return {
    title: luck > 0 ? "Good luck" : "Bad luck",
    text: `${who(game, seat)} ${verb} ${stonesInWords(stones)}: ${points(luck)} ${luck > 0 ? "better" : "worse"} than average.`,
  };
}

/** A mistake is shown just before it was made, and a draw just after. @param {Timeline} timeline @param {Review} review */
export function turningPoints(timeline, review) {
  return review.turning_points.flatMap((at) => {
    const fault = review.decisions.find((decision) => decision.at === at);
    const draw = review.draws.find((each) => each.at === at);
    const step = timeline.stepAt(at);
    if (fault) return { step, kind: "fault", turn: fault.turn, ...faultInWords(timeline.game, fault) };
    return draw ? { step, kind: "luck", turn: draw.turn, ...luckInWords(timeline.game, draw) } : [];
  });
}

/** One side's luck and decisions. @param {Review} review @param {number} seat */
export function sideInWords(review, seat) {
  const [luck, given] = [review.luck[seat - 1], review.given_away[seat - 1]];
  const faults = Object.entries(FAULTS).flatMap(([verdict, plural]) => {
    const count = review.decisions.filter((each) => each.seat === seat && each.verdict === verdict).length;
    return count ? `${inWords(count)} ${count === 1 ? verdict : plural}` : [];
  });
  const lost = given < 0.005 ? "gave nothing away" : `gave away ${points(given)}`;
  return {
    luck: Math.abs(luck) < EVEN ? "about average draws" : `the draws ${luck > 0 ? "gave" : "cost"} ${points(luck)}`,
    decisions: `${lost}, with ${listed(faults) || "no clear mistake"}`,
  };
}

/** Whom the bag favoured, and who played better. @param {Summary} game @param {Review} review */
export function balanceInWords(game, review) {
  /** @param {number[]} scores @param {string} what */
  const leader = (scores, what) => {
    const [first, second] = scores.toSorted((a, b) => b - a);
    if (first - second < EVEN) return `The ${what} favoured nobody.`;
    // Each is rounded first, so that this is the gap between the figures shown.
    const gap = (Math.round(first * 100) - Math.round(second * 100)) / 100;
    return `The ${what} favoured ${who(game, scores.indexOf(first) + 1, "you")} by ${points(gap)}.`;
  };
  const kept = review.given_away.map((loss) => -loss);
  return `${leader(review.luck, "draws")} ${leader(kept, "decisions")}`;
}
