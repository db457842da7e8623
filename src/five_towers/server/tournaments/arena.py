"""Pairing those who are free in an arena: each with someone near in the standings, and new if it can be."""

from collections.abc import Sequence

from five_towers.server.tournaments.matching import Contender, Round, best_matching, in_order, pair_of, seated

REACH = 8
"""How many of the free players below are considered as opponents."""
_EACH_MEETING, _AGAIN, _WAITED_LONGEST, _PAIRED = 3, 1 << 12, 1 << 16, 1 << 32


def games_in_a_row(one: Contender, other: Contender) -> int:
    """How many of the latest games of both were against each other."""
    count = 0
    for ours, theirs in zip(reversed(one.met), reversed(other.met), strict=False):
        if (ours, theirs) != (other.number, one.number):
            break
        count += 1
    return count


def pair_free(free: Sequence[Contender], places: Sequence[int], waited_longest: int) -> Round:
    """`free` is best first, and `places` are theirs in the standings. One is left out if they are odd."""
    weights = {}
    for rank, one in enumerate(free):
        for below, other in enumerate(free[rank + 1 : rank + 1 + REACH], rank + 1):
            cost = places[below] - places[rank] + _EACH_MEETING * min(one.met.count(other.number), 100)
            cost += _AGAIN * (one.met[-1:] == (other.number,) or other.met[-1:] == (one.number,))
            pair = pair_of(one.number, other.number)
            weights[pair] = _PAIRED + _WAITED_LONGEST * (waited_longest in pair) - cost
    by_number = {contender.number: contender for contender in free}
    tables = [seated(by_number[one], by_number[other]) for one, other in best_matching(weights)]
    return Round(in_order(tables, free))
