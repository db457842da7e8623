"""A rating as players see it."""

from typing import NamedTuple

from five_towers.match.log import Result
from five_towers.match.rated import Pool
from five_towers.server.ratings.skill import Skill
from five_towers.server.store.uptime import wall_time


class Stored(NamedTuple):
    player_id: str
    pool: Pool
    mean: float
    deviation: float
    won: int
    drawn: int
    lost: int
    bot: int
    at: int
    """When its last game was counted. The deviation is as it was then."""
    settled_until: int

    @property
    def games(self) -> int:
        return self.won + self.drawn + self.lost


class Change(NamedTuple):
    """What one game did to one rating."""

    player_id: str
    pool: Pool
    number: int
    game_id: str
    seat: int
    at: int
    value: int
    """Afterwards."""
    change: int
    provisional: int
    result: Result = "void"
    """What it counts as, which an organiser may correct."""
    if_won: float = 0
    if_drawn: float = 0
    if_lost: float = 0

    @property
    def worth(self) -> float:
        """`change`, before rounding."""
        return {"won": self.if_won, "drawn": self.if_drawn, "lost": self.if_lost}.get(self.result, 0)


class Rating(NamedTuple):
    """As players see it."""

    value: int
    provisional: bool
    deviation: int
    games: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0

    @classmethod
    def of(cls, stored: Stored | None) -> "Rating":
        skill = skill_of(stored, wall_time())
        results = (stored.games, stored.won, stored.drawn, stored.lost) if stored else ()
        return cls(skill.value, skill.provisional, round(skill.deviation), *results)


def skill_of(stored: Stored | None, now: int) -> Skill:
    return Skill(stored.mean, stored.deviation).after_absence(now - stored.at) if stored else Skill()
