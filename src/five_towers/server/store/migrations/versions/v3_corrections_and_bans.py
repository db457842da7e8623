"""What is needed to correct a rating, to lift a ban, and to tell look-alike names apart."""

from five_towers.server.store.migrations.version_3 import moderation, ratings, tournaments

revision = "3"
down_revision = "2"


def upgrade() -> None:
    moderation.upgrade()
    ratings.upgrade()
    tournaments.upgrade()
