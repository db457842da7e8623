"""Mutes that outlast a ban, acts on tournaments, and names that look alike."""

from alembic import op
from sqlalchemy import Column, Integer, Text, text

from five_towers.server.usernames import look_of

_MUTED_WHEN_BANNED = """
    UPDATE players SET muted = 1 WHERE role = 'banned' AND 'mute' = (
        SELECT act FROM admin_log
        WHERE player_id = players.id AND act IN ('mute', 'unmute', 'unban', 'grant')
        ORDER BY at DESC LIMIT 1
    )
"""


def upgrade() -> None:
    op.add_column("players", Column("muted", Integer, nullable=False, server_default="0"))
    op.execute(_MUTED_WHEN_BANNED)
    op.add_column("admin_log", Column("tournament_id", Text))
    op.drop_index("players_by_look", "players")
    connection = op.get_bind()
    accounts = connection.execute(text("SELECT id, name FROM players WHERE name_key IS NOT NULL"))
    if looks := [{"id": player_id, "look": look_of(name)} for player_id, name in accounts]:
        connection.execute(text("UPDATE players SET name_look = :look WHERE id = :id"), looks)
    op.create_index("players_by_look", "players", ["name_look"])
