"""My games: listing, downloading, importing, replaying, playing on, and deleting."""

from pathlib import Path

import pytest
from sqlalchemy import select

from five_towers.cpu import LEVELS
from five_towers.records import read
from five_towers.records.proof import verify
from five_towers.server.games.routes import Replay
from five_towers.server.history import routes as history_routes
from five_towers.server.http import schemas
from five_towers.server.store import tables
from tests.servers import Client, eventually, heard

SAMPLE = Path(__file__).parents[2] / "records" / "format-1.ftg"
WON = '[Player1 "Zoë"] [Position "1FW/1F/1F/1F/- W/S 1 9 0"]\n9. W@e0\n\n'
RESIGNED = '[Result "2"] [Termination "resignation"]\n0. +FWS +SSM\n1. skip +FFA\n2. S@a0 stop +WW\n\n'


def send(client, data):
    return client.post("/api/history", content=data, headers={"content-type": "text/plain"})


def bring(client, data):
    response = send(client, data)
    assert response.status_code == 201, response.text
    return history_routes.Imported.model_validate(response.json()).games


def page(client, **query):
    found = client.get("/api/history", params=query).raise_for_status().json()
    assert history_routes.Page.model_validate(found).model_dump(mode="json") == found
    return found


def record(client, game):
    return client.get(f"/api/games/{game}/record").raise_for_status().text


def test_pages_hold_each_of_my_games_once_and_nobody_elses(server):
    me = server.player()
    mine = bring(me, WON * 40)
    bring(server.player(), WON)
    first = page(me)
    newer = me.create("cpu", level="novice")["id"]
    second = page(me, before=first["next"])
    assert (len(first["games"]), second["next"]) == (20, None)
    assert sorted(game["id"] for game in first["games"] + second["games"]) == sorted(mine)
    assert page(me)["games"][0]["id"] == newer
    assert me.get("/api/history?before=soon").status_code == 422
    assert server.visitor().get("/api/history").status_code == 401


def test_a_game_is_listed_with_result_opponent_and_date(server):
    game, one, two = server.pair()
    one.command(game, "resign")
    one.command(one.create("online")["id"], "abort")
    (lost,), (won,) = page(one)["games"], page(two)["games"]
    assert (lost["result"], won["result"], lost["players"][1]["name"]) == ("lost", "won", "Bo")
    assert f'[Date "{lost["created"][:10]}"]' in record(one, game)


def test_scores_count_only_standard_games_played_from_the_deal(server):
    me = server.player()
    for options in ({}, {"seat": 2}, {"variants": "capture"}, {"variants": "players=3"}):
        me.command(me.create("cpu", level="novice", **options)["id"], "resign")
    me.create("cpu", level="casual")
    (imported,) = bring(me, '[Player2 "CPU (casual)"]' + RESIGNED)
    me.command(me.command(imported, "continue", at=6, level="casual").json()["id"], "resign")
    nothing = {"won": 0, "lost": 0, "drawn": 0}
    scores = dict.fromkeys(LEVELS, nothing) | {"novice": nothing | {"lost": 2}}
    assert me.get("/api/history/scores").json() == scores


def test_the_download_has_every_finished_game_and_no_live_one(server):
    me = server.player()
    assert me.get("/api/history/record").text == ""
    bring(me, WON * 55)
    me.create("cpu", level="novice")
    response = me.get("/api/history/record")
    assert "five-towers.ftg" in response.headers["content-disposition"]
    assert [found.result for found in read(response.content)] == ["1"] * 55


def test_the_sample_file_comes_back_as_it_went_in(server):
    me, originals = server.player(), list(read(SAMPLE.read_bytes()))
    for game, original in zip(bring(me, SAMPLE.read_bytes()), originals, strict=True):
        if original.outcome:
            assert record(me, game) == str(original)
            Replay.model_validate(me.get(f"/api/games/{game}/replay").json())
        else:
            assert me.view(game)["status"] == "playing"
    finished = sorted(str(original) for original in originals if original.outcome)
    assert sorted(map(str, read(me.get("/api/history/record").content))) == finished


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_import_may_be_saved_on_windows(server, encoding):
    me = server.player()
    (game,) = bring(me, WON.replace("\n", "\r\n").encode(encoding))
    assert me.view(game)["players"][0]["name"] == "Zoë"


@pytest.mark.parametrize(
    ("data", "status", "words"),
    [
        (WON + '[Format "1"]\n0. +FWS +SSM\n1. L@a0', 422, "line 6"),
        ("", 422, "game"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", 422, ""),
        (WON * 2001, 413, "2000 games"),
        (WON + "".join(f'[Note{n} "{"x" * 200}"]' for n in range(90)) + WON, 413, "tags"),
        ('[Format "1"]\n0. +FWS +SSM\n' * 501, 429, "500 games open"),
    ],
    ids=["illegal", "empty", "picture", "many", "tags", "unfinished"],
)
def test_a_refused_import_says_why_and_stores_nothing(server, data, status, words):
    me = server.player()
    response = send(me, data)
    assert (response.status_code, page(me)["games"]) == (status, [])
    assert words in response.json()["detail"]


def test_an_unfinished_import_is_played_on_with_draws_that_can_be_checked(server):
    me = server.player()
    (game,) = bring(me, '[BagSecret "old"]\n0. +FWS +SSM\n1. skip +F')
    view = me.view(game, 1)
    assert (view["to_act"], len(view["hand"])) == (2, 6)
    me.command(game, "resign")
    (found,) = read(record(me, game))
    assert verify(found.game, found.tags, view["commitment"]) == (2, 7)


@pytest.mark.parametrize("play", ["", "0. +FW", "0. +FWS +SSM 1. skip +F", "0. +FWS +SSM 1. S@a0 look +F"])
def test_a_game_resigned_in_the_middle_of_a_draw_stays_as_it_was(server, play):
    me, text = server.player(), f'[Result "2"] [Termination "resignation"] {play}'
    (game,) = bring(me, text)
    assert record(me, game) == str(next(iter(read(text))))
    assert me.view(game, 1)["status"] == "over"
    Replay.model_validate(me.get(f"/api/games/{game}/replay").raise_for_status().json())
    review = eventually(lambda: me.command(game, "review").json()["review"], 60)
    assert sum(each["loss"] for each in review["decisions"] if each["seat"] == 2) == 0


def test_a_replay_opens_every_hand_to_anyone_once_the_game_is_over(server):
    one, two = server.player(), server.player()
    game = server.plant("1SW/-/2SS/-/- FSM/WAL 1 7 0", [one, two])
    path = f"/api/games/{game}/replay"
    assert one.get(path).status_code == one.command(game, "continue", at=6, level="novice").status_code == 403
    one.act(game, one.act(game, "F@a2", "S@b0", "look")["legal"][0])
    two.act(game, "L@c2", "swap:W@b0", "stop")
    one.act(game, "M@a3")
    two.command(game, "resign")
    replay = server.visitor().get(path).json()
    assert Replay.model_validate(replay).model_dump(mode="json") == replay
    (found,) = read(record(one, game))
    assert tuple(replay["log"][-1]["after"]["hands"]) == found.game.state.hands
    assert replay["choices"] == {str(n): s.to_act for n, s in enumerate(found.game.states) if s.to_act}
    assert all(list(map(len, e["after"]["hands"])) == e["after"]["hand_sizes"] for e in replay["log"])


def test_playing_on_keeps_the_history_and_draws_afresh(server):
    (game,), me, draws = bring(server.player(), RESIGNED), server.player(), set()
    for _ in range(8):
        made = schemas.Summary.model_validate(me.command(game, "continue", at=10, level="novice").json())
        view = me.view(made.id)
        assert (view["seat"], view["hand"], view["history"][6:]) == (2, "SSM", ["skip", "+?", "+?", "+?"])
        draws.add(me.act(made.id, "skip")["hand"])
        me.command(made.id, "resign")
        (found,) = read(record(me, made.id))
        checked, given = verify(found.game, found.tags, made.commitment)
        assert (checked >= 3, given) == (True, 9)
    assert len(draws) > 1
    for body in ({"at": 7, "level": "novice"}, {"at": 99, "level": "novice"}, {"at": 6, "level": "best"}):
        assert me.command(game, "continue", **body).status_code == 422


def test_deleting_my_data(server):
    me, other = server.player("Forgettable"), server.player("Bo")
    live, over = server.plant(None, [me, other]), server.plant(None, [other, me])
    other.command(over, "resign")
    invite = me.create("online", public=True)
    solo = [me.create("cpu", level="novice")["id"], me.create("local", variants="players=3")["id"]]
    solo += bring(me, WON)
    eventually(lambda: me.command(solo[-1], "review").json()["review"], 60)
    secret = me.post("/api/me/link").json()["secret"]
    device = Client(server, server.visitor().post("/api/devices", json={"secret": secret}).json()["token"])

    with me.socket(live) as socket:
        heard(socket)
        assert me.request("DELETE", "/api/me").status_code == 204
        assert heard(socket, lambda message: "detail" in message)["status"] == 401

    assert other.view(live)["outcome"] == {"winner": 2, "reason": "resignation"}
    assert [player["name"] for player in other.view(over)["players"]] == ["Bo", "Anonymous"]
    assert [game["result"] for game in page(other)["games"]] in (["lost", "won"], ["won", "lost"])
    assert other.command(invite["id"], "join", invite=invite["invite"]).status_code == 409
    assert {other.get(f"/api/games/{game}").status_code for game in solo} == {404}
    assert me.get("/api/me").status_code == device.get("/api/me").status_code == 401
    assert server.visitor().post("/api/devices", json={"secret": secret}).status_code == 403
    stored = server.sql(
        lambda connection: repr(
            [connection.execute(select(t)).all() for t in tables.games.metadata.sorted_tables]
        )
    )
    assert live in stored
    assert not [trace for trace in ("Forgettable", *solo) if trace in stored]


def test_a_game_is_known_by_its_play_and_not_by_its_secret_alone(server):
    me = server.player("Ada")
    game = server.plant("1SFWFS/2WS/-/2S/- FW/FWS 1 9 0", [me, "novice"])
    me.act(game, "F@center")
    text = me.get(f"/api/games/{game}/record").text
    assert send(me, text.replace("Ada", "Renamed")).json()["known"] == [game]
    other, again = (send(me, text.replace("F@center", "W@center")).json() for _ in range(2))
    assert (other["known"], again["known"], game in other["games"]) == ([], other["games"], False)


def test_an_import_is_still_known_after_playing_it_on_and_signing_in(server):
    guest, text = server.player(), "0. +FWS +SSM\n1. skip +FFA\n\n" + WON + RESIGNED
    games = send(guest, text).json()["games"]
    guest.act(games[0], "skip")
    guest.command(games[0], "resign")
    server.account("Importer")
    token = guest.post("/api/sessions", json={"username": "Importer", "password": "a long password"})
    me = Client(server, token.json()["token"])
    assert send(me, text).json()["known"] == games
    assert sorted(send(me, me.get("/api/history/record").text).json()["known"]) == sorted(games)


def test_a_huge_number_of_actions_is_refused(server):
    me, at = server.player(), 10**30
    (game,) = send(me, WON).json()["games"]
    answers = me.get(f"/api/games/{game}/knowledge?at={at}"), me.command(game, "tries", at=at)
    assert [answer.json()["code"] for answer in answers] == ["bad_field"] * 2
