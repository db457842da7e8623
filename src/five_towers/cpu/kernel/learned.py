"""How Python calls the learned search. Each function takes the arguments of the one that it is named after.

Numba compiles each entry with its own copy of all that it calls. These would each carry the rules, the
planner or the network, so they share one entry, and the first compile is a quarter shorter.
"""

from typing import Any

import numpy as np

from five_towers.cpu.kernel import inference, memory, search
from five_towers.cpu.kernel.belief import Belief
from five_towers.cpu.kernel.compiling import entry
from five_towers.cpu.kernel.layout import RNG, STATE, Array
from five_towers.cpu.kernel.network import NETWORK, SCRATCH
from five_towers.cpu.kernel.planner import PLANNER

_STATES, _RNGS, _NETS, _PLANNERS, _SCRATCH, _LINES, _INTS, _FLOATS = (
    np.zeros(0, kind) for kind in (STATE, RNG, NETWORK, PLANNER, SCRATCH, search.LINE, np.int64, np.float64)
)
# Empty arguments of the right types, for those that are not being called.
_FOLLOW = _STATES, _INTS, 0, 0, _RNGS, _NETS, _PLANNERS
_PLAN = _STATES, 0, _INTS, _FLOATS, 0, 0, _NETS, _PLANNERS, _RNGS, _LINES
_PLAY = _STATES, _INTS, _INTS, _FLOATS, _INTS, _RNGS.reshape(0, 0, 0), _NETS, _PLANNERS, _FLOATS
_VALUE = _STATES, 0, _NETS, _SCRATCH, _RNGS, _FLOATS.reshape(0, 0)
_RECALL = _STATES, _INTS, _STATES


@entry
def _one_of(
    which: int, following: Any, planning: Any, playing: Any, valuing: Any, recalling: Any
) -> tuple[Belief, int]:
    belief, found = (planning[2], planning[3]), 0
    if which == 0:
        belief = inference.follow(*following)
    elif which == 1:
        found = search.best_lines(*planning)
    elif which == 2:
        search.play_out(*playing)
    elif which == 3:
        search.win_chances(*valuing)
    else:
        memory.recall(*recalling)
    return belief, found


def follow(*arguments: Any) -> Belief:
    return _one_of(0, arguments, _PLAN, _PLAY, _VALUE, _RECALL)[0]


def best_lines(*arguments: Any) -> int:
    return _one_of(1, _FOLLOW, arguments, _PLAY, _VALUE, _RECALL)[1]


def play_out(*arguments: Any) -> None:
    _one_of(2, _FOLLOW, _PLAN, arguments, _VALUE, _RECALL)


def win_chances(*arguments: Any) -> None:
    _one_of(3, _FOLLOW, _PLAN, _PLAY, arguments, _RECALL)


def recall(states: Array, actions: Array) -> None:
    _one_of(4, _FOLLOW, _PLAN, _PLAY, _VALUE, (states, actions, np.empty(1, STATE)))
