"""Whether a position that someone gives the CPU stands for a game in play.

Only what the asker can see of that game is compared, so a refusal says nothing of another hand.
"""

from collections import Counter
from itertools import takewhile

from five_towers.match.state import Match
from five_towers.rules import board
from five_towers.rules.state import State
from five_towers.rules.table import Table

TELLING_STONES = 4
"""A board with fewer is in too many games to point to one."""


def resembles(given: State, match: Match, player_id: str | None) -> bool:
    """For a player, anything near their own position. For anyone, its board and the sizes of its hands."""
    now = match.state
    own = [seat for seat in match.seats_of(player_id) if match.has_come(seat)]
    this_turn = takewhile(lambda state: state.turn == now.turn, reversed(match.states))
    return any(
        _same_table(given.table, state.table) or any(_near(given, state, seat) for seat in own)
        for state in this_turn
        if state.to_act
    )


def _same_table(given: Table, live: Table) -> bool:
    """However the board is turned, and whoever has which seat."""
    return (
        sorted(given.hand_sizes) == sorted(live.hand_sizes)
        and sorted(tower.stones for tower in given.towers) == sorted(tower.stones for tower in live.towers)
        and len(board.stones_on(live.towers)) >= TELLING_STONES
    )


def _near(given: State, live: State, seat: int) -> bool:
    """Some seat has this seat's towers, of whatever stones, and its hand but for one stone."""
    own = Counter(live.hands[seat - 1])
    return any(
        _heights(given.table, other) == _heights(live.table, seat)
        and max((own - Counter(hand)).total(), (Counter(hand) - own).total()) <= 1
        for other, hand in enumerate(given.hands, 1)
    )


def _heights(table: Table, seat: int) -> list[tuple[bool, int]]:
    return sorted((tower.owner == seat, len(tower.stones)) for tower in table.towers)
