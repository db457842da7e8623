"""Looking ahead. Rounds that are each paired well can leave a later one that cannot be paired at all.

After three rounds of six players, for one, those who have yet to meet may form two triangles. So a round
is judged by how many games it leaves room for, as shown by a schedule that really has them.
"""

from collections import Counter
from collections.abc import Sequence, Set
from itertools import chain

from five_towers.server.tournaments.matching import BYE, Pair, best_matching, pair_of

GAME = 1000
"""What a game is worth to a schedule, where a bye is worth 1."""


def circle(entrants: Sequence[int]) -> list[list[tuple[int, int]]]:
    """A whole round robin by the circle method, with seat 1 first. Seats alternate as well as they can."""
    *ring, hub = [*entrants, BYE] if len(entrants) % 2 else entrants
    size, rounds = len(ring), []
    for turn, entrant in enumerate(ring):
        tables = [(hub, entrant) if turn % 2 else (entrant, hub)]
        for step in range(1, size // 2 + 1):
            ahead, behind = ring[(turn + step) % size], ring[(turn - step) % size]
            tables.append((ahead, behind) if step % 2 else (behind, ahead))
        rounds.append(tables)
    return rounds


def worth(pairs: Set[Pair]) -> int:
    return sum(1 if BYE in pair else GAME for pair in pairs)


def left_of(schedule: Sequence[Sequence[tuple[int, int]]], unmet: Set[Pair]) -> list[frozenset[Pair]]:
    """What can still be played of each round."""
    return [frozenset(pair for table in tables if (pair := pair_of(*table)) in unmet) for tables in schedule]


def busiest_first(unmet: Set[Pair]) -> frozenset[Pair]:
    """A round with as many games as can be, for those who have the most opponents left."""
    left = Counter(chain.from_iterable(unmet))
    unit = 4 * len(unmet) + 1
    return best_matching({pair: worth({pair}) * unit + left[pair[0]] + left[pair[1]] for pair in unmet})


def room_by_matching(unmet: Set[Pair], rounds: int) -> int:
    """The worth of so many rounds, if each is `busiest_first`."""
    total = 0
    while rounds and unmet:
        pairs = busiest_first(unmet)
        total, unmet, rounds = total + worth(pairs), unmet - pairs, rounds - 1
    return total


def room_by_schedule(schedule: Sequence[Set[Pair]], unmet: Set[Pair], rounds: int) -> int:
    """The worth of the best so many rounds of a schedule."""
    return sum(sorted((worth(pairs & unmet) for pairs in schedule), reverse=True)[:rounds])
