"""Where the CPU thinks: off the event loop, and from a view.

Every search is a fixed amount of work. A crowd, a busy machine or a lost process delays the answer, and
never changes it.
"""

import asyncio
import logging
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from five_towers.cpu import Cpu, precompile
from five_towers.cpu.levels import SEARCHING
from five_towers.match.refusals import Refused
from five_towers.match.state import Match
from five_towers.rules.actions import Action
from five_towers.rules.view import View
from five_towers.server import metrics
from five_towers.server.live.worker_pool import WorkerPool

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")

NICENESS = 10


class SearchPool(WorkerPool):
    """Its processes load the CPU's compiled code before any work."""

    stuck_seconds: float | None = 30

    def __init__(self, niceness: int, processes: int = 1) -> None:
        super().__init__(niceness, processes, precompile.warm_up)

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Raises Refused."""
        try:
            return await super().run(work, *args, **kwargs)
        except Exception as error:
            if not isinstance(error, Refused):
                log.error("A search failed: %r", error)
            raise Refused("cpu_failed") from None


class Searches:
    """The CPU's choices in games."""

    def __init__(self, processes: int) -> None:
        self.pool = SearchPool(NICENESS, processes)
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
