"""All that is stored about a player, apart from their games. tables.py marks the columns that name one."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Column, Connection, delete

from five_towers.server.store.tables import OWNED, metadata


def _columns(*marks: dict[str, str]) -> Iterator[Column[Any]]:
    for table in metadata.sorted_tables:
        yield from (c for c in table.c if any(mark.items() <= c.info.items() for mark in marks))


def erase(connection: Connection, player_id: str) -> None:
    for column in _columns(OWNED):
        connection.execute(delete(column.table).where(column == player_id))
