"""Where the CPU thinks: off the event loop, from a view, and within a deadline."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import TypeVar

from five_towers.cpu import Cpu, precompile
from five_towers.cpu.levels import SEARCHING
from five_towers.rules.actions import Action
from five_towers.rules.view import View
from five_towers.server import metrics
from five_towers.server.play.aides import Aide
from five_towers.server.play.errors import Refused

T = TypeVar("T")
log = logging.getLogger(__name__)

SHARED_SECONDS = 0.6
"""The games that wait for one process share this much thinking, so the last is answered within a second."""
DEADLINE_SECONDS = 3
FALLBACK = "casual"
"""It needs no compiled code, and takes a millisecond."""


class Thinkers:
    def __init__(self, processes: int) -> None:
        self.searchers = [Aide() for _ in range(processes)]
        self.tutor = Aide()
        """For hints and reviews, so that no game's CPU ever queues behind them."""
        # The last one used is the next, so further processes start only when games overlap.
        self._idle = asyncio.LifoQueue[Aide]()
        for aide in reversed(self.searchers):
            self._idle.put_nowait(aide)
        self._waiting = 0
        self._compiler = self.searchers[0].load() if precompile.is_due() else None

    @property
    def compiling(self) -> bool:
        return bool(self._compiler and not self._compiler.done())

    def expect(self, level: str | None) -> None:
        """Get ready for this level. A server whose players never ask for a search never loads one."""
        if level in SEARCHING:
            self.searchers[0].load()

    async def choose(self, level: str, view: View) -> Action:
        """Always a legal action."""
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

    async def advise(self, work: Callable[[View], T], view: View) -> T:
        """For a short use of the kernel that someone is waiting for. Raises Refused."""
        if self.compiling:
            raise Refused(503, "The CPU is being compiled, which happens once. Try again in half a minute.")
        try:
            return await self.tutor.run(work, view)
        except Exception as error:
            log.error("The CPU could not give advice: %r", error)
            raise Refused(503, "The CPU could not answer. Try again.") from None

    def close(self) -> None:
        for aide in (*self.searchers, self.tutor):
            aide.stop()

    async def _search(self, level: str, view: View) -> Action:
        asked = time.monotonic()
        self._waiting += 1
        try:
            aide = await self._idle.get()
            try:
                await asyncio.shield(aide.load())
                share = SHARED_SECONDS * min(1, len(self.searchers) / self._waiting)
                seconds = max(0.001, min(share, asked + SHARED_SECONDS - time.monotonic()))
                async with asyncio.timeout(DEADLINE_SECONDS):
                    return await aide.run(
                        Cpu(level, None).choose, view, seconds=seconds, simulations=SEARCHING[level]
                    )
            except TimeoutError:
                aide.stop()
                raise
            finally:
                self._idle.put_nowait(aide)
        finally:
            self._waiting -= 1
            metrics.cpu_seconds.observe(time.monotonic() - asked)
