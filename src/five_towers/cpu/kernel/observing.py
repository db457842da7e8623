"""The observation tensor of rules/features.py, from a kernel state."""

from five_towers.cpu.kernel.compiling import inner
from five_towers.cpu.kernel.layout import NOBODY, ZERO, Array, Record, count
from five_towers.rules.features import (
    CLAIMANTS,
    COUNTERS,
    FACE_UP,
    HAND,
    HAND_SIZES,
    OBSERVER,
    OWNERS,
    PHASE,
    RESOLVING,
    SIZE,
    STONES,
    SWAPPED,
    TURN_OF,
)
from five_towers.rules.stones import COUNTS, TOTAL
from five_towers.rules.table import LAST_TURN

_COPIES = tuple(COUNTS.values())


@inner
def observe(s: Record, seat: int, out: Array) -> None:
    """Write what this seat sees, or a spectator for NOBODY. It reads no other hand, and not the bag."""
    for at in range(SIZE):
        out[at] = 0
    out[TURN_OF + s.seat] = out[PHASE + s.phase] = 1
    for tower in range(5):
        for ring in range(s.height[tower]):
            out[STONES + 7 * (5 * tower + ring) + min(s.stones[tower] >> 3 * ring & 7, 6)] = 1
        if s.owner[tower] != NOBODY:
            out[OWNERS + 3 * tower + s.owner[tower]] = 1
        if s.claimant[tower] != NOBODY:
            out[CLAIMANTS + 3 * tower + s.claimant[tower]] = 1
    if s.space != NOBODY:
        out[RESOLVING + s.space] = 1
    if s.swapped:
        for space in range(25):
            out[SWAPPED + space] = s.swapped >> space & 1
    if seat != NOBODY:
        out[OBSERVER + seat] = 1
        for stone in range(6):
            out[HAND + stone] = count(s.hands[seat] + ZERO, stone) / _COPIES[stone]
    if s.held:
        for stone in range(6):
            out[FACE_UP + stone] = count(s.held + ZERO, stone) / _COPIES[stone]
    for other in range(3):
        out[HAND_SIZES + other] = s.sizes[other] / TOTAL
    out[COUNTERS] = s.bag_size / TOTAL
    out[COUNTERS + 1] = s.turn / LAST_TURN
    out[COUNTERS + 2] = s.skips / 3
    out[COUNTERS + 3] = s.owed / 5
