"""The app as it is installed, away from the checkout."""

import os
import re
import subprocess
import sys
from pathlib import Path

from tests.servers import Server

ROOT = Path(__file__).parents[2]


def test_a_built_wheel_serves_the_whole_app(tmp_path, monkeypatch):
    def python(*arguments, **more):
        return subprocess.run([sys.executable, *arguments], check=True, capture_output=True, **more).stdout

    site = tmp_path / "site"
    python("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    (wheel,) = tmp_path.glob("*-py3-none-any.whl")
    offline = ["--no-index", "--no-deps", "--no-compile", "--disable-pip-version-check"]
    python("-m", "pip", "install", *offline, "--target", site, wheel)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(site))
    assert Path(os.fsdecode(python("-c", "import five_towers as f; print(f.__file__)"))).is_relative_to(site)

    installed = Server(tmp_path)
    installed.command = [sys.executable, site / "bin" / "five-towers", "serve"]
    with installed:
        me = installed.player()
        for path in ("/", "/rules", "/lobby", "/me", "/link", "/sharing", f"/game/{me.create('cpu')['id']}"):
            page = me.get(path).raise_for_status().text
        static = re.search(r"/static/\w+", page)[0]
        folder = site / "five_towers" / "web" / "static"
        for name in ("icon.svg", "js/ui/base.css", "js/games/main.js"):
            assert me.get(f"{static}/{name}").content == (folder / name).read_bytes()
