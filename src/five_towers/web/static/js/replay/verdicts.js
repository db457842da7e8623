/** A review's findings in plain words, from the viewer's side. */

/** @import { Decision, Draw, Replay, Review, Summary } from "../lib/types.js" */
import { _, capital, listed, ngettext } from "../lib/language.js";
import { actionInWords, lineInWords } from "../stage/advice.js";
import { chanceInWords, moverOf, sentences, stonesInWords } from "../ui/words.js";
import { chanceAfter, faultsOf, ownSeat } from "./findings.js";

/** The worst first. @type {Record<string, {title: string, mark: string, counted: (count: number) => string}>} */
export const FAULTS = {
  "missed-win": {
    title: _("Missed win"),
    mark: "×",
    counted: (count) => ngettext("one missed win", "{count} missed wins", count),
  },
  blunder: { title: _("Blunder"), mark: "??", counted: (count) => ngettext("one blunder", "{count} blunders", count) },
  mistake: { title: _("Mistake"), mark: "?", counted: (count) => ngettext("one mistake", "{count} mistakes", count) },
  inaccuracy: {
    title: _("Inaccuracy"),
    mark: "?!",
    counted: (count) => ngettext("one inaccuracy", "{count} inaccuracies", count),
  },
};
/** Less luck than this is called average. */
const EVEN = 0.03;

/** @param {number} share */
export function pointsOf(share) {
  return ngettext("{count} point", "{count} points", Math.abs(Math.round(share * 100)));
}

/** A key of FAULTS. @param {Decision} fault */
export function kindOf({ missed_win, verdict }) {
  return missed_win ? "missed-win" : (verdict ?? "inaccuracy");
}

/** @param {Summary} game @param {Decision} fault */
export function faultInWords(game, fault) {
  const { at, seat, action, chance, line, reason } = fault;
  const { you, name } = moverOf(game, seat, at);
  const facts = { name, move: actionInWords(action) };
  const fall = { before: chanceInWords(chance), after: chanceInWords(chanceAfter(fault)) };
  return {
    title: FAULTS[kindOf(fault)].title,
    played: you ? _("You chose: {move}", facts) : _("{name} chose: {move}", facts),
    cost:
      fall.before === fall.after
        ? ""
        : you
          ? _("Your chance fell from {before} to {after}.", fall)
          : _("Their chance fell from {before} to {after}.", fall),
    better: sentences(_("Better: {line}", { line: lineInWords(line) }), reason),
  };
}

/** @param {Replay} game @param {Draw} draw */
function luckTitle(game, { at, seat, luck }) {
  const { you, name } = moverOf(game, seat, at);
  if (you || (ownSeat(game) && game.players.length === 2))
    return you === luck > 0 ? _("Good luck for you") : _("Bad luck for you");
  return luck > 0 ? _("Good luck for {name}", { name }) : _("Bad luck for {name}", { name });
}

/** @param {Replay} game @param {Draw} draw */
export function luckInWords(game, draw) {
  const { at, seat, stones, luck } = draw;
  const { you, name } = moverOf(game, seat, at);
  const facts = { name, stones: stonesInWords(stones), points: pointsOf(luck) };
  const drew = you ? _("You drew {stones}.", facts) : _("{name} drew {stones}.", facts);
  const pulled = game.log.find((event) => event.at > at)?.kind === "revealed";
  const [better, worse] = you
    ? [_("That is {points} better than average.", facts), _("That is {points} worse than average.", facts)]
    : [
        _("For them, that is {points} better than average.", facts),
        _("For them, that is {points} worse than average.", facts),
      ];
  return {
    title: luckTitle(game, draw),
    text: sentences(pulled ? _("The Seer pulled {stones}.", facts) : drew, luck > 0 ? better : worse),
  };
}

/** @param {number} luck One side's, in all. */
export function luckInAll(luck) {
  const points = pointsOf(luck);
  if (Math.abs(luck) < EVEN) return _("The draws were about average.");
  return luck > 0 ? _("The draws gave {points}.", { points }) : _("The draws cost {points}.", { points });
}

/** One side's mistakes and, with all hands open, its luck. @param {Review} review @param {number} seat @param {number} eyes */
export function sideInWords(review, seat, eyes) {
  const [luck, kinds] = [review.luck[seat - 1], faultsOf(review, seat).map(kindOf)];
  const faults = Object.entries(FAULTS).flatMap(([kind, { counted }]) => {
    const count = kinds.filter((each) => each === kind).length;
    return count ? counted(count) : [];
  });
  return sentences(faults.length ? `${capital(listed(faults))}.` : _("No clear mistake."), !eyes && luckInAll(luck));
}
