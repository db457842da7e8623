"""The level that wins when it can and guards when it must. It plans no further than its own turn."""

from math import inf
from random import Random

from five_towers.cpu import novice
from five_towers.cpu.threats import heights, needs, win_chance
from five_towers.rules import board, flow
from five_towers.rules.actions import LOOK, STOP, Action, Kind
from five_towers.rules.legality import choices
from five_towers.rules.stones import ALCHEMIST, ASSASSIN, FARMER, MERCHANT, SEER, WARRIOR, all_but, without
from five_towers.rules.table import Phase, Table
from five_towers.rules.wins import winning_line

# Worth is counted in stones on the board. The weights were set with benchmarks/easy_levels.py to
# keep this level one step above novice: it is much stronger if it climbs and does not spread.
TOWER = 2.0
"""Owning a tower, besides its stones."""
RIVALRY = 0.1
"""How much an opponent's towers count against its own. It would rather build than attack."""
DANGER = 21.0
"""Times the chance that an opponent holds a winning hand. A risk of one in seven is worth a new tower."""
DEFEAT = 1000.0
"""Leaving an opponent a certain win, which nothing on the board makes up for."""
SACRIFICE = 100.0
"""Destroying a stone of its own. That looks like a blunder, so only a certain defeat is worse."""
PATIENCE = 60
"""After this turn it stops guarding, or two Warriors could knock each other down until the turn limit."""
NOISE = 2.0
"""The most that chance adds to a placement's worth, so that its games differ."""
FAVOURITES = (ALCHEMIST, ASSASSIN, FARMER, WARRIOR, SEER, MERCHANT)
"""Its Seer keeps the first of these that it can, and its Alchemist gives up the last."""

_PLANNED = (Phase.FARMER, Phase.WARRIOR, Phase.MERCHANT, Phase.ASSASSIN, Phase.ALCHEMIST)


def choose(table: Table, hand: str, random: Random) -> Action:
    if line := winning_line(table, hand):
        return line[0]
    if table.turn > PATIENCE:
        return novice.choose(table, hand, random)
    if table.phase is Phase.SEER:
        return LOOK
    if table.phase is Phase.KEEP:
        return min(choices(table, hand), key=lambda action: FAVOURITES.index(action.stone))
    noise = NOISE if table.phase in (Phase.TURN, Phase.FARMER) else 0
    actions = _candidates(table, hand)
    return max(actions, key=lambda action: _worth(table, hand, action) + noise * random.random())


def _candidates(table: Table, hand: str) -> list[Action]:
    """The legal actions, less a skip that is not forced and swaps that take no tower or pay too much."""
    actions = choices(table, hand)
    if table.phase is Phase.TURN:
        return [action for action in actions if action.kind is Kind.PLACE] or actions
    if table.phase is Phase.ALCHEMIST:
        spare = max(hand, key=FAVOURITES.index)
        return [
            STOP,
            *(action for action in actions if action.stone == spare and _takes_tower(table, action)),
        ]
    return actions


def _takes_tower(table: Table, swap: Action) -> bool:
    index, ring = board.WHERE[swap.spaces[0]]
    return ring == 0 and table.towers[index].owner != table.seat


def _worth(table: Table, hand: str, action: Action) -> float:
    """How good things look once the turn is over, after this action and the best that it sees to follow."""
    after = flow.advance(table, action)
    if after.outcome and after.outcome.winner:
        return inf if after.outcome.winner == table.seat else -inf
    if action.kind in (Kind.PLACE, Kind.SWAP):
        hand = without(hand, action.stone)
    if after.phase in _PLANNED:
        return max(_worth(after, hand, sequel) for sequel in _sequels(table, after, hand))
    worth = _evaluate(after, table.seat, hand, flow.trade_partner(table, action, after))
    return worth - SACRIFICE if _is_sacrifice(table, action) else worth


def _is_sacrifice(table: Table, action: Action) -> bool:
    owners = (table.towers[board.WHERE[space][0]].owner for space in action.spaces)
    return action.kind is Kind.DESTROY and table.seat in owners


def _sequels(before: Table, table: Table, hand: str) -> list[Action]:
    """The next actions worth thinking through, which keeps a plan small however large the hand."""
    actions = _candidates(table, hand)
    if table.phase is Phase.FARMER:  # Any space that was open before is weighed without the Farmer.
        old = {action.spaces for action in choices(before, hand) if action.spaces}
        return [action for action in actions if action.spaces not in old]
    if table.swapped:  # The order of swaps makes no difference.
        return [action for action in actions if not action.spaces or action.spaces[0] > table.swapped[-1]]
    return actions


def _evaluate(table: Table, seat: int, hand: str, partner: int | None) -> float:
    """The worth to this seat of a finished turn. After a trade, `hand` has gone to the partner."""
    unseen = all_but(board.stones_on(table.towers) + hand)
    worth = _standing(table, seat)
    for other in table.rules.seats:
        if other != seat:
            known = hand if other == partner else ""
            unknown = table.hand_sizes[other - 1] - len(known)
            chance = win_chance(needs(table.towers, other, table.rules), known, unknown, unseen)
            worth -= RIVALRY * _standing(table, other) + (DEFEAT if chance == 1 else DANGER * chance)
    return worth


def _standing(table: Table, seat: int) -> float:
    own = heights(table.towers, seat)
    return sum(own) + TOWER * len(own)
