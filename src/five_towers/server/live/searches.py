"""Where the CPU thinks: off the event loop, and from a view.

Every search is a fixed amount of work. A crowd, a busy machine or a lost process delays the answer, and
never changes it.
"""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from typing import ParamSpec, TypeVar

from five_towers.cpu import Cpu, precompile
from five_towers.cpu.levels import SEARCHING
from five_towers.match.refusals import Refused
from five_towers.match.state import Match
from five_towers.rules.actions import Action
from five_towers.rules.view import View
from five_towers.server import metrics
from five_towers.server.live.processes import Worker

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

NICENESS = 10
PAUSES = (0, 0, 2)
"""Seconds to wait before each attempt at a search."""
STUCK_SECONDS = 30
"""A process that takes this long is replaced. Each attempt has twice as long, in case it was only slow."""


class SearchPool:
    """Worker processes that take searches in the order of asking."""

    def __init__(self, processes: int, niceness: int) -> None:
        self.workers = [Worker(niceness) for _ in range(processes)]
        self._idle = self.workers.copy()
        self._places = asyncio.Semaphore(processes)  # Unlike a queue, it lets no newcomer go first.
        self._closed = False

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """If its process dies or sticks, the work starts again in another. Raises Refused in the end."""
        for attempt, pause in enumerate(PAUSES):
            await asyncio.sleep(pause)
            try:
                return await self._attempt(STUCK_SECONDS * 2**attempt, work, *args, **kwargs)
            except (BrokenProcessPool, TimeoutError) as error:
                if self._closed:
                    break
                metrics.cpu_failures.inc()
                fault = "was stuck" if isinstance(error, TimeoutError) else "died"
                log.warning("The worker process for a search %s.", fault)
            except Exception as error:  # The same work would raise it again.
                metrics.cpu_failures.inc()
                log.error("A search failed: %r", error)
                break
        else:
            log.error("A search failed in %d processes, one after another.", len(PAUSES))
        raise Refused("cpu_failed")

    def close(self) -> None:
        self._closed = True
        for worker in self.workers:
            worker.stop()

    async def _attempt(self, seconds: float, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        async with self._places:
            if self._closed:
                raise BrokenProcessPool("it was closed")
            # One that is ready goes first, so further processes start only when searches overlap.
            worker = max(self._idle, key=lambda idle: (idle.ready, idle.loading))
            self._idle.remove(worker)
            try:
                await asyncio.shield(worker.load())
                async with asyncio.timeout(seconds):
                    return await worker.run(work, *args, **kwargs)
            except TimeoutError:
                worker.stop()
                raise
            finally:
                self._idle.append(worker)


class Searches:
    """The CPU's choices in games."""

    def __init__(self, processes: int) -> None:
        self.pool = SearchPool(processes, NICENESS)
        if precompile.is_due():
            self.pool.workers[0].load()

    @property
    def compiling(self) -> bool:
        return any(worker.loading for worker in self.pool.workers) and precompile.is_due()

    def is_getting_ready(self, match: Match) -> bool:
        """Whether the CPU to act in this game is waiting for its search to be ready."""
        searching = match.to_act and match.level(match.to_act) in SEARCHING
        return bool(searching) and not any(worker.ready for worker in self.pool.workers)

    def expect(self, level: str | None) -> None:
        """Get ready for this level. A server whose players never ask for a search never loads one."""
        if level in SEARCHING:
            self.pool.workers[0].load()

    async def choose(self, cpu: Cpu, view: View) -> Action:
        """What `cpu.choose(view)` gives, however long that takes. Raises Refused if it cannot be had."""
        if cpu.level not in SEARCHING:
            return await asyncio.to_thread(cpu.choose, view)
        with metrics.cpu_seconds.time():
            return await self.pool.run(cpu.choose, view)

    def close(self) -> None:
        self.pool.close()
