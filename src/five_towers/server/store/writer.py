"""The one thread that writes. All that queued during a commit goes into the next one (group commit)."""

import asyncio
import queue
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from five_towers.server import metrics
from five_towers.server.store import logs
from five_towers.server.store.errors import Conflict, Unavailable, cause
from five_towers.server.store.express import Express
from five_towers.server.store.postgres import Bus

Work = logs.Append | Callable[[Connection], Any]


class _Job(NamedTuple):
    work: Work
    done: asyncio.Future[Any]


class Writer:
    def __init__(self, engine: Engine, bus: Bus | None) -> None:
        self._bus = bus
        self._engine = engine.execution_options(writing=True)
        self._queue: queue.SimpleQueue[list[_Job] | None] = queue.SimpleQueue()
        self._gathered: list[_Job] = []
        self._express = None if bus else Express(engine)
        self._with_thread = 0
        """Jobs that have been handed over and not yet resolved."""
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def submit(self, work: Work) -> asyncio.Future[Any]:
        """Resolves once the work is durable. Raises Conflict, Unavailable, or whatever the work raised."""
        loop = asyncio.get_running_loop()
        if not self._gathered:
            loop.call_soon(self._hand_over)
        self._gathered.append(_Job(work, loop.create_future()))
        return self._gathered[-1].done

    def _hand_over(self) -> None:
        """Waking the thread is costly, so it gets all of one pass of the event loop at once."""
        gathered, self._gathered = self._gathered, []
        started = time.perf_counter()
        if self._express and not self._with_thread and self._express.commit([job.work for job in gathered]):
            metrics.commit_seconds.observe(time.perf_counter() - started)
            _resolve(gathered, [None] * len(gathered))
        else:
            self._with_thread += len(gathered)
            self._queue.put(gathered)

    def _take_back(self, jobs: list[_Job], results: list[Any]) -> None:
        self._with_thread -= len(jobs)
        _resolve(jobs, results)

    def close(self) -> None:
        self._queue.put(None)
        self._thread.join()
        if self._express:
            self._express.close()

    def _run(self) -> None:
        while True:
            waiting = [self._queue.get()]
            waiting += [self._queue.get() for _ in range(self._queue.qsize())]
            jobs = [job for gathered in waiting for job in gathered or ()]
            for batch in filter(None, self._batches(jobs)):
                started = time.perf_counter()
                results = self._commit([job.work for job in batch])
                with suppress(RuntimeError):  # The loop has closed.
                    batch[0].done.get_loop().call_soon_threadsafe(self._take_back, batch, results)
                metrics.commit_seconds.observe(time.perf_counter() - started)
            if None in waiting:
                return

    def _batches(self, jobs: list[_Job]) -> list[list[_Job]]:
        """Only appends take their locks in one order. Among nodes, a mixed batch could deadlock."""
        if not self._bus:
            return [jobs]
        appends = [job for job in jobs if isinstance(job.work, logs.Append)]
        return [appends, *([job] for job in jobs if not isinstance(job.work, logs.Append))]

    def _commit(self, batch: list[Work]) -> list[Any]:
        """A result or an exception for each piece of work."""
        try:
            with self._engine.begin() as connection:
                appends = [work for work in batch if isinstance(work, logs.Append)]
                logs.append(connection, appends)
                if self._bus:
                    self._bus.send(connection, [f"game {a.game_id} {a.entries[-1].version}" for a in appends])
                return [None if isinstance(work, logs.Append) else work(connection) for work in batch]
        except IntegrityError:
            failure: Exception = Conflict()
        except SQLAlchemyError as error:
            return [Unavailable(cause(error)) for _ in batch]
        except Exception as error:
            failure = error
        # One piece spoiled the batch. Each gets a transaction of its own, so the others still land.
        return [failure] if len(batch) == 1 else [self._commit([work])[0] for work in batch]


def _resolve(jobs: list[_Job], results: list[Any]) -> None:
    for job, result in zip(jobs, results, strict=True):
        if job.done.cancelled():
            continue
        if isinstance(result, Exception):
            job.done.set_exception(result)
        else:
            job.done.set_result(result)
