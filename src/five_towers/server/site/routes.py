"""The pages that are the same for everyone, and the browser's files."""

import asyncio
import gzip
import mimetypes
from functools import lru_cache
from pathlib import Path

from fastapi import APIRouter, Request, Response
from starlette.datastructures import Headers
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from five_towers.match.refusals import Refused
from five_towers.server.http.pages import page
from five_towers.web import bundles
from five_towers.web.build import BUILD, WEB

TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}
"""Windows' registry may give others, and browsers would refuse the files."""


class Static(StaticFiles):
    def __init__(self) -> None:
        for suffix, kind in TYPES.items():
            mimetypes.add_type(kind, suffix)
        super().__init__(directory=WEB / "static")
        self._compressed = GZipMiddleware(super().__call__, compresslevel=6)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._compressed(scope, receive, send)

    async def get_response(self, path: str, scope: Scope) -> Response:
        if (bundle := Path(path).as_posix()).startswith(bundles.FOLDER):
            response = await _bundle(bundle, "gzip" in Headers(scope=scope).get("accept-encoding", ""))
        else:
            response = await super().get_response(path, scope)
        # During an upgrade a page may ask for another build's file. It gets this one's, but must not keep it.
        current = scope["path_params"]["build"] == BUILD
        response.headers["cache-control"] = "public, max-age=31536000, immutable" if current else "no-store"
        return response


async def _bundle(path: str, packed: bool) -> Response:
    headers = {"vary": "Accept-Encoding"} | ({"content-encoding": "gzip"} if packed else {})
    made = await asyncio.to_thread(_made, path, packed)
    return Response(made, headers=headers, media_type=TYPES[Path(path).suffix])


@lru_cache(128)
def _made(path: str, packed: bool) -> bytes:
    if not (text := bundles.text_of(path)):
        raise Refused("not_found")
    return gzip.compress(text.encode()) if packed else text.encode()


router = APIRouter(include_in_schema=False)


def _add_plain(path: str, name: str) -> None:
    async def show(request: Request) -> Response:
        return await page(request, name)

    router.add_api_route(path, show)


for _path, _name in {
    "/": "home",
    "/rules": "rules",
    "/rules/variants": "variants",
    "/lobby": "lobby",
    "/players": "friends",
    "/tournaments": "tournaments",
    "/learn": "lesson",
    "/puzzles": "puzzles",
    "/history": "history",
    "/habits": "habits",
    "/strategy": "strategy",
    "/ladder": "ladder",
    "/leaderboard": "leaderboard",
    "/analysis": "analysis",
    "/analysis/editor": "editor",
    "/link": "link",
    "/sign-in": "sign-in",
    "/sign-up": "sign-up",
    "/recover": "recover",
    "/admin": "admin",
    "/invitation": "invitation",
    "/sharing": "sharing",
}.items():
    _add_plain(_path, _name)
