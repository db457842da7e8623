"""How a result changes what is known of a player's strength. No I/O: the benchmarks run this as it is.

The model is Weng and Lin's Bradley-Terry update, from openskill, on Elo's scale: a lead of 400 points
means odds of ten to one. benchmarks/rating_accuracy.py shows how well the constants below work.
"""

from collections.abc import Sequence
from math import hypot, log, sqrt
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from five_towers.match.clocks import DAY
from five_towers.match.log import Result
from five_towers.match.rated import Pool
from five_towers.server.ratings.anchors import ANCHORS, ceiling_of

START, START_DEVIATION = 1400, 200
"""Among the weaker levels, and wide enough to reach the strongest."""
PROVISIONAL_ABOVE = 100
DRIFT_IN_A_GAME, DRIFT_IN_A_DAY = 6, 5
"""How far a player's real strength may move, as a deviation."""

EACH_REMATCH = 0.8
"""A game is worth this much of the last one between the same two people, so that nobody feeds a friend."""
REMATCHES_FOR = 7 * DAY
NEWCOMER_GAMES, NEWCOMER_CEILING = 5, START + START_DEVIATION
"""Anyone can make accounts, so wins over one with fewer games than this lift no rating above that."""

_MODEL = BradleyTerryFull(
    beta=400 / log(10) / sqrt(2),
    tau=0,
    # Its own choice lets a deviation shrink several times more slowly than the evidence allows.
    gamma=lambda *_: 1.0,
)
_CERTAIN = 0.001
"""The model divides by a deviation, so an anchor's cannot be nought."""


class Skill(NamedTuple):
    mean: float = START
    deviation: float = START_DEVIATION

    @property
    def value(self) -> int:
        return round(self.mean)

    @property
    def provisional(self) -> bool:
        return self.deviation > PROVISIONAL_ABOVE

    def after_absence(self, milliseconds: float) -> "Skill":
        return self.drifted(DRIFT_IN_A_DAY * sqrt(max(0, milliseconds) / DAY))

    def drifted(self, by: float) -> "Skill":
        return Skill(self.mean, min(START_DEVIATION, hypot(self.deviation, by)))

    def settled_for(self) -> int:
        """The milliseconds of absence that would make it provisional."""
        return max(0, round((PROVISIONAL_ABOVE**2 - self.deviation**2) / DRIFT_IN_A_DAY**2 * DAY))


def after_game(pool: Pool, seats: Sequence[Skill | str], results: Sequence[Result | None]) -> list[Skill]:
    """Each seat's skill once this game is counted. A seat is a player's skill, or a CPU level."""
    levels, first_move = ANCHORS[pool]
    known = [Skill(levels[s], _CERTAIN) if isinstance(s, str) else s.drifted(DRIFT_IN_A_GAME) for s in seats]
    # Whoever moves first is expected to do better, so choosing that seat gains nothing.
    edges = (first_move, 0)
    teams = [[_MODEL.rating(s.mean + edge, s.deviation)] for s, edge in zip(known, edges, strict=True)]
    rated = _MODEL.rate(teams, ranks=[2 if result == "lost" else 1 for result in results])
    after = [Skill(found.mu - edge, found.sigma) for (found,), edge in zip(rated, edges, strict=True)]
    return [
        Skill(levels[seat], 0) if isinstance(seat, str) else _capped(pool, seat, new, opponent)
        for seat, opponent, new in zip(seats, reversed(seats), after, strict=True)
    ]


def after_meeting(before: Skill, after: Skill, meetings: int, opponents_games: int) -> Skill:
    """What is left of `after_game`'s change against a person, whom they have met so often lately."""
    weight = EACH_REMATCH**meetings
    mean = before.mean + weight * (after.mean - before.mean)
    variance = before.deviation**2 + weight * (after.deviation**2 - before.deviation**2)
    if opponents_games < NEWCOMER_GAMES:
        mean = min(mean, max(NEWCOMER_CEILING, before.mean))
    return Skill(mean, sqrt(variance))


def _capped(pool: Pool, before: Skill, after: Skill, opponent: Skill | str) -> Skill:
    """A win that would pass a level's ceiling stops there, and makes the rating no surer."""
    ceiling = ceiling_of(pool, opponent) if isinstance(opponent, str) else None
    if ceiling is None or after.mean <= max(ceiling, before.mean):
        return after
    return before._replace(mean=max(ceiling, before.mean))
