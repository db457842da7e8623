"""Games of the planner against itself, as training examples for scripts/train.py."""

import numba
import numpy as np

from five_towers.cpu.kernel import belief, evaluation, network, planner
from five_towers.cpu.kernel.compiling import inner
from five_towers.cpu.kernel.inference import SLIP
from five_towers.cpu.kernel.layout import (
    DEALING,
    DRAWING,
    OVER,
    STATE,
    TURN,
    UNSEEN,
    ZERO,
    Array,
    Record,
    below,
    constants,
    fraction,
    pick,
)
from five_towers.cpu.kernel.step import apply, is_chance
from five_towers.rules.numbering import DRAW

BEAM, WORLDS, BELIEF = constants(2, 8, 400)
"""A small search, because many cheap games teach more than a few careful ones."""
WANDER = 0.05
"""The share of turns that are played at random, so that the network also sees poor positions."""
TRACE = 0.7
"""Lambda, in TD(lambda)."""
LONGEST = 60
"""Turns after which a game is cut short, and scored by the network."""

EXAMPLE = np.dtype(
    [
        ("rows", "i2", network.MOST_ROWS),  # padded with INPUTS
        ("target", "f4", 3),  # seats numbered from `me`
        ("players", "i1"),
        ("me", "i1"),
        ("wandered", "?"),  # whether the turn that led here was a random one
    ]
)


@inner
def _note(example: Record, x: Record, net: Record, s: Record, me: int) -> None:
    network.evaluate(x, net, s, me)
    network.note_all(x, s, me)
    for place in range(network.MOST_ROWS):
        example.rows[place] = x.rows[place] if place < x.count else network.INPUTS
    for place in range(3):
        example.target[place] = x.chances[place]
    example.players, example.me, example.wandered = s.players, me, False


@inner
def _look_back(examples: Array, start: int, last: int) -> None:
    """Turn a game's own estimates into lambda-returns. `last` is its final example, which is exact."""
    players = examples[start].players
    ahead = np.zeros(3)
    for i in range(last, start - 1, -1):
        example = examples[i]
        for place in range(players):
            seat, estimate = (example.me + place) % players, example.target[place]
            if i < last and not examples[i + 1].wandered:
                example.target[place] = ahead[seat]
            ahead[seat] = (1 - TRACE) * estimate + TRACE * example.target[place]


@inner
def _play(start: Record, p: Record, net: Record, rng: Record, examples: Array, first: int) -> int:
    pair = np.empty(2, STATE)
    pair[0] = start
    s, before, x, n = pair[0], pair[1], p.evaluator.x, first
    beliefs = [belief.prior(s, seat, BELIEF, rng) for seat in range(s.players + ZERO)]
    planned = played = 0
    wandered = False
    while True:
        me = s.seat + ZERO
        if is_chance(s):
            action = DRAW + pick(rng, s.bag + ZERO, s.bag_size + ZERO)
        else:
            if played == planned:
                evaluation.prepare(p.evaluator, net, s, beliefs[me], WORLDS, rng)
                node = planner.plan(p, net, s, BEAM)
                other = below(rng, p.count)
                if fraction(rng) < WANDER and p.value[other] > 0 and p.value[node] < 1:
                    node, wandered = other, True
                planned, played = planner.trace(p, node), 0
            action, played = p.line[played], played + 1
        pair[1] = s
        apply(s, action)
        # One example as the draw begins, and one when it is over.
        if (s.phase == DRAWING) != (before.phase == DRAWING) or s.phase in (TURN, OVER):
            _note(examples[n], x, net, s, me)
            examples[n].wandered, wandered = wandered, False
            if network.settled(x, s, me) or s.turn > LONGEST:
                _look_back(examples, first, n)
                return n
            n += 1
        for viewer in range(s.players + ZERO):
            seen = DRAW + UNSEEN if before.phase in (DEALING, DRAWING) and viewer != me else action
            beliefs[viewer] = belief.observe(beliefs[viewer], before, seen, s, viewer, SLIP, BELIEF, rng)
            if len(beliefs[viewer][0]) == 0:
                beliefs[viewer] = belief.prior(s, viewer, BELIEF, rng)


@numba.njit(nogil=True)
def fill(starts: Array, planners: Array, nets: Array, rngs: Array, examples: Array) -> tuple[int, int]:
    """Play games from these starts until `examples` is nearly full. Returns the examples and the games."""
    n, games = ZERO, 0
    while n + 2 * LONGEST + 4 < len(examples):
        n = _play(starts[below(rngs[0], len(starts))], planners[0], nets[0], rngs[0], examples, n)
        games += 1
    return n, games
