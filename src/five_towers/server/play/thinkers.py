"""Where the CPU thinks: off the event loop, from a view, and within a deadline."""

import asyncio
import logging
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from five_towers.cpu import Cpu, warming
from five_towers.cpu.levels import SEARCHING
from five_towers.rules.actions import Action
from five_towers.rules.view import View
from five_towers.server import metrics
from five_towers.server.play.errors import Refused

T = TypeVar("T")
log = logging.getLogger(__name__)

SHARED_SECONDS = 0.6
"""The games that wait for one thread share this much thinking, so the last is answered within a second."""
DEADLINE_SECONDS = 3
FALLBACK = "casual"
"""It needs no compiled code, and takes a millisecond."""


class Thinkers:
    def __init__(self, threads: int) -> None:
        self._threads = threads
        self._searches = ThreadPoolExecutor(threads, "search")
        # Each has a thread of its own, so that no game's CPU ever queues behind them.
        self._advice, self._chores = ThreadPoolExecutor(1, "advice"), ThreadPoolExecutor(1, "chores")
        self._waiting = 0
        self._loading: asyncio.Task[bool] | None = None
        # Compiling holds the GIL for half a minute, so another process does it and leaves it in the cache.
        command = [sys.executable, "-m", "five_towers.cpu.warming", "--gently"]
        quiet = subprocess.DEVNULL
        self._compiler = subprocess.Popen(command, stdout=quiet, stderr=quiet) if warming.is_due() else None

    @property
    def compiling(self) -> bool:
        return bool(self._compiler and self._compiler.poll() is None)

    def expect(self, level: str | None) -> None:
        """Get ready for this level. A server whose players never ask for a search never loads one."""
        if level in SEARCHING and not self._loading:
            self._loading = asyncio.create_task(self._load())

    async def ready(self) -> bool:
        """Wait until searches can run. False if they never will."""
        self.expect("master")
        assert self._loading
        return await asyncio.shield(self._loading)

    async def choose(self, level: str, view: View) -> Action:
        """Always a legal action."""
        if level in SEARCHING:
            try:
                if await self.ready():
                    return await self._search(level, view)
            except TimeoutError:
                log.warning("The CPU missed its deadline, and played as %s.", FALLBACK)
            except Exception:
                log.exception("The CPU's search failed, and it played as %s.", FALLBACK)
            metrics.cpu_fallbacks.inc()
            level = FALLBACK
        return await asyncio.to_thread(Cpu(level, None).choose, view)

    async def advise(self, work: Callable[[], T]) -> T:
        """For a short use of the kernel that someone is waiting for. Raises Refused."""
        if self.compiling:
            raise Refused(503, "The CPU is being compiled, which happens once. Try again in half a minute.")
        await self.require()
        return await asyncio.get_running_loop().run_in_executor(self._advice, work)

    async def chore(self, work: Callable[[], T]) -> T:
        """For long work, such as a review or an import. One runs at a time."""
        return await asyncio.get_running_loop().run_in_executor(self._chores, work)

    async def require(self) -> None:
        if not await self.ready():
            raise Refused(503, "The CPU's search could not be loaded on this server.")

    def close(self) -> None:
        if self._loading:
            self._loading.cancel()
        if self._compiler:
            self._compiler.kill()
            self._compiler.wait()
        for threads in (self._searches, self._advice, self._chores):
            threads.shutdown(wait=False, cancel_futures=True)

    async def _search(self, level: str, view: View) -> Action:
        asked = time.monotonic()

        def think() -> Action:
            share = SHARED_SECONDS * min(1, self._threads / max(1, self._waiting))
            seconds = max(0.001, min(share, asked + SHARED_SECONDS - time.monotonic()))
            return Cpu(level, None).choose(view, seconds=seconds, simulations=SEARCHING[level])

        self._waiting += 1
        try:
            async with asyncio.timeout(DEADLINE_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(self._searches, think)
        finally:
            self._waiting -= 1
            metrics.cpu_seconds.observe(time.monotonic() - asked)

    async def _load(self) -> bool:
        while self.compiling:
            await asyncio.sleep(0.2)
        try:
            await asyncio.get_running_loop().run_in_executor(self._searches, warming.warm_up)
        except Exception:
            log.exception("The CPU's search cannot be loaded, so expert and master play as %s.", FALLBACK)
            return False
        return True
