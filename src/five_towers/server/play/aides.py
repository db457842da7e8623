"""Processes that run the kernel for a server.

Threads would do, but for the Python around each kernel call: it takes the GIL at every system call that
the event loop makes, which multiplies the delay of a move. So the server itself never loads Numba.
"""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, ParamSpec, TypeVar

from five_towers.cpu import precompile

P = ParamSpec("P")
T = TypeVar("T")

NICENESS = 5
_SPAWN = multiprocessing.get_context("spawn")
_progress: Any = None


class Aide:
    """One process. It starts when first needed, and again if it dies."""

    def __init__(self) -> None:
        self.progress = _SPAWN.RawValue("d")
        """What the work in hand last gave to `report`."""
        self._process: ProcessPoolExecutor | None = None
        self._loaded: asyncio.Future[None] | None = None

    def load(self) -> asyncio.Future[None]:
        """Resolves once the kernel is loaded, which takes half a minute if it has to be compiled."""
        if not self._loaded:
            self._process = ProcessPoolExecutor(1, _SPAWN, _begin, (self.progress,))
            self._loaded = asyncio.wrap_future(self._process.submit(_load))
            self._loaded.add_done_callback(self._retire_if_failed)
        return self._loaded

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        await asyncio.shield(self.load())
        if not (process := self._process):
            raise BrokenProcessPool("it was stopped")
        try:
            return await asyncio.wrap_future(process.submit(work, *args, **kwargs))
        except BrokenProcessPool:
            if process is self._process:
                self.stop()
            raise

    def stop(self) -> None:
        process, self._process, self._loaded = self._process, None, None
        if process:
            for child in list((process._processes or {}).values()):
                child.kill()
            process.shutdown(wait=False, cancel_futures=True)

    def _retire_if_failed(self, loaded: asyncio.Future[None]) -> None:
        if (loaded.cancelled() or loaded.exception()) and loaded is self._loaded:
            self.stop()


def report(done: float) -> None:
    """In an aide: say how far the work has got."""
    _progress.value = done


def _begin(progress: Any) -> None:
    global _progress
    _progress = progress
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's to handle.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    threading.Thread(target=_end_with_server, daemon=True).start()


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _load() -> None:
    precompile.warm_up()
    if hasattr(os, "nice"):
        os.nice(NICENESS)
