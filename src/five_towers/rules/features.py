"""What a seat sees as numbers, for learning programs. docs/research.md gives the layout, which is fixed."""

from collections.abc import MutableSequence
from functools import lru_cache
from itertools import accumulate
from math import prod

from five_towers.rules import board
from five_towers.rules.outcome import Outcome
from five_towers.rules.stones import COUNTS, KINDS, TOTAL, kinds_in
from five_towers.rules.table import LAST_TURN, Phase, Table
from five_towers.rules.variants import Rules

SHAPES = {
    "observer": (3,),
    "turn_of": (3,),
    "phase": (len(Phase),),
    "stones": (5, 5, 7),
    "owners": (5, 3),
    "claimants": (5, 3),
    "resolving": (5, 5),
    "swapped": (5, 5),
    "hand": (6,),
    "face_up": (6,),
    "hand_sizes": (3,),
    "counters": (4,),
}
# Where each part starts.
(
    OBSERVER,
    TURN_OF,
    PHASE,
    STONES,
    OWNERS,
    CLAIMANTS,
    RESOLVING,
    SWAPPED,
    HAND,
    FACE_UP,
    HAND_SIZES,
    COUNTERS,
    SIZE,
) = accumulate(map(prod, SHAPES.values()), initial=0)
_PHASES = {phase: number for number, phase in enumerate(Phase)}
_SPACES = {space: number for number, space in enumerate(board.WHERE)}
_KINDS = {kind: number for number, kind in enumerate((*KINDS, board.GAP))}


def features(table: Table, seat: int | None, hand: str) -> list[float]:
    """The parts in SHAPES, flattened, each from 0 to 1."""
    values = [0.0] * SIZE
    write(values, table, seat, hand)
    return values


def write(zeros: MutableSequence[float], table: Table, seat: int | None, hand: str) -> None:
    """Set those values that are not 0, for this seat holding this hand."""
    if seat:
        zeros[OBSERVER + seat - 1] = 1.0
    zeros[TURN_OF + table.seat - 1] = zeros[PHASE + _PHASES[table.phase]] = 1.0
    for index, tower in enumerate(table.towers):
        for at in _ones_of(index, tower):
            zeros[at] = 1.0
    if table.space:
        zeros[RESOLVING + _SPACES[table.space]] = 1.0
    for space in table.swapped:
        zeros[SWAPPED + _SPACES[space]] = 1.0
    for start, stones in ((HAND, hand), (FACE_UP, table.held)):
        for kind, share in shares(stones):
            zeros[start + kind] = share
    for at, size in enumerate(table.hand_sizes, HAND_SIZES):
        zeros[at] = size / TOTAL
    zeros[COUNTERS] = table.bag_size / TOTAL
    zeros[COUNTERS + 1] = table.turn / LAST_TURN
    zeros[COUNTERS + 2] = table.skips / 3
    zeros[COUNTERS + 3] = table.owed / board.RINGS


@lru_cache(maxsize=4096)
def shares(stones: str) -> tuple[tuple[int, float], ...]:
    """Each kind among these stones, by its number, and how much of that kind they are."""
    return tuple((_KINDS[kind], stones.count(kind) / COUNTS[kind]) for kind in kinds_in(stones))


@lru_cache(maxsize=16384)
def _ones_of(index: int, tower: board.Tower) -> tuple[int, ...]:
    stones = [STONES + 7 * (5 * index + ring) + _KINDS[kind] for ring, kind in enumerate(tower.stones)]
    seats = ((OWNERS, tower.owner), (CLAIMANTS, tower.claimant))
    return (*stones, *(start + 3 * index + seat - 1 for start, seat in seats if seat))


def payoffs(outcome: Outcome | None, rules: Rules) -> list[float]:
    """1 for the winner, and the others share -1. All 0 for a draw, or before the end."""
    return payoffs_for(outcome.winner if outcome else None, rules)


def payoffs_for(winner: int | None, rules: Rules) -> list[float]:
    return [1.0 if seat == winner else -1 / (rules.players - 1) if winner else 0.0 for seat in rules.seats]
