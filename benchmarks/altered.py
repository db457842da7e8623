"""`master` with other values for the constants of cpu/master.py, to measure what one part is worth.

As an arena entrant: "benchmarks.altered:Master(simulations=1, MIXING=0)"
"""

import random
from unittest.mock import patch

from five_towers import Action, View
from five_towers.cpu import Cpu, master


class Master:
    def __init__(self, simulations: int | None = None, **constants: float) -> None:
        self._cpu = Cpu("master", random.getrandbits(32))
        self._simulations, self._constants = simulations, constants

    def choose(self, view: View) -> Action:
        with patch.dict(vars(master), self._constants):
            return self._cpu.choose(view, simulations=self._simulations)
