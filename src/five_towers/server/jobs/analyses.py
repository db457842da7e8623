"""Analysis on request: the best lines in a position, and tries at a reviewed mistake.

It has a process of its own at a low priority, and a short queue, so it delays no move, hint or review.
"""

import asyncio
import logging
from collections.abc import Callable
from typing import ParamSpec

from five_towers.server.jobs.processes import Worker
from five_towers.server.match.refusals import Refused
from five_towers.server.match.scenes import Json

log = logging.getLogger(__name__)

P = ParamSpec("P")

NICENESS = 15
MAX_WAITING = 16
DEADLINE_SECONDS = 20


class Analyses:
    def __init__(self, compiling: Callable[[], bool]) -> None:
        self._compiling, self._worker = compiling, Worker(NICENESS)
        self._turn, self._waiting = asyncio.Lock(), 0

    async def run(self, work: Callable[P, Json], *args: P.args, **kwargs: P.kwargs) -> Json:
        """`work` is a function of jobs/analysis.py, and its input has been checked. Raises Refused."""
        if self._compiling():
            raise Refused("cpu_compiling")
        if self._waiting >= MAX_WAITING:
            raise Refused("too_many_analyses", limit=MAX_WAITING)
        self._waiting += 1
        try:
            async with self._turn:
                await asyncio.shield(self._worker.load())
                async with asyncio.timeout(DEADLINE_SECONDS):
                    return await self._worker.run(work, *args, **kwargs)
        except Exception as error:
            log.error("An analysis failed: %r", error)
            self._worker.stop()
            raise Refused("cpu_failed") from None
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._worker.stop()
