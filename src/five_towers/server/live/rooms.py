"""The games that are in memory, and who watches each. Memory is only a cache of the logs."""

import asyncio
import time
from typing import Any, Protocol

from five_towers.match.refusals import Refused
from five_towers.match.state import Match
from five_towers.rules.json_values import Json

IDLE_SECONDS = 30
"""A game that nobody watches or asks for leaves memory after this long."""


class Showing:
    """One state of a game, on its way to all who watch it."""

    __slots__ = ("match", "only_played", "shared")

    def __init__(self, match: Match, only_played: bool = False) -> None:
        self.match = match
        self.only_played = only_played
        """Whether nothing but actions have happened since the last showing, and play goes on."""
        self.shared: Any = None
        """Where the first watcher leaves what the others would otherwise work out again."""


class Watcher(Protocol):
    """A socket. No method may wait."""

    player_id: str | None

    def show(self, showing: Showing) -> None: ...

    def mention(self, message: Json) -> None: ...

    def dismiss(self, refusal: Refused) -> None: ...


class Room:
    __slots__ = ("due_at", "lock", "match", "stale", "used", "watchers")

    def __init__(self) -> None:
        self.lock = asyncio.Lock()
        self.match: Match | None = None
        self.stale = True
        """Whether the database may hold something that `match` does not."""
        self.due_at: int | None = None
        """When this node's last change asked for the game to be looked at."""
        self.used = 0.0
        self.watchers: list[Watcher] = []

    def tell(self, only_played: bool = False) -> None:
        if self.match:
            showing = Showing(self.match, only_played)
            for watcher in self.watchers:
                watcher.show(showing)

    def mention(self, message: Json) -> None:
        """Tell everyone of something that is in no log."""
        for watcher in self.watchers:
            watcher.mention(message)


class Rooms(dict[str, Room]):
    """By the game's id."""

    def open(self, game_id: str) -> Room:
        room = self.get(game_id) or self.setdefault(game_id, Room())
        room.used = time.monotonic()
        return room

    def forget_idle(self) -> None:
        idle = time.monotonic() - IDLE_SECONDS
        for game_id, room in list(self.items()):
            if (room.used < idle or not room.match) and not (room.watchers or room.lock.locked()):
                del self[game_id]


class Reader(Protocol):
    """A socket."""

    def send(self, message: Json) -> None: ...

    def dismiss(self, refusal: Refused) -> None: ...

    async def drained(self) -> None:
        """Returns once all that was sent has left."""
