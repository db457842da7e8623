"""What a release stored opens whole in this version."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.servers import Client, Server


def unpack(version, folder):
    """Puts that version's database in the folder. Returns what that release answered from it."""
    sample = Path(__file__).with_name(f"database-{version}.sql")
    with closing(sqlite3.connect(folder / "games.sqlite")) as database:
        database.executescript(sample.read_text("utf-8"))
    return json.loads(sample.with_suffix(".json").read_text("utf-8"))


def test_version_1(tmp_path):
    stored = unpack(1, tmp_path)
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


def test_version_2(tmp_path):
    stored = unpack(2, tmp_path)
    with Server(tmp_path) as server:
        ada, gil = (Client(server, stored["tokens"][name]) for name in ("Ada", "Gil"))
        records = {game: gil.get(f"/api/games/{game}/record").text for game in stored["records"]}
        assert records == stored["records"]
        for name, pools in stored["ratings"].items():
            found = gil.get(f"/api/players/{name}").json()["ratings"]
            assert {p: [r["value"], r["won"], r["drawn"], r["lost"]] for p, r in found.items()} == pools
            signed_in = server.visitor().post(
                "/api/sessions", json={"username": name, "password": stored["password"]}
            )
            assert signed_in.json()["username"] == name
        standings = gil.get(f"/api/tournaments/{stored['tournament']}").json()["standings"]
        assert [[row["name"], row["place"], row["points"]] for row in standings] == stored["standings"]
        assert [report["text"] for report in ada.get("/api/admin").json()["reports"]] == ["Too good"]
        assert [each["username"] for each in ada.get("/api/me/following").json()["players"]] == ["Bo"]
        assert ada.get("/api/training/puzzles/5").json()["result"] == "shown"
        assert server.visitor().post("/api/devices", json={"secret": stored["link"]}).json()["name"] == "Ada"
        assert ada.view(stored["unfinished"])["hand"] == stored["hand"]
        assert ada.act(stored["unfinished"], "skip")["turn"] == 4
        recovery = {"username": "Bo", "recovery_code": stored["recovery_code"], "new_password": "another one"}
        assert server.visitor().post("/api/account/recovery", json=recovery).status_code == 201


def test_version_3(tmp_path):
    stored = unpack(3, tmp_path)
    with Server(tmp_path) as server:
        ada = Client(server, stored["token"])
        assert {game: ada.get(f"/api/games/{game}/record").text for game in stored["records"]} == stored[
            "records"
        ]
        novice = ada.get("/api/me/ladder").json()["rungs"][0]
        assert (novice["won"], novice["crowned"]) == (stored["against_novice"].count("won"), True)
        decisions = ada.command(stored["reviewed"], "review").json()["review"]["decisions"]
        assert [each["verdict"] for each in decisions] == stored["verdicts"]
        assert all(bool(each["idea"]) == bool(each["reason"]) == bool(each["verdict"]) for each in decisions)
