"""What the planner can see in one seat's place once a turn is over. A style gives each trait a weight."""

from functools import lru_cache
from math import log
from typing import NamedTuple

from five_towers.cpu.threats import Need, heights, needs, win_chance
from five_towers.rules.board import NEIGHBOURS, Towers
from five_towers.rules.stones import KINDS
from five_towers.rules.variants import Rules

EASE = 0.7
"""Each further stone that a win takes leaves this share of people seeing it."""


class Holding(NamedTuple):
    """A hand: these stones, and so many more from a pool."""

    known: str
    unknown: int
    pool: str


class Traits(NamedTuple):
    towers: float = 0
    stones: float = 0
    tallest: float = 0
    sheltered: float = 0
    """The tallest that would be left by another seat's best Warrior."""
    win: float = 0
    """The chance that the hand wins on its next turn."""
    doom: float = 0
    """The same on a scale of logarithms, so that the last few points count most."""
    plain_win: float = 0
    """The same, less for a win that takes many stones."""
    near: float = 0
    """The chance that it is at most one Farmer and two stones short."""
    far: float = 0
    """At most two Farmers and four stones short."""
    farmers: float = 0
    """This and the next five are how many the hand is expected to hold."""
    warriors: float = 0
    seers: float = 0
    merchants: float = 0
    assassins: float = 0
    alchemist: float = 0
    alchemist_bases: float = 0
    """The Alchemist's chance times the bases that are taken, each of which saves it a Farmer."""
    empty_hand: float = 0


@lru_cache(maxsize=4096)
def standing(towers: Towers, seat: int, rules: Rules) -> tuple[tuple[int, ...], int, tuple[Need, ...]]:
    """The board's four traits, how many bases are taken, and the hands that win."""
    own = heights(towers, seat)
    sheltered = ranked = sorted([0, 0, *own])[-2:]
    for tower, sides in zip(towers, NEIGHBOURS, strict=True):
        if tower.owner == seat and len(tower.stones) == ranked[1]:
            reach = [len(towers[side].stones) for side in sides if towers[side].owner != seat]
            sheltered = [ranked[0], min([ranked[1], *reach])]
    taken = sum(tower.owner is not None for tower in towers)
    return (len(own), sum(own), ranked[1], max(sheltered)), taken, needs(towers, seat, rules)


@lru_cache(maxsize=8192)
def prospects(wanted: tuple[Need, ...], taken: int, holding: Holding) -> tuple[float, ...]:
    """The rest of the traits, in order."""
    known, unknown, pool = holding
    win = win_chance(wanted, *holding)
    plain = max((win_chance((need,), *holding) * EASE ** (need.size - 1) for need in wanted), default=0)
    near, far = (
        win_chance(tuple(Need(n.size - 2 * less, n.farmers - less, n.threat) for n in wanted), *holding)
        for less in (1, 2)
    )
    held = [known.count(kind) + (unknown and unknown * pool.count(kind) / len(pool)) for kind in KINDS]
    return win, -log(1.01 - win), plain, near, far, *held, held[-1] * taken, not (known or unknown)
