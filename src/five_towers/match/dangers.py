"""Which winning hands one viewer cannot rule out, and how real each danger is."""

from functools import lru_cache
from math import comb
from typing import Literal

from five_towers.match.threats import needs_of
from five_towers.rules import board, flow
from five_towers.rules.knowledge import Knowledge
from five_towers.rules.stones import COUNTS, FARMER
from five_towers.rules.table import Phase
from five_towers.rules.view import View

Danger = Literal["possible", "likely", "certain"]
LIKELY = 0.25
"""The chance from which a hand is called likely, if every stone out of sight is as likely as any other."""
_STONES = sum(COUNTS.values())


def dangers(known: Knowledge, view: View) -> list[list[Danger | None]]:
    """For each way in `threats`, whether its seat holds that hand. None if this viewer can rule it out.

    The viewer's own ways are `possible` if they may be ready by the start of its next turn, and never more.
    """
    table, own = view.table, view.hand or ""
    if table.outcome:
        return [[] for _ in table.hand_sizes]
    others = (hand for seat, hand in enumerate(known.hands, 1) if seat != view.seat)
    elsewhere = board.stones_on(table.towers) + table.held + own + "".join(others)
    placed, found = elsewhere + known.bag, []
    for seat, ways in enumerate(needs_of(table.towers, table.rules), 1):
        size = table.hand_sizes[seat - 1]
        levels: list[Danger | None] = []
        if seat == view.seat and table.seat == seat and table.phase is not Phase.TURN:
            size += flow.PLACE_DRAW
        for stones, _, needed in ways:
            if needed > size:
                levels.append(None)
            elif seat == view.seat:
                levels.append("possible" if _within_reach(stones, own, elsewhere) else None)
            else:
                levels.append(_danger(stones, known.hands[seat - 1], size, placed))
        found.append(levels)
    return found


def _within_reach(stones: str, own: str, elsewhere: str) -> bool:
    for kind in stones[-2:]:
        if stones.count(kind) > own.count(kind) + COUNTS[kind] - elsewhere.count(kind):
            return False
    return True


def _danger(stones: str, held: str, size: int, placed: str) -> Danger | None:
    """A way needs some Farmers, and at most one other particular stone, which comes last."""
    last = "" if stones[-1:] in FARMER + held else stones[-1]
    return _level(
        stones.count(FARMER) - held.count(FARMER),
        COUNTS[FARMER] - placed.count(FARMER),
        COUNTS[last] - placed.count(last) if last else None,
        size - len(held),
        _STONES - len(placed),
    )


@lru_cache(maxsize=16384)
def _level(wanted: int, farmers: int, lasts: int | None, unknown: int, pool: int) -> Danger | None:
    """Whether `unknown` stones from a pool hold the wanted Farmers, and one of the `lasts` if one is."""
    others = pool - farmers - (lasts or 0)
    good = sum(
        comb(farmers, f) * comb(lasts or 0, n) * comb(others, unknown - f - n)
        for f in range(max(wanted, 0), unknown + 1)
        for n in range(lasts is not None, unknown - f + 1)
    )
    every = comb(pool, unknown)
    return (
        None
        if not good
        else "certain"
        if good == every
        else "likely"
        if good >= LIKELY * every
        else "possible"
    )
