"""`master`'s choice: plan the turn, shake the best lines' values a little, and race them."""

import time
from math import log
from random import Random

from five_towers.cpu.playouts import CLEAR, PlayOuts
from five_towers.cpu.turn_search import Line, TurnSearch
from five_towers.rules.actions import Action
from five_towers.rules.variants import Rules
from five_towers.rules.view import View

HURRIED_SECONDS = 0.01
"""With less time than this, the opponent's hand is not inferred and the turn is planned narrowly."""
SHORTLIST, CLOSE = 6, 0.12
"""At most so many lines are played out, if the network rates them within this of the best."""
TURNS = 4
"""How far a line is played on."""
CLEAR_IN_ONE_SWAP = 2.7
"""Play-outs gain about twice as much there, so a line must trail by more standard errors to drop out."""
MIXING = 0.003
"""A line that gives up this much win chance is played e times less often."""
WATCHED = True
"""Whether a line is judged by what it says about the hand, too."""


def choose(view: View, seed: str, deadline: float | None, simulations: int | None) -> tuple[Action, float]:
    """Search until the deadline, in time.monotonic(), or the simulations run out, or one line is clear.

    It also gives the network's best win chance.
    """
    if deadline is not None and deadline - time.monotonic() < HURRIED_SECONDS:
        value, actions = TurnSearch(view).best_lines(seed, 1, width=2, most=8)[0]
        return actions[0], value
    turn, random = TurnSearch(view, infers=True), Random(f"mixing {seed}")
    lines = turn.best_lines(seed, SHORTLIST)
    # With Gumbel noise on each value, the best line is a draw from their softmax.
    shaken = [
        Line(line.value - MIXING * log(random.expovariate(1) + 1e-12), line.actions)
        for line in lines
        if line.value >= lines[0].value - CLOSE
    ]
    errors = CLEAR_IN_ONE_SWAP if view.rules == Rules(swaps=1) else CLEAR
    best = PlayOuts(turn, seed, TURNS, watched=WATCHED).race(shaken, deadline, simulations, errors)
    return best.actions[0], lines[0].value
