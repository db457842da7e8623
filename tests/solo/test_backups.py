"""A device's backup can be forged, so the referee plays each game again."""

import copy
import json
import random
from pathlib import Path

import pytest

from five_towers.match.deadlines import Lifetimes
from five_towers.match.refusals import Refused
from five_towers.solo.history import files

BACKUP = json.loads((Path(__file__).parents[1] / "offline" / "store-1.json").read_text("utf-8"))
GAMES = [key for key in BACKUP["rows"] if key.startswith("game:")]


def prepared(backup):
    data = backup if isinstance(backup, bytes) else json.dumps(backup).encode()
    return files.prepare_import(data, files.Importer("ada"), 2 * 10**12, 0, Lifetimes(10**9, 10**9))


def test_every_kind_of_game_comes_back_entry_for_entry():
    games = prepared(b"\xef\xbb\xbf" + json.dumps(BACKUP, indent=2).replace("\n", "\r\n").encode()).games
    told = [[entry[2:5] for entry in BACKUP["rows"][key]["log"][2]] for key in GAMES]
    assert [[list(entry[2:5]) for entry in game.log.entries] for game in games] == told
    kinds = {entry[0] for entries in told for entry in entries}
    assert kinds == {"join", "given", "play", "takeback", "assist", "end", "leave"}


@pytest.mark.parametrize("forgery", ["secret", "result", "move", "level", "origin"])
def test_a_forged_game_is_left_out_and_the_rest_are_kept(forgery):
    backup = copy.deepcopy(BACKUP)
    setup, holders, entries = backup["rows"][GAMES[0]]["log"]
    match forgery:
        case "secret":
            setup[8] = "0" * 64
        case "result":
            entries[3:] = [[4, 0, "end", 1, "resignation"]]
        case "move":
            entries[2][4] = "F@center"
        case "level":
            holders[1][1] = "deity"
        case "origin":
            setup[6] = "1SFWFS/2WS/-/2S/- FW/FWS 1 9 0"
    found = prepared(backup)
    assert (found.refused, len(found.games)) == (1, len(GAMES) - 1)
    assert "1 game did not follow the rules" in files.answer_to(found)["notes"][0]


def test_no_game_is_rated_and_no_damage_is_a_crash():
    chooser = random.Random(0)
    for _ in range(600):
        place = backup = copy.deepcopy(BACKUP)
        key = "rows"
        while isinstance(place[key], dict | list) and place[key] and chooser.random() < 0.93:
            place = place[key]
            key = chooser.choice(list(place) if isinstance(place, dict) else range(len(place)))
        place[key] = chooser.choice([None, 1, -1, 1e400, 2**70, "", "\0\ud800", "online", [], {}, [[]], True])
        try:
            found = prepared(backup)
        except Refused as refusal:
            assert refusal.code == "bad_backup"  # noqa: PT017
        else:
            assert not any(game.log.setup.rated or game.log.setup.mode == "online" for game in found.games)
            json.dumps([files.answer_to(found), found.games], ensure_ascii=False).encode()
