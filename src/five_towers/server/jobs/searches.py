"""Where the CPU thinks: off the event loop, from a view, and within a deadline."""

import asyncio
import logging
import time

from five_towers.cpu import Cpu, precompile
from five_towers.cpu.levels import SEARCHING
from five_towers.rules.actions import Action
from five_towers.rules.view import View
from five_towers.server import metrics
from five_towers.server.jobs.processes import Worker
from five_towers.server.match.state import Match

log = logging.getLogger(__name__)

NICENESS = 10
SHARED_SECONDS = 0.6
"""The games that wait for one process share this much thinking, so the last is answered within a second."""
DEADLINE_SECONDS = 3
FALLBACK = "casual"
"""It needs no compiled code, and takes a millisecond."""


class Searches:
    def __init__(self, processes: int) -> None:
        self.workers = [Worker(NICENESS) for _ in range(processes)]
        # The last one used is the next, so further processes start only when games overlap.
        self._idle = asyncio.LifoQueue[Worker]()
        for worker in reversed(self.workers):
            self._idle.put_nowait(worker)
        self._waiting = 0
        self._compiler = self.workers[0].load() if precompile.is_due() else None

    @property
    def compiling(self) -> bool:
        return bool(self._compiler and not self._compiler.done())

    def stands_in(self, match: Match) -> bool:
        """Whether the CPU to act in this game plays as the fallback, because its search is compiling."""
        return bool(self.compiling and match.to_act and match.level(match.to_act) in SEARCHING)

    def expect(self, level: str | None) -> None:
        """Get ready for this level. A server whose players never ask for a search never loads one."""
        if level in SEARCHING:
            self.workers[0].load()

    async def choose(self, level: str, view: View) -> Action:
        """Always a legal action."""
        if level in SEARCHING and self.compiling:
            level = FALLBACK
        if level in SEARCHING:
            try:
                return await self._search(level, view)
            except TimeoutError:
                log.warning("The CPU missed its deadline, and played as %s.", FALLBACK)
            except Exception as error:
                log.error("The CPU's search failed, and it played as %s: %r", FALLBACK, error)
            metrics.cpu_fallbacks.inc()
            level = FALLBACK
        return await asyncio.to_thread(Cpu(level, None).choose, view)

    def close(self) -> None:
        for worker in self.workers:
            worker.stop()

    async def _search(self, level: str, view: View) -> Action:
        asked = time.monotonic()
        self._waiting += 1
        try:
            worker = await self._idle.get()
            try:
                await asyncio.shield(worker.load())
                share = SHARED_SECONDS * min(1, len(self.workers) / self._waiting)
                seconds = max(0.001, min(share, asked + SHARED_SECONDS - time.monotonic()))
                async with asyncio.timeout(DEADLINE_SECONDS):
                    return await worker.run(
                        Cpu(level, None).choose, view, seconds=seconds, simulations=SEARCHING[level]
                    )
            except TimeoutError:
                worker.stop()
                raise
            finally:
                self._idle.put_nowait(worker)
        finally:
            self._waiting -= 1
            metrics.cpu_seconds.observe(time.monotonic() - asked)
