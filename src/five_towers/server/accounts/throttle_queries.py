"""Counts of wrong passwords, which every node shares."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, select, update
from sqlalchemy.dialects import postgresql, sqlite

from five_towers.server.store.tables import guesses


class Count(NamedTuple):
    failures: int = 0
    last_at: int = 0


def counts(connection: Connection, keys: Sequence[str], since: int) -> list[Count]:
    query = select(guesses).where(guesses.c.key.in_(keys), guesses.c.last_at >= since)
    found = {row.key: Count(row.failures, row.last_at) for row in connection.execute(query)}
    return [found.get(key, Count()) for key in keys]


def add(connection: Connection, keys: Sequence[str], now: int, forget_before: int) -> None:
    connection.execute(delete(guesses).where(guesses.c.last_at < forget_before))
    insert = sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert
    for key in keys:
        first = insert(guesses).values(key=key, failures=1, last_at=now)
        again = {"failures": guesses.c.failures + 1, "last_at": now}
        connection.execute(first.on_conflict_do_update(index_elements=["key"], set_=again))


def forgive(connection: Connection, key: str, others: Sequence[str]) -> None:
    """Clear one count, and take its failures off those that included them."""
    if failures := connection.scalar(
        delete(guesses).where(guesses.c.key == key).returning(guesses.c.failures)
    ):
        fewer = update(guesses).values(failures=guesses.c.failures - failures)
        connection.execute(fewer.where(guesses.c.key.in_(others), guesses.c.failures >= failures))
