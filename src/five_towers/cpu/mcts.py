"""Monte Carlo tree search on a view, for `baseline` and `expert`."""

import time
from itertools import count

import numpy as np

from five_towers.cpu.kernel import baseline, codec
from five_towers.cpu.kernel.belief import Belief
from five_towers.cpu.kernel.layout import Array
from five_towers.cpu.odds import SEARCHED, worlds_of
from five_towers.rules.actions import Action
from five_towers.rules.numbering import action_of
from five_towers.rules.view import View

MOST_NODES = 1_000_000
"""28 MB. A longer search goes on without growing the tree."""
BATCH = 1000
"""Simulations between checks of the clock: a millisecond or two."""


def choose(view: View, seed: str, deadline: float | None, simulations: int | None) -> tuple[Action, float]:
    return most_visited(view, grow(view, worlds_of(view, most=SEARCHED), seed, deadline, simulations))


def grow(view: View, belief: Belief, seed: str, deadline: float | None, simulations: int | None) -> Array:
    """Search until the deadline, in time.monotonic(), or the simulations run out."""
    root, rngs = codec.encode([codec.with_own_hand(view.table, view.seat, view.hand)]), codec.seeded_rng(seed)
    tree = np.zeros(min(simulations or MOST_NODES, MOST_NODES) + 2, baseline.NODE)
    work, reach = np.zeros(1, baseline.SEARCH), np.cumsum(belief[1])
    for done in count(0, BATCH):
        batch = min(BATCH, simulations - done) if simulations else BATCH
        if batch <= 0 or (done and deadline and time.monotonic() > deadline):
            break
        baseline.search(root, belief[0], reach, tree, work, rngs, batch)
    return tree


def most_visited(view: View, tree: Array) -> tuple[Action, float]:
    """And its mean reward."""
    children, node = [], tree["child"][0]
    while node:
        children.append(tree[node])
        node = tree["sibling"][node]
    best = max(children, key=lambda child: (child["visits"], child["reward"]))
    return action_of(view.table, int(best["action"])), float(best["reward"] / best["visits"])
