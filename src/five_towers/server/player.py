"""A player, as every part of the server knows them."""

import hashlib
from typing import Literal, NamedTuple

from five_towers.match.log import Holder, PlayerKind
from five_towers.match.names import shown_name

Role = Literal["player", "admin", "muted", "banned"]


class Player(NamedTuple):
    id: str
    name: str
    """An account's is its user name."""
    kind: PlayerKind = "guest"
    role: Role = "player"
    shut_out: int = 0

    @property
    def shown_name(self) -> str:
        return shown_name(self.name) or "Anonymous"

    @property
    def holder(self) -> Holder:
        return Holder(self.id, name=self.name, kind=self.kind)


class Device(NamedTuple):
    """As far as its User-Agent tells."""

    browser: str | None = None
    system: str | None = None


def hashed(secret: str) -> str:
    # These secrets are long and random, so a fast hash without salt is enough.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


AccessMode = Literal["open", "closed", "invited"]


Standing = Literal["player", "muted", "banned"]
