"""Playing many games at once, a process to each core.

Each process has an executor to itself and notes its game in shared memory as it goes. So a bot that
takes its whole process down forfeits that one game, and the match goes on.
"""

import multiprocessing
import os
import queue
import signal
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import CancelledError, Future, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from five_towers.arena import games
from five_towers.arena.games import Fixture, Played
from five_towers.rules.game import Game

_HISTORY_BYTES = 1 << 16
_QUEUED = 64
"""Games handed out ahead for each process, so that one long game leaves no core idle."""
_SPAWN = multiprocessing.get_context("spawn")
_history: Any = None


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_all(fixtures: Iterable[Fixture], processes: int) -> Iterator[Played]:
    """The results, in the order of the fixtures."""
    workers = [_Worker() for _ in range(processes)]
    free: queue.SimpleQueue[_Worker] = queue.SimpleQueue()
    for worker in workers:
        free.put(worker)

    def play(fixture: Fixture) -> Played:
        worker = free.get()
        try:
            return worker.play(fixture)
        finally:
            free.put(worker)

    threads, waiting = ThreadPoolExecutor(processes), deque[Future[Played]]()
    try:
        for fixture in fixtures:
            waiting.append(threads.submit(play, fixture))
            if len(waiting) > _QUEUED * processes:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        for worker in workers:
            worker.close()


class _Worker:
    """One process, replaced whenever a bot takes it down."""

    def __init__(self) -> None:
        self._history = _SPAWN.RawArray("c", _HISTORY_BYTES)
        self._closed = False
        self._open()

    def _open(self) -> None:
        self._pid: int | None = None
        self._executor = ProcessPoolExecutor(1, _SPAWN, _begin, (self._history,))

    def play(self, fixture: Fixture) -> Played:
        self._history.value = b""
        self._pid = self._pid or self._executor.submit(os.getpid).result()
        if self._closed:  # Closed while it started, so nothing could stop this game.
            raise CancelledError
        try:
            return self._executor.submit(_play, fixture).result()
        except BrokenProcessPool:
            if self._closed or not self._history.value:
                raise
            self._open()
            game = Game.replay(self._history.value.decode().split(), fixture.rules)
            return games.forfeited(fixture, game, "crashed its process")

    def close(self) -> None:
        self._closed = True
        for process in multiprocessing.active_children():
            if process.pid == self._pid:
                process.terminate()  # It may be deep in a search, or in a bot that never answers.
        self._executor.shutdown(cancel_futures=True)


def _begin(history: Any) -> None:
    global _history
    _history = history
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.dup2(2, 1)  # What a bot prints stays out of the results, even from C.
    sys.stdout = sys.stderr


def _play(fixture: Fixture) -> Played:
    def note(game: Game) -> None:
        _history.value = " ".join(game.history).encode()

    return games.play(fixture, note)
