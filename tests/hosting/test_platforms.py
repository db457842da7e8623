"""What other systems and older libraries do, as far as it can be brought about here."""

import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import event, text

from five_towers.server import launch
from five_towers.server.settings import Settings
from five_towers.server.store.database import Database
from five_towers.server.store.errors import Unavailable, Unusable
from five_towers.server.windows_loop import next_client
from tests.servers import Server, at_once

ROOT = Path(__file__).parents[2]


def test_a_sqlite_without_returning_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(Unusable, match=r"needs 3\.35 or later"):
        Database(f"sqlite:///{tmp_path}/games")


def test_the_cause_of_a_database_error_is_logged(address, caplog):
    async def ask(database):
        for way, table in ((database.read, "unread"), (database.write, "unwritten")):
            with pytest.raises(Unavailable):
                await way(lambda there, table=table: there.execute(text(f"SELECT * FROM {table}")))

    with closing(Database(address)) as database:
        asyncio.run(ask(database))
    assert ("unread" in caplog.text, "unwritten" in caplog.text) == (True, True)


def test_nobody_can_commit_during_a_checkpoint(tmp_path):
    locked_out = []

    def try_to_write(_connection, _cursor, statement, *_):
        if "wal_checkpoint" in statement:
            with pytest.raises(sqlite3.OperationalError, match="locked"):
                other.execute("BEGIN IMMEDIATE")
            locked_out.append(statement)

    with (
        closing(Database(f"sqlite:///{tmp_path}/games")) as database,
        closing(sqlite3.connect(tmp_path / "games", timeout=0, check_same_thread=False)) as other,
    ):
        event.listen(database.engine, "before_cursor_execute", try_to_write)
        before = (tmp_path / "games").stat().st_size
        asyncio.run(database.tidy())
        assert (len(locked_out), (tmp_path / "games").stat().st_size > before) == (1, True)
        with database.engine.connect() as connection:
            assert connection.scalar(text("PRAGMA wal_autocheckpoint")) == 0


def test_a_busy_node_holds_four_connections(tmp_path, postgres):
    with Server(tmp_path, postgres.new_database()) as server:
        at_once(*[server.pair] * 16)
        others = "SELECT count(*) - 1 FROM pg_stat_activity WHERE datname = current_database()"
        assert server.sql(lambda connection: connection.scalar(text(others))) <= 4


def test_a_transaction_pooler_is_refused(postgres):
    with postgres.pooler("transaction") as (_, address), pytest.raises(Unusable, match="transaction mode"):
        Database(address)


def test_a_client_that_hangs_up_while_it_is_accepted_does_not_close_the_listener():
    dropped = OSError(22, "The specified network name is no longer available")
    dropped.winerror = 64
    outcomes = [dropped, ConnectionResetError(), "a client", OSError(9, "closed")]

    async def accept():
        if isinstance(outcome := outcomes.pop(0), Exception):
            raise outcome
        return outcome

    assert asyncio.run(next_client(accept)) == "a client"
    with pytest.raises(OSError, match="closed"):
        asyncio.run(next_client(accept))


def test_several_workers_are_refused_on_windows(monkeypatch):
    monkeypatch.setattr(launch, "_prepare_process", lambda: None)
    monkeypatch.setattr(launch.sys, "platform", "win32")
    with pytest.raises(launch.CannotStart, match="cannot share a port on Windows"):
        launch.serve(Settings(workers=2, database="postgresql:///none"), print)


def test_the_systems_own_types_are_not_served(tmp_path):
    spoil = "import mimetypes as m, runpy; [m.add_type('text/plain', s) for s in ('.css', '.js')]"
    server = Server(tmp_path)
    server.command = [
        sys.executable,
        "-c",
        f"{spoil}; runpy.run_module('five_towers', run_name='__main__')",
        "serve",
    ]
    with server:
        for path, kind in (("ui/base.css", "text/css"), ("lib/dom.js", "text/javascript")):
            assert server.visitor().get(f"/static/any/js/{path}").headers["content-type"].startswith(kind)


def test_the_workflows_smoke_test_plays_and_reviews_a_game(server):
    printed = subprocess.check_output(
        [sys.executable, "-I", ROOT / "scripts/smoke.py", server.url], text=True
    )
    assert printed.startswith("Played and reviewed: ")
