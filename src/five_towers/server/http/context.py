"""What routes share: who is calling, which game they mean, and how to answer."""

import re
from contextlib import suppress
from typing import Annotated, Any, TypeVar

import orjson
from fastapi import Depends, Query, Response
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from five_towers.match.clocks import SECOND
from five_towers.match.log import ID_PATTERN
from five_towers.match.refusals import Refused
from five_towers.server.http import cookies
from five_towers.server.http.site import Site, site_of
from five_towers.server.http.user_agents import device_of
from five_towers.server.player import Player
from five_towers.server.store import players, tokens
from five_towers.server.store.errors import Unavailable
from five_towers.server.store.uptime import wall_time
from five_towers.solo import problems

T = TypeVar("T")

NOTE_USE_AFTER = 3600 * SECOND

ALWAYS_OPEN = {
    "GET /healthz",
    "POST /api/players",
    "POST /api/invitation",
    "POST /api/language",
    "POST /api/sessions",
    "POST /api/account/recovery",
    "POST /api/devices",
    "POST /api/devices/owner",
    "GET /api/me",
    "GET /api/me/export",
    "DELETE /api/me",
    "DELETE /api/sessions/current",
}
"""To the banned and the uninvited too: the ways in, and what anyone may do with their own data."""

PROBLEMS: dict[int | str, dict[str, Any]] = {
    kind: {
        "description": "Refused. `code` and `detail` say why.",
        # Given as a model, it would take the media type of the route's own answer, which may be text.
        "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Problem"}}},
    }
    for kind in ("4XX", 422, 503)
}


def answer(body: object, status: int = 200) -> Response:
    return Response(orjson.dumps(body), status, media_type="application/json")


def refuse(refusal: Refused) -> Response:
    response = answer(problems.problem(refusal), problems.STATUSES[refusal.code])
    if response.status_code == 429 and "seconds" in refusal.facts:
        response.headers["retry-after"] = str(refusal.facts["seconds"])
    return response


def service_of(connection: HTTPConnection, kind: type[T]) -> T:
    service: T = connection.scope["state"]["services"][kind]
    return service


def provided(kind: type) -> Any:
    """For a route's parameter: the running server's part of this class."""

    async def find(connection: HTTPConnection) -> object:
        return service_of(connection, kind)

    return Depends(find)


def token_of(connection: HTTPConnection) -> str | None:
    if header := connection.headers.get("authorization"):
        scheme, _, token = header.partition(" ")
        if scheme.lower() == "bearer":  # A proxy's own password may use this header too.
            return token.strip()
    return cookies.token_in(connection)


async def identify(connection: HTTPConnection) -> Player | None:
    """The caller, or None for a visitor. A lapsed cookie makes a visitor, and a bad header an error."""
    site, token = site_of(connection), token_of(connection)
    player, used_at = await site.database.read(players.find_with_last_use, token) if token else (None, 0)
    if player and token and wall_time() - used_at > NOTE_USE_AFTER:
        with suppress(Unavailable):
            await site.database.write(tokens.note_use, token, device_of(connection))
    if player and re.fullmatch(ID_PATTERN, game_id := connection.path_params.get("id", "")):
        site.presence.touch(game_id, player.id)
    if not player and token is not None and token != cookies.token_in(connection):
        raise Refused("unknown_token")
    if player and player.role == "banned" and not is_always_open(connection):
        raise Refused("banned")
    return player


def is_always_open(connection: HTTPConnection) -> bool:
    return f"{connection.scope.get('method')} {connection.scope['path']}" in ALWAYS_OPEN


def check_unmuted(player: Player) -> None:
    if player.role == "muted":
        raise Refused("muted")


class _SignedIn(HTTPBearer):
    """Being an HTTPBearer puts the scheme in the OpenAPI description."""

    async def __call__(self, request: HTTPConnection) -> Player:  # type: ignore[override]
        if player := await identify(request):
            return player
        raise Refused("needs_token")


_signed_in = _SignedIn(scheme_name="token")


async def _visitor_id(visitor: Annotated[Player | None, Depends(identify)]) -> str | None:
    return visitor.id if visitor else None


async def _account(caller: Annotated[Player, Depends(_signed_in)]) -> Player:
    if caller.kind == "guest":
        raise Refused("needs_account")
    return caller


async def _speaker(caller: Annotated[Player, Depends(_signed_in)]) -> Player:
    check_unmuted(caller)
    return caller


async def _named(connection: HTTPConnection, username: str) -> Player:
    if player := await site_of(connection).database.read(players.by_username, username):
        return player
    raise Refused("no_such_player")


async def checked_id(id: str) -> str:
    if not re.fullmatch(ID_PATTERN, id):
        raise Refused("no_such_game")
    return id


TheSite = Annotated[Site, provided(Site)]
Visitor = Annotated[Player | None, Depends(identify)]
VisitorId = Annotated[str | None, Depends(_visitor_id)]
Caller = Annotated[Player, Depends(_signed_in)]
Account = Annotated[Player, Depends(_account)]
Speaker = Annotated[Player, Depends(_speaker)]
"""A caller who is not muted, for whatever puts their words before others."""
Named = Annotated[Player, Depends(_named)]
"""The account or bot that the path's `username` names."""
GameId = Annotated[str, Depends(checked_id)]
NamedSeat = Annotated[int | None, Query(ge=1, le=3, description="For one who holds several seats.")]
