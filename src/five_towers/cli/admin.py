"""five-towers admin: making administrators. It works while the server runs."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from five_towers.cli.output import fail, say
from five_towers.cli.serve import DatabaseUrl, settings_from

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from five_towers.server.player import Player

app = typer.Typer(help="Make an administrator, or help one who is locked out.", no_args_is_help=True)

Username = Annotated[str, typer.Argument(metavar="USERNAME", help="Of an account on this server.")]


@contextmanager
def _account(username: str, database: str | None) -> Iterator[tuple["Connection", "Player"]]:
    from five_towers.server.store import command_line, errors, players

    try:
        with command_line.transaction(settings_from(database=database).database) as connection:
            if not (player := players.by_username(connection, username)):
                fail(
                    f"No account has the user name {username!r}. Make one in the app first, on the You page."
                )
            yield connection, player
    except errors.Unusable as error:
        fail(str(error))


@app.command()
def grant(username: Username, database: DatabaseUrl = None) -> None:
    """Make an account an administrator."""
    from five_towers.server.moderation import queries as moderation_queries

    with _account(username, database) as (connection, player):
        moderation_queries.set_admin(connection, player, True)
    say(f"{player.name} is an administrator. Their You page leads to /admin.")


@app.command()
def revoke(username: Username, database: DatabaseUrl = None) -> None:
    """Make an administrator a plain player again."""
    from five_towers.server.moderation import queries as moderation_queries

    with _account(username, database) as (connection, player):
        moderation_queries.set_admin(connection, player, False)
    say(f"{player.name} is not an administrator.")


@app.command()
def reset(username: Username, database: DatabaseUrl = None) -> None:
    """Sign an account out everywhere, and print a code that sets its new password."""
    from five_towers.server.accounts import recovery_codes
    from five_towers.server.moderation import queries as moderation_queries

    code = recovery_codes.new_code()
    with _account(username, database) as (connection, player):
        moderation_queries.reset_password(connection, None, player.id, recovery_codes.hash_of(code))
    say(f"{player.name} can set a new password at /recover, with the code {code}")
