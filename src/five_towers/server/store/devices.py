"""The devices on which a player is signed in. Each is a token, known by the start of its hash."""

from typing import NamedTuple

from sqlalchemy import Connection, func, select, update

from five_towers.server.store import accounts, tokens
from five_towers.server.store.accounts import Player
from five_towers.server.store.tables import tokens as rows
from five_towers.server.store.tokens import Device, hashed
from five_towers.server.store.uptime import wall_time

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
    accounts.lock(connection, player.id)
    this = _ID.in_([device_id]) & _NOT_A_LINK
    if not (kind := connection.scalar(select(rows.c.kind).where(rows.c.player_id == player.id, this))):
        return False
    ends_link = not by_itself or (kind == "linked" and player.kind != "guest")
    tokens.revoke(connection, player.id, this | ~_NOT_A_LINK if ends_link else this)
    return True


def sign_out_others(connection: Connection, player_id: str, keep: str | None) -> None:
    """The private link goes too, or it would let them back in."""
    accounts.lock(connection, player_id)
    tokens.revoke(connection, player_id, rows.c.hash != hashed(keep or ""))


def note_use(connection: Connection, token: str, device: Device) -> None:
    known = {name: value for name, value in device._asdict().items() if value}
    connection.execute(update(rows).where(rows.c.hash == hashed(token)).values(seen_at=wall_time(), **known))
