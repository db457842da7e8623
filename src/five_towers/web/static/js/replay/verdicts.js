/** A review's numbers in plain words. */

/** @import { Decision, Draw, Review, Summary } from "../types.js" */
/** @import { Timeline } from "./timeline.js" */
import { _, listed, ngettext } from "../language.js";
import { actionInWords, lineInWords } from "../stage/advice.js";
import { isYou, moverOf, sentences, shortName, stonesInWords } from "../words.js";

/** @type {Record<string, {title: string, counted: (count: number) => string}>} */
const FAULTS = {
  blunder: { title: _("Blunder"), counted: (count) => ngettext("one blunder", "{count} blunders", count) },
  mistake: { title: _("Mistake"), counted: (count) => ngettext("one mistake", "{count} mistakes", count) },
  inaccuracy: { title: _("Inaccuracy"), counted: (count) => ngettext("one inaccuracy", "{count} inaccuracies", count) },
};
/** A smaller difference is called even. */
const EVEN = 0.03;

/** @param {number} share */
function pointsOf(share) {
  return ngettext("{count} point", "{count} points", Math.abs(Math.round(share * 100)));
}

/** @param {Summary} game @param {Decision} decision */
export function faultInWords(game, { at, seat, action, loss, verdict, line, reason }) {
  const { you, name } = moverOf(game, seat, at);
  const facts = { name, points: pointsOf(loss), move: actionInWords(action) };
  return {
    title: FAULTS[verdict ?? "inaccuracy"].title,
    text: you
      ? _("You gave away {points} with this: {move}", facts)
      : _("{name} gave away {points} with this: {move}", facts),
    better: sentences(_("Better: {line}", { line: lineInWords(line) }), reason),
  };
}

/** @param {Timeline["game"]} game @param {Draw} draw */
function luckInWords(game, { at, seat, stones, luck }) {
  const { you, name } = moverOf(game, seat, at);
  const facts = { name, stones: stonesInWords(stones), points: pointsOf(luck) };
  const drew = you ? _("You drew {stones}.", facts) : _("{name} drew {stones}.", facts);
  const pulled = game.log.find((event) => event.at > at)?.kind === "revealed";
  return {
    title: luck > 0 ? _("Good luck") : _("Bad luck"),
    text: sentences(
      pulled ? _("The Seer pulled {stones}.", facts) : drew,
      luck > 0 ? _("That is {points} better than average.", facts) : _("That is {points} worse than average.", facts),
    ),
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
  const faults = Object.entries(FAULTS).flatMap(([verdict, { counted }]) => {
    const count = review.decisions.filter((each) => each.seat === seat && each.verdict === verdict).length;
    return count ? counted(count) : [];
  });
  const points = pointsOf(luck);
  const swing = luck > 0 ? _("The draws gave {points}.", { points }) : _("The draws cost {points}.", { points });
  const facts = { points: pointsOf(given), faults: listed(faults) };
  const lost = faults.length
    ? _("The decisions gave away {points}, with {faults}.", facts)
    : _("The decisions gave away {points}, with no clear mistake.", facts);
  return sentences(
    Math.abs(luck) < EVEN ? _("The draws were about average.") : swing,
    given < 0.005 ? _("The decisions gave nothing away.") : lost,
  );
}

/** The seat with the best score, if it is clearly ahead. @param {Summary} game @param {number[]} scores */
function leaderOf(game, scores) {
  const [first, second] = [...scores].sort((a, b) => b - a);
  if (first - second < EVEN) return null;
  const seat = scores.indexOf(first) + 1;
  // Each is rounded first, so that this is the gap between the figures shown.
  const points = pointsOf((Math.round(first * 100) - Math.round(second * 100)) / 100);
  return { you: isYou(game, seat), facts: { name: shortName(game, seat), points } };
}

/** Whom the bag favoured, and who played better. @param {Summary} game @param {Review} review */
export function balanceInWords(game, review) {
  const luckier = leaderOf(game, review.luck);
  const better = leaderOf(
    game,
    review.given_away.map((loss) => -loss),
  );
  const draws = luckier?.you
    ? _("The draws favoured you by {points}.", luckier.facts)
    : luckier && _("The draws favoured {name} by {points}.", luckier.facts);
  const decisions = better?.you
    ? _("The decisions favoured you by {points}.", better.facts)
    : better && _("The decisions favoured {name} by {points}.", better.facts);
  return sentences(draws ?? _("The draws favoured nobody."), decisions ?? _("The decisions favoured nobody."));
}
