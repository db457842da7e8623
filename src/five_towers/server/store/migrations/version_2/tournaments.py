"""Tournaments, their entrants and their pairings."""

from alembic import op
from sqlalchemy import BigInteger, Column, Float, Integer, Text


def upgrade() -> None:
    op.create_table(
        "tournaments",
        Column("id", Text, primary_key=True),
        Column("created_at", BigInteger, nullable=False),
        Column("organiser_id", Text, nullable=False),
        *(Column(name, Text, nullable=False) for name in ("name", "format", "clock", "variants")),
        *(Column(name, Integer) for name in ("rounds", "length")),
        *(Column(name, Integer, nullable=False) for name in ("rated", "listed", "rest")),
        Column("starts_at", BigInteger),
        Column("status", Text, nullable=False),
        *(
            Column(name, Integer, nullable=False)
            for name in ("version", "round", "size", "closing", "corrections")
        ),
        *(
            Column(name, BigInteger)
            for name in ("began_at", "ended_at", "wakes_at", "ends_at", "idle_since", "paused_at", "due_at")
        ),
    )
    op.create_index("tournaments_by_organiser", "tournaments", ["organiser_id", "created_at"])
    op.create_index("tournaments_in_lobby", "tournaments", ["listed", "status"])
    op.create_index("tournaments_by_due", "tournaments", ["due_at"])
    op.create_index("tournaments_by_waking", "tournaments", ["wakes_at"])
    op.create_table(
        "entrants",
        Column("tournament_id", Text, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("player_id", Text),
        Column("level", Text),
        Column("state", Text, nullable=False),
        Column("ready_in", Integer, nullable=False),
        Column("place", Integer),
        Column("points", Float),
    )
    op.create_index("entrants_by_player", "entrants", ["player_id"])
    op.create_table(
        "pairings",
        Column("tournament_id", Text, primary_key=True),
        Column("round", Integer, primary_key=True),
        Column("entrant", Integer, primary_key=True),
        Column("board", Integer, nullable=False),
        Column("seat", Integer, nullable=False),
        Column("opponent", Integer),
        Column("game_id", Text),
        Column("corrected", Text),
        sqlite_with_rowid=False,
    )
