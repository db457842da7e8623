"""Finding games. Each query walks an index, so none grows with the number of games stored."""

from sqlalchemy import Connection, distinct, func, select

from five_towers.server.store.logs import Listing, Status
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
    query = select(func.count(distinct(seats.c.game_id)))
    return connection.scalar(query.where(seats.c.player_id == player_id, seats.c.result.is_(None))) or 0


def listed(connection: Connection, listing: Listing, status: Status, limit: int) -> list[str]:
    """Newest first."""
    query = select(games.c.id).where(games.c.listing == listing, games.c.status == status)
    return list(connection.scalars(query.order_by(games.c.created_at.desc()).limit(limit)))
