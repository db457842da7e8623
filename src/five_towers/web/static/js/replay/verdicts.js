/** A review's findings in plain words, from the viewer's side. */

/** @import { Marks } from "../board/board.js" */
/** @import { Decision, Draw, Replay, Review, Summary } from "../lib/types.js" */
import { _, capital, listed, ngettext } from "../lib/language.js";
import { lineInWords, lineMarks } from "../stage/advice.js";
import { chanceInWords, moverOf, sentences, stonesInWords } from "../ui/words.js";
import { chanceAfter, faultsOf } from "./findings.js";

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

/** `cost` is in the mover's own chances, so it is for their viewpoint alone. @param {Summary} game @param {Decision} fault */
export function faultInWords(game, fault) {
  const { at, seat, action, chance, line, drawback, remedy } = fault;
  const { you, name } = moverOf(game, seat, at);
  const facts = { name, move: lineInWords(fault.played?.line ?? [action]) };
  const fall = { before: chanceInWords(chance), after: chanceInWords(chanceAfter(fault)) };
  return {
    title: _("{verdict}: {idea}", { verdict: FAULTS[kindOf(fault)].title, idea: fault.title }),
    played: you ? _("You chose: {move}", facts) : _("{name} chose: {move}", facts),
    cost:
      fall.before === fall.after
        ? ""
        : you
          ? _("Your chance fell from {before} to {after}.", fall)
          : _("Their chance fell from {before} to {after}.", fall),
    better: _("Better: {line}", { line: lineInWords(line) }),
    drawback,
    remedy,
  };
}

/** Both turns. Where they share a space, the better one's stone shows. @param {Decision} fault @returns {Marks} */
export function faultMarks(fault) {
  const [better, { puts = {}, line = [] } = {}] = [lineMarks(fault), fault.played ?? undefined];
  const targets = line.flatMap((action) => (action.startsWith("x:") ? action.slice(2).split(",") : []));
  return {
    ...better,
    ghosts: { ...puts, ...better.ghosts },
    faulted: [...new Set([...Object.keys(puts), ...targets])],
  };
}

/** It is told from the side of whoever drew. @param {Replay} game @param {Draw} draw */
function luckTitle(game, { at, seat, luck, winning }) {
  const { you, name } = moverOf(game, seat, at);
  if (winning) return _("The winning stones");
  if (you) return luck > 0 ? _("Good luck for you") : _("Bad luck for you");
  return luck > 0 ? _("Good luck for {name}", { name }) : _("Bad luck for {name}", { name });
}

/** @param {Replay} game @param {Draw} draw */
export function luckInWords(game, draw) {
  const { at, seat, stones, luck, winning } = draw;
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
  const worth = luck > 0 ? better : winning ? _("With all hands open, there was a good answer to them.") : worse;
  return {
    title: luckTitle(game, draw),
    text: sentences(pulled ? _("The Seer pulled {stones}.", facts) : drew, worth),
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
