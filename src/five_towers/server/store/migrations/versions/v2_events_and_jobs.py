"""Events, stored jobs, and the news that a player has yet to see."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, LargeBinary, Text, text

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "events",
        Column("game_id", Text, primary_key=True),
        Column("version", Integer, primary_key=True),
        Column("kind", Text, primary_key=True),
        Column("seat", Integer),
        Column("due_at", BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "jobs",
        Column("id", Text, primary_key=True),
        Column("kind", Text, nullable=False),
        Column("player_id", Text, nullable=False),
        Column("due_at", BigInteger, nullable=False),
        Column("payload", LargeBinary, nullable=False),
        Column("open_games", Integer, nullable=False),
    )
    op.add_column("seats", Column("seen", Integer, nullable=False, server_default="0"))
    op.add_column("seats", Column("news", Integer))
    unseen = text("news IS NOT NULL")
    op.create_index(
        "seats_with_news", "seats", ["player_id", "created_at"], sqlite_where=unseen, postgresql_where=unseen
    )
