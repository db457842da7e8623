"""What a profile shows of a player's games. A private game is named only to someone who played in it."""

from collections import Counter
from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, exists, func, select

from five_towers.match.rated import Pool
from five_towers.server.store.tables import games, players, rating_changes, seats

COUNTED = ("won", "drawn", "lost")
"""The results of a game that was not aborted."""
_others = seats.alias("others")


def _is_public(game_id: ColumnElement[str]) -> ColumnElement[bool]:
    return select(games.c.listing).where(games.c.id == game_id).scalar_subquery() != "private"


def joined_at(connection: Connection, player_id: str) -> int:
    return connection.scalar(select(players.c.created_at).where(players.c.id == player_id)) or 0


def public_games(connection: Connection, player_id: str, among: int, limit: int) -> list[str]:
    """Newest first, `among` so many of their latest: those in play or with a result, and not deleted."""
    latest = (
        select(seats.c.game_id, seats.c.created_at, seats.c.result)
        .where(seats.c.player_id == player_id, seats.c.hidden == 0)
        .order_by(seats.c.created_at.desc(), seats.c.game_id.desc())
        .limit(among)
        .subquery()
    )
    status = select(games.c.status).where(games.c.id == latest.c.game_id).scalar_subquery()
    query = (
        select(latest.c.game_id)
        .where(_is_public(latest.c.game_id))
        .where(latest.c.result.in_(COUNTED) | (status == "playing"))
        .order_by(latest.c.created_at.desc(), latest.c.game_id.desc())
        .limit(limit)
    )
    return list(dict.fromkeys(connection.scalars(query)))


def score_against(connection: Connection, player_id: str, other_id: str) -> Counter[str]:
    """The first player's results. A game of three that neither won is left out."""
    theirs = select(func.min(_others.c.result)).where(
        _others.c.game_id == seats.c.game_id, func.coalesce(_others.c.player_id, "") == other_id
    )
    query = select(seats.c.result, theirs.scalar_subquery().label("theirs")).where(
        seats.c.player_id == player_id, seats.c.result.in_(COUNTED)
    )
    pairs = query.subquery()
    counted = connection.execute(select(pairs, func.count()).group_by(*pairs.c))
    opposite = dict(zip(COUNTED, reversed(COUNTED), strict=True))
    return Counter({mine: games for mine, their, games in counted if their == opposite[mine]})


def graph(
    connection: Connection, player_id: str, pool: Pool, numbers: Collection[int], viewer_id: str | None
) -> list[tuple[int, int, int, int, str | None]]:
    """Each of these games' number and time, the rating after it, whether provisional, and any id to show."""
    changes = rating_changes.c
    in_game = seats.c.game_id == changes.game_id
    kept = select(seats.c.hidden).where(in_game, seats.c.seat == changes.seat).scalar_subquery() == 0
    played = exists().where(in_game, func.coalesce(seats.c.player_id, "") == (viewer_id or "-"))
    query = (
        select(changes.number, changes.at, changes.value, changes.provisional, changes.game_id)
        .add_columns(kept & (_is_public(changes.game_id) | played))
        .where(changes.player_id == player_id, changes.pool == pool, changes.number.in_(numbers))
        .order_by(changes.number)
    )
    return [
        (number, at, value, provisional, game_id if shown else None)
        for number, at, value, provisional, game_id, shown in connection.execute(query)
    ]
