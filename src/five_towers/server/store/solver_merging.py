"""One player's puzzle progress, made of a guest's and an account's."""

from sqlalchemy import Connection, delete

from five_towers.learning.collection import collection
from five_towers.learning.ratings import Solver
from five_towers.server.store import puzzles
from five_towers.server.store.puzzles import Result
from five_towers.server.store.tables import puzzle_results, solvers


def merge(connection: Connection, guest_id: str, account_id: str) -> None:
    """The caller holds both players' locks."""
    if not (brought := puzzles.results(connection, guest_id)):
        return
    own = puzzles.results(connection, account_id)
    repeats = sum(key in own and key in collection() for key in brought)
    solver = joined(puzzles.solver(connection, account_id), puzzles.solver(connection, guest_id), repeats)
    results = {key: _result(own.get(key), result) for key, result in brought.items()}
    puzzles.keep(connection, account_id, solver, results)
    for table in (solvers, puzzle_results):
        connection.execute(delete(table).where(table.c.player_id == guest_id))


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


def _result(own: Result | None, guest: Result) -> Result:
    """What either solved is solved, but the account's try was the first."""
    if own in ("failed", "shown") and guest in ("solved", "retried"):
        return "retried"
    return own or guest
