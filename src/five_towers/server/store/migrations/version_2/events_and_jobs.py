"""Events, stored jobs, unseen news, what a rematch follows, puzzle progress, and an id."""

import secrets

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, LargeBinary, Text, text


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
    counts = ("rating", "rated", "streak", "best_streak", "day", "days")
    op.create_table(
        "solvers",
        Column("player_id", Text, primary_key=True),
        *(Column(name, Integer, nullable=False) for name in counts),
    )
    op.create_table(
        "puzzle_results",
        Column("player_id", Text, primary_key=True),
        Column("puzzle", Text, primary_key=True),
        Column("result", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    installation = op.create_table("installation", Column("id", Text, primary_key=True))
    op.bulk_insert(installation, [{"id": secrets.token_hex(4)}])
    op.add_column("seats", Column("seen", Integer, nullable=False, server_default="0"))
    op.add_column("seats", Column("news", Integer))
    op.add_column("seats", Column("hidden", Integer, nullable=False, server_default="0"))
    unseen = text("news IS NOT NULL")
    op.create_index(
        "seats_with_news", "seats", ["player_id", "created_at"], sqlite_where=unseen, postgresql_where=unseen
    )
    op.add_column("games", Column("previous", Text))
    op.add_column("games", Column("score", Text))
    op.add_column("games", Column("assisted", Integer, nullable=False, server_default="0"))
    connection = op.get_bind()
    offers = connection.execute(
        text("SELECT game_id, text FROM entries WHERE kind = 'rematch' AND text != ''")
    )
    if links := [{"previous": previous, "id": following} for previous, following in offers]:
        connection.execute(text("UPDATE games SET previous = :previous WHERE id = :id"), links)
    # Version 1 left a rematch on offer after it was called off. Handling these events withdraws each.
    op.execute(
        "INSERT INTO events (game_id, version, kind, due_at) SELECT id, 0, 'ended', 0 FROM games "
        "WHERE previous IS NOT NULL AND status != 'waiting'"
    )
