"""Backing a database up, and moving one. All of it raises Unusable."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, delete, func, insert, select
from sqlalchemy.exc import SQLAlchemyError

from five_towers.server.store import sqlite
from five_towers.server.store.database import Database, parse_address
from five_towers.server.store.errors import Unusable, cause
from five_towers.server.store.tables import games, metadata, players, uptime

_ROWS_AT_ONCE = 5000


def _existing_file(address: str) -> Path:
    url = parse_address(address)
    if url.drivername != "sqlite":
        raise Unusable("This works from a SQLite database. For PostgreSQL, use pg_dump.")
    if not (path := sqlite.path_of(url)).is_file():
        raise Unusable(f"There is no database at {path}.")
    return path


def back_up(address: str, target: Path) -> None:
    """Copy one instant of a SQLite database, even while a server writes to it."""
    source = _existing_file(address)
    if target.exists():
        raise Unusable(f"{target} already exists. Choose a new name.")
    try:
        # Written under another name first, so that a file with the target's name is always whole.
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder:
            partial = Path(folder) / "games.sqlite"
            partial.touch(0o600)
            with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(partial)) as copy:
                live.execute("SELECT version_num FROM alembic_version").fetchall()
                live.backup(copy)
                copy.execute("PRAGMA journal_mode=DELETE")
            with partial.open("r+b") as file:
                os.fsync(file.fileno())
            partial.rename(target)
    except (OSError, sqlite3.Error) as error:
        raise Unusable(f"Cannot back {source} up to {target}: {getattr(error, 'strerror', error)}.") from None


def copy_all(address: str, target_address: str) -> dict[str, int]:
    """Copy everything into an empty database, in one transaction. Returns the rows in each table.

    The source must not be in use, or moves made during the copy would be left behind.
    """
    _existing_file(address)
    with closing(Database(address)) as source, closing(Database(target_address)) as target:
        try:
            with source.engine.connect() as old, target.engine.execution_options(writing=True).begin() as new:
                if any(new.execute(select(table).limit(1)).first() for table in (players, games)):
                    raise Unusable(
                        f"The database {target.name} already has players or games. Use an empty one."
                    )
                return _copy(old, new)
        except SQLAlchemyError as error:
            raise Unusable(f"The copy failed, and nothing was changed: {cause(error)}.") from None


def _copy(old: Connection, new: Connection) -> dict[str, int]:
    new.execute(delete(uptime))
    for table in metadata.sorted_tables:
        for rows in old.execute(select(table)).mappings().partitions(_ROWS_AT_ONCE):
            new.execute(insert(table), [dict(row) for row in rows])
    return {
        table.name: new.scalar(select(func.count()).select_from(table)) or 0
        for table in metadata.sorted_tables
    }
