"""A killed server, and a database that fails for a while."""

import pytest
from sqlalchemy import text

from five_towers.match import applying, changes
from five_towers.match.commands import CpuAct
from five_towers.rules.actions import SKIP
from five_towers.server.store import appends, logs
from tests.servers import Server, eventually

HOUR = 3_600_000


@pytest.fixture(scope="module")
def fragile(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("fragile")) as running:
        yield running


def test_games_resume_at_the_same_step_even_inside_a_seers_choice(fragile):
    one, two = fragile.player(), fragile.player()
    seer = fragile.plant("-/-/-/-/- FS/W 1 1 0", [one, two])
    undone = fragile.plant("-/-/-/-/- FFS/W 1 1 0", [one, one])
    one.command(undone, "takeback", step=one.act(undone, "F@a0", "F@a1")["step"])
    invited = one.create("online")
    two.command(seer, "draw")
    two.command(seer, "messages", message="luck")
    sent = one.act(seer, "S@a0")["step"]
    before = one.act(seer, "look"), one.view(undone, 1)
    fragile.kill()
    fragile.start()
    after = one.view(seer), one.view(undone, 1)
    assert after == before
    assert len(after[0]["held"]) == 3
    assert one.command(seer, "actions", action="look", step=sent).status_code == 409
    assert one.act(seer, after[0]["legal"][0])["to_act"] == 2
    assert two.command(invited["id"], "join", invite=invited["invite"]).status_code == 200


def test_the_cpu_takes_up_its_turn_with_nobody_asking(fragile):
    me = fragile.player()
    game = me.create("cpu", level="novice")["id"]
    fragile.kill()

    def skip(connection):
        """What is stored if the server dies between a person's action and the CPU's."""
        match = applying.load(logs.load(connection, game))
        change = changes.run(match, CpuAct(SKIP, match.step), 0)
        appends.append(connection, [appends.Append.of(change, due_at=0)])

    fragile.sql(skip)
    fragile.start()
    eventually(lambda: fragile.sql(lambda connection: applying.load(logs.load(connection, game))).to_act != 2)
    assert me.view(game)["turn"] == 3


def test_an_hour_of_downtime_is_charged_to_nobody(fragile):
    game, one, _ = fragile.under_way(clock="5+0")
    fragile.skip_ahead(60)
    fragile.kill()
    for table, column in (("uptime", "seen_at"), ("entries", "played_at"), ("games", "due_at")):
        run(fragile, f"UPDATE {table} SET {column} = {column} - {HOUR}")
    fragile.start()
    view = one.view(game)
    assert 180 < view["players"][0]["time_left"] <= 240
    assert (view["players"][1]["time_left"], view["claim_in"]) == (300, None)
    assert one.act(game, "skip")["claim_in"] > 0


def test_while_the_database_fails_nothing_is_accepted_or_lost(fragile):
    game, one, _ = fragile.pair()
    before = one.view(game)
    run(fragile, "CREATE TRIGGER no_moves BEFORE INSERT ON entries BEGIN SELECT * FROM missing; END")
    run(fragile, "CREATE TRIGGER no_beats BEFORE UPDATE ON uptime BEGIN SELECT * FROM missing; END")
    assert one.command(game, "actions", action="skip", step=before["step"]).status_code == 503
    eventually(lambda: one.get("/healthz").status_code == 503)
    run(fragile, "DROP TRIGGER no_moves")
    run(fragile, "DROP TRIGGER no_beats")
    eventually(lambda: one.get("/healthz").status_code == 200)
    assert one.view(game)["history"] == before["history"]
    assert one.act(game, "skip")["to_act"] == 2


def run(server, statement):
    server.sql(lambda connection: connection.execute(text(statement)))


def test_a_review_and_a_departure_outlast_a_restart(fragile):
    one, two, three = fragile.player(), fragile.player(), fragile.player()
    over = fragile.plant("1SWFSW/-/-/-/- S/WS 1 11 0", [one, one])
    one.act(over, "S@center")
    review = eventually(lambda: one.command(over, "review").json()["review"], 60)
    game = fragile.plant(None, [one, two, three])
    two.command(game, "resign")
    fragile.kill()
    fragile.start()
    assert one.command(over, "review").json()["review"] == review
    assert (two.view(game)["hand"], two.view(game)["players"][1]["left"]) == (None, "resignation")
    one.act(game, "skip")
    eventually(lambda: three.view(game)["to_act"] == 3, 60)
