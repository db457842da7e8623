"""Scores with their 95% margins."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import inf, log10, sqrt
from statistics import fmean, variance
from typing import NamedTuple

from five_towers.arena.games import Played

Z = 1.96


class Share(NamedTuple):
    """A number from 0 to 1, and its 95% interval."""

    mean: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return max(self.mean - self.low, self.high - self.mean)

    def __str__(self) -> str:
        if self.margin <= self.mean <= 1 - self.margin:
            return f"{self.mean:.1%} ± {100 * self.margin:.1f}"
        return f"{self.mean:.1%} ({100 * self.low:.1f} to {100 * self.high:.1f})"


def share(samples: Sequence[float]) -> Share:
    """The mean of independent samples from 0 to 1.

    The interval is Wilson's, for as many coin tosses as would give the same variance. Unlike a normal
    interval, it does not shrink to nothing at 0% or 100%.
    """
    mean, tosses = fmean(samples), float(len(samples))
    if len(samples) > 1 and (spread := variance(samples)) > 0:
        tosses *= mean * (1 - mean) / spread
    middle = (mean + Z**2 / (2 * tosses)) / (1 + Z**2 / tosses)
    half = Z * sqrt(mean * (1 - mean) / tosses + Z**2 / (4 * tosses**2)) / (1 + Z**2 / tosses)
    return Share(mean, max(0.0, middle - half), min(1.0, middle + half))


def score(results: Iterable[Played]) -> Share:
    """Of the first entrant."""
    return overall(results, ())


def overall(firsts: Iterable[Played], seconds: Iterable[Played]) -> Share:
    """Of one entrant, from the games in which it was the first and those in which it was the second.

    Where it had two seats, it gets their mean. The games of one deal are not independent, so each deal is one
    sample.
    """
    deals = defaultdict(list)
    for played in firsts:
        deals[played.fixture.deal].append(played.score)
    for played in seconds:
        deals[played.fixture.deal].append((1 - played.score) / (played.fixture.rules.players - 1))
    return share([fmean(scores) for scores in deals.values()])


def elo(score: float, players: int = 2) -> float:
    """The rating lead that this score implies for one player against all the others."""
    if not 1e-9 < score < 1 - 1e-9:
        return inf if score > 0.5 else -inf
    return 400 * log10((players - 1) * score / (1 - score))
