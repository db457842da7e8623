"""Opening SQLite: durable commits, one writer, one process."""

import os
import sqlite3
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, create_engine, event

from five_towers.server.store.errors import Unusable


def path_of(url: URL) -> Path:
    if url.database in (None, "", ":memory:"):
        raise Unusable("A SQLite database needs a file: use sqlite:///PATH.")
    try:
        return Path(url.database or "").expanduser().resolve()
    except (OSError, RuntimeError, ValueError) as error:
        raise Unusable(f"Cannot find the database {url.database}: {str(error).rstrip('.')}.") from None


def claim(path: Path) -> FileLock:
    """Become the only server on this file. The system drops the lock if the process dies."""
    lock = FileLock(f"{path}.lock", thread_local=False)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))  # It holds every hand, so it is private.
        lock.acquire(timeout=0)
    except Timeout:
        raise Unusable(
            f"Another Five Towers server is using {path}. A SQLite file serves one process, because games "
            "are cached in memory: stop the other, or choose another --database."
        ) from None
    except OSError as error:
        reason = "a file stands where its folder should be" if isinstance(error, FileExistsError) else None
        raise Unusable(
            f"Cannot write to the database {path}: {reason or error.strerror}. Try --database."
        ) from None
    return lock


def checkpoint(connection: Connection) -> None:
    """Move the write-ahead log into the file. On a reader's thread, this keeps no move waiting."""
    connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)")


def engine_for(path: Path) -> Engine:
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True, pool_size=8)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.isolation_level = None
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA wal_autocheckpoint=8000")  # `checkpoint` will have done most of it.
        connection.execute("PRAGMA secure_delete=FAST")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A read that is upgraded to a write can fail at once, so a writer takes its lock first.
        if connection.get_execution_options().get("writing"):
            connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine
