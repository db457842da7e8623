"""What signs a device in. Only a token's hash is ever stored."""

import secrets
from collections.abc import Sequence
from typing import Literal

from sqlalchemy import ColumnElement, Connection, delete, insert, update

from five_towers.server.player import Device, hashed
from five_towers.server.store.tables import push_subscriptions, pushes, tokens
from five_towers.server.store.tables import tokens as rows
from five_towers.server.store.uptime import wall_time

TokenKind = Literal["device", "link", "linked"]
"""A device's own token, the secret in a private link, or a token that the link gave out."""


def issue(connection: Connection, player_id: str, kind: TokenKind, device: Device | None = None) -> str:
    token, now = secrets.token_urlsafe(32), wall_time()
    row = {"hash": hashed(token), "player_id": player_id, "kind": kind, "created_at": now, "seen_at": now}
    connection.execute(insert(tokens), row | (device or Device())._asdict())
    return token


def revoke(connection: Connection, player_id: str, *which: ColumnElement[bool]) -> list[str]:
    """The one place where tokens are deleted. Returns their hashes."""
    gone = delete(tokens).where(tokens.c.player_id == player_id, *which).returning(tokens.c.hash)
    hashes = list(connection.scalars(gone))
    forget_devices(connection, hashes)
    return hashes


def note_use(connection: Connection, token: str, device: Device) -> None:
    known = {name: value for name, value in device._asdict().items() if value}
    connection.execute(update(rows).where(rows.c.hash == hashed(token)).values(seen_at=wall_time(), **known))


def forget_devices(connection: Connection, token_hashes: Sequence[str]) -> None:
    """Their subscriptions to notifications, with all that waits to be sent to them."""
    for table in (push_subscriptions, pushes) if token_hashes else ():
        connection.execute(delete(table).where(table.c.token_hash.in_(token_hashes)))
