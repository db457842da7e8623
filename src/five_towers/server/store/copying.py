"""What the `db` commands do: back a database up, restore it, and move it. All of it raises Unusable."""

import os
import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL, Connection, delete, func, insert, select
from sqlalchemy.exc import SQLAlchemyError

from five_towers.server.store import backups, restoring, sqlite
from five_towers.server.store.database import Database, file_of
from five_towers.server.store.errors import Unusable, cause
from five_towers.server.store.tables import games, installation, metadata, players, push_keys, uptime

_ROWS_AT_ONCE = 5000


def _existing_file(address: str) -> Path:
    if not (path := file_of(address)):
        raise Unusable("This works from a SQLite database. For PostgreSQL, use pg_dump.")
    if not sqlite.version_of(path):
        raise Unusable(f"There is no database at {path}.")
    return path


def back_up(address: str, target: Path) -> None:
    """Copy one instant of a SQLite database, even while a server writes to it."""
    source = _existing_file(address)
    if os.path.lexists(target):
        raise Unusable(f"{target} already exists. Choose a new name.")
    backups.write(source, target)


def restore(address: str, backup: Path) -> Path | None:
    """Returns where the database that it replaced is kept, if there was one."""
    if not (path := file_of(address)):
        raise Unusable("This works on a SQLite database. For PostgreSQL, use pg_restore, or db copy.")
    return restoring.restore(backup, path)


def copy_all(address: str, target_address: str) -> dict[str, int]:
    """Copy everything into an empty database, in one transaction. Returns the rows in each table.

    The source must not be in use, or moves made during the copy would be left behind.
    """
    path = _existing_file(address)
    with sqlite.unused(path), tempfile.TemporaryDirectory() as folder:
        snapshot = Path(folder) / "games.sqlite"  # It is this that is migrated, if the source is old.
        backups.write(path, snapshot)
        with (
            closing(Database(URL.create("sqlite", database=str(snapshot)).render_as_string())) as source,
            closing(Database(target_address, long_work=True)) as target,
        ):
            return _copy_into_empty(source, target)


def _copy_into_empty(source: Database, target: Database) -> dict[str, int]:
    try:
        with source.engine.connect() as old, target.engine.execution_options(writing=True).begin() as new:
            if any(new.execute(select(table).limit(1)).first() for table in (players, games)):
                raise Unusable(f"The database {target.name} already has players or games. Use an empty one.")
            return _copy(old, new)
    except SQLAlchemyError as error:
        raise Unusable(f"The copy failed, and nothing was changed: {cause(error)}.") from None


def _copy(old: Connection, new: Connection) -> dict[str, int]:
    for made_by_migration in (uptime, installation, push_keys):
        new.execute(delete(made_by_migration))
    for table in metadata.sorted_tables:
        for rows in old.execute(select(table)).mappings().partitions(_ROWS_AT_ONCE):
            new.execute(insert(table), [dict(row) for row in rows])
    return {
        table.name: new.scalar(select(func.count()).select_from(table)) or 0
        for table in metadata.sorted_tables
    }
