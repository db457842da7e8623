"""What a hand needs to win within a turn, counting captures. wins.py leaves them out, for the baseline.

A capture needs a tower of three, which is three placements from the center. So no win that matters makes
more than two captures, or uses one captured tower to take the next. A win that needs a reclaim, or a
capturing stone destroyed, is left to the search.
"""

from five_towers.cpu.kernel import wins
from five_towers.cpu.kernel.compiling import inner
from five_towers.cpu.kernel.layout import NOBODY, Record
from five_towers.cpu.kernel.wins import NEVER, Needs


@inner
def _building(s: Record, seat: int, tower: int, side: int) -> int:
    """The stones to add above the base of `side`, before it can capture its neighbour `tower`."""
    wanted = s.height[tower] + 2
    if wanted > 5 or s.claimant[tower] != NOBODY or (s.owner[side] != seat and s.owner[side] != NOBODY):
        return NEVER
    return int(max(0, wanted - max(1, s.height[side])) + (s.claimant[side] != NOBODY))


@inner
def needs(s: Record, seat: int) -> Needs:
    plain, first, total = wins.needs(s, seat)
    if not s.capture:
        return plain, first, total
    empty = theirs = 0
    for_one = for_two = NEVER  # The least building that allows so many captures.
    for tower in range(5):
        empty += s.owner[tower] == NOBODY
        theirs += s.owner[tower] != NOBODY and s.owner[tower] != seat
    for way in range(10):
        tower, side = way // 2, (way // 2 + 1 + 3 * (way % 2)) % 5
        if s.owner[tower] == NOBODY or s.owner[tower] == seat:
            continue
        cost = _building(s, seat, tower, side)
        for_one = min(for_one, cost)
        for other_way in range(2 * tower if cost < NEVER else 0):
            other, other_side = other_way // 2, (other_way // 2 + 1 + 3 * (other_way % 2)) % 5
            if s.owner[other] != NOBODY and s.owner[other] != seat:
                more = _building(s, seat, other, other_side)
                for_two = min(for_two, max(cost, more) if side == other_side else cost + more)
    if theirs in (1, 2):
        plain = min(plain, empty + (for_one if theirs == 1 else for_two) + theirs - 1)
    # The Alchemist captures as it is placed, and so has one base fewer to swap.
    taken = max(1, theirs - s.swap_limit)
    farmers = empty + (for_one if taken == 1 else for_two) + taken - 1
    if theirs > taken and taken <= 2 and farmers < plain and farmers <= first:
        first, total = farmers, farmers + 1 + theirs - taken
    return plain, first, total
