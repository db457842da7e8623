"""Putting a backup in place of a SQLite database. All of it raises Unusable."""

import shutil
import sqlite3
import tempfile
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from sqlalchemy.exc import SQLAlchemyError

from five_towers.server.store import backups, deleted_players, schema, sqlite
from five_towers.server.store.errors import Unusable, cause


def restore(backup: Path, database: Path) -> Path | None:
    """Returns where the database that it replaced is kept, if there was one."""
    try:
        if not backup.is_file():
            raise Unusable(f"There is no backup at {backup}.")
        if database.exists() and backup.samefile(database):
            raise Unusable(f"{backup} is the database itself. Name a backup of it.")
        _check_is_replaceable(database)
        with ExitStack() as stack:
            stack.enter_context(sqlite.unused(backup))
            checked = _checked_copy(backup, Path(stack.enter_context(tempfile.TemporaryDirectory())))
            stack.callback(sqlite.claim(database).release)
            deleted_players.inherit(deleted_players.list_of_file(database), backup.resolve())
            kept = _keep(database) if database.stat().st_size else None
            with backups.whole_or_absent(database) as partial:
                shutil.copyfile(checked, partial)
            # Killed just here, it leaves a backup beside a stale log, which no command will open.
            for suffix in ("-wal", "-shm", "-journal"):
                sqlite.beside(database, suffix).unlink(missing_ok=True)
    except OSError as error:
        raise Unusable(f"Cannot restore {backup} to {database}: {cause(error)}.") from None
    return kept


def _check_is_replaceable(database: Path) -> None:
    """A damaged database is what a restore is for. Another program's file is not."""
    if (header := sqlite.header_of(database)) and not header.startswith(sqlite.MAGIC):
        raise Unusable(f"{database} is not a database. If it is to be replaced, move it away first.")
    if header and not sqlite.has_stale_log(database):
        with suppress(SQLAlchemyError), sqlite.reading(database) as connection:
            schema.is_made(connection, str(database))


def _checked_copy(backup: Path, folder: Path) -> Path:
    """As one file with no log. A backup is that already, so its copy has the same bytes."""

    def not_whole(why: str) -> Unusable:
        return Unusable(f"{backup} is not a whole backup of Five Towers: {why}. Nothing was changed.")

    copy, trial = folder / "backup.sqlite", folder / "trial.sqlite"
    if not sqlite.header_of(backup).startswith(sqlite.MAGIC):
        raise not_whole("it is not a SQLite file")
    shutil.copyfile(backup, copy)
    if sqlite.beside(backup, "-wal").exists() and not sqlite.has_stale_log(backup):
        shutil.copyfile(sqlite.beside(backup, "-wal"), sqlite.beside(copy, "-wal"))
    try:
        with closing(sqlite3.connect(copy)) as connection:
            _, pages, size, verdict = (
                connection.execute(f"PRAGMA {pragma}").fetchone()[0]
                for pragma in ("journal_mode=DELETE", "page_count", "page_size", "integrity_check(1)")
            )
        if verdict != "ok" or copy.stat().st_size < pages * size:
            raise not_whole("it is damaged or cut short")
        shutil.copyfile(copy, trial)
        if not _version_opened(trial, str(backup)):
            raise not_whole("it is empty")
    except (sqlite3.Error, SQLAlchemyError) as error:
        raise not_whole(cause(error)) from None
    return copy


def _version_opened(trial: Path, name: str) -> str | None:
    """Open it as a server would, migrations and all."""
    engine = sqlite.engine_for(trial)
    try:
        with engine.execution_options(writing=True).begin() as connection:
            found = schema.migrate(connection, name)
            schema.probe(connection)
        return found
    finally:
        engine.dispose()


def _keep(database: Path) -> Path:
    """A sound database is kept as one file. A damaged one is kept as it lies, with its log."""
    if not sqlite.has_stale_log(database):
        try:
            with closing(sqlite3.connect(database, timeout=0)) as connection:
                connection.execute("PRAGMA fullfsync=ON")
                connection.execute("PRAGMA journal_mode=DELETE")  # Only a lone connection may do this.
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise Unusable(f"Another program has {database} open. Close it first.") from None
    kept = backups.new_name(database, "before-restore")
    for suffix in ("-wal", ""):
        if sqlite.beside(database, suffix).exists():
            with backups.whole_or_absent(sqlite.beside(kept, suffix)) as partial:
                shutil.copyfile(sqlite.beside(database, suffix), partial)
    return kept
