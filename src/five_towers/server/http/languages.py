"""Which language a request is answered in, and a player's choice of one."""

from asyncio import to_thread
from contextlib import suppress

from fastapi import Request
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from five_towers.server.http import cookies
from five_towers.server.http.site import site_of
from five_towers.server.store import players
from five_towers.server.store.errors import Unavailable
from five_towers.words.language import Language, speaking
from five_towers.words.languages import Languages


class InLanguage:
    """Every request and socket speaks the language that it asks for."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        with speaking(await language_of(HTTPConnection(scope))):
            return await self._app(scope, receive, send)


async def language_of(connection: HTTPConnection, chosen: str = "") -> Language:
    """By `?language=`, or else what was chosen, or else Accept-Language."""
    languages: Languages = site_of(connection).languages
    named = (
        connection.query_params.get("language") if b"language=" in connection.scope["query_string"] else ""
    )
    wishes = (named, chosen, connection.headers.get("accept-language"), "en")
    code = next(found for wish in wishes if wish and (found := languages.best_for(wish)))
    return languages.loaded.get(code) or await to_thread(languages.get, code)


async def choice_of(request: Request) -> str:
    """The player's, or else this browser's, which then becomes the player's."""
    database, here = site_of(request).database, cookies.language_in(request)
    here = site_of(request).languages.best_for(here) or ""
    with suppress(Unavailable):
        if player := await cookies.holder_of(request):
            if (chosen := await database.read(players.language_of, player.id)) is not None:
                return str(chosen)
            if here:
                await database.write(players.set_language, player.id, here)
    return here
