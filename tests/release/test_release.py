"""What a host stored with a release still opens, and what a program could rely on still holds."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from tests.servers import Client, Server

HERE = Path(__file__).parent
IMPORTED = '[Player1 "Zoë"]\n[Event "Club"]\n[Position "1FFWSS/2S/-/-/- M/S 1 11 0"]\n\n11. M@center\n'
WITHDRAWN = ("/api/puzzles", "/api/puzzles/{number}", "seeking", "possible", "given_away")
"""Routes and fields that the latest release had."""


def test_every_kind_of_game_in_a_version_1_database_opens_whole(tmp_path, address):
    stored = json.loads((HERE / "0749202/stored.json").read_text("utf-8"))
    with closing(sqlite3.connect(tmp_path / "games.sqlite")) as database:
        database.executescript((HERE / "0749202/database.sql").read_text("utf-8"))
    if (source := f"sqlite:///{tmp_path / 'games.sqlite'}") != address:
        copy = [sys.executable, "-m", "five_towers", "db", "copy", address, "--database", source]
        subprocess.run(copy, check=True, capture_output=True)
    with Server(tmp_path, address) as server:
        ada, games = Client(server, stored["tokens"]["ada"]), stored["games"]
        assert ada.get("/api/history/record").text == stored["records"]
        for name, view in stored["views"].items():
            assert ada.view(games[name]).items() >= view.items()
        for name in ("finished", "beaten"):
            assert ada.command(games[name], "review").json()["review"]["decisions"]
        assert ada.view(games["finished"])["rematch"]
        assert ada.act(games["fresh"], "skip")["turn"] == 2
        again = ada.post("/api/history", content=IMPORTED).json()
        assert again["games"] == again["known"] == [games["imported"]]


def test_the_changelog_names_all_that_was_withdrawn():
    changelog = (HERE.parents[1] / "CHANGELOG.md").read_text("utf-8")
    assert [name for name in WITHDRAWN if f"{name}`" not in changelog] == []


class Description:
    def __init__(self, document):
        self.document = document

    def choices(self, schema):
        """The plain schemas that this one allows."""
        if "$ref" in schema:
            return self.choices(self.document["components"]["schemas"][schema["$ref"].rpartition("/")[2]])
        return (
            [c for option in schema["anyOf"] for c in self.choices(option)] if "anyOf" in schema else [schema]
        )

    def operations(self):
        paths = self.document["paths"]
        return {(method, path): it for path, methods in paths.items() for method, it in methods.items()}


def compatible(old, new, was, now, where, sent):
    """What a client could send is still taken, or what it was given is still given."""
    options = {option.get("type"): option for option in new.choices(now)}
    before = {option.get("type"): option for option in old.choices(was)}
    assert before.keys() <= options.keys() if sent else options.keys() <= before.keys(), where
    for kind in before.keys() & options.keys():
        one, other = before[kind], options[kind]
        required, requires = set(one.get("required", ())), set(other.get("required", ()))
        assert requires <= required if sent else required <= {*requires, *WITHDRAWN}, where
        if "enum" in one and "enum" in other:
            assert set(one["enum"]) - {"no_such_puzzle"} <= set(other["enum"]), where
        for limit, stricter in (("maxLength", min), ("maxItems", min), ("maximum", min), ("minimum", max)):
            if sent and limit in other:
                assert stricter(one[limit], other[limit]) == one[limit], f"{where}: {limit}"
        for name, field in one.get("properties", {}).items():
            if name not in WITHDRAWN:
                compatible(old, new, field, other["properties"][name], f"{where}.{name}", sent)
        if "items" in one:
            compatible(old, new, one["items"], other["items"], f"{where}[]", sent)


def test_every_route_still_takes_and_gives_what_the_latest_release_described(server):
    old = Description(json.loads((HERE / "201526a/openapi.json").read_text()))
    new = Description(server.visitor().get("/api/openapi.json").json())
    for route, was in old.operations().items():
        if route[1] in WITHDRAWN:
            continue
        now = new.operations()[route]
        parameters = {parameter["name"]: parameter["required"] for parameter in now.get("parameters", ())}
        before = {parameter["name"]: parameter["required"] for parameter in was.get("parameters", ())}
        assert before.keys() <= parameters.keys(), route
        assert all(before.get(name) for name, required in parameters.items() if required), route
        bodies = [(was["requestBody"], now["requestBody"], True)] if "requestBody" in was else []
        bodies += [(answer, now["responses"][status], False) for status, answer in was["responses"].items()]
        for one, other, sent in bodies:
            for media, content in one.get("content", {}).items():
                schemas = (each.get("schema", {}) for each in (content, other["content"][media]))
                compatible(old, new, *schemas, str(route), sent)
