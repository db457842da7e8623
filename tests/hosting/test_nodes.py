"""Several nodes on one PostgreSQL."""

import json
import os
import signal
import subprocess
from contextlib import ExitStack
from functools import partial

import pytest
from sqlalchemy import func, select, text

from five_towers import Rules
from five_towers.records import Record, read
from five_towers.server.store.tables import entries
from tests.games import random_game
from tests.server.accounts.test_accounts import session, sign_in, sign_up
from tests.servers import Client, Server, at_once, eventually, heard


@pytest.fixture(scope="module")
def nodes(postgres, tmp_path_factory):
    """They start together on an empty database, so both try to migrate it."""
    folder, address = tmp_path_factory.mktemp("nodes"), postgres.new_database()
    one, two = (Server(folder, address) for _ in range(2))
    with ExitStack() as running:
        at_once(*(partial(running.enter_context, node) for node in (one, two)))
        yield one, two


def via(node, client):
    return Client(node, client.token)


def count_of(node, game, kind):
    query = select(func.count()).where(entries.c.game_id == game, entries.c.kind == kind)
    return node.sql(lambda connection: connection.scalar(query))


def test_moves_and_presence_cross_nodes(nodes):
    game, ada, bo = nodes[0].pair()
    with via(nodes[1], bo).socket(game) as far:
        assert not heard(far)["players"][0]["connected"]
        with ada.socket(game) as near:
            heard(far, lambda view: view["players"][0]["connected"])
            step = heard(near, lambda view: view["players"][1]["connected"])["step"]
            near.send(json.dumps({"action": "skip", "step": step}))
            assert heard(far, lambda view: view["step"] > step)["history"][-4:] == ["skip", "+?", "+?", "+?"]
        heard(far, lambda view: not view["players"][0]["connected"])


def test_any_node_takes_the_next_action_and_shows_the_last(nodes):
    game, *players = nodes[0].pair()
    step = players[0].view(game)["step"]
    for turn in range(6):
        here, there = nodes[turn // 2 % 2], nodes[1 - turn // 2 % 2]
        step = via(here, players[turn % 2]).command(game, "actions", action="skip", step=step).json()["step"]
        assert there.visitor().view(game)["step"] == step


def test_the_same_action_sent_to_both_applies_once(nodes):
    game, ada, _ = nodes[0].pair()
    step = via(nodes[1], ada).view(game)["step"]
    sends = [
        lambda node=node: via(node, ada).command(game, "actions", action="skip", step=step) for node in nodes
    ]
    assert sorted(response.status_code for response in at_once(*sends)) == [200, 409]


def test_the_lobby_and_quick_match_cross_nodes(nodes):
    ada, bo = nodes[0].player(), nodes[1].player()
    challenge = ada.create("online", public=True)["id"]
    assert challenge in [game["id"] for game in bo.get("/api/lobby").json()["challenges"]]

    def seek(player):
        return player.post("/api/lobby/quick", json={"clock": "7+7"}).json()

    at_once(lambda: seek(ada), lambda: seek(bo))
    found = [seek(ada), seek(bo)]
    assert found[0]["id"] == found[1]["id"]
    assert sorted(bool(game["yours"]) for game in found) == [False, True]


def test_names_revocations_and_discards_cross_nodes(nodes):
    ada = nodes[0].player("Ada")
    game = ada.create("cpu")["id"]
    with nodes[1].visitor().socket(game) as watching, via(nodes[1], ada).socket(game) as own:
        ada.request("PATCH", "/api/me", json={"name": "Ida"})
        heard(watching, lambda view: view["players"][0]["name"] == "Ida")
        ada.request("DELETE", "/api/me/link")
        assert heard(own, lambda message: message["type"] == "error")["status"] == 401
        ada.request("DELETE", f"/api/games/{game}")
        assert heard(watching, lambda message: message["type"] == "error")["status"] == 404


def test_an_account_is_one_account_on_every_node(nodes):
    guests = [node.player() for node in nodes]
    made = at_once(
        *(partial(sign_up, guest, name) for guest, name in zip(guests, ("Zoë", "ZOË"), strict=True))
    )
    assert sorted(response.status_code for response in made) == [201, 409]
    (code,) = (response.json()["recovery_code"] for response in made if response.is_success)
    game, guest, _ = nodes[0].under_way()
    phone = session(via(nodes[1], guest), "zoë")
    eventually(lambda: via(nodes[0], phone).view(game)["yours"] == [1])
    with via(nodes[0], phone).socket(game) as socket:
        heard(socket)
        recovery = {"username": "zoë", "recovery_code": code}
        bodies = {node: recovery | {"new_password": f"password {node.port}"} for node in nodes}
        uses = at_once(*(partial(n.visitor().post, "/api/account/recovery", json=bodies[n]) for n in nodes))
        assert [use.is_success for use in uses].count(True) == 1
        assert heard(socket, lambda message: message["type"] == "error")["status"] == 401
    guesses = [sign_in(nodes[turn % 2].visitor(), "zoë", "wrong").status_code for turn in range(7)]
    assert guesses[0] == 401
    assert guesses[-2:] == [429, 429]


def test_a_timeout_takes_effect_once(nodes):
    game, ada, _ = nodes[0].under_way(clock="0.05+0")
    with via(nodes[1], ada).socket(game) as socket:
        assert heard(socket, lambda view: view["outcome"])["outcome"] == {"winner": 2, "reason": "timeout"}
    assert count_of(nodes[0], game, "end") == 1


def test_a_node_that_stopped_listening_catches_up(nodes):
    game, ada, bo = nodes[0].pair()
    with via(nodes[1], bo).socket(game) as far:
        step = heard(far)["step"]
        cut = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE query LIKE 'LISTEN%'"
        cut += " AND datname = current_database()"
        assert len(nodes[0].sql(lambda connection: connection.execute(text(cut)).all())) == 2
        ada.act(game, "skip")
        assert heard(far, lambda view: view["step"] > step)["to_act"] == 2


def test_another_node_takes_over_a_dead_ones_cpu_turn_and_forgets_its_sockets(nodes, tmp_path):
    with Server(tmp_path, nodes[0].database) as doomed:
        ada = doomed.player()
        game = ada.create("cpu", level="expert")["id"]
        with nodes[0].visitor().socket(game) as watching, ada.socket(game, close_timeout=0.1):
            heard(watching, lambda view: view["players"][0]["connected"])
            helpers = eventually(lambda: children_of(doomed)[1:] and children_of(doomed))
            for pid in helpers:  # With its search stopped, its CPU turn is sure to be unplayed when it dies.
                os.kill(pid, signal.SIGSTOP)
            ada.act(game, "skip")
            for pid in (doomed.process.pid, *helpers):
                os.kill(pid, signal.SIGKILL)
            doomed.kill()
            view = heard(watching, lambda view: view["turn"] == 3 and not view["players"][0]["connected"])
    assert count_of(nodes[0], game, "play") == 1 + sum(
        not action.startswith("+") for action in view["history"]
    )


def children_of(server):
    listed = subprocess.check_output(["ps", "-A", "-o", "pid=", "-o", "ppid="], text=True)
    return [
        int(pid) for pid, parent in map(str.split, listed.splitlines()) if int(parent) == server.process.pid
    ]


def test_workers_share_a_port_add_up_their_metrics_and_are_replaced(nodes, tmp_path):
    with Server(tmp_path, nodes[0].database, workers=2) as server:
        game, *players = server.pair()
        for turn in range(6):
            players[turn % 2].act(game, "skip")
        assert "five_towers_changes_total 7.0" in server.visitor().get("/metrics").text
        before = children_of(server)
        os.kill(max(before), signal.SIGKILL)
        eventually(lambda: set(children_of(server)) - set(before))
        assert players[0].view(game)["turn"] == 7
    assert server.process.returncode == 0


def test_a_player_with_two_tabs_stays_when_one_closes(nodes):
    game, ada, bo = nodes[0].pair()
    with via(nodes[1], bo).socket(game) as far, ada.socket(game):
        with ada.socket(game):
            heard(far, lambda view: view["players"][0]["connected"])
        with nodes[0].visitor().socket(game):  # Lines between nodes keep their order.
            eventually(lambda: via(nodes[1], bo).view(game)["spectators"])
        assert via(nodes[1], bo).view(game)["players"][0]["connected"]


def test_one_file_sent_to_two_nodes_at_once_is_imported_once(nodes):
    ada, file = nodes[0].player(), "\n".join(str(Record(random_game(Rules(), seed))) for seed in range(30))
    answers = at_once(*(partial(via(node, ada).post, "/api/history", content=file) for node in nodes))
    assert answers[0].json()["games"] == answers[1].json()["games"]
    assert len(list(read(ada.get("/api/history/record").text))) == 30


def test_following_challenging_and_blocking_cross_nodes(nodes):
    ada, bo = nodes[0].player(), via(nodes[1], nodes[0].account("Far_Bo"))

    def shown(online):
        return lambda message: [each["online"] for each in message["players"]] == online

    with ada.connect("/api/me/following/live") as following:
        heard(following, shown([]))
        via(nodes[1], ada).post("/api/players/far_bo/follow")
        heard(following, shown([False]))
        with bo.feed() as feed:
            heard(feed)
            heard(following, shown([True]))
            game = ada.create(opponent="FAR_BO")["id"]
            assert heard(feed, lambda message: message["type"] == "challenge")["game"] == game
            bo.command(game, "block", seat=1)
            heard(following, shown([False]))
    assert ada.view(game)["challenge"]["status"] == "declined"
    assert ada.post("/api/games", json={"opponent": "Far_Bo"}).json()["code"] == "player_unavailable"
