"""Long work, off the event loop.

Threads would do, but for the Python in them: it takes the GIL at every system call that the event loop
makes, which multiplies the delay of a move. So the server itself never loads Numba or reads a file of games.
"""

import asyncio
import logging
import os
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from typing import ParamSpec, TypeVar

from five_towers.match.refusals import Refused
from five_towers.server import metrics
from five_towers.workers import Worker

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")

PAUSES = (0, 0, 2)
"""Seconds to wait before each attempt."""


class WorkerPool:
    """Worker processes that take work in the order of asking."""

    stuck_seconds: float | None = None
    """A process that takes this long is replaced. Each attempt has twice as long, in case it was slow."""

    def __init__(self, niceness: int, processes: int = 1, prepare: Callable[[], object] = os.getpid) -> None:
        self.workers = [Worker(niceness, prepare) for _ in range(processes)]
        self._idle = self.workers.copy()
        self._places = asyncio.Semaphore(processes)  # Unlike a queue, it lets no newcomer go first.
        self._closed = False

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """If its process dies or sticks, the work starts again in another. Raises Refused in the end."""
        for attempt, pause in enumerate(PAUSES):
            await asyncio.sleep(pause)
            seconds = self.stuck_seconds and self.stuck_seconds * 2**attempt
            try:
                return await self.run_once(seconds, work, *args, **kwargs)
            except (BrokenProcessPool, TimeoutError) as error:
                if self._closed:
                    break
                metrics.worker_failures.inc()
                log.warning(
                    "A worker process %s.", "was stuck" if isinstance(error, TimeoutError) else "died"
                )
        else:
            log.error("Some work failed in %d processes, one after another.", len(PAUSES))
        raise Refused("work_failed")

    async def run_once(
        self, seconds: float | None, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Raises BrokenProcessPool or TimeoutError, and then the next work gets a new process."""
        async with self._places:
            if self._closed:
                raise BrokenProcessPool("it was closed")
            # One that is ready goes first, so further processes start only when work overlaps.
            worker = max(self._idle, key=lambda idle: (idle.ready, idle.loading))
            self._idle.remove(worker)
            try:
                await self._loaded(worker)
                async with asyncio.timeout(seconds):
                    return await asyncio.wrap_future(worker.submit(work, *args, **kwargs))
            except (BrokenProcessPool, TimeoutError):
                worker.stop()
                raise
            finally:
                self._idle.append(worker)

    def close(self) -> None:
        self._closed = True
        for worker in self.workers:
            worker.stop()

    async def _loaded(self, worker: Worker) -> None:
        try:
            await asyncio.shield(asyncio.wrap_future(worker.load()))
        except Exception as error:
            if not isinstance(error, BrokenProcessPool):
                log.error("A worker process could not start: %r", error)
            raise BrokenProcessPool("it could not start") from None
        if self._closed:
            raise BrokenProcessPool("it was closed")
