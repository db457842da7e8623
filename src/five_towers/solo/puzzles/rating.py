"""A solver's rating and streaks, and the choice of their next puzzle (docs/learning.md)."""

from collections.abc import Mapping
from datetime import date
from random import Random
from typing import Literal, NamedTuple

START, LEAST = 700, 100
FIRST_STAKE, SETTLED_STAKE, SETTLING = 160, 32, 16
"""The most that a result can move a rating falls from the first to the second over this many puzzles."""
Result = Literal["solved", "failed", "retried", "shown"]
"""Solved at the first try; failed so far; solved after failing; or shown before it was solved."""

AIM = -100
"""Puzzles this far from a solver's rating are expected to be solved about two times in three."""
NEAREST = 40


class Solver(NamedTuple):
    rating: int = START
    rated: int = 0
    """How many results the rating rests on."""
    streak: int = 0
    """Puzzles in a row that were solved at the first try."""
    best_streak: int = 0
    day: int = 0
    """The last on which a puzzle was solved, as an ordinal."""
    days: int = 0
    """In a row, up to that one."""

    def after_first_try(self, puzzle_rating: int, solved: bool) -> "Solver":
        """Elo's update. Every result moves the rating by at least a point."""
        expected = 1 / (1 + 10 ** ((puzzle_rating - self.rating) / 400))
        stake = SETTLED_STAKE + (FIRST_STAKE - SETTLED_STAKE) * max(0, 1 - self.rated / SETTLING)
        change = round(stake * (solved - expected)) or (1 if solved else -1)
        streak = self.streak + 1 if solved else 0
        return self._replace(
            rating=max(LEAST, self.rating + change),
            rated=self.rated + 1,
            streak=streak,
            best_streak=max(self.best_streak, streak),
        )

    def after_solving_on(self, day: date) -> "Solver":
        if day.toordinal() <= self.day:
            return self
        return self._replace(day=day.toordinal(), days=self.days_on(day) + 1)

    def days_on(self, day: date) -> int:
        """A run of days lasts until a whole day has been missed."""
        return self.days if day.toordinal() - self.day <= 1 else 0


def choose(ratings: Mapping[str, int], rating: int, random: Random) -> str:
    """One of the puzzles that best suit this rating."""
    return random.choice(sorted(ratings, key=lambda key: abs(ratings[key] - rating - AIM))[:NEAREST])


def joined(own: Solver, guest: Solver, repeats: int) -> Solver:
    """Each rating weighs by its results, less the guest's `repeats` of puzzles that the account had tried."""
    fresh = max(0, guest.rated - repeats)
    if own.rated:
        rating = round((own.rating * own.rated + guest.rating * fresh) / (own.rated + fresh))
    else:
        rating = guest.rating if guest.rated else max(own.rating, guest.rating)
    earlier, later = sorted([own, guest], key=lambda solver: solver.day)
    gap = later.day - earlier.day
    unbroken = gap <= later.days
    return own._replace(
        rating=rating,
        rated=own.rated + fresh,
        streak=max(own.streak, guest.streak),
        best_streak=max(own.best_streak, guest.best_streak),
        day=later.day,
        days=max(later.days, earlier.days + gap) if unbroken else later.days,
    )


def joined_result(own: Result | None, guest: Result) -> Result:
    """What either solved is solved, but the account's try was the first."""
    if own in ("failed", "shown") and guest in ("solved", "retried"):
        return "retried"
    return own or guest
