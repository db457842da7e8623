"""A short form of benchmarks/tournament_faults.py, and the races that it would seldom meet."""

from functools import partial

import pytest

from five_towers.match.commands import Resign
from five_towers.server.store import players
from five_towers.server.store.errors import Conflict
from five_towers.server.tournaments import actions
from five_towers.server.tournaments import queries as tournament_queries
from five_towers.server.tournaments.model import Plan
from tests.servers import Client, Server, at_once, eventually
from tests.tournament_faults import Evenings
from tests.tournaments import Club


def test_two_nodes_and_a_kill_pair_no_round_twice_and_lose_no_result(tmp_path, postgres):
    address = postgres.new_database()
    one, two = Server(tmp_path, address), Server(tmp_path, address)
    with one, two:
        club = Club(one, "Ada Bo Cy Di")
        hosts = [Client(node, club.organiser.token) for node in (one, two)]
        first, second = at_once(*(partial(host.post, f"{club.path}/start") for host in hosts))
        assert first.json()["games"] == second.json()["games"] == club.organise("end", now=False)["games"]
        club.finish_round()

        with Evenings([one, two], threads=2, seed=0) as evenings:
            evenings.wait_for(9)
            one.kill()
            eventually(lambda: evenings.faults or len(evenings.finished) >= 2, seconds=60)
        evenings.servers = [two]
        assert evenings.check()["results"] >= 24
        assert evenings.refusals["no answer"]


def test_a_game_that_ends_during_a_decision_neither_fails_it_nor_is_forgotten(run, monkeypatch):
    """If it failed the write, a large arena, where games end all the time, could never pair."""
    monkeypatch.setattr(tournament_queries, "due", lambda *_: [])

    async def test(server, ada):
        read, write = server.database.read, server.database.write
        await server.tournaments.create(
            Plan("t", server.tournaments.now().wall, ada.id, "N", "arena", "5+3", length=10**6), ada
        )
        for name in "BCDE":
            await server.tournaments.change(
                "t", partial(actions.join, (await write(players.create, name))[0])
            )
        await server.tournaments.change("t", actions.start)
        for pairing in (await read(tournament_queries.load, "t")).pairings:
            before = await read(tournament_queries.load, "t")
            await server.games.change(pairing.game_id, Resign(before.entrants[pairing.first].player_id, 1))
            await server.events.settle()
            assert not await read(tournament_queries.is_current, before)
            decided = before._replace(progress=before.progress._replace(due_at=None))
            await write(tournament_queries.save, before, decided)
            assert (await read(tournament_queries.load, "t")).progress.due_at <= 0
            with pytest.raises(Conflict):
                await write(tournament_queries.save, before, decided)
        await server.tournaments.change("t", actions.look)
        after = await read(tournament_queries.load, "t")
        assert (len(after.pairings), after.progress.due_at) == (4, after.progress.ends_at)

    run(test)
