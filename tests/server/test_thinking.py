"""The searching levels in the app."""

import asyncio
import sys
import threading
from functools import partial

import pytest

from five_towers import Game
from five_towers.cpu import Cpu
from five_towers.server.play import thinkers
from five_towers.server.play.errors import Refused
from tests.servers import Server, at_once, eventually


def test_expert_and_master_answer_many_games_at_once(server):
    me = server.player()
    games = at_once(*[partial(me.create, "cpu", level=level, seat=2) for level in ("expert", "master") * 8])
    eventually(lambda: all(me.view(game["id"])["to_act"] != 1 for game in games), 60)
    assert {me.view(game["id"])["turn"] for game in games} == {2}
    assert "search" not in server.log.read_text()


def test_the_server_is_ready_while_it_compiles_and_says_who_waits(tmp_path):
    with Server(tmp_path, cache=tmp_path / "cold") as cold:
        me = cold.player()
        waiting, plain = (me.create("cpu", level=level, seat=2)["id"] for level in ("master", "novice"))
        assert (me.get("/healthz").status_code, me.view(waiting)["cpu_compiling"]) == (200, True)
        eventually(lambda: me.view(plain)["to_act"] == 2)
        assert not me.view(plain)["cpu_compiling"]
        hint = me.get(f"/api/games/{plain}/hint")
        assert (hint.status_code, "compiled" in hint.json()["detail"]) == (503, True)
        me.command(plain, "resign")
        assert me.command(plain, "review").json() == {"progress": 0, "compiling": True, "review": None}


def think(work):
    async def run():
        pool = thinkers.Thinkers(1)
        try:
            return await work(pool)
        finally:
            pool.close()

    return asyncio.run(run())


@pytest.mark.parametrize(("fault", "told"), [("crash", "failed"), ("hang", "deadline")])
def test_a_search_that_fails_or_is_late_gives_way_to_a_legal_action(fault, told, monkeypatch, caplog):
    view, choose, released = Game(seed=1).view(1), Cpu.choose, threading.Event()

    def faulty(cpu, view, **budget):
        if cpu.level != "master":
            return choose(cpu, view, **budget)
        return released.wait() if fault == "hang" else 1 / 0

    monkeypatch.setattr(Cpu, "choose", faulty)
    monkeypatch.setattr(thinkers, "DEADLINE_SECONDS", 0.05 if fault == "hang" else sys.maxsize)
    try:
        assert think(lambda pool: pool.choose("master", view)) in view.legal_actions()
    finally:
        released.set()
    assert told in caplog.text


def test_without_a_kernel_games_go_on_and_hints_are_refused(monkeypatch):
    view = Game(seed=1).view(1)
    monkeypatch.setattr(thinkers.warming, "warm_up", lambda: 1 / 0)
    assert think(lambda pool: pool.choose("expert", view)) in view.legal_actions()
    with pytest.raises(Refused):
        think(lambda pool: pool.advise(lambda: None))
