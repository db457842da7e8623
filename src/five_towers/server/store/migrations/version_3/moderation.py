"""Mutes that outlast a ban, acts on tournaments, and names that look alike."""

from alembic import op
from sqlalchemy import Column, Integer, Text


def upgrade() -> None:
    op.add_column("players", Column("muted", Integer, nullable=False, server_default="0"))
    op.add_column("admin_log", Column("tournament_id", Text))
    op.drop_index("players_by_look", "players")
    op.create_index("players_by_look", "players", ["name_look"])
