"""A player, as every part of the server knows them."""

from typing import Literal, NamedTuple

from five_towers.match.log import Holder, PlayerKind

Role = Literal["player", "admin", "muted", "banned"]


class Player(NamedTuple):
    id: str
    name: str
    """An account's is its user name."""
    kind: PlayerKind = "guest"
    role: Role = "player"
    shut_out: int = 0

    @property
    def holder(self) -> Holder:
        return Holder(self.id, name=self.name, kind=self.kind)


class Device(NamedTuple):
    """As far as its User-Agent tells."""

    browser: str | None = None
    system: str | None = None
