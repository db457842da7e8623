"""Plain moves, committed to SQLite by the event loop itself.

On a quick disk, waking the writer's thread and taking turns with it for the GIL cost more than the commit.
"""

import sqlite3
import time
from collections.abc import Sequence

from sqlalchemy import Engine

from five_towers.server.store import logs

SLOW_SECONDS = 0.005
REST = 20
"""After a slow commit the thread takes over for this many times as long, so the loop is seldom held up."""


class Express:
    def __init__(self, engine: Engine) -> None:
        self._connection = engine.raw_connection()
        self._connection.detach()
        self._cursor = self._connection.cursor()
        self._cursor.execute("PRAGMA busy_timeout=0")
        self._cursor.execute("PRAGMA wal_autocheckpoint=0")
        self._resting_until = 0.0

    def commit(self, batch: Sequence[object]) -> bool:
        """Whether all of this work is now durable. If not, it is left to the thread, which reports faults."""
        changes = [work for work in batch if isinstance(work, logs.Append) and work.plain]
        started = time.perf_counter()
        if len(changes) < len(batch) or len(changes) > logs.AT_ONCE or started < self._resting_until:
            return False
        try:
            self._cursor.execute(*logs.one_insert(changes))  # One statement is a transaction of its own.
        except sqlite3.Error:
            return False
        finally:
            if (taken := time.perf_counter() - started) > SLOW_SECONDS:
                self._resting_until = started + REST * taken
        return True

    def close(self) -> None:
        self._connection.close()
