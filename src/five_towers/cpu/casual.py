"""The level that wins when it can and guards when it must. It looks no further than its own turn."""

from math import inf
from random import Random

from five_towers.cpu.sight import heights, placements_to_win
from five_towers.rules import board, flow
from five_towers.rules.actions import LOOK, Action, Kind
from five_towers.rules.legality import choices
from five_towers.rules.stones import KINDS, without
from five_towers.rules.table import Phase, Table
from five_towers.rules.wins import winning_line

# Worth is counted in stones on the board.
KEEPING = dict(zip(KINDS, (0.5, 0.5, 0.0, 0.0, 2.0, 3.0), strict=True))
"""What each kind is worth in the hand. Warriors, Assassins and the Alchemist are what it guards with."""
TOWER = 0.5
"""Owning a tower, besides its stones."""
HEIGHT = 0.5
"""Each stone of a seat's tallest tower, on top of its usual worth."""
RIVALRY = 0.3
"""How much an opponent's towers count against its own. It would rather build than attack."""
THREATS = {1: 100.0, 2: 10.0}
"""The cost of leaving an opponent so few placements from a win. Two take a Farmer, so they may not come."""
WHIM = 2.0
"""The most that chance adds to an action's worth. It varies the play, and never outweighs a threat."""

_PLANNED = (Phase.FARMER, Phase.WARRIOR, Phase.MERCHANT, Phase.ASSASSIN, Phase.ALCHEMIST)


def choose(table: Table, hand: str, random: Random) -> Action:
    if line := winning_line(table, hand):
        return line[0]
    if table.phase is Phase.SEER:
        return LOOK
    if table.phase is Phase.KEEP:
        return max(choices(table, hand), key=lambda action: KEEPING[action.stone])
    whim = WHIM if table.phase in (Phase.TURN, Phase.FARMER) else 0
    return max(
        _candidates(table, hand), key=lambda action: _worth(table, hand, action) + whim * random.random()
    )


def _candidates(table: Table, hand: str) -> list[Action]:
    """The legal actions, less a skip that is not forced, and swaps that take no tower or pay too much."""
    actions = choices(table, hand)
    if table.phase is Phase.TURN:
        return [action for action in actions if action.kind is Kind.PLACE] or actions
    if table.phase is Phase.ALCHEMIST:
        cheapest = min(hand, key=KEEPING.__getitem__)
        bases = [
            (row[0],)
            for row, tower in zip(board.SPACES, table.towers, strict=True)
            if tower.owner != table.seat
        ]
        return [a for a in actions if a.kind is Kind.STOP or (a.stone == cheapest and a.spaces in bases)]
    return actions


def _worth(table: Table, hand: str, action: Action) -> float:
    """How good things look at the end of the turn, after this action and the best that it sees to follow."""
    after = flow.advance(table, action)
    if after.outcome and after.outcome.winner:
        return inf if after.outcome.winner == table.seat else -inf
    if action.kind in (Kind.PLACE, Kind.SWAP):
        hand = without(hand, action.stone)
    if after.phase in _PLANNED:
        return max(_worth(after, hand, sequel) for sequel in _sequels(table, after, hand))
    if flow.trade_partner(table, action, after):
        hand = ""
    return _judge(after, table.seat) + sum(KEEPING[stone] for stone in hand)


def _sequels(before: Table, table: Table, hand: str) -> list[Action]:
    """The next actions worth thinking through."""
    actions = _candidates(table, hand)
    if table.phase is Phase.FARMER:
        old = {action.spaces for action in choices(before, hand) if action.spaces}
        return [action for action in actions if action.spaces not in old]
    if table.phase is Phase.ALCHEMIST and table.swapped:
        return [action for action in actions if not action.spaces or action.spaces[0] > table.swapped[-1]]
    return actions


def _judge(table: Table, seat: int) -> float:
    worth = _standing(table, seat)
    for other in table.rules.seats:
        if other != seat:
            worth -= RIVALRY * _standing(table, other)
            needed = placements_to_win(table.towers, other, table.rules.capture)
            if needed <= table.hand_sizes[other - 1]:
                worth -= THREATS.get(needed, 0)
    return worth


def _standing(table: Table, seat: int) -> float:
    own = heights(table.towers, seat)
    return sum(own) + TOWER * len(own) + HEIGHT * max(own, default=0)
