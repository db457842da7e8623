"""Answering with a page. It is an empty frame: whatever is about a game comes from the API."""

from contextlib import suppress
from typing import Any

from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Receive, Scope, Send

from five_towers.server.http import cookies, languages
from five_towers.server.http.rendering import render
from five_towers.server.http.site import site_of
from five_towers.server.store.errors import Unavailable
from five_towers.words.language import speaking


class Page(HTMLResponse):
    """No page holds a secret, so compressing it gives none away."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await GZipMiddleware(super().__call__, compresslevel=4)(scope, receive, send)


async def page(request: Request, name: str, status: int = 200, **values: Any) -> Response:
    site, chosen = site_of(request), await languages.choice_of(request)
    values["signed_out"] = await _is_signed_out(request)
    with speaking(await languages.language_of(request, chosen)):
        html = render(site, name, push_key=site.push_key, chosen_language=chosen, **values)
    response = Page(html, status)
    await cookies.renew(request, response)
    if chosen or cookies.language_in(request):
        cookies.keep_language(request, response, chosen)
    return response


async def _is_signed_out(request: Request) -> bool:
    """From elsewhere: a browser that signs itself out gives up its cookie."""
    if cookies.has_own(request):
        with suppress(Unavailable):
            return not await cookies.holder_of(request)
    return False
