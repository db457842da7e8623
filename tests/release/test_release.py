"""What a program or a host could rely on in a release still holds. pin.py made each folder here."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.release.pin import IMPORTED
from tests.release.visit import Visit, open_database, restore
from tests.servers import Client, Server

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/transcript.jsonl"))
each_release = pytest.mark.parametrize("pinned", RELEASES, ids=lambda folder: folder.name)

CHANGES_WITH_TIME = {"time_left", "claim_in", "build"}
WITHDRAWN = "/api/puzzles"
"""These routes gave away the answers of rated puzzles."""


def kept(old, new, where=""):
    """Fields may be added. None may go, or change its value."""
    if isinstance(old, dict) and isinstance(new, dict):
        for name, value in old.items():
            assert name in new, f"{where}.{name} is gone"
            if name in CHANGES_WITH_TIME:
                assert (value is None) == (new[name] is None), f"{where}.{name}"
            else:
                kept(value, new[name], f"{where}.{name}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for place, (one, other) in enumerate(zip(old, new, strict=True)):
            kept(one, other, f"{where}[{place}]")
    else:
        assert new == (pytest.approx(old) if isinstance(old, float) else old), where


def corrected(step):
    """A step's result, apart from what was wrong in it."""
    result = step["result"]
    if step["with"][1:3] == ["GET", "/api/history"]:  # A rematch on offer was listed as a game in progress.
        result["body"]["games"] = [game for game in result["body"]["games"] if game["yours"]]
    return result


def in_any_order(result):
    """Open games came newest first, which buried the urgent ones."""
    result["body"]["games"].sort(key=lambda game: game["id"])


@each_release
def test_a_visit_to_its_database_gets_the_same_answers(pinned, tmp_path, address):
    head, *steps = map(json.loads, (pinned / "transcript.jsonl").read_text().splitlines())
    if (stored := restore(pinned, tmp_path)) != address:
        copy = [sys.executable, "-m", "five_towers", "db", "copy", address, "--database", stored]
        subprocess.run(copy, check=True, capture_output=True)
    with Server(tmp_path, address) as server, Visit(server, head["tokens"]) as visit:
        for step in steps:
            if step["does"] == "request" and step["with"][2].startswith(WITHDRAWN):
                continue
            getattr(visit, step["does"])(*step["with"])
            if step["with"][1:3] == ["GET", "/api/games"]:
                in_any_order(step["result"])
                in_any_order(visit.steps[-1]["result"])
            kept(corrected(step), visit.steps[-1]["result"], f"{step['does']} {step['with']}")


@each_release
def test_a_game_that_it_imported_is_not_imported_again(pinned, tmp_path):
    head = json.loads((pinned / "transcript.jsonl").read_text().splitlines()[0])
    with open_database(pinned, tmp_path) as server:
        again = Client(server, head["tokens"]["ada"]).post("/api/history", content=IMPORTED).json()
    assert again["games"] == again["known"] == [head["games"]["imported"]]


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
        assert requires <= required if sent else required <= requires, where
        if "enum" in one and "enum" in other:
            assert set(one["enum"]) <= set(other["enum"]), where
        for limit, stricter in (("maxLength", min), ("maxItems", min), ("maximum", min), ("minimum", max)):
            if sent and limit in other:
                assert stricter(one[limit], other[limit]) == one[limit], f"{where}: {limit}"
        for name, field in one.get("properties", {}).items():
            compatible(old, new, field, other["properties"][name], f"{where}.{name}", sent)
        if "items" in one:
            compatible(old, new, one["items"], other["items"], f"{where}[]", sent)


@each_release
def test_every_route_still_takes_and_gives_what_was_described(pinned, server):
    old = Description(json.loads((pinned / "openapi.json").read_text()))
    new = Description(server.visitor().get("/api/openapi.json").json())
    for route, was in old.operations().items():
        if route[1].startswith(WITHDRAWN):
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
                compatible(old, new, content["schema"], other["content"][media]["schema"], str(route), sent)
