"""The one thread that writes. All that queued during a commit goes into the next one (group commit)."""

import asyncio
import queue
import threading
from collections.abc import Callable
from typing import Any, NamedTuple

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from five_towers.server.store import logs
from five_towers.server.store.errors import Conflict, Unavailable, cause

Work = logs.Append | Callable[[Connection], Any]


class _Job(NamedTuple):
    work: Work
    done: asyncio.Future[Any]


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine.execution_options(writing=True)
        self._queue: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def submit(self, work: Work) -> asyncio.Future[Any]:
        """Resolves once the work is durable. Raises Conflict, Unavailable, or whatever the work raised."""
        done = asyncio.get_running_loop().create_future()
        self._queue.put(_Job(work, done))
        return done

    def close(self) -> None:
        self._queue.put(None)
        self._thread.join()

    def _run(self) -> None:
        while True:
            waiting = [self._queue.get()]
            waiting += [self._queue.get() for _ in range(self._queue.qsize())]
            if jobs := [job for job in waiting if job]:
                results = self._commit([job.work for job in jobs])
                loop = jobs[0].done.get_loop()
                if not loop.is_closed():
                    loop.call_soon_threadsafe(_resolve, jobs, results)
            if len(jobs) < len(waiting):
                return

    def _commit(self, batch: list[Work]) -> list[Any]:
        """A result or an exception for each piece of work."""
        try:
            with self._engine.begin() as connection:
                logs.append(connection, [work for work in batch if isinstance(work, logs.Append)])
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
