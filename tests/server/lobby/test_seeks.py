"""Seeks and the lobby. Each test has clocks of its own, since the servers are shared."""

from functools import partial

from five_towers.server.lobby.routes import LobbyMessage
from tests.servers import Server, at_once, eventually, heard, seeking


def seek(player, clock, **more):
    return player.post("/api/lobby/quick", json={"clock": clock, **more}).raise_for_status().json()


def ids(player):
    return [game["id"] for game in player.get("/api/games").json()["games"]]


def test_a_seek_that_was_left_never_pairs_and_is_withdrawn(hurried):
    ada, bo = hurried.player(), hurried.player()
    left = seek(ada, "5+11")["id"]
    with ada.socket(left) as socket:
        heard(socket)
        assert seek(bo, "5+11")["id"] == left
    with ada.feed():
        eventually(lambda: "5+11" not in seeking(bo), 5)
        assert bo.command(left, "join").json()["code"] == "seek_left"
        assert seek(bo, "5+11")["id"] != left
        hurried.skip_ahead(31)
        eventually(lambda: not ids(ada))


def test_a_seek_is_open_again_when_its_maker_reloads(server):
    ada, bo = server.player(), server.player()
    game = seek(ada, "5+12")["id"]
    with ada.socket(game) as socket:
        heard(socket)
    with ada.socket(game) as socket:
        heard(socket)
        assert seek(bo, "5+12")["id"] == game
        assert bo.command(game, "join").json()["status"] == "playing"


def test_a_repeat_finds_an_older_seek_and_never_makes_one(server):
    def repeat(player, game):
        return player.post(f"/api/lobby/quick/{game}").json()

    ada, bo = server.player(), server.player()
    older = seek(ada, "5+17")["id"]
    with ada.socket(older) as socket:
        heard(socket)
    eventually(lambda: "5+17" not in seeking(bo))
    stopped = seek(bo, "5+17")["id"]
    assert (repeat(bo, stopped)["id"], repeat(bo, older)["code"]) == (stopped, "not_playing")
    bo.command(stopped, "abort")
    assert (repeat(bo, stopped)["status"], ids(bo)) == ("over", [])
    newer = seek(bo, "5+17")["id"]
    with ada.socket(older) as socket:
        heard(socket)
        assert (repeat(bo, stopped)["id"], repeat(bo, newer)["id"], ids(bo)) == (stopped, older, [])


def test_variants_are_paired_apart(server):
    ada, bo, cy = (server.player() for _ in range(3))
    game = seek(ada, "5+13", variants="swaps=1")["id"]
    assert {"clock": "5+13", "variants": "swaps=1"} in bo.get("/api/lobby").json()["seeks"]
    assert (seek(bo, "5+13")["id"] == game, seek(cy, "5+13", variants="SWAPS=1")["id"] == game) == (
        False,
        True,
    )
    assert ada.post("/api/lobby/quick", json={"variants": "players=3"}).status_code == 422


def test_a_game_on_the_clock_ends_the_other_seeks_but_not_a_slow_one(server):
    ada, bo = server.player(), server.player()
    other, slow, taken = (seek(ada, clock)["id"] for clock in ("3+14", "11d", "5+14"))
    bo.command(seek(bo, "5+14")["id"], "join")
    assert set(ids(ada)) == {slow, taken}
    assert (ada.view(other)["result"], seek(ada, "3+14")["id"]) == ("unplayed", taken)

    cy = server.player()
    other, invite = seek(cy, "3+15")["id"], server.player().create("online", clock="5+0")
    cy.command(invite["id"], "join", invite=invite["invite"])
    assert ids(cy) == [invite["id"]]


def test_two_seeks_that_are_taken_at_once_make_one_game(server):
    ada = server.player()
    games = [seek(ada, f"{minutes}+16")["id"] for minutes in range(1, 7)]
    joins = at_once(*[partial(server.player().command, game, "join") for game in games])
    assert sorted(join.status_code for join in joins) == [200] + [409] * 5


def test_a_slow_seek_waits_for_days_and_can_be_withdrawn(hurried):
    ada, bo = hurried.player(), hurried.player()
    taken, withdrawn = seek(ada, "3d")["id"], seek(ada, "4d")["id"]
    hurried.skip_ahead(2 * 24 * 3600)
    assert set(ids(ada)) == {taken, withdrawn}
    ada.command(withdrawn, "abort")
    assert (seek(bo, "3d")["id"], seek(bo, "4d")["id"] == withdrawn) == (taken, False)
    assert bo.command(taken, "join").json()["status"] == "playing"


def test_the_lobby_is_live_and_nobody_can_fill_it(tmp_path):
    with Server(tmp_path) as server, server.visitor().connect("/api/lobby/live", max_queue=None) as lobby:
        first = heard(lobby)
        assert LobbyMessage(**first).model_dump(mode="json") == first
        assert (first["challenges"], first["online"]) == ([], 1)
        ada, loud = server.player(), server.player()
        with ada.feed(), ada.feed(), loud.feed():
            heard(lobby, lambda shown: shown["online"] == 3)
            hers = ada.create("online", public=True)["id"]
            heard(lobby, lambda shown: [game["id"] for game in shown["challenges"]] == [hers])
            for _ in range(30):
                loud.create("online", public=True)
            server.skip_ahead(20)
            challenges = loud.get("/api/lobby").json()["challenges"]
            assert [(game["id"] == hers, game["yours"]) for game in challenges] == [(False, [1])] * 3 + [
                (True, [])
            ]
        heard(lobby, lambda shown: (shown["challenges"], shown["online"]) == ([], 1))
