"""Ratings, and what each game did to them."""

from alembic import op
from sqlalchemy import BigInteger, Column, Double, Integer, Text, text


def upgrade() -> None:
    op.create_table(
        "ratings",
        Column("player_id", Text, primary_key=True),
        Column("pool", Text, primary_key=True),
        *(Column(name, Double, nullable=False) for name in ("mean", "deviation")),
        *(Column(name, Integer, nullable=False) for name in ("won", "drawn", "lost", "bot")),
        *(Column(name, BigInteger, nullable=False) for name in ("at", "settled_until")),
    )
    settled = text("settled_until > 0")
    op.create_index(
        "ratings_by_mean", "ratings", ["pool", "bot", "mean"], sqlite_where=settled, postgresql_where=settled
    )
    op.create_table(
        "rating_changes",
        Column("player_id", Text, primary_key=True),
        Column("pool", Text, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("game_id", Text, nullable=False),
        Column("seat", Integer, nullable=False),
        Column("at", BigInteger, nullable=False),
        *(Column(name, Integer, nullable=False) for name in ("value", "change", "provisional")),
        sqlite_with_rowid=False,
    )
    op.create_index("rating_changes_by_game", "rating_changes", ["game_id", "seat"], unique=True)
