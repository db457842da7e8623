"""What a ladder keeps of an erased game, and which push subscriptions have expired."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, Text

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table(
        "erased_bouts",
        Column("player_id", Text, primary_key=True),
        Column("created_at", BigInteger, primary_key=True),
        Column("level", Text, primary_key=True),
        Column("variants", Text, nullable=False),
        Column("seat", Integer, nullable=False),
        Column("result", Text, nullable=False),
        Column("assisted", Integer, nullable=False),
    )
    op.add_column("push_subscriptions", Column("expired", Integer, nullable=False, server_default="0"))
