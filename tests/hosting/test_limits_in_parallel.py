"""Limits hold when requests come all at once, and count what the docs say."""

import asyncio
from collections import Counter
from contextlib import ExitStack
from functools import partial

import pytest

from five_towers.match.changes import Terms
from five_towers.match.commands import Resign
from five_towers.match.refusals import Refused
from five_towers.server.reviews import service as review_service
from five_towers.solo.history.files import MAX_TAG_TEXT
from tests.errands import record_file
from tests.servers import Client, Server, at_once, heard

OPEN_GAMES, SOCKETS = 5, 4


@pytest.fixture(scope="module", params=["sqlite", "two nodes"])
def nodes(request, tmp_path_factory):
    folder, limits = tmp_path_factory.mktemp("limits"), {"max_open_games": OPEN_GAMES}
    limits |= {"max_sockets_per_address": SOCKETS}
    address = None if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()
    with ExitStack() as stack:
        started = [stack.enter_context(Server(folder, address, **limits)) for _ in range(2 if address else 1)]
        yield started[0], started[-1]


def statuses(*calls):
    return Counter(answer.status_code for answer in at_once(*calls))


def test_every_way_to_a_game_shares_one_limit(nodes):
    token, calls = nodes[0].player().token, []
    for node in nodes * 2:
        me, friend = Client(node, token), node.player()
        over, invite = friend.create("online"), friend.create("online")
        me.command(over["id"], "join", invite=over["invite"])
        me.command(over["id"], "resign")
        calls += [
            partial(me.post, "/api/games", json={"mode": "local"}),
            partial(me.post, "/api/games", json={"mode": "online"}),
            partial(me.command, invite["id"], "join", invite=invite["invite"]),
            partial(me.command, over["id"], "rematch"),
            partial(me.post, "/api/history", content=record_file(invite["id"], 1, unfinished=1)),
        ]
    found = statuses(*calls)
    assert (found[200] + found[201], found[429]) == (OPEN_GAMES, len(calls) - OPEN_GAMES)


def test_imports_count_their_unfinished_games_before_they_are_stored(nodes):
    token = nodes[0].player().token
    files = [record_file(f"File {number}", 60, unfinished=2) for number in range(4)]
    calls = [
        partial(Client(n, token).post, "/api/history", content=f)
        for n, f in zip(nodes * 2, files, strict=True)
    ]
    assert statuses(*calls)[429] == 2
    assert len(Client(nodes[0], token).get("/api/games").json()["games"]) == 4


def test_preset_messages(nodes):
    game, ada, _ = nodes[0].pair()
    calls = [partial(Client(node, ada.token).command, game, "messages", message="gg") for node in nodes * 13]
    assert statuses(*calls) == {200: 20, 429: 6}


def test_sockets(nodes):
    me = nodes[0].player()
    game = me.create("local")["id"]
    with ExitStack() as stack:
        sockets = at_once(*[lambda: stack.enter_context(me.socket(game))] * 12)
        assert Counter(heard(socket)["status"] for socket in sockets) == {
            "playing": SOCKETS,
            429: 12 - SOCKETS,
        }


def test_requests(tmp_path):
    server = Server(tmp_path, max_requests=10)
    # The window is made long, so that a slow machine cannot leave it.
    start = "from five_towers.server.http import limits; limits.WINDOW_SECONDS = 999\n"
    start += "from five_towers.cli import app; app()"
    server.command = [server.command[0], "-c", start, "serve"]
    with server:
        assert statuses(*[partial(server.visitor().post, "/api/players")] * 30) == {201: 10, 429: 20}


@pytest.mark.parametrize("address", ["sqlite"], indirect=True)
def test_reviews(run, monkeypatch):
    monkeypatch.setattr(review_service, "MAX_REVIEWS", 2)

    async def test(server, ada):
        over = []
        for _ in range(5):
            match = await server.new_games.start(ada, [ada.holder] * 2, Terms())
            over.append((await server.games.change(match.setup.id, Resign(ada.id, 1))).after)
        async with server.reviews._turn:  # So that none is finished meanwhile.
            answers = await asyncio.gather(
                *(server.reviews.ask(None, each.setup.id) for each in over), return_exceptions=True
            )
            server.reviews.close()
        assert Counter(map(type, answers)) == {dict: 2, Refused: 3}

    run(test)


@pytest.mark.parametrize("letter", ["x", "李", "🎲"])
def test_a_limit_on_text_is_in_characters_of_any_script(server, letter):
    def imported(size):
        tags = [f'[Note{n:02} "{letter * 494}"]\n' for n in range(MAX_TAG_TEXT // 500 - 1)]
        tags.append(f'[Last "{letter * (size - 500 * len(tags) - 4)}"]\n')
        return me.post("/api/history", content="".join(tags) + "\n0. +FWS +SSM\n")

    me = server.player()
    assert imported(MAX_TAG_TEXT).is_success
    assert imported(MAX_TAG_TEXT + 1).json()["code"] == "too_many_tags"
    renamed = [me.request("PATCH", "/api/me", json={"name": letter * size}).status_code for size in (40, 41)]
    assert renamed == [204, 422]
