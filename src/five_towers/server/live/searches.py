"""Where the CPU thinks: off the event loop, and from a view.

Every search is a fixed amount of work. A crowd, a busy machine or a lost process delays the answer, and
never changes it.
"""

import asyncio
import logging
import os
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import dataclass
from typing import ParamSpec, TypeVar

from five_towers.cpu import Cpu, precompile
from five_towers.cpu.levels import SEARCHING
from five_towers.match.refusals import Refused
from five_towers.match.state import Match
from five_towers.rules.actions import Action
from five_towers.rules.view import View
from five_towers.server import metrics
from five_towers.server.live.worker_pool import CannotStart, Lane, WorkerPool
from five_towers.workers import Worker

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")

STUCK_SECONDS = 30
LOADING_SECONDS = 60
"""For loading code that is compiled already, which takes about one on an idle machine."""
RESTING_SECONDS = 30
"""After a process could not load it, searches are refused at once for so long."""


class Searches:
    """Getting the compiled search ready in the pool's processes, and the CPU's choices in games."""

    def __init__(self, pool: WorkerPool) -> None:
        self.pool, self.turns = pool, SearchLane(pool, 0, STUCK_SECONDS, searches=self)
        self._failed_at = -float("inf")
        self._expected: asyncio.Task[None] | None = None
        self._compiling = asyncio.create_task(self._compile()) if precompile.is_due() else None

    @property
    def compiling(self) -> bool:
        return bool(self._compiling and not self._compiling.done())

    @property
    def ready(self) -> bool:
        return any(precompile.warm_up in worker.prepared for worker in self.pool.workers)

    def lane(self, patience: float) -> "SearchLane":
        return SearchLane(self.pool, patience, STUCK_SECONDS, searches=self)

    def is_getting_ready(self, match: Match) -> bool:
        """Whether the CPU to act in this game is waiting for its search to be ready."""
        return bool(match.to_act and match.level(match.to_act) in SEARCHING) and not self.ready

    def expect(self, level: str | None) -> None:
        """Get ready for this level. A server whose players never ask for a search never loads one."""
        if level in SEARCHING and not self.ready and (not self._expected or self._expected.done()):
            self._expected = asyncio.create_task(self._get_ready())

    async def choose(self, cpu: Cpu, view: View) -> Action:
        """What `cpu.choose(view)` gives, however long that takes. Raises Refused if it cannot be had."""
        if cpu.level not in SEARCHING:
            return await asyncio.to_thread(cpu.choose, view)
        with metrics.cpu_seconds.time():
            return await self.turns.run(cpu.choose, view)

    def close(self) -> None:
        for task in filter(None, (self._compiling, self._expected)):
            task.cancel()

    @asynccontextmanager
    async def worker(self, patience: float) -> AsyncIterator[Worker]:
        """With the search loaded. Searches wait for the compiler outside the pool, which other work needs."""
        for task in (self._compiling, self._expected):
            if task and not task.done() and task is not asyncio.current_task():
                await asyncio.wait([task])
        if time.monotonic() - self._failed_at < RESTING_SECONDS:
            raise CannotStart
        async with self.pool.worker(patience, precompile.warm_up) as worker:
            await self._load(worker)
            yield worker

    async def _load(self, worker: Worker) -> None:
        if precompile.warm_up in worker.prepared:
            return
        try:
            async with asyncio.timeout(None if precompile.is_due() else LOADING_SECONDS):
                await asyncio.wrap_future(worker.prepare(precompile.warm_up))
        except Exception as error:
            if isinstance(error, BrokenProcessPool) and not _limits():
                raise
            log.error(
                "A worker process could not load the CPU's search%s: %r", _limits(), error.__cause__ or error
            )
            self._failed_at = time.monotonic()
            raise CannotStart from None

    async def _get_ready(self) -> None:
        with suppress(Refused):
            await self.turns.run(os.getpid)

    async def _compile(self) -> None:
        with suppress(CannotStart, BrokenProcessPool):
            async with self.pool.worker() as worker:
                await self._load(worker)
                if not precompile.is_due():
                    worker.stop()  # The compiler's memory is several times the search's.


@dataclass(kw_only=True)
class SearchLane(Lane):
    """Its processes load the CPU's compiled code before any work."""

    searches: Searches

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Raises Refused."""
        try:
            return await super().run(work, *args, **kwargs)
        except Exception as error:
            if not isinstance(error, Refused):
                log.error("A search failed: %r", error)
            raise Refused("cpu_failed") from None

    def _worker(self) -> AbstractAsyncContextManager[Worker]:
        return self.searches.worker(self.patience)


def _limits() -> str:
    """The likeliest cause, where the system has such a limit."""
    with suppress(ImportError):
        from resource import RLIM_INFINITY, RLIMIT_AS, getrlimit

        if (limit := getrlimit(RLIMIT_AS)[0]) != RLIM_INFINITY:
            return f", with its address space limited to {limit >> 20} MB"
    return ""
