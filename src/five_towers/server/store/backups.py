"""Backups of a SQLite database: making one, and those that a server keeps by itself."""

import logging
import os
import shutil
import sqlite3
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal

from sqlalchemy.exc import SQLAlchemyError

from five_towers.server.store import sqlite
from five_towers.server.store.errors import Unusable, cause

log = logging.getLogger(__name__)

Kind = Literal["daily", "before-migration", "before-restore"]

EVERY = timedelta(days=1)
LONGEST = timedelta(days=30)
"""How long an automatic backup is kept, and so a deleted player in it."""
BEFORE_MIGRATIONS = 3
LOOK_SECONDS = 600
ORIGINALS = "copied_from"
"""A table that only a backup has. deleted_players.py reads it."""
_STAMP = "%Y-%m-%d-%H%M%S"
_PARTIAL = ".partial-"


def write(source: Path, target: Path, stop: Callable[[], bool] = lambda: False, exact: bool = False) -> None:
    """Copy one instant of a database, with nothing that was deleted from it. Raises Unusable.

    Unless it is to be exact, the copy also says where it is from.
    """
    try:
        with whole_or_absent(target) as partial:
            with sqlite.reading(source) as connection:
                connection.connection.set_progress_handler(stop, 100_000)
                connection.exec_driver_sql("VACUUM INTO ?", (str(partial),))
            with closing(sqlite3.connect(partial)) as copy:
                copy.execute("PRAGMA journal_mode=DELETE")
                if not exact:
                    copy.execute(f"CREATE TABLE IF NOT EXISTS {ORIGINALS} (path BLOB)")
                    copy.execute(f"INSERT INTO {ORIGINALS} VALUES (?)", [os.fsencode(source)])
                    copy.commit()
    except (OSError, sqlite3.Error, SQLAlchemyError) as error:
        raise Unusable(f"Cannot back {source} up to {target}: {cause(error)}.") from None


@contextmanager
def whole_or_absent(target: Path) -> Iterator[Path]:
    """A private, empty file to fill. It takes the target's name once it is on disk."""
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=_PARTIAL) as folder:
        partial = Path(folder) / "games.sqlite"
        partial.touch(0o600)
        yield partial
        _flush(partial, os.O_RDWR)
        partial.replace(target)
    _flush_folder(target.parent)


def flush(file: Path) -> None:
    """Return once the file and its name are on disk."""
    _flush(file, os.O_RDWR)
    _flush_folder(file.parent)


def _flush_folder(folder: Path) -> None:
    if sys.platform != "win32":
        with suppress(OSError):  # Some shared drives cannot flush a folder.
            _flush(folder, os.O_RDONLY)


def _flush(path: Path, mode: int) -> None:
    handle = os.open(path, mode)
    try:
        os.fsync(handle)
        if sys.platform == "darwin":
            import fcntl

            with suppress(OSError):  # Not every file system has it.
                fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
    finally:
        os.close(handle)


def folder_of(database: Path) -> Path:
    return sqlite.beside(database, ".backups")


def new_name(database: Path, kind: Kind) -> Path:
    """In the database's folder of backups, which is made if need be. Raises Unusable."""
    folder, time = folder_of(database), datetime.now(UTC)
    try:
        folder.mkdir(0o700, exist_ok=True)
        while (name := folder / f"{kind}-{time:{_STAMP}}.sqlite").exists():
            time += timedelta(seconds=1)
    except OSError as error:
        raise Unusable(f"Cannot keep backups in {folder}: {error.strerror}.") from None
    return name


def _kept(database: Path, kind: Kind) -> list[tuple[timedelta, Path]]:
    """With their ages, newest first. A file that someone has renamed is theirs, and is not listed."""
    found = []
    for path in folder_of(database).glob(f"{kind}-*.sqlite"):
        with suppress(ValueError):
            made = datetime.strptime(path.stem, f"{kind}-{_STAMP}").replace(tzinfo=UTC)
            found.append((abs(datetime.now(UTC) - made), path))  # The clock may once have been ahead.
    return sorted(found)


def before_migration(database: Path) -> None:
    """Raises Unusable."""
    write(database, new_name(database, "before-migration"), exact=True)
    # A migration that fails under a supervisor is tried again and again, and must not fill the disk.
    for _, path in _kept(database, "before-migration")[BEFORE_MIGRATIONS:]:
        with suppress(OSError):
            path.unlink()


def refresh(database: Path, keep: int, stop: Callable[[], bool] = lambda: False) -> None:
    """Make the day's backup if it is due. Old ones go only once there is a new one. Raises Unusable."""
    for left_by_a_kill in folder_of(database).glob(f"{_PARTIAL}*"):
        shutil.rmtree(left_by_a_kill, ignore_errors=True)
    if keep and all(age >= EVERY for age, _ in _kept(database, "daily")):
        write(database, new_name(database, "daily"), stop)
    daily = _kept(database, "daily")
    old = [path for age, path in daily + _kept(database, "before-migration") if age >= LONGEST]
    for path in {*old, *(path for _, path in daily[keep:])}:
        path.unlink()


@contextmanager
def automatic(database: Path, keep: int, is_new: bool) -> Iterator[None]:
    """Keep the backups fresh, on a thread of their own."""
    stopping = threading.Event()

    def run() -> None:
        # A new database may stand where one was lost, whose backups must not give way to it at once.
        pause = EVERY.total_seconds() if is_new else 0
        while not stopping.wait(pause):
            try:
                refresh(database, keep, stopping.is_set)
            except (Unusable, OSError) as error:
                if not stopping.is_set():
                    log.error("The automatic backup failed. %s", error)
            pause = LOOK_SECONDS

    thread = threading.Thread(target=run, name="backups")
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()
