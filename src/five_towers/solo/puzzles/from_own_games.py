"""Puzzles from a player's own finished games: missed wins, and the blunders that a review found."""

import re
from typing import NamedTuple

from five_towers.learning.own import missed_wins
from five_towers.learning.puzzles import Puzzle
from five_towers.match.log import ID_PATTERN
from five_towers.match.state import Match
from five_towers.rules.json_values import Json

RECENT_GAMES = 20


class Blunder(NamedTuple):
    answer: tuple[str, ...]
    """The review's line."""
    goal: str = "blunder"


class OwnPuzzle(NamedTuple):
    match: Match
    at: int
    """How many actions came before it."""
    puzzle: Puzzle | Blunder

    @property
    def id(self) -> str:
        return f"{self.match.setup.id}.{self.at}"


def game_of(puzzle_id: str) -> str | None:
    """The game's id, if this has the form of an OwnPuzzle's."""
    found = re.fullmatch(rf"({ID_PATTERN})\.[0-9]+", puzzle_id)
    return found[1] if found else None


def puzzles_in(match: Match, review: Json | None, player_id: str) -> list[OwnPuzzle]:
    """At most one from a turn. A game in play has none, since a puzzle shows its secrets."""
    if not match.outcome:
        return []
    found = [OwnPuzzle(match, at, puzzle) for at, puzzle in missed_wins(match.states)]
    for decision in review["decisions"] if review else ():
        if decision["verdict"] == "blunder":
            found.append(OwnPuzzle(match, decision["at"], Blunder(tuple(decision["line"]))))
    by_turn = {match.states[own.at].turn: own for own in reversed(found) if _was_theirs(own, player_id)}
    return [by_turn[turn] for turn in sorted(by_turn)]


def _was_theirs(own: OwnPuzzle, player_id: str) -> bool:
    """Not the CPU's in a seat that they had left, nor in an imported or inherited history."""
    match, seat = own.match, own.match.states[own.at].table.seat
    left = match.departure(seat)
    draws = sum(state.to_act is None for state in match.states[: own.at])
    given = match.setup.origin == "imported" or draws < match.bag.given
    return seat in match.seats_held_by(player_id) and not given and not (left and left.at <= own.at)
