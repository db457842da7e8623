"""With FIVE_TOWERS_SITE: the app that needs no server, under /solo, for players to keep (docs/offline.md)."""

import json
from functools import cache
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from five_towers.match.refusals import Refused
from five_towers.server.http.context import TheSite
from five_towers.server.http.limits import POLICY

router = APIRouter(prefix="/solo", include_in_schema=False)

WORKER = "service-worker.js"
ENGINE_POLICY = POLICY.replace("script-src 'self'", "script-src 'self' 'wasm-unsafe-eval'")


@cache
def described(folder: Path) -> dict[str, str]:
    """What scripts/site says of its build. Raises OSError or ValueError if it is none."""
    return dict(json.loads((folder / "site.json").read_text("utf-8")))


class _Gzipped(Response):
    def __init__(self, plain: Response) -> None:
        super().__init__()
        self._send = GZipMiddleware(plain, compresslevel=4)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._send(scope, receive, send)


@router.get("/{path:path}")
async def solo_file(request: Request, site: TheSite, path: str) -> Response:
    """Its worker gives every page, so any other address gets the page that waits for that."""
    if not (folder := site.settings.site):
        raise Refused("not_found")
    if path == WORKER or path.startswith("static/"):
        response = await StaticFiles(directory=folder).get_response(path, request.scope)
        response.headers.update({"content-security-policy": ENGINE_POLICY, "cache-control": "no-cache"})
        if path.endswith(".js"):  # Windows' registry may give another type.
            response.headers["content-type"] = "text/javascript; charset=utf-8"
        return response if path.endswith(".zip") else _Gzipped(response)
    if path == "manifest.webmanifest":  # So that it is one installed app, and not two.
        return RedirectResponse(f"{site.settings.root}/{path}")
    return HTMLResponse(described(folder)["waiting"].replace("/@ROOT@", f"{site.settings.root}/solo"))
