"""How many people watch each game."""

import asyncio

from five_towers.server.live.bus import Bus
from five_towers.server.live.rooms import Rooms
from five_towers.server.live.shared_counts import SharedCounts

GATHER_SECONDS = 0.5
"""Arrivals are told together, or a crowd would cost the square of its size."""


class Spectators:
    def __init__(self, rooms: Rooms, bus: Bus) -> None:
        self._rooms, self.counts = rooms, SharedCounts(bus, "spectators")
        self._untold: set[str] = set()
        bus.on(self.counts.changed, self._changed)

    def recount(self, game_id: str) -> None:
        """After a socket has opened or closed, or a seat has changed hands."""
        if (room := self._rooms.get(game_id)) and room.match:
            watching = {watcher.player_id or watcher for watcher in room.watchers}
            self.counts.set(game_id, len(watching - {holder.player_id for holder in room.match.holders}))

    def _changed(self, game_id: str, before: int, after: int) -> None:
        if game_id not in self._untold:
            self._untold.add(game_id)
            asyncio.get_running_loop().call_later(GATHER_SECONDS, self._tell, game_id)

    def _tell(self, game_id: str) -> None:
        self._untold.remove(game_id)
        if room := self._rooms.get(game_id):
            room.mention({"type": "spectators", "count": self.counts[game_id]})
