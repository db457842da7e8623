"""The CPU levels' ratings, which never move. `python -m benchmarks.rating_anchors` measures them."""

from typing import NamedTuple

from five_towers.match.rated import Pool


class Anchors(NamedTuple):
    levels: dict[str, int]
    first_move: int
    """What it is worth to move first, in points."""


ANCHORS: dict[Pool, Anchors] = {
    "standard": Anchors({"novice": 1299, "casual": 1500, "expert": 1625, "master": 1730}, first_move=10),
    "one_swap": Anchors({"novice": 768, "casual": 1500, "expert": 1594, "master": 1853}, first_move=23),
}


def ceiling_of(pool: Pool, level: str) -> int | None:
    """The most that wins against a level can lift a rating to: the next level's. The strongest has none.

    A level makes the same mistakes for ever, so someone who has found them can win nearly every game.
    """
    levels = ANCHORS[pool].levels
    return min((rating for rating in levels.values() if rating > levels[level]), default=None)
