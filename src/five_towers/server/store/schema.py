"""Bring a database to this version's schema."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, select, update

from five_towers.server.store.errors import Unusable
from five_towers.server.store.tables import metadata, uptime


def migrate(connection: Connection, name: str) -> None:
    """Run what migrations are due, inside the caller's transaction. Raises Unusable."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and current not in known:
        raise Unusable(f"The database {name} is from a later version of Five Towers. Upgrade to open it.")
    command.upgrade(config, "head")


def probe(connection: Connection) -> None:
    """Read each table and write once, so that damage or a full disk shows before the server starts."""
    for table in metadata.tables.values():
        connection.execute(select(table).limit(1)).all()
    connection.execute(select(uptime)).one()
    connection.execute(update(uptime).values(downtime=uptime.c.downtime))
