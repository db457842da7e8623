"""What is best from one seat's view. Hints and reviews both ask here, so they never disagree."""

from statistics import fmean, stdev
from typing import NamedTuple

from five_towers.analysis.lines import misses_win
from five_towers.cpu.master import Line, TurnSearch
from five_towers.rules.actions import SKIP, STOP, Action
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
    search, win = TurnSearch(view), winning_line(view.table, view.hand or "")
    best = [Line(1.0, tuple(win))] * REPEATS if win else _finalists(view, search)[0]
    line = _mean(best)
    if not action or action == line.actions[0] or (win and not misses_win(view, action)):
        return Advice(line, 0, 0)
    chosen = _closely(search, action)
    gaps = [better.value - worse.value for better, worse in zip(best, chosen, strict=True)]
    return Advice(line, max(0.0, fmean(gaps)), 2 * stdev(gaps) / REPEATS**0.5)


def best_lines(view: View) -> list[Line]:
    """Best first, each with another first action. The first is the one that `advise` gives."""
    lines = list(map(_mean, _finalists(view, TurnSearch(view))))
    if win := winning_line(view.table, view.hand or ""):
        lines = [Line(1.0, tuple(win)), *(line for line in lines if line.actions[0] != win[0])]
    return lines[:FINALISTS]


def _finalists(view: View, search: TurnSearch) -> list[list[Line]]:
    """Best first. When all are lost, the first is the one that does least, and not one that does harm."""
    rough = {first: search.best_after(first, "rough").value for first in view.legal_actions()}
    ranked = sorted(rough, key=lambda first: (-rough[first], not rough[first] and first not in (SKIP, STOP)))
    return sorted(
        (_closely(search, first) for first in ranked[:FINALISTS]), key=lambda lines: -_mean(lines).value
    )


def _closely(search: TurnSearch, first: Action) -> list[Line]:
    return [search.best_after(first, f"close {repeat}", closely=True) for repeat in range(REPEATS)]


def _mean(lines: list[Line]) -> Line:
    return Line(fmean(line.value for line in lines), lines[0].actions)
