"""Whom a rated quick match may pair: near ratings at first, and anyone in the end."""

from five_towers.match.clocks import SECOND
from five_towers.server.ratings.model import Rating

NEAR = 100
WIDER_A_SECOND = 15


def gap(one: Rating, other: Rating) -> int:
    return abs(one.value - other.value)


def is_near(one: Rating, other: Rating, waited: int) -> bool:
    """After the earlier of two seeks has waited so many milliseconds. A rating in doubt is near to more."""
    return gap(one, other) <= NEAR + max(one.deviation, other.deviation) + WIDER_A_SECOND * waited / SECOND
