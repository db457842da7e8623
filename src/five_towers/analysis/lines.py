"""Following a way to play a turn, from a view alone."""

from collections.abc import Sequence
from typing import NamedTuple

from five_towers.rules import board, flow
from five_towers.rules.actions import Action, Kind
from five_towers.rules.table import Table
from five_towers.rules.view import View
from five_towers.rules.wins import winning_line


class Played(NamedTuple):
    """A line's result, before any draw."""

    table: Table
    hand: str
    """What is left of the player's hand. After a trade, the partner has it."""
    partner: int | None
    fallen: list[str]
    taken: str
    """What the Alchemist took from the board, in order."""
    fallen_stones: str
    """What stood on each of the `fallen` spaces."""


def play_line(view: View, line: Sequence[Action]) -> Played:
    table, hand, partner, fallen, taken = view.table, view.hand or "", None, [], ""
    stones = ""
    for action in line:
        if action.kind is Kind.DESTROY:
            fallen += (falls := board.falling(table.towers, action.spaces))
            stones += "".join(board.stone_on(table.towers, space) or "" for space in falls)
        elif action.kind is Kind.SWAP:
            taken += board.stone_on(table.towers, action.spaces[0]) or ""
        after = flow.advance(table, action)
        hand, partner = flow.hand_after(table, action, after, hand), flow.trade_partner(table, action, after)
        table = after
    return Played(table, hand, partner, fallen, taken, stones)


def misses_win(view: View, action: Action) -> bool:
    """Whether the seat to act could win within this turn, and after this action no longer can."""
    table, hand = view.table, view.hand or ""
    if not winning_line(table, hand):
        return False
    after = flow.advance(table, action)
    if after.outcome or after.turn != table.turn:
        return not (after.outcome and after.outcome.winner == view.seat)
    return not winning_line(after, flow.hand_after(table, action, after, hand))
