"""One game, with chance left to the caller, for the OpenSpiel adapter. The app never compiles this."""

import numpy as np

from five_towers.cpu.kernel.compiling import entry
from five_towers.cpu.kernel.layout import OVER, STATE, Array
from five_towers.cpu.kernel.observing import observe
from five_towers.cpu.kernel.step import MOST_ACTIONS, apply, is_chance, legal

GAME = np.dtype([("state", STATE), ("actions", "i2", MOST_ACTIONS)], align=True)
"""Python holds it in a bytearray, which is far quicker to copy than an array of records."""
ACTIONS_AT = STATE.itemsize
CHANCE, ENDED = -1, -4
"""Who is to act when no seat is. These are OpenSpiel's numbers."""


@entry
def advance(memory: bytearray, action: int) -> tuple[int, int]:
    """Take a legal action. Returns who is to act next, and one fact.

    For a seat, that is how many legal actions are now in `actions`, in order. For CHANCE it is the bag,
    and for ENDED the winner.
    """
    game = np.frombuffer(memory, GAME)[0]
    s, actions = game.state, game.actions
    apply(s, action)
    if s.phase == OVER:
        return ENDED, s.winner
    if is_chance(s):
        return CHANCE, s.bag
    count = legal(s, game)
    for unsorted in range(1, count):
        number, at = actions[unsorted], unsorted
        while at and actions[at - 1] > number:
            actions[at] = actions[at - 1]
            at -= 1
        actions[at] = number
    return s.seat, count


@entry
def write_observation(memory: bytearray, seat: int, out: Array) -> None:
    observe(np.frombuffer(memory, GAME)[0].state, seat, out)
