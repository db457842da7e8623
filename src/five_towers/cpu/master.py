"""The learned search, run on a view: `master`'s choice, and the values behind hints and reviews."""

import threading
import time
from collections.abc import Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

import numpy as np

from five_towers.cpu import weights
from five_towers.cpu.kernel import belief, codec, inference, network, planner, search
from five_towers.cpu.kernel.evaluation import MOST_WORLDS
from five_towers.cpu.kernel.layout import RNG, Array
from five_towers.cpu.odds import SEARCHED, worlds_of
from five_towers.rules import flow
from five_towers.rules.actions import Action
from five_towers.rules.numbering import action_of, number_of
from five_towers.rules.state import State
from five_towers.rules.table import CHANCE_PHASES
from five_towers.rules.view import View

BEAM, WORLDS = 8, 64
HURRIED_SECONDS = 0.02
"""With less time than this, the opponent's hand is not inferred and the turn is planned narrowly."""
CLOSE = 0.04
"""Lines that the network rates within this of the best have their replies played out."""
PRIOR = 50
"""The network's own value counts for as much as this many simulated replies."""
BATCH = 8
"""Replies to each line between checks of the clock: a few milliseconds."""
DRAWS_SAMPLED = 4000

_own = threading.local()


class Line(NamedTuple):
    value: float
    actions: tuple[Action, ...]


def _planners() -> Array:
    """This thread's working memory: 1.2 MB, used over and over."""
    if not hasattr(_own, "planners"):
        _own.planners = np.zeros(1, planner.PLANNER)
    planners: Array = _own.planners
    return planners


class TurnSearch:
    """A view, made ready for the kernel. The view's seat must be to act."""

    def __init__(self, view: View, infers: bool = False) -> None:
        self._view, self._nets = view, weights.for_rules(view.rules)
        self._root = codec.encode([codec.with_own_hand(view.table, view.seat, view.hand)])
        follow = partial(inference.follow, nets=self._nets, planners=_planners()) if infers else belief.follow
        self.belief = worlds_of(view, SEARCHED, follow)

    def best_after(self, action: Action, seed: str, closely: bool = False) -> Line:
        """The best way on after this action, and the seat's chance of winning if it goes that way."""
        table = self._view.table
        width, most = (2 * BEAM, MOST_WORLDS) if closely else (BEAM, WORLDS)
        (line,) = self.lines(number_of(table, action), seed, width, most, 1)
        actions, table = [action], flow.advance(table, action)
        for number in line["actions"][: line["length"]].tolist():
            if table.phase in CHANCE_PHASES:
                break
            actions.append(action_of(table, number))
            table = flow.advance(table, actions[-1])
        return Line(min(1.0, max(0.0, float(line["value"]))), tuple(actions))

    def lines(self, first: int, seed: str, width: int, most: int, wanted: int) -> Array:
        lines, rngs = np.zeros(wanted, search.LINE), codec.seeded_rng(seed)
        found = search.best_lines(
            self._root, first, *self.belief, width, most, self._nets, _planners(), rngs, lines
        )
        return lines[:found]

    def refined(self, lines: Array, seed: str, deadline: float | None, simulations: int | None) -> Array:
        """The lines' values, corrected by playing out replies. Every line meets the same hands and draws."""
        random = np.random.default_rng(int(codec.seeded_rng(seed)["state"][0]))
        worlds, reach, change = self.belief[0], np.cumsum(self.belief[1])[:-1], np.zeros(len(lines))
        for done in count(0, BATCH):
            spent = simulations and done * len(lines) >= simulations
            if spent or (deadline and time.monotonic() > deadline):
                break
            sample = worlds[np.searchsorted(reach, (np.arange(BATCH) + random.random()) / BATCH)]
            seeds = random.integers(0, 2**63, 2 * BATCH).view(RNG)
            for number, line in enumerate(lines):
                actions = line["actions"][: line["length"]].copy()
                change[number] += search.replies(self._root, actions, sample, seeds, self._nets, _planners())
        values: Array = lines["value"] + change / (done + PRIOR)
        return values


def choose(view: View, seed: str, deadline: float | None, simulations: int | None) -> Action:
    """Search until the deadline, in time.monotonic(), or the simulations run out."""
    hurried = deadline is not None and deadline - time.monotonic() < HURRIED_SECONDS
    turn = TurnSearch(view, infers=not hurried)
    lines = turn.lines(-1, seed, *((2, 8) if hurried else (BEAM, WORLDS)), search.SHORTLIST)
    lines = lines[lines["value"] >= lines["value"][0] - CLOSE]
    best = np.argmax(turn.refined(lines, seed, deadline, simulations)) if len(lines) > 1 else 0
    return action_of(view.table, int(lines["actions"][best][0]))


def win_chances(states: Sequence[State]) -> list[list[float]]:
    """Each seat's chance of winning with all hands open. This reads secrets, so it is for finished games.

    Each state is the start of a turn, the end of the game, a Seer's keep, or one in which chance is next.
    """
    rules = states[0].rules
    encoded, found = (
        codec.encode([(state.table, state.hands) for state in states]),
        np.zeros((len(states), rules.players)),
    )
    scratch, rngs = np.zeros(1, network.SCRATCH), codec.seeded_rng(repr(states[-1]))
    search.win_chances(encoded, DRAWS_SAMPLED, weights.for_rules(rules), scratch, rngs, found)
    listed: list[list[float]] = found.tolist()
    return listed
