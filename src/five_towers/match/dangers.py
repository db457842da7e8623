"""Which winning hands one viewer cannot rule out, and how real each danger is.

It is asked after every move, so it keeps only what is certain: the stones that each hand and the bag must
hold. That never rules out a hand that could be. The stone counter follows every case, at far more cost.
"""

from functools import lru_cache
from itertools import pairwise
from math import comb
from typing import Literal, NamedTuple

from five_towers.match.threats import needs_of
from five_towers.rules import board, flow
from five_towers.rules.actions import Kind
from five_towers.rules.events import Moment
from five_towers.rules.stones import COUNTS, FARMER, KINDS, UNSEEN
from five_towers.rules.table import CHANCE_PHASES, Phase
from five_towers.rules.view import View

Danger = Literal["possible", "likely", "certain"]
LIKELY = 0.25
"""The chance from which a hand is called likely, if every stone out of sight is as likely as any other."""
_STONES = sum(COUNTS.values())


class Knowledge(NamedTuple):
    """The stones that are out of a viewer's sight, but in a place that the viewer knows."""

    hands: tuple[str, ...] = ("", "", "")
    """By seat. The viewer's own is left empty."""
    bag: str = ""


def learned(known: Knowledge, view: View) -> Knowledge:
    """What is known at a view's last moment, from what was known at its first."""
    hands, bag, viewer = list(known.hands), known.bag, view.seat
    for before, moment in pairwise(view.moments):
        table, action = before.table, moment.action
        assert action
        kind, stone, mover = action.kind, action.stone, table.seat - 1
        if table.phase in CHANCE_PHASES:
            # An unseen stone may have been any one of those known to be in the bag.
            for drawn in (KINDS if stone == UNSEEN else stone) if bag else "":
                bag = bag.replace(drawn, "", 1)
            continue
        if kind is Kind.KEEP:
            hands[mover] += stone
            bag += table.held.replace(stone, "", 1)
        elif kind is Kind.DESTROY:
            falls = board.falling(table.towers, action.spaces)
            bag += "".join(board.stone_on(table.towers, space) or "" for space in falls)
        elif stone:
            hands[mover] = hands[mover].replace(stone, "", 1)
        if table.phase is Phase.ALCHEMIST and moment.table.phase is not Phase.ALCHEMIST:
            hands[mover] += flow.hand_after(table, action, moment.table, stone)
        elif partner := flow.trade_partner(table, action, moment.table):
            _trade(hands, before, stone, partner, viewer)
        if viewer:
            hands[viewer - 1] = ""
    return Knowledge(tuple(hands), bag)


def _trade(hands: list[str], before: Moment, merchant: str, partner: int, viewer: int | None) -> None:
    mover = before.table.seat
    if viewer in (mover, partner):
        hands[viewer - 1] = (before.hand or "").replace(merchant if viewer == mover else "", "", 1)
    hands[mover - 1], hands[partner - 1] = hands[partner - 1], hands[mover - 1]


def dangers(known: Knowledge, view: View) -> list[list[Danger | None]]:
    """For each way in `threats`, whether its seat holds that hand. None if this viewer can rule it out.

    The viewer's own ways are `possible` if they may be ready by the start of its next turn, and never more.
    """
    table, own = view.table, view.hand or ""
    if table.outcome:
        return [[] for _ in table.hand_sizes]
    elsewhere = board.stones_on(table.towers) + table.held + own + "".join(known.hands)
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
