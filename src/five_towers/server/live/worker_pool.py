"""Long work, off the event loop, in the few processes that all of a node's features share.

Threads would do, but for the Python in them: it takes the GIL at every system call that the event loop
makes, which multiplies the delay of a move. So the server itself never loads Numba or reads a file of games.
"""

import asyncio
import heapq
import itertools
import logging
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from typing import ParamSpec, TypeVar

from five_towers.match.refusals import Refused
from five_towers.server import metrics
from five_towers.workers import Worker

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")

PAUSES = (0, 0, 2)
"""Seconds to wait before each attempt."""
IDLE_SECONDS, SPARE_IDLE_SECONDS = 300, 30
"""After which the last process gives its memory back, and after which any other does."""


class CannotStart(Exception):
    """A process could not prepare for its work. Another would fare no better."""


class WorkerPool:
    """A process starts only when work overlaps, and ends when it has been idle for a while."""

    def __init__(self, processes: int) -> None:
        self.workers = [Worker() for _ in range(processes)]
        self._idle = self.workers.copy()
        self._waiting: list[tuple[float, int, asyncio.Future[Worker]]] = []
        self._tickets = itertools.count()
        self._stopping: dict[Worker, asyncio.TimerHandle] = {}
        self.closed = False

    @asynccontextmanager
    async def worker(
        self, patience: float = 0, prepared: Callable[[], object] | None = None
    ) -> AsyncIterator[Worker]:
        """Work that is asked for within `patience` seconds, and has none itself, goes first."""
        worker = await self._take(patience, prepared)
        try:
            if self.closed:
                raise BrokenProcessPool("it was closed")
            yield worker
        except (BrokenProcessPool, TimeoutError, CannotStart):
            worker.stop()
            raise
        finally:
            self._give_back(worker)

    def close(self) -> None:
        self.closed = True
        for worker in self.workers:
            worker.stop()

    async def _take(self, patience: float, prepared: Callable[[], object] | None) -> Worker:
        if self._idle:
            worker = max(self._idle, key=lambda idle: (prepared in idle.prepared, idle.running))
            self._idle.remove(worker)
            if timer := self._stopping.pop(worker, None):
                timer.cancel()
            return worker
        turn = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (time.monotonic() + patience, next(self._tickets), turn))
        try:
            given: Worker = await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self._give_back(turn.result())
            raise
        return given

    def _give_back(self, worker: Worker) -> None:
        while self._waiting:
            if not (turn := heapq.heappop(self._waiting)[2]).done():
                turn.set_result(worker)
                return
        self._idle.append(worker)
        self._stop_later(worker, SPARE_IDLE_SECONDS)

    def _stop_later(self, worker: Worker, seconds: float) -> None:
        def stop() -> None:
            others = (
                each.running and each.prepared >= worker.prepared
                for each in self.workers
                if each is not worker
            )
            if seconds < IDLE_SECONDS and not any(others):
                self._stop_later(worker, IDLE_SECONDS)
            else:
                worker.stop()

        self._stopping[worker] = asyncio.get_running_loop().call_later(seconds, stop)


@dataclass
class Lane:
    """One kind of work in the pool."""

    pool: WorkerPool
    patience: float = 0
    """For so many seconds it lets later work go first."""
    stuck_seconds: float | None = None
    """A process that takes this long is replaced. Each attempt has twice as long, in case it was slow."""

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """If its process dies or sticks, the work starts again in another. Raises Refused in the end."""
        for attempt, pause in enumerate(PAUSES):
            await asyncio.sleep(pause)
            try:
                async with (
                    self._worker() as worker,
                    asyncio.timeout(self.stuck_seconds and self.stuck_seconds * 2**attempt),
                ):
                    return await asyncio.wrap_future(worker.submit(work, *args, **kwargs))
            except CannotStart:
                break
            except (BrokenProcessPool, TimeoutError) as error:
                if self.pool.closed:
                    break
                metrics.worker_failures.inc()
                log.warning(
                    "A worker process %s.", "was stuck" if isinstance(error, TimeoutError) else "died"
                )
        else:
            log.error("Some work failed in %d processes, one after another.", len(PAUSES))
        raise Refused("work_failed")

    def _worker(self) -> AbstractAsyncContextManager[Worker]:
        return self.pool.worker(self.patience)
