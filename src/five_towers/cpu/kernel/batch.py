"""Many games in step, for five_towers.batch. The app never compiles this."""

import numpy as np

from five_towers.cpu.kernel.compiling import entry
from five_towers.cpu.kernel.layout import DEALING, NOBODY, OVER, ZERO, Array, below
from five_towers.cpu.kernel.observing import observe
from five_towers.cpu.kernel.step import MOST_ACTIONS, apply, draw_all, legal
from five_towers.rules.numbering import CHOICES

OFFER = np.dtype([("count", "i2"), ("actions", "i2", MOST_ACTIONS)])
"""A game's legal actions."""


@entry
def first_illegal(offers: Array, numbers: Array) -> int:
    """The first game whose number is not on offer, or -1."""
    for game in range(len(offers)):
        offer, found = offers[game], False
        for at in range(offer.count):
            found |= offer.actions[at] == numbers[game]
        if not found:
            return game
    return -1


@entry
def pick_at_random(offers: Array, rngs: Array, numbers: Array) -> None:
    for game in range(len(offers)):
        numbers[game] = offers[game].actions[below(rngs[0], offers[game].count + ZERO)]


@entry
def advance(
    states: Array,
    offers: Array,
    rngs: Array,
    undealt: Array,
    numbers: Array,
    rewards: Array,
    done: Array,
    observations: Array,
    masks: Array,
    to_act: Array,
) -> None:
    """Take a legal action in each game, and play chance out. A game that is not yet dealt takes none.

    One that ends starts again from `undealt[0]`. `rewards` and `done` must come as zeros.
    """
    for game in range(len(states)):
        s, offer = states[game], offers[game]
        if s.phase != DEALING:
            apply(s, numbers[game])
        while True:
            draw_all(s, rngs[game])
            if s.phase != OVER:
                break
            done[game] = True
            if s.winner != NOBODY:
                for seat in range(s.players):
                    rewards[game, seat] = 1 if seat == s.winner else -1 / (s.players - 1)
            states[game] = undealt[0]
        to_act[game] = s.seat + 1
        observe(s, s.seat + ZERO, observations[game])
        offer.count = legal(s, offer)
        for number in range(CHOICES):
            masks[game, number] = False
        for at in range(offer.count):
            masks[game, offer.actions[at]] = True
