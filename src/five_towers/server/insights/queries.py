"""A player's latest games, with their reviews."""

import orjson
from sqlalchemy import Connection, exists, func, select

from five_towers.server.store.tables import games, reviews, seats
from five_towers.solo import explaining
from five_towers.solo.insights import LATEST, Played

_others = seats.alias("others")


def latest(connection: Connection, player_id: str) -> list[Played]:
    """Oldest first."""
    third_seat = exists().where(_others.c.game_id == games.c.id, _others.c.seat == 3)
    query = (
        select(games.c.id, seats.c.seat, seats.c.result, games.c.reason, reviews.c.review)
        .select_from(
            seats.join(games, games.c.id == seats.c.game_id).outerjoin(
                reviews, reviews.c.game_id == games.c.id
            )
        )
        .where(seats.c.player_id == player_id, seats.c.hidden == 0, ~third_seat)
        # A plain comparison would tempt the database to take the index by result, and sort all it finds.
        .where(func.coalesce(seats.c.result, "").in_(["won", "lost", "drawn"]))
        .where(games.c.origin == "played", games.c.mode != "local")
        .order_by(seats.c.created_at.desc(), seats.c.game_id.desc())
        .limit(LATEST)
    )
    found = []
    for game_id, seat, result, reason, text in reversed(connection.execute(query).all()):
        review = orjson.loads(text or "{}")
        found.append(Played(game_id, seat, result, reason, review if explaining.is_current(review) else None))
    return found
