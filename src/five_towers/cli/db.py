"""five-towers db: backing up, restoring and moving the database."""

from pathlib import Path
from typing import Annotated

import typer

from five_towers.cli.output import fail, say
from five_towers.cli.serve import DatabaseUrl, settings_from

app = typer.Typer(help="Back up, restore or move the database.", no_args_is_help=True)


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file.")], database: DatabaseUrl = None
) -> None:
    """Copy a SQLite database, even while a server is using it."""
    from five_towers.server.store import copying, errors

    try:
        copying.back_up(settings_from(database=database).database, file)
    except errors.Unusable as error:
        fail(str(error))
    say(f"Backed up to {file}")


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup.")], database: DatabaseUrl = None
) -> None:
    """Put a backup in place of a SQLite database, which is kept. Stop the server first."""
    from five_towers.server.store import copying, errors

    try:
        kept = copying.restore(settings_from(database=database).database, file)
    except errors.Unusable as error:
        fail(str(error))
    say(f"Restored {file}")
    say(f"The database that it replaced is kept as {kept}" if kept else "There was no database to replace.")


@app.command()
def copy(
    target: Annotated[str, typer.Argument(metavar="URL", help="An empty database: postgresql://...")],
    database: DatabaseUrl = None,
) -> None:
    """Copy everything from SQLite to PostgreSQL. Stop the server first."""
    from five_towers.server.store import copying, errors

    try:
        rows = copying.copy_all(settings_from(database=database).database, target)
    except errors.Unusable as error:
        fail(str(error))
    say(f"Copied {rows['players']} players and {rows['games']} games.")
