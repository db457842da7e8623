"""One suite for both hosts: a server, and the service worker in a real browser.

Every answer is checked against the server's OpenAPI description.
"""

import json
import random
import re

import pytest
from jsonschema_rs import validate

from five_towers import Game, Rules
from five_towers.cpu import LEVELS, Cpu
from five_towers.learning.collection import collection
from five_towers.learning.lessons import lessons
from five_towers.offline.routes import ROUTES
from five_towers.records import Record, read
from five_towers.records.proof import Bag
from tests.browser.screens import MIDGAME, NEARLY_WON
from tests.offline.hosts import Device, FileServer
from tests.servers import eventually

WINNING = ("F@a4", "W@center")
ONE_SHORT = "1SFWF/2WS/-/2S/- FW/FWS 1 9 0"


@pytest.fixture(scope="module")
def described(server):
    return server.visitor().get("/api/openapi.json").json()


@pytest.fixture(scope="module")
def phone(browser, built):
    with FileServer(built) as files:
        phone = Device(browser, files).install()
        yield phone
        phone.close()


@pytest.fixture(params=["server", "device"])
def me(request, server, described):
    client = server.player() if request.param == "server" else request.getfixturevalue("phone").client
    for game in client.get("/api/history").json()["games"]:
        client.request("DELETE", f"/api/games/{game['id']}")
    plain = client.request

    def checked(method, path, **more):
        answer, route = plain(method, path, **more), path.partition("?")[0]
        fits = [each for each in described["paths"] if re.fullmatch(re.sub(r"{\w+}", "[^/]+", each), route)]
        responses = described["paths"][route if route in fits else fits[0]][method.lower()]["responses"]
        promised = responses[str(answer.status_code)] if answer.is_success else {}
        if schema := promised.get("content", {}).get("application/json", {}).get("schema"):
            validate(schema | {"components": described["components"]}, answer.json())
        return answer

    client.request = checked
    return client


def refusal(answer):
    return answer.status_code, answer.json()["code"]


def finished(me, level="novice", **options):
    game, chooser = me.create("cpu", level=level, **options)["id"], random.Random(1)
    while not (view := me.view(game))["outcome"]:
        if view["legal"]:
            me.act(game, chooser.choice(view["legal"]))
    return game


def test_a_device_serves_no_route_of_its_own_but_the_backup(described):
    served = {
        f"{method.upper()} {re.sub('{[a-z]+}', '{}', path)}"
        for path, each in described["paths"].items()
        for method in each
    }
    assert set(ROUTES) - served == {"GET /api/backup"}


@pytest.mark.parametrize("level", LEVELS)
def test_a_game_against_each_level_is_proved_replayed_and_scored(me, level):
    game = finished(me, level, seat=2)
    (record,) = read(me.get(f"/api/games/{game}/record").text)
    assert me.get(f"/api/games/{game}/replay").json()["actions"] == list(record.game.history)
    assert me.get(f"/api/games/{game}/proof").json()["secret"] == record.tags["BagSecret"]
    assert (
        Bag(record.tags["BagSecret"], ("", "")).draw(0, record.game.states[0].bag)
        == record.game.history[0].stone
    )
    result = me.view(game)["result"]
    assert me.get("/api/history/scores").json()[level] == {"won": 0, "lost": 0, "drawn": 0} | {result: 1}
    assert [
        each["id"] for each in me.get(f"/api/history?level={level}&result={result}&kind=cpu").json()["games"]
    ] == [game]
    assert me.get("/api/history?kind=local").json()["games"] == []


def test_a_view_holds_one_hand_and_moves_are_checked(me):
    game = me.create(seats=["me"] * 3, variants="capture", names=["Ada", None, " Cy "])["id"]
    assert [player["name"] for player in me.view(game)["players"]] == ["Ada", "Moon", "Cy"]
    view = me.view(game, 1)
    assert (me.view(game)["hand"], len(view["hand"]), view["history"][3:]) == (None, 3, ["+?"] * 6)
    assert refusal(me.command(game, "actions", action="skip", step=view["step"] + 1)) == (409, "stale_step")
    assert refusal(me.command(game, "actions", action="F@a3", step=view["step"])) == (422, "illegal_action")
    assert refusal(me.get(f"/api/games/{game}/replay")) == (403, "not_over")
    assert refusal(me.get(f"/api/games/{'x' * 16}")) == (404, "no_such_game")
    assert refusal(me.post("/api/games", json={"mode": "cpu", "level": "deity"})) == (422, "no_such_level")
    assert [card["waits"] for card in me.get("/api/games").json()["games"]] == ["solo"]


def test_sentences_are_in_the_page_s_language(me):
    answer = me.get(f"/api/games/{'x' * 16}", headers={"accept-language": "de"})
    assert "Partie" in answer.json()["detail"]


def test_taking_back_a_hint_a_rematch_and_playing_on(me):
    game = me.create("cpu", level="novice", position=ONE_SHORT)["id"]
    step = me.act(game, WINNING[0])["step"]
    assert me.command(game, "takeback", step=step).json()["hand"] == "FW"
    assert me.get(f"/api/games/{game}/hint").json()["line"] == list(WINNING)
    assert me.get(f"/api/games/{game}/odds").json()["opponents"][0]["seat"] == 2
    assert me.act(game, *WINNING)["result"] == "won"
    assert me.view(game)["assisted"]
    again = me.command(game, "rematch").json()
    assert (again["yours"], me.command(game, "rematch").json()["id"]) == ([2], again["id"])
    assert me.command(again["id"], "resign").json()["result"] == "lost"
    assert me.view(me.command(game, "continue", at=1, level="casual").json()["id"])["hand"] == "W"


def test_a_review_a_try_and_a_puzzle_from_one_s_own_game(me):
    game = me.create("local", position=NEARLY_WON)["id"]
    me.act(game, "skip")
    me.post(f"/api/games/{game}/resign?seat=1")
    eventually(lambda: me.command(game, "review").json()["review"], 120)
    (decision,) = me.command(game, "review").json()["review"]["decisions"]
    assert (decision["missed_win"], decision["line"]) == (True, ["F@center"])
    assert me.command(game, "tries", at=0, actions=["F@center"]).json()["status"] == "solved"
    assert me.get(f"/api/games/{game}/knowledge?at=0").json()["opponents"][0]["seat"] == 2
    (own,) = me.get("/api/training/own").json()
    assert me.get("/api/training/next?theme=own").json() == {"id": own["id"]}
    assert (
        me.post(f"/api/training/puzzles/{own['id']}", json={"actions": ["W@center"]}).json()["result"]
        == "solved"
    )


def test_the_analysis_board(me):
    assert len(me.post("/api/analysis", json={"position": MIDGAME}).json()["lines"]) == 3
    assert (
        me.post("/api/analysis/board", json={"position": MIDGAME, "actions": ["F@a3"]}).json()["hands"][0]
        == "FWWSSMAL"
    )
    assert refusal(me.post("/api/analysis/board", json={"position": "nonsense"})) == (422, "bad_notation")


def test_lessons_and_puzzles(me):
    assert [lesson["key"] for lesson in me.get("/api/lessons").json()] == list(lessons())
    assert me.post("/api/lessons/claim", json={"actions": ["F@a0"]}).json()["status"] == "solved"
    assert me.get("/api/training/puzzles/h1").json()["answer"] == []
    before = me.get("/api/training").json()
    solved = me.post("/api/training/puzzles/5", json={"actions": list(collection()["5"].answer)}).json()
    assert solved["standing"]["rating"] == before["standing"]["rating"] + solved["change"] > 700
    assert me.post("/api/training/puzzles/6", json={"show": True}).json()["result"] == "shown"
    assert me.post("/api/training/solved", json={"solved": ["7"]}).status_code == 204
    assert me.get("/api/training").json()["solved"] == before["solved"] + 2
    assert me.get("/api/training/next").json()["id"] not in ("5", "6", "7")


def test_importing_exporting_paging_and_deleting(me):
    def played(seed):
        game = Game(Rules(swaps=1), seed)
        while seat := game.state.to_act:
            game.play(Cpu("novice", seed).choose(game.view(seat)))
        return str(Record(game, {"Player1": "Òscar y João", "Date": "2026-12-25"}))

    text = "\n".join(map(played, range(22)))
    games = me.post("/api/history", content=text.encode("cp1252")).json()["games"]
    assert me.post("/api/history", content=text).json()["known"] == games
    assert me.get("/api/history/record").text == text
    first = me.get("/api/history?kind=imported").json()
    rest = me.get(f"/api/history?before={first['next']}").json()
    assert ([each["id"] for each in first["games"] + rest["games"]], rest["next"]) == (games, None)
    assert refusal(me.post("/api/history", content="0. +FFF +FFF\n1. L@a0")) == (422, "bad_record")
    assert refusal(me.post("/api/history", content=json.dumps({"five_towers": 2, "rows": {}}))) == (
        422,
        "bad_backup",
    )
    for game in games:
        assert me.request("DELETE", f"/api/history/{game}").status_code == 204
    assert me.get("/api/history").json()["games"] == []


def test_a_lost_match_moves_the_ladder_and_outlasts_its_games(me):
    def ladder():
        return me.get("/api/me/ladder?variants=swaps%3D1").json()

    games = [me.create("cpu", level="wrecker", variants="swaps=1")["id"] for _ in range(3)]
    assert ladder()["rungs"][2]["match"] == {"won": 0, "lost": 2, "seat": 2, "game": games[-1]}
    for game in games:
        me.command(game, "resign")
    lost = ladder()
    assert (lost["next"], lost["rungs"][2]["lost"], lost["rungs"][2]["crowned"]) == ("grabber", 3, False)
    assert [rung["level"] for rung in lost["rungs"]] == list(LEVELS)
    for game in games:
        assert me.request("DELETE", f"/api/games/{game}").status_code == 204
    assert ladder() == lost
    assert refusal(me.get("/api/me/ladder?variants=capture")) == (422, "no_such_ladder")


def test_asking_for_habits_has_one_s_games_reviewed(me):
    games = [finished(me, "grabber") for _ in range(2)]
    found = eventually(lambda: (now := me.get("/api/me/insights").json())["games"] == 2 and now, 120)
    rows = {row["id"]: row for row in me.get("/api/history").json()["games"]}
    assert found["accuracy"] == [rows[game]["accuracy"] for game in games]
    assert sum(found["losses"].values()) == [row["result"] for row in rows.values()].count("lost")


def test_a_view_says_which_stones_are_known(me):
    game = me.create("local", position="-/-/-/-/- FSM/WW 1 3 0")["id"]
    assert me.view(game, 1)["known"] == ["FSM", ""]
    me.act(game, "M@a0")
    assert [me.view(game, seat)["known"] for seat in (1, 2, None)] == [["WW", "FS"], ["WW", "FS"], ["", ""]]
