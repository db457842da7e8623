"""A worker process, for the server and the arena."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

LOWEST = 19
"""The niceness of work that should run only while a core has nothing else to do."""
NOTE_BYTES = 1 << 16

_SPAWN = multiprocessing.get_context("spawn")
_starting = threading.Lock()
_note: Any = None


class Worker:
    """One process. It starts when first needed, and again after `stop`. It never outlives its parent."""

    def __init__(self, niceness: int = 0, prepare: Callable[[], object] = os.getpid) -> None:
        """The process calls `prepare` before any work."""
        self._niceness, self._prepare = niceness, prepare
        self._note = _SPAWN.RawArray("c", NOTE_BYTES)
        self._children: set[BaseProcess] = set()
        self._running: tuple[ProcessPoolExecutor, Future[object]] | None = None

    @property
    def loading(self) -> bool:
        return bool(self._running and not self._running[1].done())

    @property
    def ready(self) -> bool:
        return bool(self._running and self._running[1].done())

    @property
    def note(self) -> str:
        """What the work last gave to `leave_note`, even if its process has died since."""
        return str(self._note.value.decode())

    def load(self) -> Future[object]:
        """Resolves once it has prepared."""
        return self._start()[1]

    def submit(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        """It, or the future, raises BrokenProcessPool if the process has died. Then call `stop`."""
        self._note.value = b""
        return self._start()[0].submit(work, *args, **kwargs)

    def stop(self) -> None:
        """At once, whatever it is doing."""
        running, self._running = self._running, None
        if running:
            for child in self._children:
                child.kill()
            running[0].shutdown()

    def _start(self) -> tuple[ProcessPoolExecutor, Future[object]]:
        with _starting:
            if not self._running:
                others = set(multiprocessing.active_children())
                executor = ProcessPoolExecutor(1, _SPAWN, _begin, (self._note, self._niceness))
                self._running = executor, executor.submit(self._prepare)
                self._children = set(multiprocessing.active_children()) - others  # It offers no way to kill.
            return self._running


def leave_note(text: str) -> None:
    """In a worker: say how far the work has got."""
    _note.value = text.encode()


def end_with_parent(end: Callable[[], object]) -> None:
    """In a child process: call this once the parent has gone."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            end()

    threading.Thread(target=wait, daemon=True).start()


def _begin(note: Any, niceness: int) -> None:
    global _note
    _note = note
    if hasattr(os, "nice"):
        os.nice(niceness)
    if sys.platform == "linux" and niceness == LOWEST:
        with suppress(OSError):  # Even the lowest priority keeps a core for its slice, and this does not.
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(20_000)  # The work makes many small values, and few cycles.
    end_with_parent(lambda: os._exit(0))
