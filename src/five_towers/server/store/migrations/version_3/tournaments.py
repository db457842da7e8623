"""Finished tournaments are looked at again, as a ban or a called-off round now changes their places."""

from alembic import op


def upgrade() -> None:
    op.execute("UPDATE tournaments SET due_at = 0 WHERE status = 'over'")
