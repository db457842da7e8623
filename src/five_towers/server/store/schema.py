"""Telling whether a database is ours, and bringing it to this version's schema."""

from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect, select, text, update

from five_towers.server.store.errors import Unusable
from five_towers.server.store.tables import metadata, uptime

_IN_EVERY_VERSION = {"alembic_version", "uptime", "entries"}
_OF_EXTENSIONS = text("SELECT relname FROM pg_class JOIN pg_depend ON objid = oid WHERE deptype = 'e'")


def _config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config


@cache
def versions() -> list[str]:
    """Newest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def not_ours(name: str) -> Unusable:
    return Unusable(f"Cannot open the database {name}: it is not from Five Towers, and was left as it is.")


def is_made(connection: Connection, name: str) -> bool:
    """False if it is empty. Raises Unusable if it is another program's."""
    tables = set(inspect(connection).get_table_names())
    if connection.dialect.name == "postgresql":
        tables -= set(connection.scalars(_OF_EXTENSIONS))
    if tables and not tables >= _IN_EVERY_VERSION:
        raise not_ours(name)
    return bool(tables)


def version_of(connection: Connection, name: str) -> str | None:
    """None if it is empty. Raises Unusable if it is another program's, or a later version's."""
    if not is_made(connection, name):
        return None
    version: str = connection.scalars(text("SELECT version_num FROM alembic_version")).one()
    if version not in versions():
        raise Unusable(f"The database {name} is from a later version of Five Towers. Upgrade to open it.")
    return version


def migrate(connection: Connection, name: str) -> str | None:
    """Run what migrations are due, in the caller's transaction. Returns the version that it found."""
    if (found := version_of(connection, name)) != versions()[0]:
        command.upgrade(_config(connection), "head")
    return found


def probe(connection: Connection) -> None:
    """Read each table and write once, so that damage or a full disk shows before the server starts."""
    for table in metadata.tables.values():
        connection.execute(select(table).limit(1)).all()
    connection.execute(select(uptime)).one()
    connection.execute(update(uptime).values(downtime=uptime.c.downtime))
