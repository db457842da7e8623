"""User names, passwords, what is known of each device, and which games are rated or in a tournament."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, Text


def upgrade() -> None:
    op.add_column("players", Column("language", Text))
    op.add_column("players", Column("kind", Text, nullable=False, server_default="guest"))
    op.add_column("players", Column("role", Text, nullable=False, server_default="player"))
    op.add_column("players", Column("name_key", Text().with_variant(Text(collation="C"), "postgresql")))
    op.add_column("players", Column("name_look", Text))
    op.create_index("players_by_name", "players", ["name_key"], unique=True)
    op.create_index("players_by_look", "players", ["name_look"], unique=True)
    op.add_column("tokens", Column("created_at", BigInteger))
    op.add_column("tokens", Column("seen_at", BigInteger))
    op.add_column("tokens", Column("browser", Text))
    op.add_column("tokens", Column("system", Text))
    op.create_table(
        "passwords",
        Column("player_id", Text, primary_key=True),
        Column("password", Text, nullable=False),
        Column("recovery", Text, nullable=False),
    )
    op.create_table(
        "guesses",
        Column("key", Text, primary_key=True),
        Column("failures", Integer, nullable=False),
        Column("last_at", BigInteger, nullable=False),
    )
    op.create_index("guesses_by_time", "guesses", ["last_at"])
    op.add_column("games", Column("rated", Integer, nullable=False, server_default="0"))
    op.add_column("games", Column("tournament", Text))
