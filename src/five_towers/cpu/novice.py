"""The level for a first game. It builds without a plan, and never looks at what an opponent threatens."""

from collections.abc import Sequence
from random import Random

from five_towers.cpu.sight import wins_at
from five_towers.rules import board
from five_towers.rules.actions import LOOK, STOP, Action, Kind
from five_towers.rules.board import Tower
from five_towers.rules.legality import choices
from five_towers.rules.table import Phase, Table
from five_towers.rules.wins import winning_line

FOCUS = 0.2
"""How often it builds on its highest space, not just anywhere. Much more, and it outruns a beginner."""
LOW_TOWER = 2
"""It harms no tower taller than this, so a beginner's main tower is safe once it is under way."""


def choose(table: Table, hand: str, random: Random) -> Action:
    actions = choices(table, hand)
    match table.phase:
        case Phase.TURN | Phase.FARMER:
            actions = _placements(table, actions, random) or actions
        case Phase.SEER:
            return LOOK
        case Phase.WARRIOR | Phase.ASSASSIN | Phase.ALCHEMIST:
            if line := winning_line(table, hand):
                return line[0]
            actions = [action for action in actions if _is_gentle(table, action)] or [STOP]
    return _any_of(actions, random)


def _placements(table: Table, actions: list[Action], random: Random) -> list[Action]:
    """The placements to pick among: those that win, or else now and then the highest, or else all."""
    placements = [action for action in actions if action.kind is Kind.PLACE]
    if wins := [action for action in placements if wins_at(table.towers, table.seat, action.spaces[0])]:
        return wins
    if random.random() >= FOCUS:
        return placements
    highest = max(map(_ring, placements), default=0)
    return [action for action in placements if _ring(action) == highest]


def _is_gentle(table: Table, action: Action) -> bool:
    """Whether this takes just one stone from an opponent's low tower: its top, or by a first swap its base."""
    if len(action.spaces) != 1 or table.swapped:
        return False
    tower = _tower(table, action)
    ring = 0 if action.kind is Kind.SWAP else len(tower.stones) - 1
    return tower.owner != table.seat and len(tower.stones) <= LOW_TOWER and _ring(action) == ring


def _tower(table: Table, action: Action) -> Tower:
    return table.towers[board.WHERE[action.spaces[0]][0]]


def _ring(action: Action) -> int:
    return board.WHERE[action.spaces[0]][1]


def _any_of(actions: Sequence[Action], random: Random) -> Action:
    # Of the generator's methods, only random() is promised to repeat in every Python version.
    return actions[int(random.random() * len(actions))]
