"""What makes the site an app: its manifest and icons, the service worker, and the pages for no network."""

import posixpath
import re
from functools import cache

import orjson
from fastapi import APIRouter, Response
from fastapi.responses import FileResponse, HTMLResponse

from five_towers.server import pages
from five_towers.server.api.context import Server
from five_towers.server.match.refusals import Refused
from five_towers.web.build import BUILD, WEB
from five_towers.words.language import _

router = APIRouter(include_in_schema=False)

STATIC = WEB / "static"
ICONS = {path.name: path for path in (STATIC / "icons").glob("*.png")}
OFFLINE_PAGES = ("rules", "variants")
OFFLINE_FILES = "static/offline/"
"""The worker answers for this folder from its cache, and leaves every other file to the browser."""

_LINKED = re.compile(rf'"/{OFFLINE_FILES}([^"]+)"')
_IMPORTED = re.compile(r'^(?:import|export|\}) (?:[^"\n]* ?from )?"(\.[^"]+)";', re.MULTILINE)


@router.get("/manifest.webmanifest")
async def manifest(server: Server) -> Response:
    root = server.settings.root
    icons = [
        {
            "src": f"{root}/icons/{name}-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": use,
        }
        for name, use in (("icon", "any"), ("maskable", "maskable"))
        for size in (192, 512)
    ]
    shortcuts = {"lobby": _("Find an opponent"), "puzzles/daily": _("Today's puzzle")}
    described = {
        "id": f"{root}/",
        "name": "Five Towers",
        "short_name": "Five Towers",
        "description": _("A short board game of hidden hands. Play a friend or the CPU, with no sign-up."),
        "start_url": f"{root}/",
        "scope": f"{root}/",
        "display": "standalone",
        "background_color": "#232a4a",
        "theme_color": "#232a4a",
        "categories": ["games"],
        "icons": icons,
        "shortcuts": [
            {"name": name, "url": f"{root}/{path}", "icons": icons[:1]} for path, name in shortcuts.items()
        ],
    }
    return Response(orjson.dumps(described), media_type="application/manifest+json")


@router.get("/icons/{name}")
async def icon(name: str) -> Response:
    """Not under the build's name: a browser takes a new address for a new icon, and asks about it."""
    if name not in ICONS:
        raise Refused("not_found")
    return FileResponse(
        ICONS[name], media_type="image/png", headers={"cache-control": "public, max-age=86400"}
    )


@router.get("/service-worker.js")
async def service_worker() -> Response:
    """At the root, so that its scope is the whole app. It changes with each build, and so is replaced."""
    return Response(_worker(), media_type="text/javascript")


@router.get("/offline/{name}")
async def offline_page(server: Server, name: str) -> Response:
    """The same for everyone, since the worker keeps it."""
    if name not in OFFLINE_PAGES:
        raise Refused("not_found")
    return HTMLResponse(_offline_page(name, server.settings.root))


@cache
def _offline_page(name: str, root: str) -> str:
    return pages.render(name, root, static=f"{root}/{OFFLINE_FILES}".rstrip("/"), offline=True)


@cache
def _worker() -> bytes:
    release = {"build": BUILD, "pages": OFFLINE_PAGES, "files": _offline_files()}
    return b"self.release = %b;\n%b" % (
        orjson.dumps(release),
        (STATIC / "worker/service-worker.js").read_bytes(),
    )


def _offline_files() -> list[str]:
    """All that the offline pages link to, and all that those scripts import."""
    wanted = [path for name in OFFLINE_PAGES for path in _LINKED.findall(_offline_page(name, ""))]
    found = set()
    while wanted:
        if (path := wanted.pop()) not in found:
            found.add(path)
            imported = _IMPORTED.findall((STATIC / path).read_text("utf-8")) if path.endswith(".js") else []
            wanted += [posixpath.normpath(posixpath.join(path, "..", other)) for other in imported]
    return sorted(found)
