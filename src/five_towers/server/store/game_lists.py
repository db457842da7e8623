"""Finding games. Each query walks an index, so none grows with the number of games stored."""

from collections.abc import Sequence

from sqlalchemy import Connection, distinct, func, select

from five_towers.match.log import Setup, Status
from five_towers.match.policy import policy_of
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


def quick_games(connection: Connection, player_id: str, status: Status) -> list[Setup]:
    """A player's seeks, or their quick games in play."""
    query = select(*(games.c[name] for name in Setup._fields)).join(seats, seats.c.game_id == games.c.id)
    query = query.where(seats.c.player_id == player_id, seats.c.result.is_(None))
    return [
        Setup(*row)
        for row in connection.execute(query.where(games.c.listing == "quick", games.c.status == status))
    ]


def exclusive_games(connection: Connection, player_id: str) -> list[str]:
    """Those in play that allow a player no other of their kind."""
    return [setup.id for setup in quick_games(connection, player_id, "playing") if policy_of(setup).exclusive]


def was_played(connection: Connection, game_id: str) -> bool:
    """Of a game that is over."""
    query = select(seats.c.result).where(seats.c.game_id == game_id, seats.c.seat == 1)
    return bool(connection.scalar(query) != "unplayed")


def rated_in_play(connection: Connection, player_id: str) -> Sequence[str]:
    """This player's rated games."""
    game = select(games.c.rated).where(games.c.id == seats.c.game_id, games.c.status == "playing")
    query = select(seats.c.game_id).where(seats.c.player_id == player_id, seats.c.result.is_(None))
    return connection.scalars(query.where(game.scalar_subquery() == 1)).all()
