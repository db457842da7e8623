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
    "standard": Anchors(_by_level(1274, 1313, 1371, 1439, 1500, 1549, 1616, 1628, 1656), first_move=22),
    "one_swap": Anchors(_by_level(926, 1116, 1176, 1277, 1500, 1543, 1601, 1720, 1823), first_move=31),
}


def ceiling_of(pool: Pool, level: str) -> int | None:
    """The most that wins against a level can lift a rating to: the next level's. The strongest has none.

    A level makes the same mistakes for ever, so someone who has found them can win nearly every game.
    No ceiling is under `casual`'s rating, so that a newcomer can gain from every level.
    """
    levels = ANCHORS[pool].levels
    above = (rating for rating in levels.values() if rating > levels[level] and rating >= levels["casual"])
    return min(above, default=None)
