"""Put the site together."""

import argparse
import json
import re
import shutil
import sys
from pathlib import Path

from five_towers.server.http.limits import POLICY
from five_towers.web.build import BUILD
from scripts.site_builder import engine, pages

WORKER = """import {{ loadPyodide }} from "./static/{build}/engine/pyodide.js";
import createPyodideModule from "./static/{build}/engine/pyodide.asm.js";
import {{ serve }} from "./static/{build}/worker/engine/main.js";

serve({release}, {{ loadPyodide, createPyodideModule }});
"""
MARK = "site.json"


def site(base: str) -> dict[str, bytes]:
    """Every file, by its path."""
    packs = {
        pack: {f"engine/{name}": data for name, data in each.items()} for pack, each in engine.files().items()
    }
    imported = packs.pop("worker") | pages.worker_scripts()  # A browser keeps these with the worker.
    rendered = pages.pages()
    packs = {"core": packs.pop("core"), "pages": rendered | pages.assets(rendered), **packs}
    build = engine.digest(imported | {name: data for each in packs.values() for name, data in each.items()})
    packs["pages"] |= {
        name: page.replace(pages.BUILD.encode(), build.encode()) for name, page in rendered.items()
    }
    release = {
        "build": build,
        "pagesBuild": BUILD,
        "languages": pages.LANGUAGES.codes,
        "policy": POLICY,
        "routes": pages.ROUTES,
        "packs": {pack: {name: len(data) for name, data in each.items()} for pack, each in packs.items()},
    }
    found = {
        f"static/{build}/{name}": data for each in (imported, *packs.values()) for name, data in each.items()
    }
    for name, data in pages.entrances(rendered).items():
        found[name] = data.replace(pages.ROOT.encode(), base[:-1].encode()).replace(
            pages.BUILD.encode(), build.encode()
        )
    worker = WORKER.format(build=build, release=json.dumps(release))
    return found | {
        "service-worker.js": worker.encode(),
        ".nojekyll": b"",
        MARK: json.dumps(
            {"base": base, "build": build, "waiting": pages.stand_in().decode().replace(pages.BUILD, build)}
        ).encode(),
    }


def main() -> None:
    parser = argparse.ArgumentParser("scripts/site", description="Build the app that needs no server.")
    parser.add_argument("folder", type=Path, help="new, empty, or an earlier build, which is replaced")
    parser.add_argument("--base", default="/", help="the path at which it will be served")
    given = parser.parse_args()
    folder, base = given.folder, f"/{given.base.strip('/')}/".replace("//", "/")
    if not re.fullmatch(r"(/(?!\.\.?/)[\w.~-]+)*/", base, re.ASCII):
        sys.exit("--base is a path such as /five-towers/, of letters, digits and . _ ~ -")
    if folder.exists() and not (folder / MARK).exists() and (folder.is_file() or any(folder.iterdir())):
        sys.exit(f"{folder} holds something else. Name a new or an empty folder.")
    files = site(base)
    shutil.rmtree(folder / "static", ignore_errors=True)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    print(f"Wrote {len(files)} files to {folder}. Serve it at {base} by HTTPS, or from localhost.")


main()
