"""Events, accounts, and what is built on them."""

from five_towers.server.store.migrations.version_2 import (
    accounts,
    events_and_jobs,
    moderation,
    push,
    ratings,
    relations,
    tournaments,
)

revision = "2"
down_revision = "1"


def upgrade() -> None:
    events_and_jobs.upgrade()
    accounts.upgrade()
    ratings.upgrade()
    tournaments.upgrade()
    relations.upgrade()
    push.upgrade()
    moderation.upgrade()
