"""What both formats need to pair a round: the contenders, the best matching, and who takes which seat."""

import zlib
from collections.abc import Mapping, Sequence
from typing import NamedTuple

BYE = 0
"""Stands where an opponent's number would. Entrants are numbered from 1."""
Pair = tuple[int, int]
"""Two entrants, the lower number first."""

_NOISE = 1 << 48
"""Above the sum of all the noise in a matching, so that noise only breaks ties."""


class Contender(NamedTuple):
    """An entrant who is ready for a game."""

    number: int
    points: float = 0
    met: tuple[int, ...] = ()
    """The opponent of each game so far."""
    seats: tuple[int, ...] = ()
    """Their own seat in each."""
    byes: int = 0

    @property
    def lead(self) -> int:
        """How many more games they have begun than their opponents have."""
        return 2 * self.seats.count(1) - len(self.seats)


class Round(NamedTuple):
    tables: Sequence[tuple[int, int]] = ()
    """The entrants in seats 1 and 2. The top table is first."""
    byes: Sequence[int] = ()


def pair_of(one: int, other: int) -> Pair:
    return (one, other) if one < other else (other, one)


def best_matching(weights: Mapping[Pair, int]) -> frozenset[Pair]:
    """The pairs, no two with an entrant in common, that weigh most. The same weights give the same pairs.

    It holds the GIL throughout, so a large field belongs in a worker process.
    """
    import rustworkx  # It loads NumPy, which a server that runs no tournament does without.

    numbers = sorted({number for pair in weights for number in pair})
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    nodes = dict(zip(numbers, graph.add_nodes_from(numbers), strict=True))
    graph.add_edges_from(
        [(nodes[a], nodes[b], weight * _NOISE + _noise(a, b)) for (a, b), weight in weights.items()]
    )
    found = rustworkx.max_weight_matching(graph, weight_fn=int)
    return frozenset(pair_of(numbers[one], numbers[other]) for one, other in found)


def seated(one: Contender, other: Contender) -> tuple[int, int]:
    """Seat 1 goes to whoever has had it less, and then to whoever had it longer ago."""

    def claim(contender: Contender) -> tuple[int, list[int], int]:
        own = _noise(contender.number, one.number + other.number)
        return -contender.lead, [*reversed(contender.seats)], own

    first, second = sorted((one, other), key=claim, reverse=True)
    return first.number, second.number


def in_order(tables: Sequence[tuple[int, int]], field: Sequence[Contender]) -> list[tuple[int, int]]:
    ranks = {contender.number: rank for rank, contender in enumerate(field)}
    return sorted(tables, key=lambda table: min(ranks[number] for number in table))


def _noise(one: int, other: int) -> int:
    return zlib.crc32(b"%d" % (one * 7919 + other) ** 3)
