"""The server's own rounds: the heartbeat, games that are due, and clearing memory."""

import asyncio
import logging
import time
from contextlib import suppress

from five_towers.server import metrics
from five_towers.server.play import deadlines
from five_towers.server.play.cpu_turns import CpuTurns
from five_towers.server.play.errors import Refused
from five_towers.server.play.hall import Hall
from five_towers.server.play.presence import Presence
from five_towers.server.store import logs
from five_towers.server.store.errors import Unavailable

log = logging.getLogger(__name__)

ROUND_SECONDS = 0.5
STUCK_SECONDS = 10
DUE_AT_ONCE = 100
ROUNDS_BETWEEN_CLEARING = 20


class Caretaker:
    def __init__(self, hall: Hall, presence: Presence, cpu: CpuTurns) -> None:
        self._hall, self._presence, self._cpu = hall, presence, cpu
        self.trouble: str | None = None
        """Why the last heartbeat could not be stored, if it could not."""
        self._beaten = time.monotonic()

    @property
    def healthy(self) -> bool:
        """False too when the database neither answers nor refuses."""
        return not self.trouble and time.monotonic() - self._beaten < STUCK_SECONDS

    async def run(self) -> None:
        rounds = 0
        while True:
            rounds += 1
            try:
                await self._round(clear=rounds % ROUNDS_BETWEEN_CLEARING == 0)
            except Unavailable as error:
                if not self.trouble:
                    log.error("The database is unavailable: %s", error)
                self.trouble = str(error)
            except Exception:
                log.exception("A round of upkeep failed")
            metrics.database_up.set(not self.trouble)
            metrics.games.set(len(self._hall.rooms))
            await asyncio.sleep(ROUND_SECONDS)

    async def _round(self, clear: bool) -> None:
        hall = self._hall
        hall.time.heard(await hall.database.write(hall.time.beat))
        self._beaten = time.monotonic()
        if self.trouble:
            log.warning("The database is back.")
        if self.trouble or clear:
            self.trouble = None
            for game_id in [game_id for game_id, room in hall.rooms.items() if room.stale and room.watchers]:
                await hall.reload(game_id)
            hall.forget_idle()
            self._presence.forget_old()
        due = await hall.database.read(logs.due, hall.time.now(), DUE_AT_ONCE)
        await asyncio.gather(*map(self._attend, due))
        await hall.database.tidy()

    async def _attend(self, game_id: str) -> None:
        hall = self._hall
        with suppress(Refused):
            match = await hall.change(game_id, lambda _: None)  # Enforces a deadline that has passed.
            self._cpu.notice(match)
            if not match.outcome:
                due_at = deadlines.due_at(match, hall.settings, hall.time.now())
                await hall.database.write(logs.postpone, game_id, match.version, due_at)
