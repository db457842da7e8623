"""five-towers bot: seat a bot on a server."""

import os
import re
import sys
from contextlib import suppress
from typing import Annotated

import typer

from five_towers.arena import entrants
from five_towers.bots.addresses import read_address, read_tournament
from five_towers.bots.errors import CannotPlay
from five_towers.cli.arena import PLAYER
from five_towers.cli.output import fail, note, say, warm_up

TOKEN_VARIABLE = "FIVE_TOWERS_BOT_TOKEN"
MAX_GAMES = 500


def bot(
    entrant: Annotated[str, typer.Argument(metavar="BOT", help=PLAYER)],
    server: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Its address, its invitation, or a link to any of its pages."),
    ] = None,
    token: Annotated[
        str | None,
        typer.Option(
            metavar="T",
            envvar=TOKEN_VARIABLE,
            help="Of a bot account, or of a guest, who becomes one. Without it, an account is made and kept.",
        ),
    ] = None,
    name: Annotated[
        str | None, typer.Option(help="The user name of its account.", show_default="from BOT")
    ] = None,
    tournament: Annotated[
        str | None, typer.Option(metavar="LINK", help="Enter this tournament. Its id will do.")
    ] = None,
    games: Annotated[
        int, typer.Option(min=1, max=MAX_GAMES, help="To play at once. Further challenges wait.")
    ] = 8,
    move_seconds: Annotated[
        float, typer.Option(min=0.01, max=86_400, help="A bot that takes longer over one action resigns.")
    ] = 20,
) -> None:
    """Seat a bot on a server, where it accepts challenges until it is stopped."""
    from five_towers.bots.session import Options, Session

    if not move_seconds > 0:
        raise typer.BadParameter("it is not a number", param_hint="--move-seconds")
    os.environ.pop(TOKEN_VARIABLE, None)  # The bot's processes have no use for it.
    try:
        entered = None if tournament is None else read_tournament(tournament)
        address = entered if server is None else read_address(server)
        if not (address and address.roots):
            raise typer.BadParameter("say which server, such as 127.0.0.1:8555", param_hint="--server")
        tournament_id = (entered or address).tournament
        invitation = re.search(r"/invitation[^#]*#([\w-]{1,100})", server or "", re.ASCII)
        options = Options(
            entrant.strip(),
            address.roots,
            _token(token),
            invitation[1] if invitation else None,
            _name(name),
            tournament_id,
            games,
            move_seconds,
        )
        if entrants.searches(options.entrant):
            warm_up()
        Session(options, _tell, _warn).run()
    except CannotPlay as error:
        fail(str(error))


def _token(typed: str | None) -> str | None:
    if typed is None:
        return None
    if not (found := re.fullmatch(r"\s*(?:bearer\s+)?([!-~]{1,200})\s*", typed, re.IGNORECASE | re.ASCII)):
        raise CannotPlay("That is not a token: one is a single word, as POST /api/sessions gives it.")
    return found[1]


def _name(typed: str | None) -> str | None:
    if typed is not None and not typed.strip():
        raise CannotPlay("--name cannot be empty.")
    return typed and typed.strip().encode(errors="replace").decode()


def _tell(line: str) -> None:
    """The games go on if nobody reads."""
    with suppress(OSError):
        say(line)
        sys.stdout.flush()


def _warn(line: str) -> None:
    with suppress(OSError):
        note(line)
