"""The searching levels in the app."""

import asyncio
import multiprocessing
import os
import signal
from functools import partial

import pytest

from five_towers import Game
from five_towers.server.jobs import analyses, searches
from five_towers.server.jobs.hints import Hints
from five_towers.server.jobs.processes import Worker
from five_towers.server.match.refusals import Refused
from tests.servers import Server, at_once, eventually


def test_expert_and_master_answer_many_games_at_once(server):
    me = server.player()
    games = at_once(*[partial(me.create, "cpu", level=level, seat=2) for level in ("expert", "master") * 8])
    eventually(lambda: all(me.view(game["id"])["to_act"] != 1 for game in games), 60)
    assert {me.view(game["id"])["turn"] for game in games} == {2}
    assert "search" not in server.log.read_text()


def test_the_server_is_ready_while_it_compiles_and_no_game_waits(tmp_path):
    with Server(tmp_path, cache=tmp_path / "cold") as cold:
        me = cold.player()
        strong, plain = (me.create("cpu", level=level, seat=2)["id"] for level in ("master", "novice"))
        assert me.get("/healthz").status_code == 200
        eventually(lambda: me.view(strong)["to_act"] == me.view(plain)["to_act"] == 2)
        assert me.act(strong, "skip")["cpu_compiling"]
        assert not me.act(plain, "skip")["cpu_compiling"]
        eventually(lambda: me.view(plain)["to_act"] == 2)
        hint = me.get(f"/api/games/{plain}/hint")
        assert (hint.status_code, "compiled" in hint.json()["detail"]) == (503, True)
        me.command(plain, "resign")
        assert me.command(plain, "review").json() == {"progress": 0, "compiling": True, "review": None}


def test_a_worker_that_has_only_just_started_is_stopped_too():
    async def run():
        others, worker = set(multiprocessing.active_children()), Worker(0)
        worker.load()
        (child,) = set(multiprocessing.active_children()) - others
        worker.stop()
        return child.exitcode

    assert asyncio.run(run()) == -signal.SIGKILL


def think(work, make=lambda: searches.Searches(1)):
    async def run():
        pool = make()
        try:
            return await work(pool)
        finally:
            pool.close()

    return asyncio.run(run())


@pytest.mark.parametrize(("fault", "told"), [(signal.SIGKILL, "failed"), (signal.SIGSTOP, "deadline")])
def test_a_search_that_dies_or_hangs_gives_way_to_an_easier_level(fault, told, monkeypatch, caplog):
    view = Game(position="1SSWWF/-/-/-/- W/S 1 9 0").view(1)

    async def work(pool):
        os.kill(await pool.workers[0].run(os.getpid), fault)
        return await pool.choose("master", view)

    monkeypatch.setattr(searches, "DEADLINE_SECONDS", 0.2 if told == "deadline" else 60)
    assert think(work) == "W@center"
    assert told in caplog.text


def test_a_hint_worker_that_dies_is_replaced():
    view = Game(seed=1).view(1)

    async def work(pool):
        os.kill(await pool.worker.run(os.getpid), signal.SIGKILL)
        with pytest.raises(Refused, match="cpu_failed"):
            await pool.hint(view)
        return await pool.hint(view)

    assert think(work, lambda: Hints(lambda: False))["line"][0] in view.legal_actions()


def test_analysis_past_the_queues_limit_is_refused_at_once(monkeypatch):
    monkeypatch.setattr(analyses, "MAX_WAITING", 1)

    async def work(pool):
        first = asyncio.create_task(pool.run(dict))
        await asyncio.sleep(0)
        with pytest.raises(Refused, match="too_many_analyses"):
            await pool.run(dict)
        return first.done()

    assert not think(work, lambda: analyses.Analyses(lambda: False))
