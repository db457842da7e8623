"""A server with nothing to do leaves the disk alone, keeps time, and clears out guests who never played."""

import sqlite3
import time
from contextlib import closing

from sqlalchemy import select, update

from five_towers.match.clocks import DAY, MINUTE
from five_towers.server.live.upkeep import ROUND_SECONDS
from five_towers.server.store import uptime as keeping
from five_towers.server.store.database import Database
from five_towers.server.store.tables import entries, players, tokens, uptime
from tests.servers import Server, eventually


def writes_nothing(server):
    with closing(sqlite3.connect(server.database.removeprefix("sqlite:///"))) as watcher:
        before = watcher.execute("PRAGMA data_version").fetchone()
        time.sleep(4 * ROUND_SECONDS)
        return watcher.execute("PRAGMA data_version").fetchone() == before


def test_it_stops_writing_unless_a_clock_is_near_its_end_and_no_move_is_later_than_its_beat(tmp_path):
    with Server(tmp_path) as server:
        slow, ada, _ = server.under_way(clock="3d")
        server.player().create("online", clock="5+0")
        eventually(lambda: writes_nothing(server))
        assert ada.get("/healthz").status_code == 200
        ada.act(slow, "skip")
        server.kill()
        beaten = server.sql(lambda there: there.scalar(select(uptime.c.seen_at - uptime.c.downtime)))
        assert beaten >= max(server.sql(lambda there: there.scalars(select(entries.c.played_at)).all()))
        server.start()
        server.under_way(clock="5+0")
        time.sleep(4 * ROUND_SECONDS)
        assert not writes_nothing(server)


def test_a_rest_counts_as_play_time_and_a_sleep_within_it_does_not(tmp_path, monkeypatch):
    play, start = keeping.PlayTime(), 10**12
    with closing(Database(f"sqlite:///{tmp_path}/games")) as database, database.engine.begin() as there:
        for now in (*range(start, start + MINUTE + 1, 1000), start + DAY):
            monkeypatch.setattr(keeping, "wall_time", lambda now=now: now)
            play.heard(play.rest(there) or play.beat(there))
            assert there.scalar(select(uptime.c.seen_at)) in (start, start + DAY)
        assert play.now() == start + MINUTE


def test_only_guests_who_left_nothing_and_stayed_away_are_forgotten(tmp_path, address):
    with Server(tmp_path, address) as server:
        _, player, solver, back = (server.player(name) for name in ("Gone", "Player", "Solver", "Back"))
        server.account("Member")
        player.create("cpu", level="novice")
        solver.post("/api/training/puzzles/5", json={"show": True})
        for column in (players.c.created_at, tokens.c.seen_at):
            earlier = update(column.table).values({column: column - 91 * DAY})
            server.sql(lambda there, earlier=earlier: there.execute(earlier))
        back.get("/api/me")
        server.player("New")
        server.kill()
        server.start()

        def names():
            return server.sql(lambda there: set(there.scalars(select(players.c.name))))

        eventually(lambda: "Gone" not in names())
        assert names() == {"Player", "Solver", "Back", "Member", "New"}
