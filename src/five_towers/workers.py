"""A worker process, for the server and the arena."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from multiprocessing.process import BaseProcess
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

NOTE_BYTES = 1 << 16

_SPAWN = multiprocessing.get_context("spawn")
_starting = threading.Lock()
_note: Any = None


class Worker:
    """One process. It starts when first needed, and again after `stop`. It never outlives its parent."""

    def __init__(self, first: Callable[[], object] = os.getpid) -> None:
        """Each process calls `first` before any work."""
        self._first, self._note = first, _SPAWN.RawArray("c", NOTE_BYTES)
        self._children: set[BaseProcess] = set()
        self._executor: ProcessPoolExecutor | None = None
        self.prepared: set[Callable[[], object]] = set()
        """What its present process has been given to `prepare`, and has done."""

    @property
    def running(self) -> bool:
        return self._executor is not None

    @property
    def note(self) -> str:
        """What the work last gave to `leave_note`, even if its process has died since."""
        return str(self._note.value.decode())

    def prepare(self, work: Callable[[], object]) -> Future[object]:
        done, prepared = self.submit(work), self.prepared

        def note(done: Future[object]) -> None:
            if not (done.cancelled() or done.exception()):
                prepared.add(work)

        done.add_done_callback(note)
        return done

    def submit(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        """It, or the future, raises BrokenProcessPool if the process has died. Then call `stop`."""
        self._note.value = b""
        return self._start().submit(work, *args, **kwargs)

    def stop(self) -> None:
        """At once, whatever it is doing."""
        executor, self._executor, self.prepared = self._executor, None, set()
        if executor:
            for child in self._children:
                child.kill()
            executor.shutdown()

    def _start(self) -> ProcessPoolExecutor:
        with _starting:
            if not self._executor:
                others = set(multiprocessing.active_children())
                self._executor = ProcessPoolExecutor(1, _SPAWN, _begin, (self._note,))
                self._executor.submit(self._first)
                self._children = set(multiprocessing.active_children()) - others  # It offers no way to kill.
            return self._executor


def cores() -> int:
    """That this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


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


def _begin(note: Any) -> None:
    global _note
    _note = note
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(20_000)  # The work makes many small values, and few cycles.
    end_with_parent(lambda: os._exit(0))
