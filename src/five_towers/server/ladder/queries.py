"""A player's games on the ladders, and what is kept of those that were erased."""

from collections.abc import Iterable

from sqlalchemy import Connection, insert, select

from five_towers.match.rated import POOLS
from five_towers.server.store.tables import erased_bouts, games, seats
from five_towers.solo.ladder import Bout

_cpu = seats.alias("cpu")


def bouts(connection: Connection, player_id: str) -> list[Bout]:
    kept = (
        select(games.c.created_at, _cpu.c.level, games.c.variants, seats.c.seat, seats.c.result)
        .add_columns(games.c.assisted, games.c.id)
        .select_from(
            seats.join(games, games.c.id == seats.c.game_id).join(_cpu, _cpu.c.game_id == games.c.id)
        )
        .where(seats.c.player_id == player_id, _cpu.c.level.is_not(None))
        .where(games.c.mode == "cpu", games.c.origin == "played", games.c.variants.in_(POOLS))
    )
    return [Bout(*row) for row in connection.execute(kept)] + _erased(connection, player_id)


def keep_erased(connection: Connection, player_id: str, new: Iterable[Bout]) -> None:
    there = {bout[:2] for bout in _erased(connection, player_id)}
    fresh = {bout[:2]: bout for bout in new if bout[:2] not in there}
    if fresh:
        rows = [
            dict(zip(Bout._fields[:-1], bout, strict=False), player_id=player_id) for bout in fresh.values()
        ]
        connection.execute(insert(erased_bouts), rows)


def _erased(connection: Connection, player_id: str) -> list[Bout]:
    query = select(*(erased_bouts.c[name] for name in Bout._fields[:-1]))
    return [Bout(*row) for row in connection.execute(query.where(erased_bouts.c.player_id == player_id))]
