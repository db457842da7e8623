"""How near each seat is to a win, from the board alone."""

from functools import lru_cache
from math import comb
from typing import Literal, NamedTuple

from five_towers.rules import board
from five_towers.rules.board import CENTER, RINGS, Towers
from five_towers.rules.stones import ALCHEMIST, FARMER
from five_towers.rules.variants import Rules

CLIMB = RINGS + 1
"""Placements from an empty base to the center."""

Threat = Literal["center", "bases", "alchemist"]
"""The three ways to win: up a tower, across the empty bases, or by swapping for the last of them."""


class Need(NamedTuple):
    """A hand of at least `size` stones, with these among them."""

    size: int
    farmers: int
    threat: Threat


def wins_at(towers: Towers, seat: int, space: str) -> bool:
    """Whether a legal placement on this space wins, whatever the stone."""
    return space == CENTER or all(
        tower.owner == seat or letter == space[0] for letter, tower in zip(board.LETTERS, towers, strict=True)
    )


def heights(towers: Towers, seat: int) -> list[int]:
    """How many stones are on each of this seat's towers."""
    return [len(tower.stones) - bool(tower.claimant) for tower in towers if tower.owner == seat]


def needs(towers: Towers, seat: int, rules: Rules) -> tuple[Need, ...]:
    """The hands that win on this seat's turn.

    This is `ways_to_win` made cheap enough to ask of every board in a plan. It is exact without
    capturing. With it, it sees only the captures and reclaims that are open already.
    """
    own = heights(towers, seat)
    empty = sum(tower.owner is None for tower in towers)
    theirs = [index for index, tower in enumerate(towers) if tower.owner not in (None, seat)]
    found = []
    if own or empty:
        climb = CLIMB - max(own, default=0)
        found.append(Need(climb, climb - 1, "center"))
        if 0 < len(theirs) <= (rules.swaps or RINGS):
            found.append(Need(max(empty, 1) + len(theirs), max(empty - 1, 0), "alchemist"))
    if not theirs or (rules.capture and all(_can_take(towers, index, seat) for index in theirs)):
        found.append(Need(empty + len(theirs), empty + len(theirs) - 1, "bases"))
    return tuple(found)


def win_chance(wanted: tuple[Need, ...], known: str, unknown: int, unseen: str) -> float:
    """The chance that the known stones, with `unknown` more from among `unseen`, meet one of these needs."""
    size = len(known) + unknown
    short = [
        (need.farmers - known.count(FARMER), need.threat == "alchemist" and ALCHEMIST not in known)
        for need in wanted
        if need.size <= size
    ]
    return _chance(tuple(short), unknown, len(unseen), unseen.count(FARMER), unseen.count(ALCHEMIST))


@lru_cache(maxsize=4096)
def _chance(
    short: tuple[tuple[int, bool], ...], drawn: int, pool: int, farmers: int, alchemists: int
) -> float:
    """The share of draws that make up one of these shortfalls: so many Farmers, and maybe the Alchemist."""
    good = sum(
        comb(farmers, f) * comb(alchemists, a) * comb(pool - farmers - alchemists, drawn - f - a)
        for a in range(min(alchemists, drawn) + 1)
        for f in range(min(farmers, drawn - a) + 1)
        if any(f >= least and a >= alchemist for least, alchemist in short)
    )
    return good / comb(pool, drawn)


def _can_take(towers: Towers, index: int, seat: int) -> bool:
    reclaimable = [board.WHERE[space][0] for space in board.reclaim_spaces(towers, seat)]
    return index in reclaimable or board.can_capture(towers, index, seat)
