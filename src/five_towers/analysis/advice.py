"""What is best from one seat's view. Hints and reviews both ask here, so they never disagree."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from statistics import fmean, variance
from typing import NamedTuple

from five_towers.analysis import PLAY_OUTS
from five_towers.analysis.lines import misses_win, play_line
from five_towers.cpu.playouts import BATCH, CLEAR, Gap, PlayOuts
from five_towers.cpu.turn_search import Line, TurnSearch
from five_towers.rules.actions import SKIP, STOP, Action
from five_towers.rules.view import View
from five_towers.rules.wins import winning_line

FINALISTS = 3
HOPELESS = 0.15
"""An action that trails by this much at a rough look cannot be the best."""
REPEATS = 3
"""The finalists are valued again this often, on fresh and larger samples of the hidden hands."""
TURNS = 6
"""How far a line is played on."""
PRECISE = 0.01
"""The standard error to which a gap that is reported is worked out."""
ROUGHLY = 0.02
"""The same for a loss that is too small for a verdict, and counts only towards accuracy."""
NEGLIGIBLE = 0.01
"""Two lines are played on only while the one behind may yet be better by more than this."""
SAME = 1e-6
"""Lines whose values are this close are one turn in two orders, or mirror images."""
VALUED = 4
"""Batches of play-outs for a line's own chance."""


class Advice(NamedTuple):
    best: Line
    loss: float
    """The win chance that the action asked about gives up."""
    noise: float
    """Two standard errors of that loss."""


def advise(
    view: View, action: Action | None = None, play_outs: int = PLAY_OUTS, marks: Sequence[float] = ()
) -> Advice:
    """The best way to finish this turn, and how far `action` falls short. A view always gets one answer.

    The other hands are taken as counting allows, with no guess at what their holders' choices mean.
    With `marks`, the work stops once it is clear between which of them the loss lies. An action that is
    clearly under them all gets a rough answer, which may differ from a hint.
    """
    win = winning_line(view.table, view.hand or "")
    if win and not (action and misses_win(view, action)):
        return Advice(Line(1.0, tuple(win)), 0, 0)
    study = _Study(view, play_outs)
    if win and action:
        return Advice(Line(1.0, tuple(win)), 1 - study.valued(action).value, 0)
    if action and marks and (harmless := study.harmless(action, min(marks))):
        return harmless
    first = study.ranked()[0]
    best = study.valued(first)
    if not action or action == first:
        return Advice(best, 0, 0)
    lead, error = study.gap(first, action, partial(_is_placed, marks))
    return Advice(best, min(best.value, max(0.0, lead)), 2 * error)


def _is_ranked(gap: Gap) -> bool:
    return abs(gap.lead) + NEGLIGIBLE > CLEAR * gap.error


def _is_beside(mark: float, gap: Gap) -> bool:
    """Over the least loss that could earn this mark, or under it and roughly known."""
    over, margin = gap.lead - mark - 2 * PRECISE, CLEAR * gap.error
    return (
        over > 0
        or gap.lead + margin < NEGLIGIBLE
        or (gap.error <= ROUGHLY and over < -margin)
        or gap.error <= PRECISE
    )


def _is_placed(marks: Sequence[float], gap: Gap) -> bool:
    """A verdict goes by the loss less its noise, which more play-outs would bring down to 2 * PRECISE."""
    least, most = gap.lead - 2 * gap.error, gap.lead + 2 * gap.error - 2 * PRECISE
    between = marks and not any(least < mark <= most for mark in marks)
    return gap.error <= (2 * PRECISE if between else PRECISE)


def best_lines(view: View, play_outs: int = PLAY_OUTS) -> list[Line]:
    """Best first, each another turn. The first is the one that `advise` gives."""
    study = _Study(view, play_outs)
    first, *others = study.ranked()
    best, precise = study.valued(first), partial(_is_placed, ())
    losses = {other: min(best.value, max(0.0, study.gap(first, other, precise).lead)) for other in others}
    lines = [best]
    for other in sorted(others, key=losses.__getitem__):
        lines.append(Line(best.value - losses[other], study.line(other).actions))
    if win := winning_line(view.table, view.hand or ""):
        lines = [Line(1.0, tuple(win)), *(line for line in lines if line.actions[0] != win[0])]
    distinct: dict[object, Line] = {}
    for line in lines:
        distinct.setdefault(_likeness(view, line.actions), line)
    return list(distinct.values())[:FINALISTS]


def _likeness(view: View, line: Sequence[Action]) -> object:
    """The same for turns that leave the same hand and the same towers, however the board is turned."""
    table, hand, partner, _ = play_line(view, line)
    towers = [(tower.owner or 0, len(tower.stones), tower.claimant or 0) for tower in table.towers]
    turned = min(tuple((towers[start:] + towers[:start])[::way]) for start in range(5) for way in (1, -1))
    return turned, hand, partner, table.phase, table.owed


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
        value = self._play_outs.value(line, min(self._most, VALUED))
        return Line(min(1.0, max(0.0, value)), line.actions)

    @cached_property
    def _rough(self) -> dict[Action, Line]:
        """Best first. When all are lost, that is the one that does least."""
        lines = {first: self._search.best_after(first, "rough") for first in self._view.legal_actions()}
        value = {first: line.value for first, line in lines.items()}
        order = sorted(
            lines, key=lambda first: (-value[first], not value[first] and first not in (SKIP, STOP))
        )
        return {first: lines[first] for first in order}

    @cached_property
    def _finalists(self) -> list[Action]:
        """The best few. One turn in two orders, or its mirror image, counts once."""
        firsts: dict[object, Action] = {}
        for first, line in self._rough.items():
            firsts.setdefault(_likeness(self._view, line.actions), first)
            if len(firsts) == FINALISTS:
                break
        return list(firsts.values())

    def harmless(self, action: Action, mark: float) -> Advice | None:
        """A rough answer, if the few play-outs that it takes show no finalist to be better by this much."""
        own = self._rough[action]
        best, loss = own, 0.0
        for other in map(self._rough.__getitem__, self._finalists):
            if other is own or other.value < own.value - mark:
                continue
            gap = self._played(other, own, partial(_is_beside, mark))
            if gap.lead + gap.error >= mark + 2 * PRECISE:
                return None
            if gap.lead > loss:
                best, loss = other, gap.lead
        return Advice(best, min(best.value, loss), mark)

    def ranked(self) -> list[Action]:
        """The finalists, with the best first."""
        order = self._finalists
        hopeful = [
            first for first in order if self._rough[first].value >= self._rough[order[0]].value - HOPELESS
        ]
        best, *others = sorted(hopeful, key=lambda first: -self.line(first).value)
        for other in others:
            best = other if self.gap(best, other, _is_ranked).lead < 0 else best
        return [best, *(other for other in order if other != best)]

    def gap(self, one: Action, other: Action, is_settled: Callable[[Gap], bool]) -> Gap:
        gap = self._played(self.line(one), self.line(other), is_settled)
        sampled = variance(
            a.value - b.value for a, b in zip(self._repeats[one], self._repeats[other], strict=True)
        )
        return Gap(gap.lead, (gap.error**2 + sampled / REPEATS) ** 0.5)

    def _played(self, one: Line, other: Line, is_settled: Callable[[Gap], bool]) -> Gap:
        gap = Gap(one.value - other.value, 0)
        if abs(gap.lead) < SAME:
            return gap
        for batches in range(1, self._most + 1):
            if is_settled(gap := self._play_outs.gap(one, other, batches)):
                break
        return gap
