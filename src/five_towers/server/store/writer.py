"""Writing to the database. All that queued during a commit goes into the next one (group commit).

A thread does the writing, with one exception. On SQLite with a quick disk, waking that thread and taking
turns with it for the GIL cost more than a commit, so the event loop commits changes to games itself.
"""

import asyncio
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from five_towers.server import metrics
from five_towers.server.store import appends
from five_towers.server.store.appends import Append
from five_towers.server.store.errors import Conflict, Unavailable, cause
from five_towers.server.store.fuse import Fuse
from five_towers.server.store.postgres import Bus

Work = list[Append] | Callable[[Connection], Any]

SLOW_SECONDS = 0.02
REST = 10
"""After a slow commit the thread takes over for this many times as long, so the loop is seldom held up."""


class _Job(NamedTuple):
    work: Work
    done: asyncio.Future[Any]


class Writer:
    def __init__(self, engine: Engine, bus: Bus | None) -> None:
        self._bus = bus
        self._engine = engine.execution_options(writing=True)
        self._thread = ThreadPoolExecutor(1, "writer")
        self._waiting: list[_Job] = []
        self._busy = False
        """Whether a commit is under way or about to start."""
        self._own = None if bus else _connection_for_the_loop(self._engine)
        self._resting_until = 0.0
        self._fuse = Fuse()

    def submit(self, work: Work) -> asyncio.Future[Any]:
        """Resolves once the work is durable. Raises Conflict, Unavailable, or whatever the work raised."""
        loop = asyncio.get_running_loop()
        job = _Job(work, loop.create_future())
        self._waiting.append(job)
        if not self._busy:
            self._busy = True
            loop.call_soon(self._commit_waiting)  # So all of this pass of the event loop goes together.
        return job.done

    def close(self) -> None:
        self._thread.shutdown()
        if self._own:
            self._own.close()

    def _commit_waiting(self) -> None:
        jobs, self._waiting = self._waiting, []
        changes = [job for job in jobs if isinstance(job.work, list)]
        others = [job for job in jobs if not isinstance(job.work, list)]
        if changes and self._commit_on_the_loop([job.work for job in changes]):
            _resolve(changes, [None] * len(changes))
            changes = []
        if not (changes or others):
            self._busy = False
            return
        # Only appends take their locks in one order. Among nodes, a mixed batch could deadlock.
        batches = [changes, *([job] for job in others)] if self._bus else [changes + others]
        loop = asyncio.get_running_loop()
        finished = loop.run_in_executor(self._thread, self._commit_batches, loop, batches)
        finished.add_done_callback(lambda _: self._commit_waiting())

    def _commit_on_the_loop(self, batch: list[Work]) -> bool:
        """Whether the batch is now durable. If not, it is left to the thread, which reports faults."""
        started = time.perf_counter()
        if not self._own or started < self._resting_until:
            return False
        try:
            with self._own.begin():
                self._write(self._own, batch)
        except Exception:
            return False
        finally:
            if (taken := time.perf_counter() - started) > SLOW_SECONDS:
                self._resting_until = started + REST * taken
        metrics.commit_seconds.observe(taken)
        return True

    def _commit_batches(self, loop: asyncio.AbstractEventLoop, batches: list[list[_Job]]) -> None:
        for batch in filter(None, batches):
            with metrics.commit_seconds.time():
                results = self._commit([job.work for job in batch])
            if not loop.is_closed():
                loop.call_soon_threadsafe(_resolve, batch, results)

    def _commit(self, batch: list[Work]) -> list[Any]:
        """A result or an exception for each piece of work."""
        try:
            with self._fuse.guard(), self._engine.begin() as connection:
                return self._write(connection, batch)
        except IntegrityError:
            failure: Exception = Conflict()
        except SQLAlchemyError as error:
            return [Unavailable(cause(error)) for _ in batch]
        except Exception as error:
            failure = error
        # One piece spoiled the batch. Each gets a transaction of its own, so the others still land.
        return [failure] if len(batch) == 1 else [self._commit([work])[0] for work in batch]

    def _write(self, connection: Connection, batch: list[Work]) -> list[Any]:
        changes = [change for work in batch if isinstance(work, list) for change in work]
        appends.append(connection, changes)
        if self._bus:
            self._bus.send(connection, [f"game {c.game_id} {c.entries[-1].version}" for c in changes])
        return [None if isinstance(work, list) else work(connection) for work in batch]


def _connection_for_the_loop(engine: Engine) -> Connection:
    """One that never waits for a lock, and leaves checkpoints to others."""
    connection = engine.connect()
    connection.detach()
    cursor = connection.connection.cursor()
    cursor.execute("PRAGMA busy_timeout=0")
    cursor.execute("PRAGMA wal_autocheckpoint=0")
    return connection


def _resolve(jobs: Sequence[_Job], results: Sequence[Any]) -> None:
    for job, result in zip(jobs, results, strict=True):
        if job.done.cancelled():
            continue
        if isinstance(result, Exception):
            job.done.set_exception(result)
        else:
            job.done.set_result(result)
