"""The server's own rounds: the heartbeat, games that are due, and clearing memory."""

import asyncio
import logging
import time
from contextlib import suppress

from five_towers.match.clocks import MINUTE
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
BEATS_BETWEEN_CHECKPOINTS = 10
BEATS_BEFORE_REST = 3
REST_SECONDS = 600
"""With nothing to store and no clock near its end, a SQLite file is left alone for so long."""
NEAR = 4 * 60 * MINUTE


class Upkeep:
    def __init__(self, database: Database, play_time: PlayTime, games: LiveGames, presence: Presence) -> None:
        self._database, self._time, self._games, self._presence = database, play_time, games, presence
        self._trouble: str | None = None
        """Why the last heartbeat could not be stored, if it could not."""
        self._beaten = self._stored = time.monotonic()
        self._beats, self._rests_after = 0, BEATS_BEFORE_REST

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
        if not await self._rest():
            await self._beat()
        self._beaten = time.monotonic()
        if self._trouble:
            log.warning("The database is back.")
        if self._trouble or clear:
            self._trouble = None
            await self._games.tidy()
            self._presence.forget_old()
        due = await self._database.read(logs.due, self._time.now(), DUE_AT_ONCE)
        await asyncio.gather(*map(self._attend, due))

    async def _rest(self) -> bool:
        """Keep time without writing, if that will do."""
        database = self._database
        if database.channel or self._trouble or self._beats < self._rests_after:
            return False
        if (
            database.before_next_write
            and time.monotonic() - self._stored < REST_SECONDS
            and not await database.read(logs.any_clock_runs_out, self._time.now() + NEAR)
            and (kept := await database.read(self._time.rest))
        ):
            self._time.heard(kept)
            return True
        self._rests_after = self._beats + BEATS_BEFORE_REST
        return False

    async def _beat(self) -> None:
        database, downtime = self._database, self._time.downtime
        database.before_next_write = None
        self._time.heard(await database.write_briefly(self._time.beat))
        self._beats, self._stored = self._beats + 1, time.monotonic()
        if self._time.downtime != downtime:
            self._rests_after = self._beats + BEATS_BEFORE_REST
        if self._beats % BEATS_BETWEEN_CHECKPOINTS == 0:
            await database.tidy()
        if self._beats >= self._rests_after and not database.channel:
            # Or a crash could leave a move that is later than the last beat, by a whole rest.
            database.before_next_write = self._time.beat

    async def _attend(self, game_id: str) -> None:
        with suppress(Refused):
            await self._games.attend(game_id)
