"""What makes the site an app: its manifest and icons, the service worker, and the pages for no network."""

import re

import orjson
from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, HTMLResponse

from five_towers.match.refusals import Refused
from five_towers.rules.json_values import Json
from five_towers.server.http import cookies, languages
from five_towers.server.http.context import TheSite
from five_towers.server.http.rendering import render
from five_towers.server.http.site import Site
from five_towers.web.build import BUILD, WEB
from five_towers.words.language import Language, _, current

router = APIRouter(include_in_schema=False)

STATIC = WEB / "static"
ICONS = {path.name: path for path in (STATIC / "icons").glob("*.png")}
OFFLINE_PAGES = ("rules", "variants")
OFFLINE_FILES = "static/offline/"
"""The worker answers for this folder from its cache, and leaves every other file to the browser."""

_LINKED = re.compile(rf'/{OFFLINE_FILES}([^"]+)"')
_rendered: dict[tuple[str, str, Language], str] = {}


@router.get("/manifest.webmanifest")
async def manifest(site: TheSite) -> Response:
    described = described_app(site.settings.root, f"{site.settings.root}/icons")
    return Response(orjson.dumps(described), media_type="application/manifest+json")


def described_app(root: str, icon_folder: str, alone: bool = False) -> Json:
    """`alone` for the app that needs no server."""
    icons = [
        {
            "src": f"{icon_folder}/{name}-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": use,
        }
        for name, use in (("icon", "any"), ("maskable", "maskable"))
        for size in (192, 512)
    ]
    shortcuts = ({} if alone else {"lobby": _("Find an opponent")}) | {"puzzles/daily": _("Today's puzzle")}
    return {
        "id": f"{root}/",
        "lang": current().code,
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


@router.get("/icons/{name}")
async def icon(name: str) -> Response:
    """Not under the build's name: a browser takes a new address for a new icon, and asks about it."""
    if name not in ICONS:
        raise Refused("not_found")
    return FileResponse(
        ICONS[name], media_type="image/png", headers={"cache-control": "public, max-age=86400"}
    )


@router.get("/service-worker.js")
async def service_worker(request: Request, site: TheSite) -> Response:
    """At the root, so that its scope is the whole app. Each build and language has its own."""
    language = await _language_of(request)
    linked = [path for name in OFFLINE_PAGES for path in _LINKED.findall(_offline_page(site, name))]
    release = {
        "build": BUILD,
        "language": language.code,
        "pages": OFFLINE_PAGES,
        "files": sorted(set(linked)),
    }
    code = (STATIC / "worker/service-worker.js").read_bytes()
    return Response(b"self.release = %b;\n%b" % (orjson.dumps(release), code), media_type="text/javascript")


@router.get("/offline/{name}")
async def offline_page(site: TheSite, name: str) -> Response:
    """It holds nothing of a player's, since the worker keeps it."""
    if name not in OFFLINE_PAGES:
        raise Refused("not_found")
    return HTMLResponse(_offline_page(site, name))


def _offline_page(site: Site, name: str) -> str:
    key = site.settings.root, name, current()
    if key not in _rendered:
        _rendered[key] = render(site, name, OFFLINE_FILES.rstrip("/"), offline=True)
    return _rendered[key]


async def _language_of(request: Request) -> Language:
    return await languages.language_of(request, cookies.language_in(request))
