"""The store when something else happens at the same time."""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest
from sqlalchemy import text

from five_towers.server.store import backups, sqlite, uptime
from five_towers.server.store import postgres as store
from five_towers.server.store.database import Database
from five_towers.server.store.errors import Unusable
from tests.hosting.commands import files_in, sql
from tests.servers import eventually


@pytest.fixture
def path(tmp_path):
    Database(f"sqlite:///{tmp_path / 'games.sqlite'}").close()
    return tmp_path / "games.sqlite"


def test_a_file_that_a_server_opens_while_it_is_being_read_is_not_trusted(path):
    os.utime(path, (0, 0))  # So that a coarse clock shows the change.
    with pytest.raises(Unusable, match="changed while"), sqlite.reading(path):
        sql(path, "INSERT INTO players (id, name, created_at) VALUES ('1', 'Ada', 0)")


def test_a_long_backup_gives_way_to_a_server_that_is_stopping(path):
    numbers = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 50000)"
    sql(path, f"{numbers} INSERT INTO players (id, name, created_at) SELECT i, 'Ada', 0 FROM n")
    with pytest.raises(Unusable, match="interrupted"):
        backups.refresh(path, keep=1, stop=lambda: True)
    assert list(files_in(path.parent)) == [path.name]


@pytest.mark.parametrize("jump", [-3_600_000, 3_600_000], ids=["back", "forward"])
def test_play_time_stands_still_when_the_system_clock_is_set(path, monkeypatch, jump):
    play = uptime.PlayTime()
    with closing(Database(f"sqlite:///{path}")) as database, database.engine.begin() as connection:
        for now in (10**12, 10**12 + jump):
            monkeypatch.setattr(uptime, "wall_time", lambda now=now: now)
            play.heard(play.beat(connection))
            assert play.now() == 10**12


def test_a_node_waits_while_another_migrates(postgres):
    with psycopg.connect(address := postgres.new_database()) as other, ThreadPoolExecutor() as threads:
        other.execute("SELECT pg_advisory_xact_lock(%s)", [store._MIGRATION_LOCK])
        opening = threads.submit(Database, address)
        waiting = "SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"
        eventually(lambda: opening.done() or other.execute(waiting).fetchone())
        assert not opening.done()
        other.commit()
        opening.result().close()


def test_postgresql_ends_the_transaction_of_a_node_that_has_frozen(postgres):
    with closing(Database(postgres.new_database())) as database, database.engine.connect() as connection:
        assert connection.scalar(text("SHOW idle_in_transaction_session_timeout")) == "15s"


def test_more_lines_than_one_notification_holds_all_arrive(postgres):
    lines = ["game abcdefghijklmnop 3"] * 1000
    address, heard = postgres.new_database(), []
    with closing(Database(address)) as database, psycopg.connect(address, autocommit=True) as other:
        other.execute(f"LISTEN {store.CHANNEL}")
        asyncio.run(database.write(database.channel.send, [*lines, "end"]))
        for notice in other.notifies(timeout=20):
            heard += notice.payload.split("\n")[1:]
            if heard[-1] == "end":
                break
    assert heard == [*lines, "end"]
