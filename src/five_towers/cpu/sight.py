"""What a glance at the board shows, with no knowledge of any hand."""

from five_towers.rules import board
from five_towers.rules.board import CENTER, RINGS, Towers

CLIMB = RINGS + 1
"""Placements from an empty base to the center."""


def wins_at(towers: Towers, seat: int, space: str) -> bool:
    """Whether a legal placement on this space wins, whatever the stone."""
    return space == CENTER or all(
        tower.owner == seat or letter == space[0] for letter, tower in zip(board.LETTERS, towers, strict=True)
    )


def heights(towers: Towers, seat: int) -> list[int]:
    """How many stones are on each of this seat's towers."""
    return [len(tower.stones) - bool(tower.claimant) for tower in towers if tower.owner == seat]


def placements_to_win(towers: Towers, seat: int, capture: bool) -> int:
    """The fewest placements that reach the center, or take all the missing bases as they stand."""
    own = heights(towers, seat)
    climb, missing = CLIMB - max(own, default=0), len(towers) - len(own)
    if missing < climb and all(
        tower.owner in (None, seat) or (capture and _can_take(towers, index, seat))
        for index, tower in enumerate(towers)
    ):
        return missing
    return climb


def _can_take(towers: Towers, index: int, seat: int) -> bool:
    reclaimable = [board.WHERE[space][0] for space in board.reclaim_spaces(towers, seat)]
    return index in reclaimable or board.can_capture(towers, index, seat)
