"""Finishing the imports, deletions and bans that a node promised and did not live to finish."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress

from five_towers.match.clocks import SECOND
from five_towers.match.refusals import Refused
from five_towers.server.store import jobs
from five_towers.server.store.database import Database
from five_towers.server.store.errors import Unavailable
from five_towers.server.store.jobs import Job
from five_towers.server.store.uptime import PlayTime

log = logging.getLogger(__name__)

RESCUE = 20 * SECOND
"""A job that is not finished by then is taken up by any node. Two nodes at one job do no harm."""
LOOK_SECONDS = 5


class StoredJobs:
    def __init__(
        self,
        database: Database,
        time: PlayTime,
        finishers: Mapping[str, Callable[[Job], Awaitable[None]]],
    ) -> None:
        self._database, self._time, self._finishers = database, time, finishers

    async def finish(self, due_by: int | None = None) -> None:
        """A node that starts does this before it serves, so that nobody sees a job half done."""
        with suppress(Unavailable):
            for job in await self._database.read(jobs.waiting, due_by):
                try:
                    await self._finishers[job.kind](job)
                except Refused:
                    pass  # Its player has been deleted, and the job with them.
                except Unavailable:
                    raise
                except Exception:
                    log.exception("A stored %s could not be finished", job.kind)

    async def run(self) -> None:
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            await self.finish(self._time.now())
