"""Between the referee's objects and the kernel's arrays."""

import hashlib
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from five_towers.cpu.kernel.layout import ALL_STONES, NO_LIMIT, RNG, STATE, Array
from five_towers.rules import board
from five_towers.rules.actions import Action
from five_towers.rules.numbering import number_of
from five_towers.rules.stones import KINDS
from five_towers.rules.table import Phase, Table

_PHASES = {phase: number for number, phase in enumerate(Phase)}
_DIGITS = {stone: number for number, stone in enumerate(KINDS)} | {board.GAP: 7}
_SPACES = {space: number for number, space in enumerate(board.WHERE)}


@lru_cache(maxsize=4096)
def packed(stones: str) -> int:
    return sum(1 << 3 * _DIGITS[stone] for stone in stones)


def unpacked(stones: int) -> str:
    return "".join([kind * (stones >> 3 * number & 7) for number, kind in enumerate(KINDS)])


@lru_cache(maxsize=4096)
def _encoded(table: Table, hands: tuple[str, ...]) -> bytes:
    towers, rules, winner = table.towers, table.rules, table.outcome and table.outcome.winner
    held = [*map(packed, hands), 0][:3]
    fields = (
        held,
        ALL_STONES - packed(table.face_up()) - sum(held),
        packed(table.held),
        sum(1 << _SPACES[space] for space in table.swapped),
        [sum(_DIGITS[stone] << 3 * ring for ring, stone in enumerate(tower.stones)) for tower in towers],
        table.turn,
        [(tower.owner or 0) - 1 for tower in towers],
        [len(tower.stones) for tower in towers],
        [(tower.claimant or 0) - 1 for tower in towers],
        [*table.hand_sizes, 0][:3],
        table.bag_size,
        table.seat - 1,
        table.skips,
        _PHASES[table.phase],
        _SPACES.get(table.space, -1),
        table.owed,
        len(table.swapped),
        (winner or 0) - 1,
        rules.players,
        rules.capture,
        min(rules.swaps or NO_LIMIT, NO_LIMIT),
        [0, 0, 0],
    )
    state = np.zeros(1, STATE)
    state[0] = fields
    return state.tobytes()


def encode(moments: Sequence[tuple[Table, tuple[str, ...]]]) -> Array:
    """States for these tables and hands. A hand that is not known is given as empty."""
    return np.frombuffer(bytearray(b"".join([_encoded(table, hands) for table, hands in moments])), STATE)


def numbered(tables: Iterable[Table], actions: Iterable[Action]) -> Array:
    """The numbers of these actions, each taken at its table."""
    return np.array([number_of(*step) for step in zip(tables, actions, strict=False)], np.int64)


def with_own_hand(table: Table, seat: int | None, hand: str | None) -> tuple[Table, tuple[str, ...]]:
    """A table with only this seat's hand, for `encode`."""
    return table, tuple([hand or "" if other == seat else "" for other in table.rules.seats])


def seeded_rng(text: str) -> Array:
    return np.frombuffer(bytearray(hashlib.sha256(text.encode()).digest()[:8]), RNG)
