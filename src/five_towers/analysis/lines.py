"""Following a way to play a turn, from a view alone."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from five_towers.rules import board, flow
from five_towers.rules.actions import Action, Kind
from five_towers.rules.game import Game
from five_towers.rules.json_values import Json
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


def play_line(view: View, line: Sequence[Action]) -> Played:
    table, hand, partner, fallen = view.table, view.hand or "", None, []
    for action in line:
        if action.kind is Kind.DESTROY:
            fallen += board.falling(table.towers, action.spaces)
        after = flow.advance(table, action)
        hand, partner = flow.hand_after(table, action, after, hand), flow.trade_partner(table, action, after)
        table = after
    return Played(table, hand, partner, fallen)


def rest_of_turn(game: Game, at: int) -> tuple[Action, ...]:
    """What was played from this decision on, as far as the bag."""
    turn, steps = game.states[at].turn, zip(game.states[at:], game.actions[at:], strict=False)
    return tuple(action for _, action in takewhile(lambda s: s[0].to_act and s[0].turn == turn, steps))


def view_at(game: Game, at: int) -> View:
    """What the seat to act knew after this many actions."""
    seat = game.states[at].to_act
    return View(seat, game.view(seat).moments[: at + 1])


def misses_win(view: View, action: Action) -> bool:
    """Whether the seat to act could win within this turn, and after this action no longer can."""
    table, hand = view.table, view.hand or ""
    if not winning_line(table, hand):
        return False
    after = flow.advance(table, action)
    if after.outcome or after.turn != table.turn:
        return not (after.outcome and after.outcome.winner == view.seat)
    return not winning_line(after, flow.hand_after(table, action, after, hand))


def drawn(view: View, line: Sequence[Action]) -> Json:
    """A way to finish the turn, as marks for the board."""
    puts = {a.spaces[0]: a.stone for a in line if a.kind in (Kind.PLACE, Kind.SWAP)}
    return {"line": list(line), "puts": puts, "falls": play_line(view, line).fallen}


def choices_in(game: Game) -> list[int]:
    return [at for at, action in enumerate(game.history) if action.kind is not Kind.CHANCE]
