"""Playing many games at once, a process to each core.

Each process notes its game as it goes. So a bot that
takes its whole process down forfeits that one game, and the match goes on.
"""

import os
import queue
import sys
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from five_towers.arena import games
from five_towers.arena.games import Fixture, Played
from five_towers.rules.game import Game
from five_towers.workers import Worker, leave_note

_QUEUED = 64
"""Games handed out ahead for each process, so that one long game leaves no core idle."""


def play_all(fixtures: Iterable[Fixture], processes: int) -> Iterator[Played]:
    """The results, in the order of the fixtures."""
    workers, over = [Worker(_keep_output_apart) for _ in range(processes)], threading.Event()
    free: queue.SimpleQueue[Worker] = queue.SimpleQueue()
    for worker in workers:
        free.put(worker)

    def play(fixture: Fixture) -> Played:
        worker = free.get()
        try:
            if over.is_set():
                raise CancelledError
            return worker.submit(_play, fixture).result()
        except BrokenProcessPool:
            if over.is_set() or not worker.note:
                raise
            worker.stop()
            game = Game.replay(worker.note.split(), fixture.rules)
            return games.forfeited(fixture, game, "crashed its process")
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
        over.set()
        threads.shutdown(wait=False, cancel_futures=True)
        for worker in workers:
            worker.stop()  # It may be deep in a search, or in a bot that never answers.


def _keep_output_apart() -> None:
    os.dup2(2, 1)  # What a bot prints stays out of the results, even from C.
    sys.stdout = sys.stderr


def _play(fixture: Fixture) -> Played:
    return games.play(fixture, lambda game: leave_note(" ".join(game.history)))
