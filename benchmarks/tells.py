"""Learning what one opponent's play says about its hand, for benchmarks/exploiter.py."""

from itertools import product
from typing import NamedTuple

import numpy as np

from five_towers import View
from five_towers.cpu.kernel.belief import HAND, Belief
from five_towers.cpu.kernel.layout import Array
from five_towers.rules.actions import Kind
from five_towers.rules.board import WHERE
from five_towers.rules.stones import KINDS

DEEDS = [
    "any",
    "skip",
    "stop",
    *(f"{what} {stone}" for what, stone in product(("base", "above", "keep", "swap"), KINDS)),
]
SIGNS = {sign: number for number, sign in enumerate(product(DEEDS, ("last", "earlier", "pressed", "ahead")))}
TRAITS = 3 * len(KINDS)
STEPS, RATE, CAUTION = 60, 0.05, 8.0
"""CAUTION pulls each weight towards nothing, so that a sign must be seen often before it counts."""


class Sighting(NamedTuple):
    signs: Array
    hands: Array
    chances: Array
    truth: int
    """Which of the hands it really held."""


def signs_in(view: View) -> Array:
    """What the opponent did in its last two turns, and whether under a tall tower or with one of its own."""
    found = np.zeros(len(SIGNS))
    for moment, action in zip(view.moments, view.history, strict=False):
        table = moment.table
        if table.seat == view.seat or table.turn < view.turn - 3 or action.kind is Kind.CHANCE:
            continue
        deed = str(action)
        if action.kind is Kind.PLACE:
            deed = f"{'above' if WHERE[action.spaces[0]][1] else 'base'} {action.stone}"
        elif action.kind in (Kind.KEEP, Kind.SWAP):
            deed = f"{action.kind.name.lower()} {action.stone}"
        settings = ["earlier"]
        if table.turn == view.turn - 1:
            tall = {tower.owner for tower in table.towers if len(tower.stones) >= 3}
            settings = ["last", *["pressed"] * (view.seat in tall), *["ahead"] * (table.seat in tall)]
        for sign in product(("any", deed) if deed in DEEDS else ("any",), settings):
            found[SIGNS[sign]] = 1
    return found


def hands_in(view: View, belief: Belief) -> Array:
    hands: Array = belief[0] >> 18 * (2 - view.table.seat) & HAND
    return hands


def _traits(hands: Array) -> Array:
    """Whether each hand has at least one, two and three of each kind."""
    counts = hands[:, None] >> 3 * np.arange(len(KINDS)) & 7
    traits: Array = (counts[:, :, None] > np.arange(3)).reshape(len(hands), TRAITS).astype(np.float32)
    return traits


def blank() -> Array:
    return np.zeros((len(SIGNS), TRAITS))


def read(tells: Array, signs: Array, hands: Array, chances: Array) -> Array:
    """The chances, corrected by what has been learned."""
    corrected: Array = chances * np.exp(_traits(hands) @ (signs @ tells))
    return corrected / float(corrected.sum())


def fitted(sightings: list[Sighting]) -> Array:
    """The weights that make the real hands likeliest: a logistic regression, by Adagrad."""
    tells, squares, sizes = blank(), blank() + 1e-9, [len(seen.hands) for seen in sightings]
    starts, signs = np.cumsum([0, *sizes[:-1]]), np.array([seen.signs for seen in sightings])
    traits = _traits(np.concatenate([seen.hands for seen in sightings]))
    chances = np.concatenate([seen.chances for seen in sightings])
    real = traits[starts + [seen.truth for seen in sightings]]
    for _ in range(STEPS):
        leanings = np.repeat((signs @ tells).astype(np.float32), sizes, axis=0)
        odds = (chances * np.exp(np.einsum("ij,ij->i", traits, leanings))).astype(np.float32)
        expected = np.add.reduceat(traits * odds[:, None], starts) / np.add.reduceat(odds, starts)[:, None]
        slope = signs.T @ (real - expected) - CAUTION * tells
        squares += slope**2
        tells += RATE * slope / np.sqrt(squares)
    return tells
