"""All that is stored about a player, apart from their games. tables.py marks the columns that name one."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Table,
    UniqueConstraint,
    delete,
    exists,
    select,
    update,
)

from five_towers.server.store.tables import KEPT, OWNED, metadata, players

_TIED_TO_A_TOKEN = {"tokens", "passwords", "push_subscriptions"}
"""Never moved: whoever has a guest's token or link must gain nothing of the account."""


def _columns(*marks: dict[str, str]) -> Iterator[Column[Any]]:
    for table in metadata.sorted_tables:
        yield from (c for c in table.c if any(mark.items() <= c.info.items() for mark in marks))


def _naming(table: Table) -> list[Column[Any]]:
    """The first says whose row it is."""
    return [column for column in table.c if "player" in column.info]


def has_nothing_stored() -> list[ColumnElement[bool]]:
    """Conditions on a row of `players`: that nothing names it but its own devices."""
    named = (column for column in _columns(OWNED, KEPT) if column.table.name not in _TIED_TO_A_TOKEN)
    return [~exists().where(column == players.c.id) for column in named]


def erase(connection: Connection, player_id: str) -> None:
    for column in _columns(OWNED):
        connection.execute(delete(column.table).where(column == player_id))


def move(connection: Connection, old_id: str, new_id: str) -> bool:
    """Where both have a row, the new player's stands. Returns whether a kept row still names the old."""
    for column in _columns(OWNED, KEPT):
        table, twin = column.table, column.table.alias()
        if table.name in _TIED_TO_A_TOKEN:
            continue
        keys = [table.primary_key.columns, *(index.columns for index in table.indexes if index.unique)]
        keys += [rule.columns for rule in table.constraints if isinstance(rule, UniqueConstraint)]
        free = [
            ~exists().where(*(twin.c[c.name] == (new_id if c is column else c) for c in key))
            for key in keys
            if column.name in key
        ]
        free += [other.is_distinct_from(new_id) for other in _naming(table) if other is not column]
        connection.execute(update(table).where(column == old_id, *free).values({column: new_id}))
    return any(connection.scalar(select(exists().where(column == old_id))) for column in _columns(KEPT))


def export(connection: Connection, player_id: str) -> dict[str, list[dict[str, Any]]]:
    """Their own rows of each table, without secrets, and with names in place of other players' ids."""
    own = select(players.c.name, players.c.kind, players.c.role, players.c.created_at)
    queries = {"player": own.where(players.c.id == player_id)}
    for table in dict.fromkeys(column.table for column in _columns(OWNED, KEPT)):
        owner, *others = _naming(table)
        names = [
            select(players.c.name)
            .where(players.c.id == c)
            .scalar_subquery()
            .label(c.name.removesuffix("_id"))
            for c in others
        ]
        if shown := [*(c for c in table.c if not c.info), *names]:
            queries[table.name] = select(*shown).select_from(table).where(owner == player_id)
    return {
        str(name): [
            {str(key): value for key, value in row.items()} for row in connection.execute(query).mappings()
        ]
        for name, query in queries.items()
    }
