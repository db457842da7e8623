"""Whether the server is open. Each node keeps that in memory, and is told `door` when it changes."""

import asyncio
from contextlib import suppress

from five_towers.match.refusals import Refused
from five_towers.server.accounts import access_queries
from five_towers.server.live.bus import LISTENING, Nodes
from five_towers.server.live.rooms import Reader
from five_towers.server.moderation import queries as moderation_queries
from five_towers.server.store.database import Database
from five_towers.server.store.errors import Unavailable

RECHECK_SECONDS = 30
"""In case the node that changed it died before it could tell."""


class Door:
    def __init__(self, database: Database, nodes: Nodes, mode: access_queries.Mode) -> None:
        self._database, self._nodes, self.mode = database, nodes, mode
        self.sockets: set[Reader] = set()
        self._doubted = asyncio.Event()
        nodes.on("door", lambda _, mode: self._adopt(mode))
        nodes.on(LISTENING, lambda _: self._doubted.set())

    async def change(self, admin_id: str, mode: access_queries.Mode, shut_out: bool) -> None:
        await self._database.write(moderation_queries.set_mode, admin_id, mode, shut_out)
        self._nodes.say_to_all("door", mode)

    async def run(self) -> None:
        while self._nodes.shared:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._doubted.wait(), RECHECK_SECONDS)
            self._doubted.clear()
            with suppress(Unavailable):
                if (mode := (await self._database.read(access_queries.state)).mode) != self.mode:
                    self._adopt(mode)

    def _adopt(self, mode: access_queries.Mode) -> None:
        self.mode = mode
        if mode == "invited":  # Each connects again, and is asked at the door.
            for socket in self.sockets:
                socket.dismiss(Refused("token_revoked"))
