"""Finished reviews, kept so that a game is reviewed once and its verdicts never change."""

import orjson
from sqlalchemy import Connection, insert, literal, select, update

from five_towers.analysis.summary import accuracy
from five_towers.server.store.tables import games, reviews


def find(connection: Connection, game_id: str) -> str | None:
    kept: str | None = connection.scalar(select(reviews.c.review).where(reviews.c.game_id == game_id))
    return kept


def keep(connection: Connection, game_id: str, review: str) -> None:
    """Unless the game was erased meanwhile."""
    row = select(games.c.id, literal(review)).where(games.c.id == game_id).with_for_update(read=True)
    connection.execute(insert(reviews).from_select(["game_id", "review"], row))


def replace(connection: Connection, game_id: str, review: str) -> None:
    """With the same review in a later form."""
    connection.execute(update(reviews).where(reviews.c.game_id == game_id).values(review=review))


def accuracies(connection: Connection, seats: dict[str, int]) -> dict[str, int | None]:
    """Of one seat in each of these games, if it has a review."""
    rows = connection.execute(select(reviews.c.game_id, reviews.c.review).where(reviews.c.game_id.in_(seats)))
    return {game_id: accuracy(orjson.loads(text)["decisions"], seats[game_id]) for game_id, text in rows}
