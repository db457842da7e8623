"""Games of the planner against itself, as training examples for scripts/train.py."""

import numpy as np

from five_towers.cpu.kernel import belief, evaluation, network, planner
from five_towers.cpu.kernel.compiling import entry, inner
from five_towers.cpu.kernel.inference import SLIP
from five_towers.cpu.kernel.layout import (
    DEALING,
    DRAWING,
    NOBODY,
    OVER,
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
from five_towers.cpu.kernel.memory import advance
from five_towers.cpu.kernel.step import apply, is_chance
from five_towers.rules.numbering import DRAW

BEAM, WORLDS, BELIEF = constants(2, 8, 200)
"""A small search, because many cheap games teach more than a few careful ones."""
(DRAWS,) = constants(6)
"""Trials of each draw, by which its luck is taken out of the targets."""
TRACE = 0.8
"""Lambda, in TD(lambda)."""
LONGEST = 60
"""Turns after which a game is cut short, and scored by the network."""

EXAMPLE = np.dtype(
    [
        ("rows", "i2", network.MOST_ROWS),  # padded with INPUTS
        ("target", "f4", 3),  # seats numbered from `me`
        ("luck", "f4", 3),  # of the draw that led here
        ("players", "i1"),
        ("me", "i1"),
        ("own", "?"),  # whether the network that learns played this turn
        ("wandered", "?"),  # whether the turn that led here was a random one
    ]
)


@inner
def _describe(example: Record, x: Record, s: Record, me: int) -> None:
    network.note_all(x, s, me)
    for place in range(network.MOST_ROWS):
        example.rows[place] = x.rows[place] if place < x.count else network.INPUTS
    example.players, example.me, example.wandered = s.players, me, False


@inner
def _note(example: Record, x: Record, net: Record, s: Record, me: int) -> None:
    network.evaluate(x, net, s, me)
    _describe(example, x, s, me)
    for place in range(3):
        example.target[place], example.luck[place] = x.chances[place], 0


@inner
def _look_back(examples: Array, start: int, last: int) -> None:
    """Turn a game's own estimates into lambda-returns. `last` is its final example, which is exact."""
    players = examples[start].players
    ahead = np.empty(3)
    for i in range(last, start - 1, -1):
        example = examples[i]
        for place in range(players):
            seat, estimate = (example.me + place) % players, example.target[place]
            if i < last and not examples[i + 1].wandered:
                example.target[place] = ahead[seat]
            trace = TRACE if example.own else 1.0  # It has not learned what a rival's turns are worth.
            ahead[seat] = (1 - trace) * estimate + trace * example.target[place] - example.luck[place]


@inner
def _play(
    start: Record,
    p: Record,
    net: Record,
    rivals: Array,
    rival: int,
    wander: float,
    rng: Record,
    examples: Array,
    first: int,
) -> int:
    """Note one game's examples from `first` on, with the network's own estimates. Returns the last."""
    pair = p.spare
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
                own = rivals[0] if me == rival else net
                evaluation.prepare(p.evaluator, own, s, beliefs[me], WORLDS, rng)
                node = planner.plan(p, own, s, BEAM)
                other = below(rng, p.count)
                if me != rival and fraction(rng) < wander and p.value[other] > 0 and p.value[node] < 1:
                    node, wandered = other, True
                planned, played = planner.trace(p, node), 0
            action, played = p.line[played], played + 1
        pair[1] = s
        if is_chance(s):
            apply(s, action)
        else:
            advance(s, action)
        # One example as the draw begins, and one when it is over.
        if (s.phase == DRAWING) != (before.phase == DRAWING) or s.phase in (TURN, OVER):
            _note(examples[n], x, net, s, me)
            examples[n].own, examples[n].wandered, wandered = me != rival, wandered, False
            if s.phase == DRAWING:
                network.evaluate_draws(x, net, s, me, DRAWS, rng)
            elif before.phase == DRAWING:
                for place in range(3):
                    examples[n].luck[place] = examples[n].target[place] - x.mean[place]
            if network.settled(x, s, me) or s.turn > LONGEST:
                return n
            n += 1
        for viewer in range(s.players + ZERO):
            seen = DRAW + UNSEEN if before.phase in (DEALING, DRAWING) and viewer != me else action
            beliefs[viewer] = belief.observe(beliefs[viewer], before, seen, s, viewer, SLIP, BELIEF, rng)
            if len(beliefs[viewer][0]) == 0:
                beliefs[viewer] = belief.prior(s, viewer, BELIEF, rng)


@entry
def fill(
    starts: Array,
    planners: Array,
    nets: Array,
    rivals: Array,
    wander: float,
    rngs: Array,
    examples: Array,
    scores: Array,
) -> tuple[int, int]:
    """Play games from these starts until `examples` is nearly full. Returns the examples and the games.

    If `rivals` holds a network, it plays a random seat, and `scores` gets each of its scores, less luck.
    `wander` is the share of the other turns that are played at random.
    """
    n, games, rng = ZERO, 0, rngs[0]
    while n + 2 * LONGEST + 4 < len(examples):
        start, first = starts[below(rng, len(starts))], n
        seat = below(rng, start.players + ZERO) if len(rivals) else NOBODY
        n = _play(start, planners[0], nets[0], rivals, seat, wander, rng, examples, n)
        # The deal's luck is its value less an even share, since the rival is as likely to sit anywhere.
        scores[games] = 1 / start.players
        for i in range(first, n + 1 if len(rivals) else first):
            place = (seat - examples[i].me + start.players) % start.players
            scores[games] += (
                examples[i].target[place] * (int(i == n) - int(i == first)) - examples[i].luck[place]
            )
        _look_back(examples, first, n)
        games += 1
    return n, games


@entry
def describe(states: Array, me: int, scratch: Array, examples: Array) -> None:
    """Make an example of each state, in which `me` has just played, but for its target."""
    for i in range(len(states)):
        _describe(examples[i], scratch[0], states[i], me)
