"""A PostgreSQL that is locked, frozen, behind a pooler, or not as it should be."""

import asyncio
import json
import signal
import sqlite3
from contextlib import closing
from functools import partial
from urllib.parse import quote

import httpx
import psycopg
import pytest
from sqlalchemy import text

from five_towers.server import launch
from five_towers.server.store import postgres as store
from five_towers.server.store.database import Database
from five_towers.server.store.tables import metadata
from tests.hosting.commands import refusal, using
from tests.servers import Client, Server, at_once, eventually, heard

ANSWER_SECONDS, EXIT_SECONDS = 15, 20
"""What the docs promise. The usual waits are a third as long."""


@pytest.fixture(autouse=True)
def never_serves(monkeypatch):
    monkeypatch.setattr(launch._Server, "run", lambda *_: pytest.fail("it started"))


def post(client, path, **body):
    url = client.server.url + path
    return httpx.post(url, json=body, headers=client.headers, timeout=ANSWER_SECONDS, trust_env=False)


def stall(server, stick, release):
    """While the database is stuck, all who queue are refused in time, and SIGTERM is obeyed."""
    game, ada, bo = server.pair()
    move = {"action": "skip", "step": ada.view(game)["step"]}
    by_post = partial(post, ada, f"/api/games/{game}/actions", **move)
    with ada.socket(game) as socket:

        def by_socket():
            socket.send(json.dumps(move))
            while (message := json.loads(socket.recv(ANSWER_SECONDS)))["type"] != "error":
                pass
            return httpx.Response(message["status"])

        heard(socket)
        stick()
        answers = at_once(by_socket, *[by_post, partial(post, bo, "/api/players")] * 10)
        assert {answer.status_code for answer in answers} == {503}
        eventually(lambda: ada.get("/healthz").status_code == 503)
        release()
        eventually(lambda: ada.get("/healthz").status_code == 200 and by_post().status_code in (200, 409))
        assert eventually(lambda: ada.get(f"/api/games/{game}").json().get("step")) == move["step"] + 1

        stick()
        socket.send(json.dumps(move))
        server.process.terminate()
        server.process.communicate(timeout=EXIT_SECONDS)
    assert server.process.returncode == 0


@pytest.mark.parametrize("mode", ["EXCLUSIVE", "ACCESS EXCLUSIVE"], ids=["writes", "reads too"])
def test_every_wait_for_a_lock_has_a_limit(tmp_path, postgres, mode):
    with Server(tmp_path, postgres.new_database()) as server, psycopg.connect(server.database) as other:

        def locked():
            try:
                return other.execute(f"LOCK {', '.join(metadata.tables)} IN {mode} MODE NOWAIT")
            except psycopg.errors.LockNotAvailable:
                return other.rollback()

        stall(server, lambda: eventually(locked), other.rollback)


def test_so_has_a_wait_for_another_programs_lock_on_sqlite(tmp_path):
    with Server(tmp_path) as server, closing(sqlite3.connect(tmp_path / "games.sqlite", 20)) as other:
        stall(server, lambda: other.execute("BEGIN IMMEDIATE"), other.rollback)


def test_every_wait_for_a_frozen_database_has_a_limit(tmp_path, postgres):
    with postgres.pooler() as (pooler, address), Server(tmp_path, address) as server:
        stall(server, *(partial(pooler.send_signal, kind) for kind in (signal.SIGSTOP, signal.SIGCONT)))


def test_two_nodes_play_through_pgbouncer(tmp_path, postgres):
    with (
        postgres.pooler() as (_, address),
        Server(tmp_path, address) as one,
        Server(tmp_path, address) as two,
    ):
        game, ada, bo = one.pair()
        with Client(two, bo.token).socket(game) as socket:
            heard(socket)
            ada.act(game, "skip")
            heard(socket, lambda view: view["to_act"] == 2)
        with closing(Database(address)) as database, database.engine.connect() as connection:
            assert connection.scalar(text("SHOW lock_timeout")) == "4s"


@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
def test_a_database_that_cannot_hold_every_name_is_refused(tmp_path, postgres, encoding):
    address = postgres.new_database(encoding)
    Database(f"sqlite:///{tmp_path}/games").close()
    assert f"is encoded in {encoding}" in refusal("serve", "--port", "0", "--database", address)
    assert f"is encoded in {encoding}" in refusal("db", "copy", address, *using(tmp_path / "games"))


def test_the_addresses_that_psql_takes(postgres, monkeypatch):
    name, folder = (
        store.parameters_of(postgres.new_database())["dbname"],
        quote(str(postgres.folder), safe=""),
    )
    monkeypatch.setenv("PGCLIENTENCODING", "LATIN1")

    def reaches(address):
        with closing(Database(address)) as database, database.engine.connect() as connection:
            return tuple(connection.execute(text("SELECT current_database(), '李'")).one()) == (name, "李")

    for address in (
        f"postgresql://towers@{folder}/{name}",
        f"postgres://towers:p%40ss@{folder}:5432/{name}?application_name=a%20b&sslmode=disable",
        f"postgresql+psycopg://towers:a/b%@{folder}/{name}",
        f"postgresql://towers@{folder}:1,{folder}:5432/{name}?target_session_attrs=read-write",
        f"postgresql://?host={folder}&user=towers&dbname={name}&options=-c%20geqo%3Doff",
        f"host={postgres.folder} user = towers dbname='{name}'",
    ):
        assert reaches(address), address
    for variable, value in {"PGHOST": postgres.folder, "PGUSER": "towers", "PGDATABASE": name}.items():
        monkeypatch.setenv(variable, str(value))
    assert reaches("postgresql://")


@pytest.mark.parametrize(
    "address",
    [
        "postgresql://nobody:hunter2@{folder}/{name}",
        "postgresql://towers:hunter2@{folder}/none",
        "postgresql://towers:hunter2@{folder}:port/{name}",
        "postgresql://towers:hunter2@{folder}:99999999999999999999/{name}",
        "postgresql://towers:hunter2@{folder}:1,{folder}:2,/{name}?port=1,2",
        "postgresql://towers:hunter2@[::1/{name}",
        "postgresql://towers:hunter2@%zz/{name}",
        "postgresql://towers:hunter2@{folder}/%00",
        "postgresql://towers:hunter2@{folder}/%ff",
        "postgresql://towers:hunter2@{folder}/\udcff",
        "postgresql://towers:hunter2@%2Fa%0Ab/{name}",
        "postgresql://towers:hunter2@a..b/{name}",
        "postgresql://towers:hunter2@{folder}/{name}?colour=red",
        "postgresql://towers:hunter2@{folder}/{name}?sslmode=perhaps",
        "postgresql://towers:hunter2@{folder}/{name}?connect_timeout=soon",
        "postgresql://towers:hunter2@{folder}/{name}?connect_timeout=inf",
        "postgresql://towers:hunter2@{folder}/{name}?service=none",
        "postgresql://towers:hunter2@{folder}/{name}?options=-c%20search_path%3Dnone",
        "postgresql://towers:hunter2@{folder}/{name}?options=-c%20default_transaction_read_only%3Don",
        "postgresql://towers@{folder}/{name}?password=hunter2&=",
        "postgresql+asyncpg://towers:hunter2@{folder}/{name}",
        "password='hunter2 host=/none",
        "host=/none password=hunter2",
    ],
    ids=ascii,
)
def test_a_wrong_address_gets_one_line_without_the_password(postgres, empty, address):
    address = address.format(folder=quote(str(postgres.folder), safe=""), name=empty)
    assert "hunter2" not in refusal("serve", "--port", "0", "--database", address)


@pytest.fixture(scope="module")
def empty(postgres):
    return store.parameters_of(postgres.new_database())["dbname"]


def test_listening_needs_nothing_that_the_event_loop_of_windows_lacks(postgres):
    class LikeWindows(asyncio.SelectorEventLoop):
        def add_reader(self, *_):
            raise NotImplementedError

        add_writer = add_reader

    async def test(database):
        events, other = asyncio.Queue(), store.Channel({})
        listen = database.channel.listen(
            lambda: events.put_nowait("began"), lambda *line: events.put_nowait(line)
        )
        listening = asyncio.create_task(listen)
        assert await asyncio.wait_for(events.get(), 20) == "began"
        await database.write(other.send, ["game abc 3"])
        assert await asyncio.wait_for(events.get(), 20) == (other.node, ["game", "abc", "3"])
        listening.cancel()

    with (
        closing(Database(postgres.new_database())) as database,
        asyncio.Runner(loop_factory=LikeWindows) as loop,
    ):
        loop.run(test(database))
