"""What signs a device in. Only a token's hash is ever stored."""

import hashlib
import secrets
from typing import Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert

from five_towers.server.store import push_subscriptions
from five_towers.server.store.tables import tokens
from five_towers.server.store.uptime import wall_time

TokenKind = Literal["device", "link", "linked"]
"""A device's own token, the secret in a private link, or a token that the link gave out."""


class Device(NamedTuple):
    """As far as its User-Agent tells."""

    browser: str | None = None
    system: str | None = None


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
    push_subscriptions.forget(connection, hashes)
    return hashes
