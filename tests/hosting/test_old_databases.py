"""What a release stored opens whole in this version."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.servers import Client, Server


def test_version_1(tmp_path):
    sample = Path(__file__).with_name("database-1.sql")
    stored = json.loads(sample.with_suffix(".json").read_text("utf-8"))
    with closing(sqlite3.connect(tmp_path / "games.sqlite")) as database:
        database.executescript(sample.read_text("utf-8"))
    with Server(tmp_path) as server:
        ada = Client(server, stored["token"])
        assert {game: ada.get(f"/api/games/{game}/record").text for game in stored["records"]} == stored[
            "records"
        ]
        assert ada.command(next(iter(stored["records"])), "review").json()["review"]["decisions"]
        assert ada.get("/api/me").json().items() >= {"name": "Ada", "has_link": True}.items()
        view = ada.view(stored["unfinished"], 1)
        assert (view["hand"], view["players"][2]["left"]) == (stored["hand"], "resignation")
        assert ada.act(stored["unfinished"], "skip")["turn"] == 2
