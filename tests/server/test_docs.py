"""The docs say what the server does."""

import os
import re
import subprocess
import sys
from pathlib import Path

from five_towers.server.settings import Settings

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def test_the_example_bot_finishes_a_game(server):
    bot = re.search(r"```python\n(.*?)```", page("api.md"), re.DOTALL)[1]
    direct = os.environ | {"no_proxy": "127.0.0.1"}
    printed = subprocess.check_output(
        [sys.executable, "-c", bot, server.url], env=direct, text=True, timeout=120
    )
    game, reason = printed.split()
    assert server.visitor().view(game)["outcome"]["reason"] == reason


def test_every_route_is_listed(server):
    paths = server.visitor().get("/api/openapi.json").json()["paths"]
    routes = {f"{method.upper()} {path}" for path, methods in paths.items() for method in methods}
    assert set(re.findall(r"^\| `([A-Z]+ /\S+)`", page("api.md"), re.MULTILINE)) == routes


def test_every_setting_is_listed_with_its_default():
    listed = dict(re.findall(r"^\| `FIVE_TOWERS_(\w+)` \| (.*?) \|", page("hosting.md"), re.MULTILINE))
    assert set(listed) == {name.upper() for name in Settings.model_fields}
    for name, field in Settings.model_fields.items():
        if isinstance(field.default, str | int | float):
            assert listed[name.upper()] == f"`{field.default}`"
