"""Accounts and their devices."""


def upgrade() -> None:
    pass
