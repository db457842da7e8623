"""Making and playing games over HTTP."""

import pytest

from five_towers.records import read
from five_towers.rules.view import View
from five_towers.server.games import new_game_routes
from five_towers.server.http import schemas
from tests.servers import at_once, eventually, play_out

START = "1FW/-/2S/-/- FSM/WWL 1 5 0"


def test_health(server):
    assert server.visitor().get("/healthz").status_code == 200


@pytest.mark.parametrize(
    ("options", "mode", "yours", "levels"),
    [
        ({"mode": "local"}, "local", [1, 2], [None, None]),
        ({"mode": "cpu", "level": None, "seat": None, "clock": None}, "cpu", [1], [None, "casual"]),
        ({"mode": "cpu", "level": "novice", "seat": 2}, "cpu", [2], ["novice", None]),
        ({"mode": "online", "seat": 2, "clock": "5+3"}, "online", [2], [None, None]),
        ({"mode": "local", "variants": "players=3 capture"}, "local", [1, 2, 3], [None] * 3),
        ({"seats": ["invite", "me", "novice"]}, "online", [2], [None, None, "novice"]),
    ],
)
def test_a_new_game_is_seated_as_asked(server, options, mode, yours, levels):
    response = server.player().post("/api/games", json=options)
    game = new_game_routes.Created.model_validate(response.json())
    assert (response.status_code, game.mode, game.yours) == (201, mode, yours)
    assert [player.level for player in game.players] == levels
    assert bool(game.invite) == (mode == "online")


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({}, "either a mode"),
        ({"mode": "local", "seats": ["me", "me"]}, "either a mode"),
        ({"mode": "solo"}, "mode"),
        ({"mode": "cpu", "level": "me"}, "no level"),
        ({"mode": "cpu", "seat": 3}, "no seat 3"),
        ({"mode": "cpu", "variants": "giants"}, "not a variant"),
        ({"mode": "online", "clock": "0+0"}, "clock"),
        ({"mode": "online", "clock": "15d"}, "clock"),
        ({"mode": "local", "public": True}, "open seat"),
        ({"seats": ["invite", "novice"]}, '"me"'),
        ({"seats": ["me", "me"], "variants": "players=3"}, "3 players"),
    ],
)
def test_a_game_that_cannot_be_made_says_why(server, options, why):
    response = server.player().post("/api/games", json=options)
    assert response.status_code == 422
    assert why in response.json()["detail"]


def test_each_viewer_gets_their_own_view(server):
    game, one, two = server.pair()
    first, second, watched = (client.view(game) for client in (one, two, server.visitor()))
    assert [view["seat"] for view in (first, second, watched)] == [1, 2, None]
    assert (len(first["hand"]), len(second["hand"]), watched["hand"]) == (3, 3, None)
    assert "skip" in first["legal"]
    assert second["legal"] == watched["legal"] == []
    assert first["history"][3:] == second["history"][:3] == watched["history"][:3] == ["+?"] * 3
    assert server.player().view(game) == watched


def test_one_who_holds_several_seats_names_one(server):
    me = server.player()
    game = server.plant(START, [me, me])
    assert [me.view(game, seat)["hand"] for seat in (None, 1, 2)] == [None, "FSM", "WWL"]
    assert me.act(game, "skip")["seat"] == 1
    assert server.player().get(f"/api/games/{game}?seat=1").status_code == 403
    assert server.visitor().get(f"/api/games/{game}?seat=1").status_code == 403


def test_a_refused_action_has_its_status_and_changes_nothing(server):
    one, two = server.player(), server.player()
    game = server.plant(START, [one, two])
    before = one.view(game)
    step = before["step"]
    for client, action, at, status, why in [
        (server.visitor(), "skip", step, 401, "token"),
        (server.player(), "skip", step, 403, "watching"),
        (two, "skip", step, 403, "not your turn"),
        (one, "skip", step - 1, 409, "moved on"),
        (one, "skip", step + 1, 409, "moved on"),
        (one, "F@c1", step, 422, "tower c"),
        (one, "+L", step, 422, ""),
        (one, "dance", step, 422, "not an action"),
        (one, "skip", None, 422, "step"),
    ]:
        response = client.command(game, "actions", action=action, step=at)
        assert response.status_code == status, action
        assert why in response.json()["detail"]
    assert one.view(game) == before


@pytest.mark.parametrize("game", ["A" * 16, "short"])
def test_an_unknown_game_is_not_found(server, game):
    me = server.player()
    answers = [me.get(f"/api/games/{game}{route}") for route in ("", "/record", "/proof")]
    answers += [me.command(game, route, action="skip", step=1) for route in ("actions", "join", "rematch")]
    assert {(answer.status_code, "no game" in answer.json()["detail"]) for answer in answers} == {(404, True)}


def test_a_resent_action_applies_once(server):
    me = server.player()
    game = me.create("local")["id"]
    step = me.view(game)["step"]

    def send():
        return me.command(game, "actions", action="skip", step=step).status_code

    assert sorted([*at_once(*[send] * 8), send()]) == [200] + [409] * 8
    assert me.view(game)["history"].count("skip") == 1


def test_a_trade_shows_each_side_what_it_gave_and_got(server):
    one, two = server.player(), server.player()
    game = server.plant(START, [one, two])
    assert one.act(game, "M@b0")["trades"] == [{"turn": 5, "partner": 2, "gave": "FS", "got": "WWL"}]
    assert two.view(game)["trades"] == [{"turn": 5, "partner": 1, "gave": "WWL", "got": "FS"}]
    assert server.visitor().view(game)["trades"] == []
    assert View.from_json(two.view(game)).hand == "FS"


@pytest.mark.parametrize("variants", ["", "players=3 capture swaps=1"])
def test_the_views_of_a_whole_game_read_back_as_the_record_tells_it(server, variants):
    me = server.player()
    game = me.create("local", variants=variants)["id"]
    assert me.get(f"/api/games/{game}/record").status_code == 403
    view, steps = me.view(game, 1), []
    while not view["outcome"]:
        legal = View.from_json(view).legal_actions()
        assert legal == view["legal"]
        steps.append(view["step"])
        action = legal[view["step"] * 7 % len(legal)]
        acted = me.command(game, "actions", action=action, step=view["step"]).json()
        view = acted if acted["to_act"] in (None, acted["seat"]) else me.view(game, acted["to_act"])
    assert steps == sorted(set(steps))
    (record,) = read(server.visitor().get(f"/api/games/{game}/record").text)
    assert record.outcome._asdict() == view["outcome"]
    for seat in (None, *record.game.state.rules.seats):
        assert View.from_json(me.view(game, seat)) == record.game.view(seat)
    assert me.command(game, "actions", action="skip", step=view["step"]).status_code == 409


def test_the_cpu_starts_and_plays_to_the_end(server):
    me = server.player()
    game = me.create("cpu", level="novice", seat=2)["id"]
    eventually(lambda: me.view(game)["turn"] > 1)
    assert play_out(game, [me])["status"] == "over"


def test_games_in_progress_are_listed_until_they_end_or_are_discarded(server):
    me = server.player()
    kept, resigned, discarded = (me.create("local")["id"] for _ in range(3))
    me.command(resigned, "resign")
    assert server.player().request("DELETE", f"/api/games/{discarded}").status_code == 403
    assert me.request("DELETE", f"/api/games/{discarded}").status_code == 204
    assert me.get(f"/api/games/{discarded}").status_code == 404
    assert [game.id for game in schemas.Games(**me.get("/api/games").json()).games] == [kept]
    assert server.visitor().get("/api/games").json() == {"games": []}


def test_an_online_game_cannot_be_discarded(server):
    game, one, _ = server.pair()
    assert one.request("DELETE", f"/api/games/{game}").status_code == 403
