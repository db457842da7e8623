"""Whether the server is open. Each node keeps that in memory, and is told `access` when it changes."""

import asyncio
from contextlib import suppress

from five_towers.match.refusals import Refused
from five_towers.server import player
from five_towers.server.accounts import access_queries
from five_towers.server.accounts.guest_names import guest_name
from five_towers.server.live.bus import LISTENING, Bus
from five_towers.server.live.rooms import Reader
from five_towers.server.player import Device, Player
from five_towers.server.store.database import Database
from five_towers.server.store.errors import Unavailable

RECHECK_SECONDS = 30
"""In case the node that changed it died before it could tell."""


class Access:
    def __init__(self, database: Database, bus: Bus, mode: player.AccessMode) -> None:
        self._database, self._bus, self.mode = database, bus, mode
        self.sockets: set[Reader] = set()
        self._doubted = asyncio.Event()
        bus.on("access", self._adopt)
        bus.on(LISTENING, self._doubted.set)

    async def new_guest(
        self, name: str | None, device: Device, secret: str | None = None
    ) -> tuple[Player, str]:
        """And their token. `secret` is the invitation's. Raises Refused."""
        return await self._database.write(access_queries.new_guest, name or guest_name(), device, secret)

    async def admit(self, player_id: str, secret: str) -> None:
        """Raises Refused."""
        await self._database.write(access_queries.admit, player_id, secret)

    async def run(self) -> None:
        while self._bus.shared:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._doubted.wait(), RECHECK_SECONDS)
            self._doubted.clear()
            with suppress(Unavailable):
                if (mode := (await self._database.read(access_queries.state)).mode) != self.mode:
                    self._adopt(mode)

    def _adopt(self, mode: player.AccessMode) -> None:
        self.mode = mode
        if mode == "invited":  # Each connects again, and must show that it was admitted.
            for socket in self.sockets:
                socket.dismiss(Refused("token_revoked"))
