"""Each limit is met when it should be, and never in real use."""

import json
import socket as sockets
from contextlib import ExitStack
from functools import partial

import pytest
from websockets.exceptions import ConnectionClosed

from five_towers.server.http.limits import MAX_BODY, MAX_MESSAGE
from tests.servers import Server, at_once, eventually, heard

REQUESTS = 60


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    limits = {"max_open_games": 2, "max_requests": REQUESTS, "max_sockets": 3, "max_sockets_per_address": 2}
    with Server(tmp_path_factory.mktemp("strict"), **limits) as running:
        yield running


def behind(address, client):
    """Loopback is a trusted proxy, so each test can have an allowance of its own."""
    client.headers["x-forwarded-for"] = address
    return client


def test_a_body_is_limited_whether_or_not_it_states_its_length(server):
    visitor, headers = server.visitor(), {"content-type": "application/json"}
    for size, status in ((MAX_BODY, 201), (MAX_BODY + 1, 413)):
        body = b"{}".ljust(size)
        assert visitor.post("/api/players", content=body, headers=headers).status_code == status
        assert visitor.post("/api/players", content=iter([body]), headers=headers).status_code == status


def test_a_message_is_limited(server):
    game, one, _ = server.pair()
    with one.socket(game) as socket:
        socket.send('{"type": "ping"}'.ljust(MAX_MESSAGE))
        heard(socket, lambda message: message["type"] == "pong")
        socket.send(" " * (MAX_MESSAGE + 1))
        with pytest.raises(ConnectionClosed) as closed:
            heard(socket)
    assert closed.value.rcvd.code == 1009


def test_open_games_are_limited(strict):
    me, other = behind("a", strict.player()), behind("a", strict.player())
    first, _ = me.create("local"), me.create("local")
    made = other.create("online")
    assert me.post("/api/games", json={"mode": "cpu"}).status_code == 429
    assert me.post("/api/lobby/quick", json={}).status_code == 429
    assert me.command(made["id"], "join", invite=made["invite"]).status_code == 429
    me.command(first["id"], "resign")
    assert me.command(made["id"], "join", invite=made["invite"]).status_code == 200

    me.command(made["id"], "resign")
    following = other.command(made["id"], "rematch").json()["id"]
    assert me.command(made["id"], "rematch").json()["id"] == following
    assert me.command(following, "join").status_code == 200


def test_requests_are_limited_for_each_address(strict):
    noisy = behind("b", strict.visitor())
    assert [noisy.get("/healthz").status_code for _ in range(REQUESTS)] == [200] * REQUESTS
    refused = eventually(lambda: (answer := noisy.get("/healthz")).status_code == 429 and answer)
    assert (refused.headers["retry-after"], str(REQUESTS) in refused.json()["detail"]) == ("10", True)
    assert behind("c", strict.visitor()).get("/healthz").status_code == 200


def test_sockets_are_limited_for_each_address_and_in_all(strict):
    game = strict.player().create("local")["id"]

    def answer(stack, address):
        return heard(stack.enter_context(behind(address, strict.visitor()).socket(game)))["status"]

    with ExitStack() as stack:
        assert [answer(stack, address) for address in "dddee"] == ["playing", "playing", 429, "playing", 503]
    with ExitStack() as stack:
        eventually(lambda: answer(stack, "d") == "playing")


@pytest.mark.parametrize("message", ["nonsense", '{"type": "ping"}'])
def test_a_flood_closes_its_socket(strict, message):
    game = strict.player().create("local")["id"]
    with behind(f"f{len(message)}", strict.visitor()).socket(game) as socket:

        def flood():
            for _ in range(10 * REQUESTS):
                socket.send(message)
                heard(socket)

        with pytest.raises(ConnectionClosed) as closed:
            flood()
    assert closed.value.rcvd.code == 4429


def play_fast(socket):
    """Answer every view at once. The number of actions sent."""
    answered = set()
    while not (view := heard(socket)).get("outcome"):
        assert view["type"] == "view", view
        if view["legal"] and view["step"] not in answered:
            answered.add(view["step"])
            action = view["legal"][view["step"] % len(view["legal"])]
            socket.send(json.dumps({"action": action, "step": view["step"]}))
    return len(answered)


def test_a_bot_that_answers_at_once_never_meets_even_a_low_rate(strict):
    me, sent = behind("g", strict.player()), 0
    while sent <= REQUESTS:
        game = me.create("cpu", level="novice")["id"]
        with me.socket(game) as socket:
            sent += play_fast(socket)
    assert me.get("/api/games").json() == {"games": []}


def test_a_class_of_30_behind_one_address_meets_no_limit(server):
    def pupil(game, client):
        client.get(f"/game/{game}").raise_for_status()
        for _ in range(5):
            client.get("/api/lobby").raise_for_status()
        with client.socket(game) as socket:
            return play_fast(socket)

    pairs = [server.pair() for _ in range(15)]
    assert all(at_once(*[partial(pupil, game, client) for game, *clients in pairs for client in clients]))


def test_a_client_that_stops_reading_holds_up_nobody_and_can_catch_up(server):
    me = server.player()
    game = server.plant("-/-/-/-/- FFFFFFFS/W 1 1 0", [me, me])
    me.act(game, *[f"F@{tower}{ring}" for tower in "abc" for ring in (0, 1)])
    narrow = sockets.socket()
    narrow.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 2048)
    narrow.setsockopt(sockets.IPPROTO_TCP, sockets.TCP_MAXSEG, 536)  # Keeps the sender's buffer small too.
    narrow.connect(("127.0.0.1", server.port))
    with me.socket(game, "?seat=1", sock=narrow, max_queue=1, ping_interval=None) as stalled:
        step, rounds = me.view(game)["step"], 150
        with me.socket(game, "?seat=1") as reader:
            for _ in range(rounds):
                step = me.command(game, "actions", action="F@d0", step=step).json()["step"]
                step = me.command(game, "takeback", step=step).json()["step"]
                heard(reader, lambda view, step=step: view["step"] == step)
        received = 1
        while heard(stalled)["step"] != step:
            received += 1
    assert received < 2 * rounds, "it never stalled"
