"""What is best from one seat's view. Hints and reviews both ask here, so they never disagree."""

from statistics import fmean, variance
from typing import NamedTuple

from five_towers.analysis import PLAY_OUTS
from five_towers.analysis.lines import misses_win
from five_towers.cpu.playouts import BATCH, Gap, PlayOuts
from five_towers.cpu.turn_search import Line, TurnSearch
from five_towers.rules.actions import SKIP, STOP, Action
from five_towers.rules.view import View
from five_towers.rules.wins import winning_line

FINALISTS = 3
REPEATS = 3
"""The finalists are valued again this often, on fresh and larger samples of the hidden hands."""
TURNS = 6
"""How far a line is played on."""
PRECISE = 0.01
"""The standard error to which a chance, or a gap that is reported, is worked out."""


class Advice(NamedTuple):
    best: Line
    loss: float
    """The win chance that the action asked about gives up."""
    noise: float
    """Two standard errors of that loss."""


def advise(view: View, action: Action | None = None, play_outs: int = PLAY_OUTS) -> Advice:
    """The best way to finish this turn, and how far `action` falls short. A view always gets one answer.

    The other hands are taken as counting allows, with no guess at what their holders' choices mean.
    """
    win = winning_line(view.table, view.hand or "")
    if win and not (action and misses_win(view, action)):
        return Advice(Line(1.0, tuple(win)), 0, 0)
    study = _Study(view, play_outs)
    if win and action:
        return Advice(Line(1.0, tuple(win)), 1 - study.valued(action).value, 0)
    first = study.ranked()[0]
    best = study.valued(first)
    if not action or action == first:
        return Advice(best, 0, 0)
    lead, error = study.gap(first, action, PRECISE)
    return Advice(best, min(best.value, max(0.0, lead)), 2 * error)


def best_lines(view: View, play_outs: int = PLAY_OUTS) -> list[Line]:
    """Best first, each with another first action. The first is the one that `advise` gives."""
    study = _Study(view, play_outs)
    first, *others = study.ranked()
    best = study.valued(first)
    losses = {other: min(best.value, max(0.0, study.gap(first, other, PRECISE).lead)) for other in others}
    lines = [best]
    for other in sorted(others, key=losses.__getitem__):
        lines.append(Line(best.value - losses[other], study.line(other).actions))
    if win := winning_line(view.table, view.hand or ""):
        lines = [Line(1.0, tuple(win)), *(line for line in lines if line.actions[0] != win[0])]
    return lines[:FINALISTS]


class _Study:
    """One view's actions, each standing for the best way on from it."""

    def __init__(self, view: View, play_outs: int) -> None:
        self._view, self._search, self._most = view, TurnSearch(view), play_outs // BATCH
        self._play_outs = PlayOuts(self._search, "advice", TURNS)
        self._repeats: dict[Action, list[Line]] = {}

    def line(self, first: Action) -> Line:
        """With the network's value."""
        if first not in self._repeats:
            seeds = (f"close {repeat}" for repeat in range(REPEATS))
            self._repeats[first] = [self._search.best_after(first, seed, closely=True) for seed in seeds]
        return Line(fmean(line.value for line in self._repeats[first]), self._repeats[first][0].actions)

    def valued(self, first: Action) -> Line:
        """With its value once it has been played out."""
        line = self.line(first)
        value = self._play_outs.value(line, min(self._most, 8))
        return Line(min(1.0, max(0.0, value)), line.actions)

    def ranked(self) -> list[Action]:
        """The finalists, with the best first. When all are lost, that is the one that does least."""
        rough = {first: self._search.best_after(first, "rough").value for first in self._view.legal_actions()}
        order = sorted(
            rough, key=lambda first: (-rough[first], not rough[first] and first not in (SKIP, STOP))
        )
        finalists = sorted(order[:FINALISTS], key=lambda first: -self.line(first).value)
        best = finalists[0]
        for other in finalists[1:]:
            best = other if self.gap(best, other).lead < 0 else best
        return [best, *(other for other in finalists if other != best)]

    def gap(self, one: Action, other: Action, precision: float = 1) -> Gap:
        """Played out until it is clear which is better, and by how much to this precision."""
        lines = self.line(one), self.line(other)
        gap = Gap(lines[0].value - lines[1].value, 0)
        for batches in range(1, self._most + 1):
            gap = self._play_outs.gap(*lines, batches)
            if gap.is_clear() and gap.error <= precision:
                break
        sampled = variance(
            a.value - b.value for a, b in zip(self._repeats[one], self._repeats[other], strict=True)
        )
        return Gap(gap.lead, (gap.error**2 + sampled / REPEATS) ** 0.5)
