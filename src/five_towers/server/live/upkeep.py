"""The server's own rounds: the heartbeat, games that are due, and clearing memory."""

import asyncio
import logging
import time
from contextlib import suppress

from five_towers.match.refusals import Refused
from five_towers.server import metrics
from five_towers.server.live.games import LiveGames
from five_towers.server.live.presence import Presence
from five_towers.server.store import logs
from five_towers.server.store.database import Database
from five_towers.server.store.errors import Unavailable
from five_towers.server.store.uptime import PlayTime

log = logging.getLogger(__name__)

ROUND_SECONDS = 0.5
STUCK_SECONDS = 10
DUE_AT_ONCE = 100
ROUNDS_BETWEEN_CLEARING = 20


class Upkeep:
    def __init__(self, database: Database, play_time: PlayTime, games: LiveGames, presence: Presence) -> None:
        self._database, self._time, self._games, self._presence = database, play_time, games, presence
        self._trouble: str | None = None
        """Why the last heartbeat could not be stored, if it could not."""
        self._beaten = time.monotonic()

    @property
    def healthy(self) -> bool:
        """False too when the database neither answers nor refuses."""
        return not self._trouble and time.monotonic() - self._beaten < STUCK_SECONDS

    async def run(self) -> None:
        rounds = 0
        while True:
            rounds += 1
            try:
                await self._round(clear=rounds % ROUNDS_BETWEEN_CLEARING == 0)
            except Unavailable as error:
                if not self._trouble:
                    log.error("The database is unavailable: %s", error)
                self._trouble = str(error)
            except Exception:
                log.exception("A round of upkeep failed")
            metrics.database_up.set(not self._trouble)
            metrics.games.set(len(self._games.rooms))
            await asyncio.sleep(ROUND_SECONDS)

    async def _round(self, clear: bool) -> None:
        self._time.heard(await self._database.write_briefly(self._time.beat))
        self._beaten = time.monotonic()
        if self._trouble:
            log.warning("The database is back.")
        if self._trouble or clear:
            self._trouble = None
            await self._games.tidy()
            self._presence.forget_old()
        due = await self._database.read(logs.due, self._time.now(), DUE_AT_ONCE)
        await asyncio.gather(*map(self._attend, due))
        await self._database.tidy()

    async def _attend(self, game_id: str) -> None:
        with suppress(Refused):
            await self._games.attend(game_id)
