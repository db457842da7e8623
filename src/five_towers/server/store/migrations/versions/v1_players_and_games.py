"""Players, games and their logs."""

from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, Text

revision = "1"
down_revision = None


def _required(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names]


def upgrade() -> None:
    op.create_table(
        "players",
        Column("id", Text, primary_key=True),
        *_required(Text, "name"),
        *_required(BigInteger, "created_at"),
    )
    op.create_table("tokens", Column("hash", Text, primary_key=True), *_required(Text, "player_id", "kind"))
    op.create_index("tokens_by_player", "tokens", ["player_id"])
    op.create_table(
        "games",
        Column("id", Text, primary_key=True),
        *_required(BigInteger, "created_at"),
        *_required(Text, "mode", "origin", "listing", "variants", "secret", "status"),
        *(Column(name, Text) for name in ("position", "clock", "invite", "tags", "reason")),
        Column("due_at", BigInteger),
    )
    op.create_index("games_in_lobby", "games", ["listing", "status", "created_at"])
    op.create_index("games_by_due", "games", ["due_at"])
    op.create_table(
        "seats",
        Column("game_id", Text, primary_key=True),
        Column("seat", Integer, primary_key=True),
        *(Column(name, Text) for name in ("player_id", "level", "result")),
        *_required(BigInteger, "created_at"),
    )
    op.create_index("seats_by_date", "seats", ["player_id", "created_at", "game_id"])
    op.create_index("seats_by_result", "seats", ["player_id", "result"])
    op.create_table(
        "entries",
        Column("game_id", Text, primary_key=True),
        Column("version", Integer, primary_key=True),
        *_required(BigInteger, "at", "played_at"),
        *_required(Text, "kind", "text"),
        Column("seat", Integer),
        sqlite_with_rowid=False,
    )
    op.create_table("reviews", Column("game_id", Text, primary_key=True), *_required(Text, "review"))
    op.create_table(
        "uptime",
        Column("id", Integer, primary_key=True, autoincrement=False),
        *_required(BigInteger, "seen_at", "downtime"),
    )
    op.execute("INSERT INTO uptime (id, seen_at, downtime) VALUES (1, 0, 0)")
