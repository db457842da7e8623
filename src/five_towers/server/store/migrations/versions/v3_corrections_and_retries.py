"""What is needed to correct a rating, to retry a recovery, and to tell look-alike names apart."""

from five_towers.server.store.migrations.version_3 import accounts, moderation, ratings

revision = "3"
down_revision = "2"


def upgrade() -> None:
    accounts.upgrade()
    moderation.upgrade()
    ratings.upgrade()
