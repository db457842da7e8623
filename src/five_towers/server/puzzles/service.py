"""What a try does to a player's progress, and which puzzle comes next. Each function is one transaction."""

from collections.abc import Iterable
from datetime import date
from random import Random
from statistics import median_low
from typing import Literal, NamedTuple

from sqlalchemy import Connection

from five_towers.learning.collection import Theme, collection, ratings_in
from five_towers.match.refusals import Refused
from five_towers.server.puzzles import queries
from five_towers.server.store import players
from five_towers.solo.puzzles import rating as puzzle_rating
from five_towers.solo.puzzles.rating import Result, Solver

Try = Literal["solved", "failed", "shown"]
DONE = ("solved", "retried")
_AFTER_FAILING: dict[Try, Result] = {"solved": "retried", "failed": "failed", "shown": "shown"}


class Progress(NamedTuple):
    solver: Solver
    results: dict[str, Result]
    change: int | None = None
    """To the rating, if this try was rated."""


def progress(connection: Connection, player_id: str, puzzle: str | None = None) -> Progress:
    """With the results of all their puzzles, or of one."""
    return Progress(queries.solver(connection, player_id), queries.results(connection, player_id, puzzle))


def record(connection: Connection, player_id: str, puzzle: str, tried: Try, today: date) -> Progress:
    """Only the first try at a mined puzzle is rated, and asking for the answer fails it. Raises Refused."""
    solver, results, _ = _locked(connection, player_id, puzzle)
    earlier, after = results.get(puzzle), solver
    result = _AFTER_FAILING[tried] if earlier == "failed" else earlier or tried
    if result == earlier:
        return Progress(solver, results)
    if rated := not earlier and puzzle in collection():
        after = after.after_first_try(collection()[puzzle].rating, tried == "solved")
    if result in DONE:
        after = after.after_solving_on(today)
    queries.keep(connection, player_id, after, {puzzle: result})
    return Progress(after, {puzzle: result}, after.rating - solver.rating if rated else None)


def bring_in(connection: Connection, player_id: str, solved: Iterable[str]) -> None:
    """Puzzles that were solved elsewhere. They give one who has no rating yet a start. Raises Refused."""
    solver, results, _ = _locked(connection, player_id)
    if fresh := [key for key in solved if key in collection() and results.get(key) not in DONE]:
        if not solver.rated:
            usual = median_low(collection()[key].rating for key in fresh)
            solver = solver._replace(rating=max(solver.rating, usual))
        queries.keep(connection, player_id, solver, dict.fromkeys(fresh, "solved"))


def next_puzzle(found: Progress, player_id: str | None, theme: Theme | None, after: str | None) -> str:
    """An untried one while there are any, then an unsolved one. It stays the same until they try it."""
    others = {key: rating for key, rating in ratings_in(theme).items() if key != after}
    untried = {key: rating for key, rating in others.items() if key not in found.results}
    unsolved = untried or {key: rating for key, rating in others.items() if found.results[key] not in DONE}
    seed = f"{player_id} {len(found.results)} {after}" if player_id else None
    return puzzle_rating.choose(unsolved or others, found.solver.rating, Random(seed))


def _locked(connection: Connection, player_id: str, puzzle: str | None = None) -> Progress:
    if not players.lock(connection, player_id):
        raise Refused("player_deleted")
    return progress(connection, player_id, puzzle)
