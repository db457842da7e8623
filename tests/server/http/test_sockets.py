"""The live socket."""

import json

import pytest
from websockets.exceptions import ConnectionClosed

from five_towers.server.http import schemas
from five_towers.web.build import BUILD
from tests.servers import Client, heard


def send(socket, action, step):
    socket.send(json.dumps({"action": action, "step": step}))


def is_error(message):
    return message["type"] == "error"


def connected(view):
    return [player["connected"] for player in view["players"]]


def test_the_view_comes_on_connecting_and_then_every_change(server):
    game, one, two = server.pair()
    with one.socket(game) as mover, server.visitor().socket(game) as spectator:
        first = heard(mover)
        assert first == one.view(game) | {"type": "view", "build": BUILD, "spectators": 0}
        log = heard(spectator)["log"]
        send(mover, "skip", first["step"])
        assert schemas.View(**heard(mover)).hand_sizes == [6, 3]
        two.act(game, "skip")
        for turn in (2, 3):
            view = heard(spectator)
            assert (view["turn"], view["hand"]) == (turn, None)
            log = [event for event in log if event["at"] <= view["log_since"]] + view["log"]
    assert log == server.visitor().view(game)["log"]


def test_a_takeback_sends_the_whole_log_again(server):
    me = server.player()
    game = server.plant("-/-/-/-/- FFS/W 1 1 0", [me, me])
    step = me.act(game, "F@a0", "F@a1")["step"]
    with me.socket(game, "?seat=1") as socket:
        heard(socket)
        me.command(game, "takeback", step=step)
        view = heard(socket)
    assert (view["hand"], view["log_since"], len(view["log"])) == ("FS", 0, 1)


def test_errors_are_messages_and_the_socket_stays_open(server):
    game, one, two = server.pair()
    step = one.view(game)["step"]
    for client, message, status in [
        (one, json.dumps({"action": "skip", "step": step - 1}), 409),
        (one, json.dumps({"action": "F@a4", "step": step}), 422),
        (two, json.dumps({"action": "skip", "step": step}), 403),
        (server.visitor(), json.dumps({"action": "skip", "step": step}), 403),
        *[
            (one, bad, 422)
            for bad in ("", "[]", "{}", b"\xff\0", '{"action": "\\ud800", "step": 1}', "[" * 4000)
        ],
    ]:
        with client.socket(game) as socket:
            socket.send(message)
            error = heard(socket, is_error)
            assert (error["status"], bool(error["detail"])) == (status, True)
            socket.send('{"type": "ping"}')
            heard(socket, lambda message: message["type"] == "pong")


def test_a_socket_that_is_turned_away_is_told_why(server):
    game, one, _ = server.pair()
    for client, address, query, status in [
        (one, "A" * 16, "", 404),
        (one, game, "?seat=2", 403),
        (one, game, "?seat=x", 422),
        (Client(server, "wrong"), game, "", 401),
    ]:
        with client.socket(address, query) as socket:
            assert heard(socket)["status"] == status
            with pytest.raises(ConnectionClosed) as closed:
                heard(socket)
            assert closed.value.rcvd.code == 4000 + status


def test_a_cookie_opens_a_socket_too(server):
    game, one, _ = server.pair()
    one.headers = {"cookie": f"{server.cookie}={one.token}"}
    with one.socket(game, origin=server.url) as socket:
        assert heard(socket)["seat"] == 1


def test_two_tabs_both_work_and_a_player_is_connected_until_the_last_closes(server):
    game, one, two = server.pair()
    with two.socket(game) as opponent:
        assert connected(heard(opponent)) == [False, True]
        with one.socket(game) as tab:
            assert connected(heard(opponent)) == [True, True]
            with one.socket(game) as other:
                step = heard(other)["step"]
                send(other, "skip", step)
                assert heard(other) == heard(tab, lambda view: view["step"] > step)
            send(tab, "skip", step)
            assert heard(tab, is_error)["status"] == 409
            two.act(game, "skip")
            assert connected(heard(opponent, lambda view: view["turn"] == 3)) == [True, True]
        assert connected(heard(opponent)) == [False, True]


def test_discarding_a_game_closes_its_sockets(server):
    me = server.player()
    game = me.create("local")["id"]
    with me.socket(game) as socket:
        heard(socket)
        me.request("DELETE", f"/api/games/{game}")
        assert heard(socket, is_error)["status"] == 404
