"""Counting rated games, and reading ratings. skill.py has the sums.

`count_games` is a handler of events. One node at a time handles events, and each is deleted in the
transaction that counts its game, so a game is counted once, and never beside another of the same player.
"""

import asyncio
from collections.abc import Collection

from five_towers.server.live.events import EventHandlers
from five_towers.server.ratings import queries
from five_towers.server.store.database import Database
from five_towers.server.store.uptime import PlayTime

CATCH_UP_TRIES, CATCH_UP_SECONDS = 20, 0.05


class Ratings:
    def __init__(self, database: Database, time: PlayTime, events: EventHandlers) -> None:
        self._database, self._time, self._events = database, time, events

    async def catch_up(self, player_ids: Collection[str] | None = None) -> None:
        """Wait, for a second at most, until these players' finished games are counted. None is everyone."""
        for tried in range(CATCH_UP_TRIES if player_ids else 1):
            if not await self._database.read(queries.is_behind, self._time.now(), player_ids):
                return
            await asyncio.sleep(CATCH_UP_SECONDS if tried else 0)  # Another node is handling events.
            await self._events.settle()
