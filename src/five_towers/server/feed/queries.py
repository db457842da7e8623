"""Finished games with a result or an offer that a player has yet to see."""

from sqlalchemy import Connection, bindparam, case, select, update

from five_towers.server.store.tables import seats

# Each of these follows every game's end, and building a statement costs more than running it.
_THEIRS = (seats.c.game_id == bindparam("game")) & (seats.c.player_id == bindparam("player"))
_NEWS = select(seats.c.news).where(_THEIRS)
_MARK_SEEN = (
    update(seats)
    .where(_THEIRS, seats.c.seen < bindparam("version"))
    .values(seen=bindparam("version"), news=case((seats.c.news > bindparam("version"), seats.c.news)))
)


def add(
    connection: Connection, game_id: str, version: int, but_seat: int | None = None, unplayed: bool = False
) -> None:
    """For each player of the game who has not seen this version, if it was played and is over for them.

    With `unplayed` it is the other way about: the news is that their challenge was not accepted.
    """
    behind = (seats.c.seen < version) & (seats.c.news.is_(None) | (seats.c.news < version))
    theirs = (seats.c.game_id == game_id) & seats.c.player_id.is_not(None) & (seats.c.seat != (but_seat or 0))
    over = seats.c.result == "unplayed" if unplayed else seats.c.result != "unplayed"
    connection.execute(update(seats).where(theirs, behind, over).values(news=version))


def mark_seen(connection: Connection, player_id: str, game_id: str, version: int) -> None:
    """It may come before the news that it answers, which is then never added."""
    connection.execute(_MARK_SEEN, {"game": game_id, "player": player_id, "version": version})


def unseen(connection: Connection, player_id: str, limit: int) -> list[str]:
    """Of the newest games first."""
    query = select(seats.c.game_id).where(seats.c.player_id == player_id, seats.c.news.is_not(None))
    return list(dict.fromkeys(connection.scalars(query.order_by(seats.c.created_at.desc()).limit(limit))))


def is_unseen(connection: Connection, player_id: str, game_id: str) -> bool:
    return any(connection.scalars(_NEWS, {"game": game_id, "player": player_id}))
