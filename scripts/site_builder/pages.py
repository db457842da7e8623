"""The server's own pages, rendered ahead in each language. The service worker fills in @ROOT@ and @ID@."""

import json
import re
from typing import Any

from five_towers.server.http.rendering import render
from five_towers.server.http.site import Site
from five_towers.server.settings import Settings
from five_towers.server.site.install_routes import ICONS, STATIC, described_app
from five_towers.web import bundles
from five_towers.web.modules import imports_of, with_imports
from five_towers.words.language import _, speaking
from five_towers.words.languages import Languages

Files = dict[str, bytes]

ROOT, BUILD = "/@ROOT@", "@BUILD@"
FIXED = {
    "history": "history",
    "habits": "habits",
    "strategy": "strategy",
    "ladder": "ladder",
    "puzzles": "puzzles",
    "learn": "lesson",
    "rules": "rules",
    "rules/variants": "variants",
    "analysis": "analysis",
    "analysis/editor": "editor",
}
ROUTES = [
    (r"(?:index[\w.-]*\.html)?", "home"),
    *FIXED.items(),
    (r"game/([\w-]+)", "game"),
    (r"game/([\w-]+)/replay", "replay"),
    (r"learn/([\w-]+)", "lesson"),
    (r"puzzles/([\w.-]+)", "puzzle"),
]
LINKED = (*FIXED, "puzzles/daily", "puzzles/next")
"""These get a stand-in of their own, for a host that has no 404.html."""
LANGUAGES = Languages()

_NOTHING: Any = None
_SETTINGS = Settings.model_construct(public_url=f"https://host{ROOT}")
_SITE = Site(_SETTINGS, LANGUAGES, _NOTHING, _NOTHING, None, _NOTHING)
_BUNDLE = re.compile(rf'{bundles.FOLDER}[^" ]+')


def pages() -> Files:
    found = {}
    for code in LANGUAGES.codes:
        with speaking(LANGUAGES.get(code)):
            for name in {"problem", *(name for _pattern, name in ROUTES)}:
                found[f"pages/{code}/{name}.html"] = _rendered(
                    name, detail=lambda: _("There is nothing at this address.")
                )
    return found


def _rendered(name: str, **values: object) -> bytes:
    html = render(_SITE, name, f"static/{BUILD}", device=True, id="@ID@", **values)
    return html.replace(f"{ROOT}/icons/", f"{ROOT}/static/{BUILD}/icons/").encode()


def assets(rendered: Files) -> Files:
    """All that these pages load, at once or later."""
    names = {name for page in [*rendered.values(), stand_in()] for name in _BUNDLE.findall(page.decode())}
    scripts = [entry for name in names if name.endswith(".js") for entry in bundles.entries_of(name)]
    modules = set(with_imports(scripts, later=True))
    later = {
        path for each in modules for path in imports_of(each, True) if path not in imports_of(each, False)
    }
    names |= {bundles.path_of([path]) for path in later}
    found = {name: (bundles.text_of(name) or "").encode() for name in sorted(names)}
    found |= {name: (STATIC / name).read_bytes() for name in ("icon.svg", "js/settings/theme.js")}
    return found | {f"icons/{name}": path.read_bytes() for name, path in ICONS.items()}


def worker_scripts() -> Files:
    return {name: (STATIC / name).read_bytes() for name in with_imports(["worker/engine/main.js"])}


def entrances(rendered: Files) -> Files:
    """What the host itself gives, on a first visit: Home, and for any other page a stand-in that waits."""
    found = {"404.html": stand_in(), **{f"{path}/index.html": stand_in() for path in LINKED}}
    for code in LANGUAGES.codes:
        marked = f' data-device data-languages="{" ".join(LANGUAGES.codes)}"'.encode()
        found[f"index.{code}.html"] = rendered[f"pages/{code}/home.html"].replace(b" data-device", marked, 1)
    manifest = described_app(ROOT, f"{ROOT}/static/{BUILD}/icons", alone=True)
    return found | {
        "index.html": found["index.en.html"],
        "manifest.webmanifest": json.dumps(manifest).encode(),
    }


def stand_in() -> bytes:
    return _rendered("waiting").replace(b" data-device", b" data-device data-waits", 1)
