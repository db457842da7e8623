"""Whom each player follows, and whom they have blocked."""

from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import Column, Connection, Table, delete, func, insert, select

from five_towers.match.refusals import Refused
from five_towers.server.player import Player
from five_towers.server.store.appends import lock_players
from five_towers.server.store.players import PLAYER
from five_towers.server.store.tables import blocks, follows, players
from five_towers.server.store.uptime import wall_time
from five_towers.server.usernames import key_of

MAX_FOLLOWS = 200
MAX_BLOCKS = 1000


def follow(connection: Connection, player_id: str, other_id: str) -> None:
    """It lifts a block. Raises Refused."""
    if not _add(connection, follows, player_id, other_id, MAX_FOLLOWS):
        raise Refused("too_many_follows", limit=MAX_FOLLOWS)
    unblock(connection, player_id, other_id)


def block(connection: Connection, player_id: str, other_id: str) -> None:
    """It ends a follow, but only the blocker's: the other must notice nothing. Raises Refused."""
    if not _add(connection, blocks, player_id, other_id, MAX_BLOCKS):
        raise Refused("too_many_blocks", limit=MAX_BLOCKS)
    unfollow(connection, player_id, other_id)


def unfollow(connection: Connection, player_id: str, other_id: str) -> None:
    connection.execute(delete(follows).filter_by(player_id=player_id, other_id=other_id))


def unblock(connection: Connection, player_id: str, other_id: str) -> None:
    connection.execute(delete(blocks).filter_by(player_id=player_id, other_id=other_id))


def followed(connection: Connection, player_id: str) -> list[Player]:
    return _listed(connection, follows, player_id)


def blocked(connection: Connection, player_id: str) -> list[Player]:
    return _listed(connection, blocks, player_id)


def followed_among(connection: Connection, player_id: str, others: Collection[str]) -> set[str]:
    return _among(connection, follows.c.player_id, player_id, follows.c.other_id, others)


def blocked_among(connection: Connection, player_id: str, others: Collection[str]) -> set[str]:
    """Those whom this player has blocked."""
    return _among(connection, blocks.c.player_id, player_id, blocks.c.other_id, others)


def blockers_among(connection: Connection, player_id: str, others: Collection[str]) -> set[str]:
    """Those who have blocked this player."""
    return _among(connection, blocks.c.other_id, player_id, blocks.c.player_id, others)


def kept_apart(connection: Connection, player_ids: Collection[str]) -> dict[str, set[str]]:
    """For each of these players who has any: those whom they have blocked, or who have blocked them."""
    found = defaultdict[str, set[str]](set)
    for one, other in ((blocks.c.player_id, blocks.c.other_id), (blocks.c.other_id, blocks.c.player_id)):
        for player_id, other_id in connection.execute(select(one, other).where(one.in_(player_ids))):
            found[player_id].add(other_id)
    return dict(found)


def check_not_blocked(connection: Connection, player_id: str, others: Collection[str]) -> None:
    """Before this player asks the others for a game. Raises Refused."""
    if blocked_among(connection, player_id, others):
        raise Refused("blocked_by_you")
    if blockers_among(connection, player_id, others):
        raise Refused("player_unavailable")


def _add(connection: Connection, table: Table, player_id: str, other_id: str, limit: int) -> bool:
    """Returns False if there is no room."""
    if player_id == other_id:
        raise Refused("that_is_you")
    lock_players(connection, {player_id, other_id})
    if _among(connection, table.c.player_id, player_id, table.c.other_id, [other_id]):
        return True
    if (connection.scalar(select(func.count()).where(table.c.player_id == player_id)) or 0) >= limit:
        return False
    connection.execute(insert(table).values(player_id=player_id, other_id=other_id, created_at=wall_time()))
    return True


def _among(
    connection: Connection, own: Column[str], player_id: str, other: Column[str], others: Collection[str]
) -> set[str]:
    return set(connection.scalars(select(other).where(own == player_id, other.in_(others))))


def _listed(connection: Connection, table: Table, player_id: str) -> list[Player]:
    """The latest first."""
    query = select(*PLAYER).join_from(players, table, table.c.other_id == players.c.id)
    query = query.where(table.c.player_id == player_id)
    return [Player(*row) for row in connection.execute(query.order_by(table.c.created_at.desc()))]


_AFTER_ALL = "\U0010ffff"
"""No name holds it, and both databases compare this column by code point."""


def starting_with(connection: Connection, typed: str, limit: int) -> list[Player]:
    """In the order of their keys, so an exact match is first."""
    if not (key := key_of(typed).removeprefix("@")):
        return []
    query = select(*PLAYER).where(players.c.name_key >= key, players.c.name_key < key + _AFTER_ALL)
    query = query.where(players.c.role != "banned")
    return [Player(*row) for row in connection.execute(query.order_by(players.c.name_key).limit(limit))]
