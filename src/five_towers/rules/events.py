"""What happened, told step by step for a screen or a log."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from five_towers.rules import board, flow
from five_towers.rules.actions import Action, Kind
from five_towers.rules.stones import without
from five_towers.rules.table import CHANCE_PHASES, Phase, Table

EventKind = Literal[
    "placed", "fell", "revealed", "kept", "traded", "swapped", "drew", "skipped", "stopped", "won", "tied"
]


class Event(NamedTuple):
    """docs/library.md says what the fields hold for each kind."""

    kind: EventKind
    seat: int
    turn: int
    stones: str = ""
    spaces: tuple[str, ...] = ()
    other: int | None = None


class Moment(NamedTuple):
    """One action as somebody saw it, and what they could see afterwards."""

    action: Action | None
    """None at the start of the game."""
    table: Table
    hand: str | None


def narrate(moments: Sequence[Moment], viewer: int | None) -> Iterator[tuple[int, Event, Moment]]:
    """The events that lead on from the first moment, each with its moment's number and its result.

    The stones of one draw or pull make one event.
    """
    drawn = ""
    for number in range(1, len(moments)):
        before, moment = moments[number - 1], moments[number]
        table, action, after = before.table, moment.action, moment.table
        assert action
        if table.phase in CHANCE_PHASES:
            drawn += action.stone
            if table.owed == 1 or number == len(moments) - 1:
                kind: EventKind = "revealed" if table.phase is Phase.PULL else "drew"
                yield (
                    number,
                    Event(kind, table.seat, 0 if table.phase is Phase.DEAL else table.turn, drawn),
                    moment,
                )
                drawn = ""
        else:
            for event, shown in _chosen(before, action, moment, viewer):
                yield number, event, shown
        if after.outcome:
            winner = after.outcome.winner
            yield number, Event("won" if winner else "tied", winner or table.seat, table.turn), moment


def _chosen(
    before: Moment, action: Action, moment: Moment, viewer: int | None
) -> Iterator[tuple[Event, Moment]]:
    table = before.table
    seat, turn, towers = table.seat, table.turn, table.towers
    partner = flow.trade_partner(table, action, moment.table)
    match action.kind:
        case Kind.PLACE:
            space = action.spaces[0]
            owner = None if space == board.CENTER else towers[board.WHERE[space][0]].owner
            placed = Event(
                "placed", seat, turn, action.stone, action.spaces, None if owner == seat else owner
            )
            yield placed, _before_trade(before, action, moment, viewer) if partner else moment
            if board.is_reclaim(towers, seat, space):
                index, ring = board.WHERE[space]
                top = (board.SPACES[index][ring + 1],)
                yield Event("fell", seat, turn, towers[index].stones[-1], top), moment
        case Kind.DESTROY:
            spaces = tuple(board.falling(towers, action.spaces))
            stones = "".join(board.stone_on(towers, space) or "" for space in spaces)
            yield Event("fell", seat, turn, stones, spaces), moment
        case Kind.SWAP:
            index, ring = board.WHERE[action.spaces[0]]
            loser = towers[index].owner if ring == 0 and towers[index].owner != seat else None
            stones = action.stone + towers[index].stones[ring]
            yield Event("swapped", seat, turn, stones, action.spaces, loser), moment
        case Kind.KEEP:
            yield Event("kept", seat, turn, action.stone), moment
        case Kind.SKIP:
            yield Event("skipped", seat, turn), moment
        case Kind.STOP:
            stone = board.stone_on(towers, table.space) or ""
            yield Event("stopped", seat, turn, stone, (table.space,)), moment
    if partner:
        yield Event("traded", seat, turn, other=partner), moment


def _before_trade(before: Moment, action: Action, moment: Moment, viewer: int | None) -> Moment:
    """With two players, placing a Merchant and trading are one action. This is the instant between."""
    hand = without(before.hand, action.stone) if before.hand and viewer == before.table.seat else before.hand
    return Moment(action, moment.table._replace(hand_sizes=moment.table.hand_sizes[::-1]), hand)
