"""The devices on which a player is signed in. Each is a token, known by the start of its hash."""

from typing import NamedTuple

from sqlalchemy import Connection, func, select

from five_towers.match.refusals import Refused
from five_towers.server import player as server_player
from five_towers.server.player import Device, Player, hashed
from five_towers.server.store import players, tokens
from five_towers.server.store.players import find, lock
from five_towers.server.store.tables import tokens as rows
from five_towers.server.store.tables import tokens as token_rows

MAX_DEVICES = 100
"""Signing in on one more signs out the one that has been idle the longest."""
ID_LENGTH = 16

_ID = func.substr(rows.c.hash, 1, ID_LENGTH)
_NOT_A_LINK = rows.c.kind != "link"


class SignedIn(NamedTuple):
    id: str
    kind: str
    created_at: int | None
    seen_at: int | None
    browser: str | None
    system: str | None


def id_of(token: str) -> str:
    return hashed(token)[:ID_LENGTH]


def of_player(connection: Connection, player_id: str) -> list[SignedIn]:
    """The last used first."""
    query = select(_ID, *(rows.c[name] for name in SignedIn._fields[1:]))
    query = query.where(rows.c.player_id == player_id, _NOT_A_LINK)
    return [SignedIn(*row) for row in connection.execute(query.order_by(rows.c.seen_at.desc().nulls_last()))]


def sign_in(connection: Connection, player_id: str, device: Device) -> str:
    if idle := [old.id for old in of_player(connection, player_id)[MAX_DEVICES - 1 :]]:
        tokens.revoke(connection, player_id, _ID.in_(idle))
    return tokens.issue(connection, player_id, "device", device)


def sign_out(connection: Connection, player: Player, device_id: str, by_itself: bool) -> bool:
    """Returns whether there was such a device.

    The private link ends if it could let the device back in: any device may have made it or opened it. One
    that signs itself out ends it only if it came by the link, and the player has a password besides.
    """
    players.lock(connection, player.id)
    this = _ID.in_([device_id]) & _NOT_A_LINK
    if not (kind := connection.scalar(select(rows.c.kind).where(rows.c.player_id == player.id, this))):
        return False
    ends_link = not by_itself or (kind == "linked" and player.kind != "guest")
    tokens.revoke(connection, player.id, this | ~_NOT_A_LINK if ends_link else this)
    return True


def sign_out_others(connection: Connection, player_id: str, keep: str | None) -> None:
    """The private link goes too, or it would let them back in."""
    players.lock(connection, player_id)
    tokens.revoke(connection, player_id, rows.c.hash != hashed(keep or ""))


def has_link(connection: Connection, player_id: str) -> bool:
    query = select(token_rows.c.hash).where(token_rows.c.player_id == player_id, token_rows.c.kind == "link")
    return connection.scalar(query) is not None


def new_link(connection: Connection, player_id: str) -> str:
    """The secret for a private link. Any earlier link stops working. Raises Refused."""
    if not lock(connection, player_id):
        raise Refused("player_deleted")
    tokens.revoke(connection, player_id, token_rows.c.kind == "link")
    return tokens.issue(connection, player_id, "link")


def follow_link(
    connection: Connection, secret: str, device: Device | None = None
) -> tuple[Player, str] | None:
    if player := find(connection, secret, link=True):
        lock(connection, player.id)
    # Looked for again, since a deletion or a revocation may have had the lock first.
    player = find(connection, secret, link=True)
    return (player, tokens.issue(connection, player.id, "linked", device)) if player else None


def revoke_link(connection: Connection, player_id: str, keep: str) -> None:
    """End the link and sign out the devices that used it, except the one with this token."""
    lock(connection, player_id)
    others = token_rows.c.hash != server_player.hashed(keep)
    tokens.revoke(connection, player_id, token_rows.c.kind.in_(["link", "linked"]), others)
