"""Finding accounts by the start of their user name. It reads one short stretch of an index."""

from sqlalchemy import Connection, select

from five_towers.server.match.usernames import key_of
from five_towers.server.store.accounts import PLAYER, Player
from five_towers.server.store.tables import players

_AFTER_ALL = "\U0010ffff"
"""No name holds it, and both databases compare this column by code point."""


def starting_with(connection: Connection, typed: str, limit: int) -> list[Player]:
    """In the order of their keys, so an exact match is first."""
    if not (key := key_of(typed).removeprefix("@")):
        return []
    query = select(*PLAYER).where(players.c.name_key >= key, players.c.name_key < key + _AFTER_ALL)
    query = query.where(players.c.role != "banned")
    return [Player(*row) for row in connection.execute(query.order_by(players.c.name_key).limit(limit))]
