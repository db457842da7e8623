"""The searching levels in the app: each plays as itself, whatever else is going on."""

import asyncio
import multiprocessing
import os
import signal
from contextlib import closing
from functools import partial
from types import SimpleNamespace

import pytest
from filelock import FileLock

from five_towers import Game, Rules
from five_towers.cpu import Cpu
from five_towers.cpu.kernel import cache
from five_towers.match.log import Holder
from five_towers.match.refusals import Refused
from five_towers.records import Record
from five_towers.server.games.cpu_turns import CpuTurns
from five_towers.server.live import searches, worker_pool
from five_towers.server.reviews import advice as review_service
from five_towers.server.reviews.advice import Advice
from five_towers.solo import advice
from five_towers.workers import Worker
from tests.games import FEW_PLAY_OUTS, random_game
from tests.servers import Server, at_once, eventually, joined_game

TELLING = "-/2FS/-/2WMS/- MM/W 1 9 0 swaps=1"
"""`master` skips here, whatever its seed, and the levels below it play a Merchant."""


def first_action(client, game):
    return eventually(lambda: client.view(game)["history"], 120)[0]


def test_the_telling_position_tells_master_from_the_levels_below_it():
    view = Game(position=TELLING).view(1)
    for seed in range(5):
        assert [
            level for level in ("casual", "expert", "master") if Cpu(level, seed).choose(view) == "skip"
        ] == ["master"]


def test_expert_and_master_answer_many_games_at_once(server):
    me = server.player()
    games = at_once(*[partial(me.create, "cpu", level=level, seat=2) for level in ("expert", "master") * 8])
    telling = [server.plant(TELLING, ["master", me]) for _ in range(8)]
    assert [first_action(me, game) for game in telling] == ["skip"] * 8
    eventually(lambda: all(me.view(game["id"])["to_act"] != 1 for game in games), 60)
    assert {me.view(game["id"])["turn"] for game in games} == {2}
    assert "worker process" not in server.log.read_text()


def test_on_a_first_start_master_waits_for_its_search_and_nothing_else_does(tmp_path):
    folder = tmp_path / "cold" / cache.folder().name
    folder.mkdir(parents=True)
    with FileLock(folder / "lock") as compiling, Server(tmp_path, cache=folder.parent) as cold:
        me = cold.player()
        strong = cold.plant(TELLING, ["master", me])
        assert me.view(strong)["cpu_compiling"]
        assert me.get("/healthz").status_code == 200
        for level in ("novice", "casual"):
            plain = me.create("cpu", level=level, seat=2, position="-/-/-/-/- S/SW 1 1 0")["id"]
            eventually(lambda plain=plain: me.view(plain)["to_act"] == 2)
            assert not me.act(plain, "skip")["cpu_compiling"]
            eventually(lambda plain=plain: me.view(plain)["to_act"] == 2)
        hint = me.get(f"/api/games/{plain}/hint")
        assert (hint.status_code, hint.json()["code"]) == (503, "cpu_compiling")
        me.command(plain, "resign")
        assert me.command(plain, "review").json() == {
            "progress": 0,
            "compiling": True,
            "review": None,
            "outline": None,
            "ahead": 0,
        }
        assert (me.view(strong)["history"], me.view(strong)["cpu_compiling"]) == ([], True)

        compiling.release()
        assert first_action(me, strong) == "skip"
        assert not me.view(strong)["cpu_compiling"]


def test_a_worker_that_has_only_just_started_is_stopped_too():
    async def run():
        others, worker = set(multiprocessing.active_children()), Worker()
        worker.submit(os.getpid)
        (child,) = set(multiprocessing.active_children()) - others
        worker.stop()
        return child.exitcode

    assert asyncio.run(run()) == -signal.SIGKILL


def think(work, make=searches.Searches, processes=1):
    async def run():
        with closing(worker_pool.WorkerPool(processes)) as pool:
            return await work(make(pool))

    return asyncio.run(run())


def test_a_crowd_is_answered_in_order_and_as_if_each_were_alone():
    games = [random_game(Rules(), seed, turns=4) for seed in range(30)]
    asked = [
        (Cpu("master" if seed % 3 else "expert", seed), game.view(game.state.to_act))
        for seed, game in enumerate(games)
    ]
    answered = []

    async def ask_twice(service, place):
        """As a game does, when a turn has several actions."""
        for _ in range(2):
            answered.append((place, await service.choose(*asked[place])))

    async def work(service):
        await asyncio.gather(*(ask_twice(service, place) for place in range(len(asked))))

    think(work)
    assert answered == [(place, cpu.choose(view)) for place, (cpu, view) in enumerate(asked)] * 2


def test_a_further_process_starts_only_when_searches_overlap():
    async def work(service):
        alone = {await service.turns.run(os.getpid) for _ in range(3)}
        together = await asyncio.gather(*(service.turns.run(os.getpid) for _ in range(2)))
        return len(alone), len(set(together))

    assert think(work, processes=2) == (1, 2)


@pytest.mark.parametrize(("fault", "told"), [(signal.SIGKILL, "died"), (signal.SIGSTOP, "stuck")])
def test_a_search_that_dies_or_sticks_is_made_again_in_a_new_process(fault, told, monkeypatch, caplog):
    cpu, view = Cpu("master", 1), Game(position=TELLING).view(1)

    async def work(service):
        os.kill(await service.turns.run(os.getpid), fault)
        if told == "stuck":
            monkeypatch.setattr(service.turns, "stuck_seconds", 0.2)
            monkeypatch.setattr(worker_pool, "PAUSES", (0,) * 10)  # However slow the machine, one has time.
        return await service.choose(cpu, view)

    assert think(work) == cpu.choose(view)
    assert told in caplog.text


def test_a_process_that_dies_while_it_loads_is_replaced():
    cpu, view = Cpu("master", 1), Game(position=TELLING).view(1)

    async def work(service):
        others = set(multiprocessing.active_children())
        choice = asyncio.create_task(service.choose(cpu, view))
        while not service.pool.workers[0].running:
            await asyncio.sleep(0)
        (child,) = set(multiprocessing.active_children()) - others
        child.kill()
        return await choice

    assert think(work) == cpu.choose(view)


def test_when_every_process_dies_nobody_moves_until_the_game_is_looked_at_again(monkeypatch, caplog):
    match = joined_game([Holder(level="master"), Holder("ada")], TELLING).after
    played, turns_started = [], []

    async def change(game_id, command):
        played.append(command.action)
        raise Refused("no_such_game")

    async def work(service):
        bus, background = SimpleNamespace(on=lambda *_: None), SimpleNamespace(start=turns_started.append)
        turns = CpuTurns(SimpleNamespace(change=change), service, bus, background)
        with monkeypatch.context() as patch:
            patch.setattr(service, "choose", lambda *_: service.turns.run(os._exit, 1))
            turns.notice(match)
            with pytest.raises(Refused, match="cpu_failed"):
                await turns_started.pop()
        assert not played
        turns.notice(match)  # As upkeep does, while the game is due.
        with pytest.raises(Refused, match="no_such_game"):
            await turns_started.pop()

    think(work)
    assert played == ["skip"]
    assert (caplog.text.count("died"), "failed in 3 processes" in caplog.text) == (3, True)


def test_a_search_that_raises_is_logged_and_keeps_its_process(caplog):
    async def work(service):
        before = await service.turns.run(os.getpid)
        with pytest.raises(Refused, match="cpu_failed"):
            await service.choose(Cpu("master"), Game(seed=1).view(2))
        return before == await service.turns.run(os.getpid)

    assert think(work)
    assert "is not to act" in caplog.text


def test_closing_starts_no_process_for_those_who_wait():
    async def work(service):
        await service.turns.run(os.getpid)
        waiting = [asyncio.create_task(service.turns.run(signal.pause)) for _ in range(2)]
        await asyncio.sleep(0)
        service.pool.close()
        await asyncio.wait(waiting)
        return [type(task.exception()) for task in waiting], service.pool.workers[0].running

    assert think(work) == ([Refused, Refused], False)


def advising(pool):
    return Advice(None, searches.Searches(pool), None, FEW_PLAY_OUTS)


def test_an_analysis_outlives_its_process():
    view = Game(seed=1).view(1)

    async def work(service):
        os.kill(await service.analyses.run(os.getpid), signal.SIGKILL)
        return await service.analyse(advice.best_lines, view)

    assert think(work, advising) == advice.best_lines(FEW_PLAY_OUTS, view)


def test_any_work_outlives_its_process_and_keeps_its_own_errors():
    async def work(lane):
        os.kill(await lane.run(os.getpid), signal.SIGKILL)
        with pytest.raises(ValueError, match="invalid literal"):
            await lane.run(int, "five")
        return await lane.run(int, "5")

    assert think(work, worker_pool.Lane) == 5


def test_analysis_past_the_queues_limit_is_refused_at_once(monkeypatch):
    monkeypatch.setattr(review_service, "MAX_ANALYSES", 1)

    async def work(service):
        first = asyncio.create_task(service.analyse(str))
        await asyncio.sleep(0)
        with pytest.raises(Refused, match="too_many_analyses"):
            await service.analyse(str)
        return first.done()

    assert not think(work, advising)


def test_an_idle_process_gives_its_memory_back_and_the_next_work_starts_another(monkeypatch):
    monkeypatch.setattr(worker_pool, "SPARE_IDLE_SECONDS", 0.01)
    monkeypatch.setattr(worker_pool, "IDLE_SECONDS", 0.02)

    async def work(lane):
        before = await asyncio.gather(lane.run(os.getpid), lane.run(os.getpid))
        async with asyncio.timeout(20):
            while any(worker.running for worker in lane.pool.workers):
                await asyncio.sleep(0.01)
        return before, {child.pid for child in multiprocessing.active_children()}, await lane.run(os.getpid)

    before, alive, after = think(work, worker_pool.Lane, processes=2)
    assert not {*before} & {*alive, after}


def test_what_a_person_waits_for_goes_before_patient_work():
    done = []

    async def ask(pool, patience):
        await worker_pool.Lane(pool, patience).run(os.getpid)
        done.append(patience)

    think(lambda pool: asyncio.gather(*(ask(pool, each) for each in (3600, 3600, 5, 0))), lambda pool: pool)
    assert done == [3600, 0, 5, 3600]


def test_a_process_that_cannot_load_the_search_is_told_of_once_and_then_refused_at_once(monkeypatch, caplog):
    monkeypatch.setattr(searches.precompile, "warm_up", partial(bytearray, 1 << 60))

    async def work(service):
        for _ in range(3):
            with pytest.raises(Refused, match="cpu_failed"):
                await service.choose(Cpu("master"), Game(seed=1).view(1))
        return await worker_pool.Lane(service.pool).run(int, "5")

    assert think(work) == 5
    assert (caplog.text.count("could not load"), "MemoryError" in caplog.text) == (1, True)


def test_in_a_crowd_of_reviews_each_has_its_place_and_its_outline_before_the_last_is_judged(tmp_path):
    with Server(tmp_path, play_outs=2000, cpu_processes=1) as server:
        me = server.player()
        text = "\n".join(str(Record(random_game(Rules(), seed))) for seed in range(6))
        games = me.post("/api/history", content=text).json()["games"]

        def ask():
            return [me.command(game, "review").json() for game in games]

        assert [each["ahead"] for each in ask()] == list(range(6))
        found = eventually(lambda: all(e["outline"] or e["review"] for e in ask()) and ask(), 60)
        assert (found[-1]["progress"], found[-1]["review"]) == (0, None)
