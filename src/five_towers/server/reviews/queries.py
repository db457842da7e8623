"""Finished reviews, kept so that a game is reviewed once and its verdicts never change."""

from sqlalchemy import Connection, insert, literal, select

from five_towers.server.store.tables import games, reviews


def find(connection: Connection, game_id: str) -> str | None:
    kept: str | None = connection.scalar(select(reviews.c.review).where(reviews.c.game_id == game_id))
    return kept


def keep(connection: Connection, game_id: str, review: str) -> None:
    """Unless the game was erased meanwhile."""
    row = select(games.c.id, literal(review)).where(games.c.id == game_id).with_for_update(read=True)
    connection.execute(insert(reviews).from_select(["game_id", "review"], row))
