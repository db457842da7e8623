"""Finding games. Each query walks an index, so none grows with the number of games stored."""

from collections.abc import Sequence

from sqlalchemy import Connection, distinct, func, select

from five_towers.server.store.tables import games, seats


def unfinished(connection: Connection, player_id: str) -> list[str]:
    """Newest first."""
    query = select(seats.c.game_id, seats.c.created_at).where(
        seats.c.player_id == player_id, seats.c.result.is_(None)
    )
    # Sorted here, so that the database is not tempted to walk all the player's games by date.
    rows = sorted(connection.execute(query), key=lambda row: -row.created_at)
    return list(dict.fromkeys(row.game_id for row in rows))


def count_unfinished(connection: Connection, player_id: str) -> int:
    """Without the challenges that they have not accepted."""
    query = select(func.count(distinct(seats.c.game_id))).where(seats.c.hidden == 0)
    return connection.scalar(query.where(seats.c.player_id == player_id, seats.c.result.is_(None))) or 0


def some_games(connection: Connection, player_id: str, limit: int) -> list[str]:
    query = select(seats.c.game_id).where(seats.c.player_id == player_id)
    return list(dict.fromkeys(connection.scalars(query.limit(limit))))


def rated_in_play(connection: Connection, player_id: str) -> Sequence[str]:
    """This player's rated games."""
    game = select(games.c.rated).where(games.c.id == seats.c.game_id, games.c.status == "playing")
    query = select(seats.c.game_id).where(seats.c.player_id == player_id, seats.c.result.is_(None))
    return connection.scalars(query.where(game.scalar_subquery() == 1)).all()
