"""The CPU levels' ratings, which never move. `python -m benchmarks.rating_anchors` measures them."""

from typing import NamedTuple

from five_towers.cpu import LEVELS
from five_towers.match.rated import Pool


class Anchors(NamedTuple):
    levels: dict[str, int]
    first_move: int
    """What it is worth to move first, in points."""


def _by_level(*ratings: int) -> dict[str, int]:
    return dict(zip(LEVELS, ratings, strict=True))


ANCHORS: dict[Pool, Anchors] = {
    "standard": Anchors(_by_level(1255, 1318, 1399, 1441, 1500, 1547, 1614, 1622, 1645), first_move=19),
    "one_swap": Anchors(_by_level(912, 1044, 1230, 1277, 1500, 1543, 1602, 1706, 1808), first_move=36),
}


def ceiling_of(pool: Pool, level: str) -> int | None:
    """The most that wins against a level can lift a rating to: the next level's. The strongest has none.

    A level makes the same mistakes for ever, so someone who has found them can win nearly every game.
    No ceiling is under `casual`'s rating, so that a newcomer can gain from every level.
    """
    levels = ANCHORS[pool].levels
    above = (rating for rating in levels.values() if rating > levels[level] and rating >= levels["casual"])
    return min(above, default=None)
