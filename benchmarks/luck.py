"""A match's score with the luck of the draws taken out, as AIVAT does for poker (docs/cpu.md)."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby
from statistics import fmean, stdev

from five_towers import Game
from five_towers.arena.games import Played
from five_towers.arena.scores import Share, Z
from five_towers.cpu.open_hands import win_chances
from five_towers.rules.actions import Kind

SAMPLES = 100
"""Trials of each draw. Any number is unbiased, and this one adds a hundredth to the variance of luck."""


def strokes(game: Game, seat: int, samples: int = SAMPLES) -> dict[int, float]:
    """What each deal, draw and pull was worth to this seat beyond the average, by the step at which it began.

    Each is the network's value after it, less the mean of that same value over random trials of it. So its
    expectation is zero, whoever is playing and however wrong the network is.
    """
    edges = []
    for by_chance, run in groupby(enumerate(game.history), lambda step: step[1].kind is Kind.CHANCE):
        if by_chance:
            steps = [at for at, _ in run]
            edges += [steps[0], steps[-1] + 1]
    values = [chances[seat - 1] for chances in win_chances(game, edges, samples)]
    return {edges[at]: values[at + 1] - values[at] for at in range(0, len(edges), 2)}


def without_luck(played: Played) -> float:
    """The first entrant's score in one game. It may lie outside 0 to 1."""
    return played.score - sum(strokes(played.game(), played.fixture.seat).values())


def score(results: Iterable[Played]) -> Share:
    """As arena.scores.score, with the same expectation and a narrower margin. It needs two deals or more."""
    deals = defaultdict(list)
    for played in results:
        deals[played.fixture.deal].append(without_luck(played))
    samples = [fmean(scores) for scores in deals.values()]
    mean, margin = fmean(samples), Z * stdev(samples) / len(samples) ** 0.5
    return Share(mean, mean - margin, mean + margin)
