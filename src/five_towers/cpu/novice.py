"""The level for a first game. It sees one placement ahead, and never looks at what an opponent threatens."""

from collections.abc import Sequence
from random import Random

from five_towers.cpu.threats import heights, wins_at
from five_towers.rules import board, flow
from five_towers.rules.actions import LOOK, STOP, Action, Kind
from five_towers.rules.legality import choices
from five_towers.rules.stones import ALCHEMIST, without
from five_towers.rules.table import Phase, Table
from five_towers.rules.wins import winning_line

FIRST_TOWERS = 2
"""It claims this many bases before it climbs, which leaves it a turn behind someone who builds just one."""
FARMER_USE = 0.35
"""How often it follows a Farmer with another stone. Much more, and it makes up that turn."""
LOW_TOWER = 2
"""It harms no tower taller than this, and nobody's only tower, so a beginner's main work is safe."""

_BOARD_EFFECTS = (Phase.WARRIOR, Phase.ASSASSIN, Phase.ALCHEMIST)


def choose(table: Table, hand: str, random: Random) -> Action:
    actions = choices(table, hand)
    if table.phase is Phase.SEER:
        return LOOK
    if table.phase in _BOARD_EFFECTS:
        if line := winning_line(table, hand):
            return line[0]
        actions = [action for action in actions if _is_gentle(table, action)] or [STOP]
    elif placements := [action for action in actions if action.kind is Kind.PLACE]:
        if win := next((action for action in placements if _wins(table, hand, action)), None):
            return win
        if table.phase is Phase.FARMER and random.random() >= FARMER_USE:
            return STOP
        actions = _building(table, placements)
    return _any_of(actions, random)


def _wins(table: Table, hand: str, placement: Action) -> bool:
    """Whether this wins, at once or by an effect that needs no further placement."""
    if wins_at(table.towers, table.seat, placement.spaces[0]):
        return True
    after = flow.advance(table, placement)
    return after.phase in _BOARD_EFFECTS and bool(winning_line(after, without(hand, placement.stone)))


def _building(table: Table, placements: list[Action]) -> list[Action]:
    """The placements on a base while it has few towers, or else the highest. It saves the Alchemist."""
    placements = [action for action in placements if action.stone != ALCHEMIST] or placements
    rings = set(map(_ring, placements))
    ring = 0 if 0 in rings and len(heights(table.towers, table.seat)) < FIRST_TOWERS else max(rings)
    return [action for action in placements if _ring(action) == ring]


def _is_gentle(table: Table, action: Action) -> bool:
    """Whether this takes one stone from an opponent's low tower: its top, or by a first swap its base."""
    if len(action.spaces) != 1 or table.swapped:
        return False
    index, ring = board.WHERE[action.spaces[0]]
    owner, stones, _ = table.towers[index]
    if owner is None or owner == table.seat or len(heights(table.towers, owner)) == 1:
        return False
    return len(stones) <= LOW_TOWER and ring == (0 if action.kind is Kind.SWAP else len(stones) - 1)


def _ring(placement: Action) -> int:
    return board.WHERE[placement.spaces[0]][1]


def _any_of(actions: Sequence[Action], random: Random) -> Action:
    # Of the generator's methods, only random() is promised to repeat in every Python version.
    return actions[int(random.random() * len(actions))]
