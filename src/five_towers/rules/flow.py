"""What a legal action does (rules 3 to 6). Nothing here checks legality or sees a secret."""

from collections.abc import Callable
from functools import partial

from five_towers.rules import board
from five_towers.rules.actions import Action, Kind
from five_towers.rules.outcome import Outcome, Termination
from five_towers.rules.stones import (
    ALCHEMIST,
    ASSASSIN,
    FARMER,
    MERCHANT,
    RARE,
    SEER,
    WARRIOR,
    in_order,
    without,
)
from five_towers.rules.table import DEALT, LAST_TURN, Phase, Table

SKIP_DRAW, PLACE_DRAW, SEER_PULL = 3, 2, 3
_made: Callable[[tuple[object, ...]], Table] = partial(tuple.__new__, Table)
"""From all its fields, in order."""
_FROM_HAND = frozenset((Kind.PLACE, Kind.SWAP))
_INTO_HAND = frozenset((Phase.DEAL, Phase.DRAW, Phase.KEEP))


def advance(table: Table, action: Action) -> Table:
    """The table after this action."""
    return _STEPS[action.kind](table, action)


def hand_after(table: Table, action: Action, after: Table, hand: str) -> str:
    """The hand of `table.seat` after this action, before any trade that it causes."""
    if action.kind in _FROM_HAND:
        hand = without(hand, action.stone)
    elif table.phase in _INTO_HAND:
        return in_order(hand + action.stone)
    if table.phase is Phase.ALCHEMIST and after.phase is not Phase.ALCHEMIST:
        return in_order(hand + _taken(table, action))
    return hand


def trade_partner(table: Table, action: Action, after: Table) -> int | None:
    """The seat with which this action makes `table.seat` exchange hands, if any."""
    if action.stone == MERCHANT and action.kind is Kind.PLACE and table.rules.players == 2:
        return None if after.outcome and after.outcome.winner else 3 - table.seat
    return action.partner


def draw_for(stone: str) -> int:
    """The draw that ends a turn whose last placement was this stone (rules 3.4)."""
    return 0 if stone in RARE else PLACE_DRAW


def _place(table: Table, action: Action) -> Table:
    stone, (space,) = action.stone, action.spaces
    sizes = _resized(table, -1)
    if space == board.CENTER:
        return _over(table._replace(hand_sizes=sizes, skips=0, center=stone), table.seat, Termination.CENTER)
    reclaim = board.is_reclaim(table.towers, table.seat, space)
    towers = board.placed(table.towers, table.seat, stone, space)
    bag_size = table.bag_size + reclaim
    table = Table(table.rules, towers, sizes, bag_size, table.seat, table.turn, space=space)
    if board.controller(towers):
        return _over(table, table.seat, Termination.CONTROL)
    if reclaim:
        return _draw(table, 1 if stone == ASSASSIN else PLACE_DRAW)
    return _effect(table, stone)


def _effect(table: Table, stone: str) -> Table:
    """Ask for the effect of the stone just placed, unless `stop` would be the only answer."""
    holds_more = table.hand_sizes[table.seat - 1] > 0
    if stone == FARMER and holds_more:
        return _waiting(table, Phase.FARMER, table.space)
    if stone == WARRIOR and board.adjacent_stones(table.towers, table.space):
        return _waiting(table, Phase.WARRIOR, table.space)
    if stone == SEER and table.bag_size:
        return _waiting(table, Phase.SEER, table.space)
    if stone == MERCHANT:
        two_players = table.rules.players == 2
        return (
            _exchange(table, 3 - table.seat) if two_players else _waiting(table, Phase.MERCHANT, table.space)
        )
    if stone == ASSASSIN:
        return _waiting(table, Phase.ASSASSIN, table.space)
    if stone == ALCHEMIST and holds_more and table.swappable():
        return _waiting(table, Phase.ALCHEMIST, table.space)
    return _draw(table, draw_for(stone))


def _skip(table: Table, action: Action) -> Table:
    return _draw(table._replace(skips=0 if table.bag_size else table.skips + 1), SKIP_DRAW)


def _stop(table: Table, action: Action) -> Table:
    if table.phase is Phase.ALCHEMIST:
        return _end_turn(_pocket(table))
    return _draw(table, 0 if table.phase is Phase.ASSASSIN else PLACE_DRAW)


def _destroy(table: Table, action: Action) -> Table:
    towers = board.destroyed(table.towers, action.spaces)
    fallen = len(board.stones_on(table.towers)) - len(board.stones_on(towers))
    table = table._replace(towers=towers, bag_size=table.bag_size + fallen)
    if winner := board.controller(towers):
        return _over(table, winner, Termination.CONTROL)
    return _draw(table, fallen if table.phase is Phase.ASSASSIN else PLACE_DRAW)


def _look(table: Table, action: Action) -> Table:
    return _waiting(table, Phase.PULL, table.space, min(SEER_PULL, table.bag_size))


def _keep(table: Table, action: Action) -> Table:
    bag_size = table.bag_size + len(table.held) - 1
    return _draw(table._replace(hand_sizes=_resized(table, 1), bag_size=bag_size, held=""), PLACE_DRAW)


def _trade(table: Table, action: Action) -> Table:
    assert action.partner
    return _exchange(table, action.partner)


def _exchange(table: Table, partner: int) -> Table:
    sizes = list(table.hand_sizes)
    sizes[table.seat - 1], sizes[partner - 1] = sizes[partner - 1], sizes[table.seat - 1]
    return _end_turn(table._replace(hand_sizes=tuple(sizes)))


def _swap(table: Table, action: Action) -> Table:
    table = table._replace(
        towers=board.swapped(table.towers, table.seat, action.stone, action.spaces[0]),
        hand_sizes=_resized(table, -1),
        held=_taken(table, action),
        swapped=table.swapped + action.spaces,
    )
    if board.controller(table.towers):
        return _over(_pocket(table), table.seat, Termination.CONTROL)
    if table.hand_sizes[table.seat - 1] and table.swappable():
        return table
    return _end_turn(_pocket(table))


def _taken(table: Table, action: Action) -> str:
    """All that the Alchemist has taken, once this swap or stop is made."""
    return in_order(table.held + "".join(board.stone_on(table.towers, at) or "" for at in action.spaces))


def _pocket(table: Table) -> Table:
    return table._replace(hand_sizes=_resized(table, len(table.held)), held="")


def _chance(table: Table, action: Action) -> Table:
    # Spelled out because draws are most of a game's actions, and _replace is three times as slow.
    rules, towers, sizes, bag_size, seat, turn, skips, phase, space, owed, held = table[:11]
    owed, bag_size = owed - 1, bag_size - 1
    if phase is Phase.PULL:
        phase, held = phase if owed else Phase.KEEP, in_order(held + action.stone)
    else:
        sizes = _resized(table, 1)
    table = _made((rules, towers, sizes, bag_size, seat, turn, skips, phase, space, owed, held, (), "", None))
    if owed or held:
        return table
    if phase is Phase.DRAW:
        return _end_turn(table)
    if table.seat < table.rules.players:
        return table._replace(seat=table.seat + 1, owed=DEALT)
    return table._replace(seat=1, phase=Phase.TURN)


def _waiting(table: Table, phase: Phase, space: str, owed: int = 0) -> Table:
    return _made((*table[:7], phase, space, owed, *table[10:]))


def _draw(table: Table, count: int) -> Table:
    owed = min(count, table.bag_size)
    return _waiting(table, Phase.DRAW, "", owed) if owed else _end_turn(table)


def _end_turn(table: Table) -> Table:
    rules, towers, hand_sizes, bag_size, seat, turn, skips = table[:7]
    if skips == rules.players:
        return _over(table, None, Termination.STALEMATE)
    if turn == LAST_TURN:
        return _over(table, None, Termination.TURN_LIMIT)
    return Table(rules, towers, hand_sizes, bag_size, seat % rules.players + 1, turn + 1, skips)


def _over(table: Table, winner: int | None, reason: Termination) -> Table:
    return table._replace(phase=Phase.OVER, space="", swapped=(), outcome=Outcome(winner, reason))


def _resized(table: Table, change: int) -> tuple[int, ...]:
    sizes = list(table.hand_sizes)
    sizes[table.seat - 1] += change
    return tuple(sizes)


_STEPS = {
    Kind.PLACE: _place,
    Kind.SKIP: _skip,
    Kind.STOP: _stop,
    Kind.DESTROY: _destroy,
    Kind.LOOK: _look,
    Kind.KEEP: _keep,
    Kind.TRADE: _trade,
    Kind.SWAP: _swap,
    Kind.CHANCE: _chance,
}
