"""five-towers, and five-towers serve."""

import threading
import webbrowser
from typing import TYPE_CHECKING, Annotated

import typer

from five_towers.cli.output import fail

if TYPE_CHECKING:
    from five_towers.server.settings import Settings

Host = Annotated[str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")]
Port = Annotated[int | None, typer.Option(min=0, max=65535, help="0 picks a free one.", show_default="8555")]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        metavar="URL", help="sqlite:///PATH or postgresql://...", show_default="a file in your data folder"
    ),
]
Share = Annotated[bool, typer.Option("--share", help="Let other devices on your home network connect.")]
Tunnel = Annotated[
    bool, typer.Option("--tunnel", help="Open a public HTTPS address for distant friends. Needs cloudflared.")
]
PublicUrl = Annotated[str | None, typer.Option(metavar="URL", help="The address to put in invite links.")]


def play(
    context: typer.Context,
    share: Share = False,
    tunnel: Tunnel = False,
    port: Port = None,
    database: DatabaseUrl = None,
    public_url: PublicUrl = None,
) -> None:
    """Five Towers. With no command, start the app and open it in a browser."""
    if context.invoked_subcommand is None:
        _run(
            settings_from(
                host="0.0.0.0" if share else None,
                port=port,
                database=database,
                public_url=public_url,
                tunnel=tunnel or None,
            ),
            browse=True,
        )
    elif share or tunnel or (port, database, public_url) != (None, None, None):
        raise typer.BadParameter(
            f"put options after the command: five-towers {context.invoked_subcommand} --help"
        )


def serve(
    host: Host = None,
    port: Port = None,
    database: DatabaseUrl = None,
    share: Share = False,
    tunnel: Tunnel = False,
    public_url: PublicUrl = None,
    workers: Annotated[
        int | None, typer.Option(min=1, help="Processes. Several need PostgreSQL.", show_default="1")
    ] = None,
) -> None:
    """Run the server alone. Every setting is also a FIVE_TOWERS_* variable."""
    host = host or ("0.0.0.0" if share else None)
    _run(
        settings_from(
            host=host,
            port=port,
            database=database,
            public_url=public_url,
            workers=workers,
            tunnel=tunnel or None,
        ),
        browse=False,
    )


def settings_from(**options: object) -> "Settings":
    """The options that were given, over the variables, over the defaults."""
    from pydantic import ValidationError

    from five_towers.server.settings import Settings

    try:
        return Settings(**{name: value for name, value in options.items() if value is not None})  # type: ignore[arg-type]
    except ValidationError as error:
        fault = error.errors()[0]
        name = str(fault["loc"][0])
        why = fault["msg"].removeprefix("Value error, ")
        fail(f"The setting {name} (FIVE_TOWERS_{name.upper()}) is wrong: {why}.")


def _run(settings: "Settings", browse: bool) -> None:
    from five_towers.server import addresses, launch

    def ready(settings: "Settings") -> None:
        here = addresses.url_of(addresses.own_host(settings), settings.port)
        print(f"Five Towers is running at {here} (Ctrl+C stops it)", flush=True)
        if shared := addresses.network_url(settings):
            print(f"Others can join at {shared}", flush=True)
        elif settings.host in addresses.EVERYWHERE:
            print("This machine is on no network.", flush=True)
        if browse:  # Some browsers do not return until they are closed.
            address = settings.public_url if settings.root else here
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    try:
        launch.serve(settings, ready)
    except launch.CannotStart as error:
        fail(str(error))
