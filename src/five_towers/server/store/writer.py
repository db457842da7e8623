"""Writing to the database. All that queued during a commit goes into the next one (group commit).

A thread does the writing, with one exception. On SQLite, taking turns with a thread for the GIL at every row
costs more than the row, so the event loop writes changes to games, and other brief work, itself. It also
commits a small batch on a quick disk. Otherwise the thread waits for the disk, while the loop gets on with
other games.
"""

import asyncio
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

from sqlalchemy import Connection, Engine, RootTransaction
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from five_towers.server import metrics
from five_towers.server.store import appends
from five_towers.server.store.appends import Append
from five_towers.server.store.circuit_breaker import CircuitBreaker
from five_towers.server.store.errors import Conflict, unavailable
from five_towers.server.store.postgres import Channel

Work = list[Append] | Callable[[Connection], Any]

SMALL_BATCH = 4
SLOW_SECONDS = 0.005
REST = 10
"""After a slow commit the thread takes over for this many times as long, so the loop is seldom held up."""


class _Job(NamedTuple):
    work: Work
    done: asyncio.Future[Any]
    brief: bool
    alone: bool


class _Written(NamedTuple):
    """By the event loop, and not yet committed."""

    transaction: RootTransaction
    jobs: list[_Job]
    results: list[Any]


class Writer:
    def __init__(self, engine: Engine, channel: Channel | None) -> None:
        self._channel = channel
        self._plain, self._engine = engine, engine.execution_options(writing=True)
        self._thread = ThreadPoolExecutor(1, "writer")
        self._waiting: list[_Job] = []
        self._busy = False
        """Whether a commit is under way or about to start."""
        self._own = None if channel else _connection_for_the_loop(engine)
        self._resting_until = 0.0
        self._breaker = CircuitBreaker()

    def submit(self, work: Work, brief: bool = False, alone: bool = False) -> asyncio.Future[Any]:
        """Resolves once the work is durable. Raises Conflict, Unavailable, or whatever the work raised.

        Work that is `alone` runs between two commits, and in no transaction.
        """
        loop = asyncio.get_running_loop()
        job = _Job(work, loop.create_future(), brief or isinstance(work, list), alone)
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
        if written := self._write_on_the_loop([job for job in jobs if job.brief]):
            jobs = [job for job in jobs if not job.brief]
            if len(written.jobs) <= SMALL_BATCH and time.perf_counter() > self._resting_until:
                _resolve(written.jobs, self._commit_written(written))
                written = None
        if not (written or jobs):
            self._busy = False
            return
        loop = asyncio.get_running_loop()
        finished = loop.run_in_executor(self._thread, self._commit_in_the_thread, loop, written, jobs)
        finished.add_done_callback(lambda _: self._commit_waiting())

    def _write_on_the_loop(self, jobs: list[_Job]) -> _Written | None:
        """None leaves them to the thread, which can wait for a lock and reports faults."""
        if not (self._own and jobs):
            return None
        try:
            transaction = self._own.begin()
            self._own.connection.cursor().execute("BEGIN IMMEDIATE")
            return _Written(transaction, jobs, self._write(self._own, [job.work for job in jobs]))
        except Exception:
            self._own.rollback()
            return None

    def _commit_written(self, written: _Written) -> list[Any]:
        started = time.perf_counter()
        try:
            with written.transaction:
                return written.results
        except SQLAlchemyError as error:
            return [unavailable(error) for _ in written.jobs]
        finally:
            metrics.commit_seconds.observe(taken := time.perf_counter() - started)
            if taken > SLOW_SECONDS:
                self._resting_until = started + REST * taken

    def _commit_in_the_thread(
        self, loop: asyncio.AbstractEventLoop, written: _Written | None, jobs: list[_Job]
    ) -> None:
        def tell(done: list[_Job], results: list[Any]) -> None:
            if not loop.is_closed():
                loop.call_soon_threadsafe(_resolve, done, results)

        if written:
            tell(written.jobs, self._commit_written(written))
        changes = [job for job in jobs if isinstance(job.work, list)]
        others = [job for job in jobs if not isinstance(job.work, list) and not job.alone]
        # Only appends take their locks in one order. Among nodes, a mixed batch could deadlock.
        batches = [changes, *([job] for job in others)] if self._channel else [changes + others]
        for batch in filter(None, batches):
            with metrics.commit_seconds.time():
                results = self._commit([job.work for job in batch])
            tell(batch, results)
        for job in jobs:
            if job.alone and callable(job.work):
                tell([job], [self._run_alone(job.work)])

    def _run_alone(self, work: Callable[[Connection], Any]) -> Any:
        try:
            with self._breaker.guard(), self._plain.connect() as connection:
                return work(connection)
        except Exception as error:
            return unavailable(error) if isinstance(error, SQLAlchemyError) else error

    def _commit(self, batch: list[Work]) -> list[Any]:
        """A result or an exception for each piece of work."""
        try:
            with self._breaker.guard(), self._engine.begin() as connection:
                return self._write(connection, batch)
        except IntegrityError:
            failure: Exception = Conflict()
        except SQLAlchemyError as error:
            return [unavailable(error) for _ in batch]
        except Exception as error:
            failure = error
        # One piece spoiled the batch. Each gets a transaction of its own, so the others still land.
        return [failure] if len(batch) == 1 else [self._commit([work])[0] for work in batch]

    def _write(self, connection: Connection, batch: list[Work]) -> list[Any]:
        changes = [change for work in batch if isinstance(work, list) for change in work]
        appends.append(connection, changes)
        if self._channel:
            self._channel.send(connection, [f"game {c.game_id} {c.entries[-1].version}" for c in changes])
        return [None if isinstance(work, list) else work(connection) for work in batch]


def _connection_for_the_loop(engine: Engine) -> Connection:
    """One that never waits for a lock."""
    connection = engine.connect().execution_options(on_the_loop=True)
    connection.detach()
    connection.connection.cursor().execute("PRAGMA busy_timeout=0")
    return connection


def _resolve(jobs: Sequence[_Job], results: Sequence[Any]) -> None:
    for job, result in zip(jobs, results, strict=True):
        if job.done.cancelled():
            continue
        if isinstance(result, Exception):
            job.done.set_exception(result)
        else:
            job.done.set_result(result)
