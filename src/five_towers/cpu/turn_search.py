"""Planning one turn from a view, with the network as the judge."""

import threading
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np

from five_towers.cpu import weights
from five_towers.cpu.kernel import belief, codec, learned, planner, search
from five_towers.cpu.kernel.belief import HAND, Belief
from five_towers.cpu.kernel.evaluation import MOST_WORLDS
from five_towers.cpu.kernel.layout import Array, aligned
from five_towers.cpu.odds import SEARCHED, followed, history_of
from five_towers.rules import flow
from five_towers.rules.actions import Action
from five_towers.rules.numbering import action_of, number_of
from five_towers.rules.table import CHANCE_PHASES, Phase, Table
from five_towers.rules.view import View

BEAM, WORLDS = 8, 64

_own = threading.local()


class Line(NamedTuple):
    """A way to finish a turn, as far as the bag, and the seat's chance of winning if it goes that way."""

    value: float
    actions: tuple[Action, ...]


def working_memory() -> Array:
    """This thread's: 1.2 MB, used over and over."""
    if not hasattr(_own, "planners"):
        _own.planners = aligned(planner.PLANNER)
    planners: Array = _own.planners
    return planners


class TurnSearch:
    """A view, made ready for the kernel. The view's seat must be to act."""

    def __init__(self, view: View, infers: bool = False, nets: Array | None = None) -> None:
        """`nets` takes the place of the shipped network."""
        self._view, self.nets = view, weights.for_rules(view.rules) if nets is None else nets
        self._states, actions = history_of(view)
        learned.recall(self._states, actions)
        self.root = self._states[-1:]
        follow = self._infer if infers else belief.follow
        self.belief = followed(self._states, actions, view.table.seat - 1, SEARCHED, follow)

    def best_lines(self, seed: str, wanted: int, width: int = BEAM, most: int = WORLDS) -> list[Line]:
        """Best first, each with another first action."""
        return self._lines(None, seed, wanted, width, most)

    def best_after(self, action: Action, seed: str, closely: bool = False) -> Line:
        width, most = (2 * BEAM, MOST_WORLDS) if closely else (BEAM, WORLDS)
        return self._lines(action, seed, 1, width, most)[0]

    def numbered(self, line: Line) -> Array:
        return codec.numbered(self._tables(line), line.actions)

    def image(self, line: Line) -> Belief | None:
        """What an opponent who watched this turn would take the hand's unshown stones to be, before its draw.

        That is this seat's own inference, turned on itself. None after a trade, and with three players.
        """
        moments, tables, me = self._view.moments, self._tables(line), self._view.table.seat - 1
        traded = flow.trade_partner(tables[-2], line.actions[-1], tables[-1])
        starts = [at for at, moment in enumerate(moments) if moment.table.phase is Phase.TURN]
        if traded or self._view.rules.players == 3 or not starts:
            return None
        tables = [*(moment.table for moment in moments[starts[-1] : -1]), *tables]
        actions = codec.numbered(tables, (*self._view.history[starts[-1] :], *line.actions))
        shown = self._states["shown"][starts[-1]]
        states = codec.encode(
            [codec.with_own_hand(t, 2 - me, codec.unpacked(int(shown[1 - me]))) for t in tables]
        )
        states["shown"][0] = shown
        learned.recall(states, actions)
        worlds, chances = followed(states, actions, 1 - me, SEARCHED, self._infer)
        return (worlds >> 18 * me & HAND) - states["shown"][-1, me], chances

    def _infer(self, *history: Any) -> Belief:
        return learned.follow(*history, self.nets, working_memory())

    def _tables(self, line: Line) -> list[Table]:
        return list(accumulate(line.actions, flow.advance, initial=self._view.table))

    def _lines(self, first: Action | None, seed: str, wanted: int, width: int, most: int) -> list[Line]:
        lines, rngs = np.zeros(wanted, search.LINE), codec.seeded_rng(seed)
        number = number_of(self._view.table, first) if first else -1
        found = learned.best_lines(
            self.root, number, *self.belief, width, most, self.nets, working_memory(), rngs, lines
        )
        return [self._decoded(first, line) for line in lines[:found]]

    def _decoded(self, first: Action | None, line: Array) -> Line:
        actions = [first] if first else []
        table = flow.advance(self._view.table, first) if first else self._view.table
        for number in line["actions"][: line["length"]].tolist():
            if table.phase in CHANCE_PHASES:
                break
            actions.append(action_of(table, number))
            table = flow.advance(table, actions[-1])
        return Line(min(1.0, max(0.0, float(line["value"]))), tuple(actions))
