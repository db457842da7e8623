"""One fixed number for every action, shared by the search kernel and the research environments.

Stones count in the order F W S M A L, and spaces as 5 * tower + ring, with the center as 25.
"""

from five_towers.rules import actions, board
from five_towers.rules.actions import Action, Kind
from five_towers.rules.stones import KINDS, UNSEEN
from five_towers.rules.table import Phase, Table

PLACE = 0  # + 26 * stone + space
SWAP = 156  # + 25 * stone + space
ASSASSINATE = 306  # + space
STRIKE = 330  # + the Warrior's targets, 1 to 15: 1 outward, 2 inward, 4 anticlockwise, 8 clockwise
KEEP = 346  # + stone
TRADE = 352  # + seat - 1
SKIP, STOP, LOOK = 355, 356, 357
CHOICES = 358
"""How many numbers belong to players. Chance comes after them."""
DRAW = CHOICES  # + stone, or 6 for one that is not seen

_SPACES = (*board.WHERE, board.CENTER)
_FIXED: dict[int, Action] = dict(
    [
        *enumerate((actions.PLACE[stone][space] for stone in KINDS for space in _SPACES), PLACE),
        *enumerate((actions.SWAP[stone][space] for stone in KINDS for space in board.WHERE), SWAP),
        *enumerate((actions.destroy([space]) for space in board.WHERE), ASSASSINATE),
        *enumerate(actions.KEEP.values(), KEEP),
        *enumerate(actions.TRADE.values(), TRADE),
        *enumerate((actions.SKIP, actions.STOP, actions.LOOK), SKIP),
        *enumerate((actions.DRAW[stone] for stone in (*KINDS, UNSEEN)), DRAW),
    ]
)
_NUMBERS = {action: number for number, action in _FIXED.items()}


def number_of(table: Table, action: Action) -> int:
    """The number of an action that is legal at this table."""
    if action.kind is Kind.DESTROY and table.phase is Phase.WARRIOR:
        return STRIKE + sum(1 << _around(table.space).index(space) for space in action.spaces)
    return _NUMBERS[action]


def action_of(table: Table, number: int) -> Action:
    """Raises ValueError for a number that means nothing at this table."""
    if number in _FIXED:
        return _FIXED[number]
    if STRIKE < number < KEEP and table.phase is Phase.WARRIOR:
        targets = [space for bit, space in enumerate(_around(table.space)) if (number - STRIKE) >> bit & 1]
        if all(space in board.WHERE for space in targets):
            return actions.destroy(targets)
    raise ValueError(f"{number} is not the number of an action here")


def _around(space: str) -> list[str]:
    index, ring = board.WHERE[space]
    sides = [board.SPACES[other][ring] for other in board.NEIGHBOURS[index]]
    return [f"{space[0]}{ring - 1}", f"{space[0]}{ring + 1}", *sides]
