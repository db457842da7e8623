"""Spaces and towers (rules 1), where a stone may go (rules 3.2 and 7.1), and what falls."""

from collections.abc import Iterable
from typing import NamedTuple

LETTERS = "abcde"
RINGS = 5
CENTER = "center"
GAP = "_"

SPACES = tuple(tuple(f"{letter}{ring}" for ring in range(RINGS)) for letter in LETTERS)
"""A space is its name. `SPACES[tower][ring]` gives it, and `WHERE[space]` leads back."""
WHERE = {space: (index, ring) for index, row in enumerate(SPACES) for ring, space in enumerate(row)}
NEIGHBOURS = tuple(((index - 1) % 5, (index + 1) % 5) for index in range(5))


class Tower(NamedTuple):
    owner: int | None = None
    stones: str = ""
    """From the base inward, with `_` for a capture's open gap."""
    claimant: int | None = None
    """Who lost the tower to a capture, for as long as the gap is open."""

    def has(self, ring: int) -> bool:
        return 0 <= ring < len(self.stones) and self.stones[ring] != GAP

    def __str__(self) -> str:
        return f"{self.owner}{self.stones}{self.claimant or ''}" if self.owner else "-"


Towers = tuple[Tower, ...]
EMPTY: Towers = (Tower(),) * 5


def stone_on(towers: Towers, space: str) -> str | None:
    index, ring = WHERE[space]
    return towers[index].stones[ring] if towers[index].has(ring) else None


def stones_on(towers: Towers) -> str:
    a, b, c, d, e = towers
    return f"{a.stones}{b.stones}{c.stones}{d.stones}{e.stones}".replace(GAP, "")


def occupied(towers: Towers) -> list[str]:
    return [
        space
        for row, tower in zip(SPACES, towers, strict=True)
        for space, stone in zip(row, tower.stones, strict=False)
        if stone != GAP
    ]


def adjacent_stones(towers: Towers, space: str) -> list[str]:
    """The occupied spaces that a board line joins to this one, sorted."""
    index, ring = WHERE[space]
    near = [(index, ring - 1), (index, ring + 1), *((other, ring) for other in NEIGHBOURS[index])]
    return sorted([SPACES[i][r] for i, r in near if towers[i].has(r)])


def controller(towers: Towers) -> int | None:
    """The seat that owns all five bases, if any."""
    a, b, c, d, e = towers
    return a.owner if a.owner == b.owner == c.owner == d.owner == e.owner else None


def open_spaces(towers: Towers, seat: int, capture: bool) -> list[str]:
    """Where this seat may place a stone of any kind, with the center last."""
    spaces, center = [], False
    for index, tower in enumerate(towers):
        height = len(tower.stones)
        if tower.owner not in (None, seat):
            if capture and can_capture(towers, index, seat):
                spaces.append(SPACES[index][height + 1])
        elif tower.claimant:
            spaces.append(SPACES[index][height - 2])
        elif height < RINGS:
            spaces.append(SPACES[index][height])
        else:
            center = True
    return [*spaces, CENTER] if center else spaces


def can_capture(towers: Towers, index: int, seat: int) -> bool:
    """Whether this seat may capture this tower of an opponent (rules 7.1.1 and 7.1.2)."""
    needed = len(towers[index].stones) + 2
    return not towers[index].claimant and any(
        towers[other].owner == seat and not towers[other].claimant and len(towers[other].stones) >= needed
        for other in NEIGHBOURS[index]
    )


def reclaim_spaces(towers: Towers, seat: int) -> list[str]:
    """The gaps where this seat's Warrior or Assassin would reclaim a tower (rules 7.1.3)."""
    spaces = []
    for index, tower in enumerate(towers):
        if tower.claimant == seat != tower.owner:
            ring = len(tower.stones) - 2
            if any(towers[other].owner == seat and towers[other].has(ring) for other in NEIGHBOURS[index]):
                spaces.append(SPACES[index][ring])
    return spaces


def is_reclaim(towers: Towers, seat: int, space: str) -> bool:
    """Whether a legal placement on this space is a reclaim."""
    if space == CENTER:
        return False
    tower = towers[WHERE[space][0]]
    return tower.claimant == seat != tower.owner


def placed(towers: Towers, seat: int, stone: str, space: str) -> Towers:
    """The board after a legal placement on any space but the center."""
    index, ring = WHERE[space]
    owner, stones, claimant = towers[index]
    if claimant:  # A filled gap keeps the capturing stone, and a reclaim destroys it.
        tower = Tower(seat, stones[:ring] + stone + (stones[-1] if owner == seat else ""))
    elif ring > len(stones):
        tower = Tower(seat, stones + GAP + stone, claimant=owner)
    else:
        tower = Tower(seat, stones + stone)
    return _with(towers, index, tower)


def swapped(towers: Towers, seat: int, stone: str, space: str) -> Towers:
    index, ring = WHERE[space]
    owner, stones, claimant = towers[index]
    tower = Tower(seat if ring == 0 else owner, stones[:ring] + stone + stones[ring + 1 :], claimant)
    return _with(towers, index, tower)


def destroyed(towers: Towers, targets: Iterable[str]) -> Towers:
    """The board without these stones and all further in (rules 1.4 and 7.1.4)."""
    for space in targets:
        index, ring = WHERE[space]
        owner, stones, claimant = towers[index]
        left = stones[:ring].rstrip(GAP)
        towers = _with(towers, index, Tower(claimant or owner, left) if left else Tower())
    return towers


def falling(towers: Towers, targets: Iterable[str]) -> list[str]:
    """The spaces that destroying these would empty."""
    lowest: dict[int, int] = {}
    for index, ring in map(WHERE.__getitem__, sorted(targets)):
        lowest.setdefault(index, ring)
    return [
        SPACES[i][ring]
        for i, low in lowest.items()
        for ring in range(low, len(towers[i].stones))
        if towers[i].stones[ring] != GAP
    ]


def _with(towers: Towers, index: int, tower: Tower) -> Towers:
    return (*towers[:index], tower, *towers[index + 1 :])
