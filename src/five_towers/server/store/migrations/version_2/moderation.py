"""Reports, the administrators' log, and who may come in."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, Text


def upgrade() -> None:
    op.add_column("players", Column("shut_out", Integer, nullable=False, server_default="0"))
    op.create_index("players_by_role", "players", ["role", "created_at"])
    op.add_column("installation", Column("door", Text, nullable=False, server_default="open"))
    op.add_column("installation", Column("invitation", Text))
    op.create_table(
        "reports",
        Column("id", Text, primary_key=True),
        Column("player_id", Text, nullable=False),
        Column("other_id", Text, nullable=False),
        Column("game_id", Text),
        Column("reason", Text, nullable=False),
        Column("text", Text, nullable=False),
        Column("created_at", BigInteger, nullable=False),
        Column("answer", Text),
    )
    op.create_index("reports_by_player", "reports", ["player_id"])
    op.create_table(
        "admin_log",
        Column("id", Text, primary_key=True),
        Column("at", BigInteger, nullable=False),
        Column("act", Text, nullable=False),
        Column("player_id", Text),
        Column("admin_id", Text),
        Column("game_id", Text),
    )
    op.create_index("admin_log_by_time", "admin_log", ["at", "id"])
    op.create_table(
        "renames",
        Column("log_id", Text, primary_key=True),
        Column("player_id", Text, nullable=False),
        Column("old_name", Text, nullable=False),
        Column("new_name", Text, nullable=False),
    )
