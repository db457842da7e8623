"""Each player's puzzle rating, and what became of each puzzle that they tried."""

from collections.abc import Mapping, Sequence

import orjson
from sqlalchemy import Connection, delete, insert, select

from five_towers.learning.collection import collection
from five_towers.match import applying
from five_towers.server.history import queries as history_queries
from five_towers.server.reviews import queries as review_queries
from five_towers.server.store import logs
from five_towers.server.store.tables import puzzle_results, solvers
from five_towers.solo.puzzles.from_own_games import RECENT_GAMES, OwnPuzzle, puzzles_in
from five_towers.solo.puzzles.progress import Progress
from five_towers.solo.puzzles.rating import Result, Solver, joined, joined_result


def solver(connection: Connection, player_id: str) -> Solver:
    query = select(*(solvers.c[name] for name in Solver._fields)).where(solvers.c.player_id == player_id)
    row = connection.execute(query).first()
    return Solver(*row) if row else Solver()


def results(connection: Connection, player_id: str, puzzle: str | None = None) -> dict[str, Result]:
    """Of all their puzzles, or of one."""
    query = select(puzzle_results.c.puzzle, puzzle_results.c.result).where(
        puzzle_results.c.player_id == player_id
    )
    rows = connection.execute(query.where(puzzle_results.c.puzzle == puzzle) if puzzle else query)
    return {row.puzzle: row.result for row in rows}


def progress(connection: Connection, player_id: str, puzzle: str | None = None) -> Progress:
    return Progress(solver(connection, player_id), results(connection, player_id, puzzle))


def own_puzzles(connection: Connection, player_id: str, game_ids: Sequence[str]) -> list[OwnPuzzle]:
    found = []
    for log in logs.load_many(connection, game_ids):
        review = review_queries.find(connection, log.setup.id)
        found += puzzles_in(applying.load(log), orjson.loads(review or "null"), player_id)
    return found


def recent_own_puzzles(connection: Connection, player_id: str) -> list[OwnPuzzle]:
    """Newest game first."""
    places = history_queries.history(connection, player_id, None, RECENT_GAMES)
    return own_puzzles(connection, player_id, [place.game_id for place in places])


def keep(connection: Connection, player_id: str, now: Solver, changed: Mapping[str, Result]) -> None:
    """The caller holds the player's lock."""
    connection.execute(delete(solvers).where(solvers.c.player_id == player_id))
    connection.execute(insert(solvers), {"player_id": player_id, **now._asdict()})
    theirs = puzzle_results.c.player_id == player_id
    connection.execute(delete(puzzle_results).where(theirs, puzzle_results.c.puzzle.in_(list(changed))))
    rows = [
        {"player_id": player_id, "puzzle": puzzle, "result": result} for puzzle, result in changed.items()
    ]
    connection.execute(insert(puzzle_results), rows)


def merge(connection: Connection, guest_id: str, account_id: str) -> None:
    """The caller holds both players' locks."""
    if not (brought := results(connection, guest_id)):
        return
    own = results(connection, account_id)
    repeats = sum(key in own and key in collection() for key in brought)
    both = joined(solver(connection, account_id), solver(connection, guest_id), repeats)
    keep(
        connection, account_id, both, {key: joined_result(own.get(key), got) for key, got in brought.items()}
    )
    for table in (solvers, puzzle_results):
        connection.execute(delete(table).where(table.c.player_id == guest_id))
