"""Opening SQLite: durable commits, one writer, one process. All of it raises Unusable."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event
from sqlalchemy.exc import SQLAlchemyError

from five_towers.server.store import schema
from five_towers.server.store.circuit_breaker import LOCK_SECONDS
from five_towers.server.store.errors import Unusable, cause

OLDEST = (3, 35)
"""The first with RETURNING."""
MAGIC = b"SQLite format 3\0"
_JOURNAL_BYTE, _WITHOUT_LOG = 18, b"\1"
"""In a file's header. A backup has this value, and a database that a server has opened has 2."""


def path_of(url: URL) -> Path:
    if url.database in (None, "", ":memory:") or url.host:
        raise Unusable("A SQLite database needs a file: use sqlite:///PATH.")
    try:
        return Path(url.database or "").expanduser().resolve()
    except (OSError, RuntimeError, ValueError) as error:
        raise Unusable(f"Cannot find the database {url.database}: {str(error).rstrip('.')}.") from None


def beside(path: Path, suffix: str) -> Path:
    return Path(f"{path}{suffix}")


def header_of(path: Path) -> bytes:
    """Empty if there is no file to read. Closing a file drops this process's locks on it, so ask first."""
    if not os.path.isfile(path):  # noqa: PTH113 (Path's own raises in a folder that cannot be read)
        return b""
    try:
        with path.open("rb") as file:
            return file.read(100)
    except OSError as error:
        raise Unusable(f"Cannot open the database {path}: {error.strerror}.") from None


def has_stale_log(path: Path) -> bool:
    """Whether a backup was copied over a database whose write-ahead log is still there."""
    log = beside(path, "-wal")
    return header_of(path)[_JOURNAL_BYTE:][:1] == _WITHOUT_LOG and log.exists() and log.stat().st_size > 0


def version_of(path: Path) -> str | None:
    """Of its schema, found without writing. None if the file is missing or empty."""
    if not (header := header_of(path)):
        return None
    if not header.startswith(MAGIC):
        raise schema.not_ours(str(path))
    if has_stale_log(path):
        raise Unusable(
            f"Cannot open the database {path}: it was replaced, but {path.name}-wal beside it still holds "
            "changes to the one before. Put the backup in place with: five-towers db restore FILE"
        )
    try:
        with reading(path) as connection:
            return schema.version_of(connection, str(path))
    except SQLAlchemyError as error:
        raise Unusable(f"Cannot open the database {path}: {cause(error)}.") from None


@contextmanager
def reading(path: Path) -> Iterator[Connection]:
    """A connection that changes nothing and leaves no file behind. Raises SQLAlchemyError too."""
    # Even read-only, SQLite would make a log and its index. With no log, nobody has the file open.
    idle, before = not beside(path, "-wal").exists(), path.stat().st_mtime_ns
    address = f"{path.as_uri()}?mode=ro&immutable={idle:d}"
    engine = create_engine(
        "sqlite://", creator=lambda: sqlite3.connect(address, LOCK_SECONDS, uri=True), poolclass=NullPool
    )
    with engine.connect() as connection:
        yield connection
    if idle and path.stat().st_mtime_ns != before:
        raise Unusable(f"The database {path} changed while it was being read. Try again.")


def claim(path: Path) -> FileLock:
    """Become the only user of this file, which is made if need be. The lock ends with the process."""
    lock = FileLock(beside(path, ".lock"), thread_local=False)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))  # It holds every hand, so it is private.
        lock.acquire(timeout=0)
    except Timeout:
        raise in_use(path) from None
    except OSError as error:
        reason = "a file stands where its folder should be" if isinstance(error, FileExistsError) else None
        raise Unusable(
            f"Cannot write to the database {path}: {reason or error.strerror}. Try --database."
        ) from None
    return lock


@contextmanager
def unused(path: Path) -> Iterator[None]:
    """Keep servers off a file that is only read. One with no lock file beside it has no server."""
    lock = FileLock(beside(path, ".lock"))
    try:
        if os.access(lock.lock_file, os.W_OK):
            lock.acquire(timeout=0)
    except Timeout:
        raise in_use(path) from None
    try:
        yield
    finally:
        lock.release()


def in_use(path: Path) -> Unusable:
    return Unusable(
        f"Another Five Towers server is using {path}. A SQLite file serves one process, because games "
        "are cached in memory: stop the other, or choose another --database."
    )


def checkpoint(connection: Connection) -> None:
    """Move the write-ahead log into the file.

    Before SQLite 3.51.3, a checkpoint that overlaps a commit can corrupt the file. So a second connection
    holds the lock that every writer needs, in any process.
    """
    with connection.engine.execution_options(writing=True).begin():
        connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)")


def check_version() -> None:
    if sqlite3.sqlite_version_info < OLDEST:
        raise Unusable(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Five Towers needs 3.35 or later. "
            "Use a newer Python or system, or PostgreSQL."
        )


def engine_for(path: Path) -> Engine:
    check_version()
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        hide_parameters=True,
        pool_size=8,
        connect_args={"timeout": LOCK_SECONDS},
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.isolation_level = None
        connection.execute("PRAGMA fullfsync=ON")  # On macOS, a plain fsync stops at the drive's cache.
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA wal_autocheckpoint=0")  # It would hold no lock: see `checkpoint`.
        connection.execute("PRAGMA secure_delete=ON")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A read that is upgraded to a write can fail at once, so a writer takes its lock first.
        if connection.get_execution_options().get("writing"):
            connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine
