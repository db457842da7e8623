"""Worker processes.

Threads would do, but for the Python in them: it takes the GIL at every system call that the event loop
makes, which multiplies the delay of a move. So the server itself never loads Numba or reads a file of games.
"""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import Any, ParamSpec, TypeVar

from five_towers.cpu import precompile

P = ParamSpec("P")
T = TypeVar("T")

LOWEST = 19
"""The niceness of work that should run only while a core has nothing else to do."""

_SPAWN = multiprocessing.get_context("spawn")
_progress: Any = None


class Worker:
    """One process. It starts when first needed, and again if it dies."""

    def __init__(self, niceness: int, kernel: bool = True) -> None:
        """With `kernel`, it loads the CPU's compiled code before any work."""
        self._niceness, self._kernel = niceness, kernel
        self.progress = _SPAWN.RawValue("d")
        """What the work in hand last gave to `report`."""
        self._children: set[BaseProcess] = set()
        self._process: ProcessPoolExecutor | None = None
        self._loaded: asyncio.Future[None] | None = None

    @property
    def loading(self) -> bool:
        return bool(self._loaded and not self._loaded.done())

    @property
    def ready(self) -> bool:
        return bool(self._loaded and self._loaded.done())

    def load(self) -> asyncio.Future[None]:
        """Resolves once it is ready, which takes ten seconds or more if the kernel has to be compiled."""
        if not self._loaded:
            others = set(multiprocessing.active_children())
            self._process = ProcessPoolExecutor(1, _SPAWN, _begin, (self.progress, self._niceness))
            self._loaded = asyncio.wrap_future(self._process.submit(_load, self._kernel))
            self._children = (
                set(multiprocessing.active_children()) - others
            )  # The pool offers no way to kill.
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
            for child in self._children:
                child.kill()
            process.shutdown(cancel_futures=True)

    def _retire_if_failed(self, loaded: asyncio.Future[None]) -> None:
        if (loaded.cancelled() or loaded.exception()) and loaded is self._loaded:
            self.stop()


def report(done: float) -> None:
    """In a worker: say how far the work has got."""
    _progress.value = done


def _begin(progress: Any, niceness: int) -> None:
    global _progress
    _progress = progress
    if hasattr(os, "nice"):
        os.nice(niceness)
    if sys.platform == "linux" and niceness == LOWEST:
        with suppress(OSError):  # Even the lowest priority keeps a core for its slice, and this does not.
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's to handle.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    threading.Thread(target=_end_with_server, daemon=True).start()


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _load(kernel: bool) -> None:
    if kernel:
        precompile.warm_up()
