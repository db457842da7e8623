"""The information-state tensor: all that one seat has seen, as numbers. docs/research.md has the layout."""

from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from five_towers.rules import board, features, flow, numbering
from five_towers.rules.actions import Action, Kind
from five_towers.rules.events import Moment
from five_towers.rules.knowledge import Knowledge
from five_towers.rules.stones import KINDS, UNSEEN
from five_towers.rules.table import DEALT, LAST_TURN
from five_towers.rules.view import View

RECENT = 16
_KINDS: list[Kind] = [kind for kind in Kind if kind is not Kind.CHANCE]
_SPACES = [*board.WHERE, board.CENTER]
_ACTION_PARTS = (3, len(_KINDS), len(KINDS), len(_SPACES))
"""Of a recent action: its seat, its kind, its stone and its spaces."""

HISTORY = 12 * LAST_TURN + DEALT + 3 * DEALT
"""No game needs more entries. Count each placement against the turn in which its stone left the bag.

An Assassin's turn then has at most 11: a target, and five stones drawn and later placed. An Alchemist's has
13, as each swap takes two of the other 26 stones, and cannot come twice running. Every other turn has fewer.
"""
_COUNT = numbering.DRAW + len(KINDS)
"""The entry for none of a kind in a hand that was got by trade. It follows the numbers of actions."""
_SCALE = 512
"""A power of two, so that an entry is exact even in a float16."""

SHAPES = features.SHAPES | {"shown": (3, 6), "recent": (RECENT, sum(_ACTION_PARTS)), "history": (HISTORY,)}
SIZE = sum(map(prod, SHAPES.values()))
_SHOWN, _RECENT, _HISTORY = features.SIZE, features.SIZE + prod(SHAPES["shown"]), SIZE - HISTORY


class Memory:
    """Follows one seat through one dealt game, and reads each moment only once."""

    def __init__(self) -> None:
        self._moments = 1
        self._known = Knowledge()
        self._recent: list[list[int]] = []
        self._history: list[float] = []

    def tensor(self, view: View) -> NDArray[np.float32]:
        """For a view that is no earlier than the last one given."""
        for at in range(self._moments, len(view.moments)):
            self._read(view.seat, view.moments[at - 1], view.moments[at])
        self._moments = len(view.moments)

        tensor = np.zeros(SIZE, np.float32)
        values: Any = tensor.data  # Quicker than NumPy at setting one value.
        features.write(values, view.table, view.seat, view.hand or "")
        for seat, stones in enumerate(self._known.hands):
            for kind, share in features.shares(stones):
                values[_SHOWN + len(KINDS) * seat + kind] = share
        for row, ones in zip(range(_RECENT, _HISTORY, sum(_ACTION_PARTS)), self._recent[::-1], strict=False):
            for at in ones:
                values[row + at] = 1.0
        tensor[_HISTORY : _HISTORY + len(self._history)] = self._history
        return tensor

    def _read(self, viewer: int | None, before: Moment, now: Moment) -> None:
        action, table = now.action, before.table
        assert action
        if action.stone != UNSEEN:  # That someone else drew follows from the rest.
            self._note(numbering.number_of(table, action))
        if action.kind is Kind.CHANCE:
            return
        self._recent.append(_ones(table.seat, action))
        self._known = self._known.after(before, now, viewer)
        if (
            viewer
            and (partner := flow.trade_partner(table, action, now.table))
            and viewer in (table.seat, partner)
        ):
            for kind in KINDS:
                self._note(_COUNT + (now.hand or "").count(kind))

    def _note(self, entry: int) -> None:
        self._history.append((entry + 1) / _SCALE)


def _ones(seat: int, action: Action) -> list[int]:
    seats, kinds, stones, _ = _ACTION_PARTS
    ones = [seat - 1, seats + _KINDS.index(action.kind)]
    if action.stone:
        ones.append(seats + kinds + KINDS.index(action.stone))
    return ones + [seats + kinds + stones + _SPACES.index(space) for space in action.spaces]
