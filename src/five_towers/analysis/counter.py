"""The stone counter: what one view says about an opponent's hand."""

from collections.abc import Mapping
from typing import NamedTuple

from five_towers.cpu import hand_odds
from five_towers.rules.stones import KINDS
from five_towers.rules.table import Table
from five_towers.rules.view import View
from five_towers.rules.wins import ways_to_win


class Count(NamedTuple):
    seat: int
    holds: dict[str, float]
    """The chance of at least one of each kind."""
    wins: float
    """The chance that the hand would win on the board as it stands."""


def count(view: View) -> list[Count]:
    counts = []
    for seat in view.rules.seats:
        if seat != view.seat:
            odds = hand_odds(view, seat)
            holds = {kind: min(1.0, sum(p for hand, p in odds.items() if kind in hand)) for kind in KINDS}
            counts.append(Count(seat, holds, winning_chance(view.table, seat, odds)))
    return counts


def winning_chance(table: Table, seat: int, odds: Mapping[str, float]) -> float:
    ways = ways_to_win(table.towers, seat, table.rules)
    return min(1.0, sum(p for hand, p in odds.items() if any(way.works_with(hand) for way in ways)))
