"""Handling the events that games leave behind, exactly once in effect.

An event is stored with the entries that cause it. It is deleted in the same transaction as all that its
handlers write, so whichever node is killed and whenever, that is either all stored or all still to do.
"""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress

from sqlalchemy import Connection

from five_towers.match.events import GameEvent
from five_towers.server.store import events
from five_towers.server.store.database import Database
from five_towers.server.store.errors import Conflict, Unavailable
from five_towers.server.store.uptime import PlayTime

log = logging.getLogger(__name__)

Handler = Callable[[Connection, Sequence[GameEvent]], Callable[[], None]]
"""Writes what follows from these events. What it returns is called on the event loop once that is durable."""

AT_ONCE = 200
GATHER_SECONDS = 0.1
"""The pause after a batch, so that a busy server handles many events in each write."""
LOOK_SECONDS = 1
"""How often to look for events that another node, or this one's last run, left behind."""
SETTLE_TRIES, SETTLE_SECONDS = 20, 0.05
"""While another node is handling events."""
RETRY = 60_000
"""Milliseconds until an event whose handler failed is tried again."""


class EventHandlers:
    def __init__(self, database: Database, time: PlayTime, handlers: Sequence[Handler] = ()) -> None:
        self._database, self._time, self.handlers = database, time, list(handlers)
        self._stored = asyncio.Event()

    def wake(self) -> None:
        self._stored.set()

    async def run(self) -> None:
        while True:
            with suppress(Unavailable, events.Busy):
                if self._stored.is_set() or await self._left_behind():
                    self._stored.clear()
                    await self._handle_waiting()
            await asyncio.sleep(GATHER_SECONDS)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stored.wait(), LOOK_SECONDS)

    async def settle(self) -> None:
        """Handle what is waiting now, for a request whose answer should come after its consequences."""
        with suppress(Unavailable):
            for _ in range(SETTLE_TRIES):
                with suppress(events.Busy):
                    await self._handle_waiting()
                    return
                await asyncio.sleep(SETTLE_SECONDS)

    async def _handle_waiting(self) -> None:
        """Raises Unavailable or Busy."""
        limit = AT_ONCE
        while True:
            taken: list[GameEvent] = []
            try:
                for follow_up in await self._database.write_briefly(self._handle, limit, taken):
                    follow_up()
            except (Unavailable, events.Busy):
                raise
            except Conflict:  # A handler's write to a game lost a race, so it looks again.
                continue
            except Exception:
                if len(taken) > 1:  # One at a time, so that a faulty event holds up no other.
                    limit = 1
                    continue
                log.exception("An event could not be handled")
                for event in taken:
                    await self._database.write(events.put_off, event, self._time.now() + RETRY)
            if len(taken) < limit:
                return

    async def _left_behind(self) -> bool:
        return bool(await self._database.read(events.waiting, self._time.now(), 1))

    def _handle(self, connection: Connection, limit: int, taken: list[GameEvent]) -> list[Callable[[], None]]:
        taken[:] = events.take(connection, self._time.now(), limit)
        return [handler(connection, taken) for handler in self.handlers] if taken else []
