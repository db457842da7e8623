"""What is best from one seat's view. Hints and reviews both ask here, so they never disagree."""

from statistics import fmean, stdev
from typing import NamedTuple

from five_towers.cpu.master import Line, TurnSearch
from five_towers.rules import flow
from five_towers.rules.actions import Action
from five_towers.rules.view import View
from five_towers.rules.wins import winning_line

FINALISTS = 3
REPEATS = 3
"""The finalists are valued again this often, on fresh and larger samples of the hidden hands."""


class Advice(NamedTuple):
    best: Line
    loss: float
    """The win chance that the action asked about gives up."""
    noise: float
    """Two standard errors of that loss. It is 0 when every possible hand was counted."""


def advise(view: View, action: Action | None = None) -> Advice:
    """The best way to finish this turn, and how far `action` falls short. A view always gets one answer.

    The other hands are taken as counting allows, with no guess at what their holders' choices mean.
    """
    table, hand, search = view.table, view.hand or "", TurnSearch(view)

    def closely(first: Action) -> list[Line]:
        return [search.best_after(first, f"close {repeat}", closely=True) for repeat in range(REPEATS)]

    if win := winning_line(table, hand):
        best = [Line(1.0, tuple(win))] * REPEATS
    else:
        ranked = sorted(view.legal_actions(), key=lambda first: -search.best_after(first, "rough").value)
        best = max(map(closely, ranked[:FINALISTS]), key=lambda lines: fmean(line.value for line in lines))
    line = Line(fmean(line.value for line in best), best[0].actions)
    if not action or action == line.actions[0] or (win and _still_wins(view, action)):
        return Advice(line, 0, 0)
    gaps = [better.value - chosen.value for better, chosen in zip(best, closely(action), strict=True)]
    return Advice(line, max(0.0, fmean(gaps)), 2 * stdev(gaps) / REPEATS**0.5)


def _still_wins(view: View, action: Action) -> bool:
    after = flow.advance(view.table, action)
    if after.outcome or after.turn != view.turn:
        return bool(after.outcome and after.outcome.winner == view.seat)
    return bool(winning_line(after, flow.hand_after(view.table, action, after, view.hand or "")))
