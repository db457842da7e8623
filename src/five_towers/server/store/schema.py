"""Bring a database to this version's schema."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from five_towers.server.store.errors import Unusable


def migrate(connection: Connection, name: str) -> None:
    """Run what migrations are due, inside the caller's transaction. Raises Unusable."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and current not in known:
        raise Unusable(f"The database {name} is from a later version of Five Towers. Upgrade to open it.")
    command.upgrade(config, "head")
