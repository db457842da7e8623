"""What a hand needs to win within a turn, as rules/wins.py counts it.

This is exact without capturing. With it, see captures.py.
"""

from five_towers.cpu.kernel.compiling import inner
from five_towers.cpu.kernel.layout import ALCHEMIST, FARMER, NOBODY, ZERO, Record, count

NEVER = 9

Needs = tuple[int, int, int]
"""The Farmers that win with any last stone; then the Farmers, and all stones, to win by the Alchemist."""


@inner
def needs(s: Record, seat: int) -> Needs:
    farmers, empty, theirs = NEVER, 0, 0
    for tower in range(5):
        if s.owner[tower] == seat or s.owner[tower] == NOBODY:
            empty += s.owner[tower] == NOBODY
            farmers = min(farmers, 5 - s.height[tower] + (s.claimant[tower] != NOBODY))
        else:
            theirs += 1
    if not theirs:
        return min(farmers, empty - 1), NEVER, NEVER
    if theirs > s.swap_limit or theirs == 5:
        return farmers, NEVER, NEVER
    first = max(0, empty - 1)
    return farmers, first, first + 1 + theirs


@inner
def enough(need: Needs, farmers: int, alchemist: int, stones: int) -> bool:
    plain, first, total = need
    return (farmers >= plain and stones > plain) or (alchemist > 0 and farmers >= first and stones >= total)


@inner
def wins_with(need: Needs, hand: int, stones: int) -> bool:
    return enough(need, count(hand, FARMER), count(hand, ALCHEMIST), stones)


@inner
def can_win(s: Record) -> bool:
    """For the seat that is about to place a stone."""
    return wins_with(needs(s, s.seat + ZERO), s.hands[s.seat] + ZERO, s.sizes[s.seat] + ZERO)
