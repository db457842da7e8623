"""A match's score with the luck of the draws taken out, as AIVAT does for poker (docs/performance.md)."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations_with_replacement, groupby
from math import comb, prod
from statistics import fmean, stdev

import numpy as np

from five_towers import Game
from five_towers.arena.games import Played
from five_towers.arena.scores import Share, Z
from five_towers.cpu import open_hands
from five_towers.cpu.kernel import codec
from five_towers.cpu.kernel.layout import Array
from five_towers.rules import flow
from five_towers.rules.actions import Kind
from five_towers.rules.table import Phase

SAMPLES = 100
"""Trials of a draw that is yet to come. Any number is unbiased, and this one adds little noise."""


def strokes(game: Game, seat: int, samples: int = SAMPLES) -> dict[int, float]:
    """What each deal, draw and pull was worth to this seat beyond the average, by the step at which it began.

    Each is a value of the way that it went, less the mean of that same value over the ways that it could go.
    So its expectation is zero, whoever is playing and however wrong the network is.
    """
    states, found = open_hands.states_of(game), {}
    for by_chance, run in groupby(enumerate(game.history), lambda step: step[1].kind is Kind.CHANCE):
        if not by_chance:
            continue
        steps = [at for at, _ in run]
        start, end = steps[0], steps[-1] + 1
        if game.states[start].table.phase is Phase.DRAW:
            trials, weights = _hidden_draw(game, states, start, end)
        else:
            trials, weights = states[[start, end]], np.array([-1, 1])
        seed = " ".join(game.history[:start])
        found[start] = float(
            weights @ open_hands.valued(trials, game.state.rules, seed, samples)[:, seat - 1]
        )
    return found


def _hidden_draw(game: Game, states: Array, start: int, end: int) -> tuple[Array, Array]:
    """A state for each way that this draw could go, and their weights: 1 for the real one, less its chance.

    The next player would have played the same whatever was drawn, up to their own turn at the bag. So the
    states are from then, when it shows whether a risk that they took was punished.
    """
    before, later = game.states[start], end
    holder = drawer = before.table.seat
    replier = game.states[end].table.seat
    while later < len(game.history) and game.states[later].to_act == replier:
        table, after = game.states[later].table, game.states[later + 1].table
        if flow.trade_partner(table, game.history[later], after) == drawer:
            holder = replier
        later += 1
    ways = {
        codec.packed("".join(stones)): count
        for stones in combinations_with_replacement(sorted(set(before.bag)), end - start)
        if (count := prod(comb(before.bag.count(kind), stones.count(kind)) for kind in set(stones)))
    }
    changes = np.array(list(ways)) - (states["bag"][start] - states["bag"][end])
    trials = states[[later] * len(ways)]
    trials["bag"] -= changes
    trials["hands"][:, holder - 1] += changes
    if holder != drawer and before.rules.players == 2:
        trials["shown"] = trials["hands"]
    return trials, (changes == 0) - np.array(list(ways.values())) / sum(ways.values())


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
