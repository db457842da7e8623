"""How a game is laid out in memory, and random numbers.

Seats count from 0 here, and -1 is nobody. A set of stones is one integer with an octal digit for each
kind, Farmers lowest: 0o100012 is two Farmers, a Warrior and the Alchemist. A tower's stones are an
octal digit for each ring, with 7 for a gap. Records are passed by address, without reference counts,
so they all lie in memory that Python holds: see ownership.py.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from five_towers.cpu.kernel.compiling import inner

Record = Any
"""One element of a structured array. Numba checks its fields, where mypy cannot."""
Array = NDArray[Any]


def aligned(dtype: np.dtype[Any]) -> Array:
    """One record of zeros that starts on a cache line, which makes sums of its rows quicker."""
    room = np.zeros(dtype.itemsize + 64, np.uint8)
    return room[-room.ctypes.data % 64 :][: dtype.itemsize].view(dtype)


def constants(*values: int) -> list[Any]:
    """NumPy integers, because Numba compiles a function afresh for each plain literal that it is passed."""
    return [np.int64(value) for value in values]


FARMER, WARRIOR, SEER, MERCHANT, ASSASSIN, ALCHEMIST, UNSEEN, GAP = constants(*range(8))
NOBODY, ZERO, ONE, TWO, THREE, CENTER = constants(-1, 0, 1, 2, 3, 25)
ALL_STONES = 0o123777
# In the order of rules.table.Phase.
DEALING, TURN, CHAINING, STRIKING, LOOKING, PULLING, KEEPING, TRADING, AIMING, SWAPPING, DRAWING, OVER = (
    constants(*range(12))
)
NO_LIMIT = 99

STATE = np.dtype(
    [
        ("hands", "i4", 3),
        ("bag", "i4"),  # In a state made from a view, this holds the unseen hands' stones too.
        ("held", "i4"),
        ("swapped", "i4"),  # a bit for each space
        ("stones", "i2", 5),
        ("turn", "i2"),
        ("owner", "i1", 5),
        ("height", "i1", 5),  # counting a gap
        ("claimant", "i1", 5),
        ("sizes", "i1", 3),
        ("bag_size", "i1"),
        ("seat", "i1"),
        ("skips", "i1"),
        ("phase", "i1"),
        ("space", "i1"),
        ("owed", "i1"),
        ("swaps_made", "i1"),
        ("winner", "i1"),
        ("players", "i1"),
        ("capture", "i1"),
        ("swap_limit", "i1"),
        ("shown", "i4", 3),  # Kept by memory.py alone.
    ],
    align=True,
)

RNG = np.dtype([("state", "u8")])
_MULTIPLIER, _INCREMENT, _HIGH = np.uint64(6364136223846793005), np.uint64(1442695040888963407), np.uint64(33)


@inner
def below(rng: Record, sides: int) -> int:
    """From 0 to sides - 1, from the top 31 bits of Knuth's 64-bit congruential generator."""
    rng.state = rng.state * _MULTIPLIER + _INCREMENT
    return (int(np.int64(rng.state >> _HIGH)) * sides) >> 31


@inner
def fraction(rng: Record) -> float:
    return below(rng, ONE << 30) / 2**30


@inner
def one(stone: int) -> int:
    return 1 << 3 * stone


@inner
def count(stones: int, stone: int) -> int:
    return stones >> 3 * stone & 7


@inner
def size(stones: int) -> int:
    return ((stones & 0o070707) + (stones >> 3 & 0o070707)) % 63


@inner
def pick(rng: Record, stones: int, total: int) -> int:
    """The kind of one of these `total` stones, at random. It has no branch to mispredict."""
    place, stone = below(rng, total), 0
    for kind in range(5):
        place -= stones >> 3 * kind & 7
        stone += place >= 0
    return stone


@inner
def stone_at(s: Record, tower: int, ring: int) -> int:
    """GAP where there is none."""
    stone: int = s.stones[tower] >> 3 * ring & 7 if 0 <= ring < s.height[tower] else GAP
    return stone
