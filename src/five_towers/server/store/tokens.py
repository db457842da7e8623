"""What signs a device in. Only a token's hash is ever stored."""

import hashlib
import secrets
from typing import Literal

from sqlalchemy import ColumnElement, Connection, delete, insert, update

from five_towers.server.player import Device
from five_towers.server.push import subscription_queries
from five_towers.server.store.tables import tokens
from five_towers.server.store.tables import tokens as rows
from five_towers.server.store.uptime import wall_time

TokenKind = Literal["device", "link", "linked"]
"""A device's own token, the secret in a private link, or a token that the link gave out."""


def hashed(secret: str) -> str:
    # These secrets are long and random, so a fast hash without salt is enough.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def issue(connection: Connection, player_id: str, kind: TokenKind, device: Device | None = None) -> str:
    token, now = secrets.token_urlsafe(32), wall_time()
    row = {"hash": hashed(token), "player_id": player_id, "kind": kind, "created_at": now, "seen_at": now}
    connection.execute(insert(tokens), row | (device or Device())._asdict())
    return token


def revoke(connection: Connection, player_id: str, *which: ColumnElement[bool]) -> list[str]:
    """The one place where tokens are deleted. Returns their hashes."""
    gone = delete(tokens).where(tokens.c.player_id == player_id, *which).returning(tokens.c.hash)
    hashes = list(connection.scalars(gone))
    subscription_queries.forget(connection, hashes)
    return hashes


def note_use(connection: Connection, token: str, device: Device) -> None:
    known = {name: value for name, value in device._asdict().items() if value}
    connection.execute(update(rows).where(rows.c.hash == hashed(token)).values(seen_at=wall_time(), **known))
