"""Whom each player follows, and whom they have blocked."""

from alembic import op
from sqlalchemy import BigInteger, Column, Text


def upgrade() -> None:
    for name in ("follows", "blocks"):
        op.create_table(
            name,
            Column("player_id", Text, primary_key=True),
            Column("other_id", Text, primary_key=True),
            Column("created_at", BigInteger, nullable=False),
        )
        op.create_index(f"{name}_by_other", name, ["other_id"])
