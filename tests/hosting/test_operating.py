"""Backups, moves, stopping, metrics and logs."""

import subprocess
import sys

import pytest
from sqlalchemy import select
from websockets.exceptions import ConnectionClosed

from five_towers.server.store.tables import metadata
from tests.faults import Crowd
from tests.servers import Client, Server, eventually, heard, play_out


def five_towers(*arguments):
    return subprocess.run(
        [sys.executable, "-m", "five_towers", *map(str, arguments)], capture_output=True, text=True
    )


def refused(result, why):
    return (result.returncode, result.stderr.count("\n"), why in result.stderr) == (1, 1, True)


def rows(server):
    return server.sql(lambda link: {t.name: set(link.execute(select(t))) for t in metadata.tables.values()})


def test_a_live_database_is_backed_up_then_moved_to_postgresql(tmp_path, postgres):
    backup, address = tmp_path / "backup.sqlite", postgres.new_database()
    with Server(tmp_path) as live:
        finished, *players = live.pair()
        play_out(finished, players)
        going, ada, _ = live.pair(clock="2d")
        record, hand = ada.get(f"/api/games/{finished}/record").text, ada.view(going)["hand"]
        eventually(lambda: not rows(live)["events"])
        before = rows(live)
        with Crowd([live], threads=2, seed=0) as crowd:
            crowd.wait_for(10)
            assert five_towers("db", "backup", backup, "--database", live.database).returncode == 0
        assert refused(five_towers("db", "backup", backup, "--database", live.database), "already exists")
        assert refused(
            five_towers("db", "copy", address, "--database", live.database), "Another Five Towers server"
        )

    restored, moved = Server(tmp_path, f"sqlite:///{backup}"), Server(tmp_path, address)
    assert all(before[table] <= rows(restored)[table] for table in before if table != "uptime")
    assert five_towers("db", "copy", address, "--database", restored.database).returncode == 0
    assert rows(moved) == rows(restored)
    assert refused(five_towers("db", "copy", address, "--database", restored.database), "already has players")
    next_hands = []
    for server in (restored, moved):
        with server:
            again = Client(server, ada.token)
            assert (again.get(f"/api/games/{finished}/record").text, again.view(going)["hand"]) == (
                record,
                hand,
            )
            next_hands.append(again.act(going, "skip")["hand"])
    assert next_hands[0] == next_hands[1]


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ("db backup {0}/new --database sqlite:///{0}/none", "There is no database at"),
        ("db backup {0}/new --database postgresql:///towers", "use pg_dump"),
        ("serve --port 0 --workers 2 --database sqlite:///{0}/games", "Several workers need PostgreSQL"),
        ("serve --port 0 --database postgresql://ada:hunter2@/towers?host={0}", "Cannot open the database"),
    ],
)
def test_a_mistake_gets_one_line_without_the_password(tmp_path, arguments, why):
    result = five_towers(*arguments.format(tmp_path).split())
    assert refused(result, why), result.stderr
    assert "hunter2" not in result.stderr


def test_sigterm_closes_sockets_and_the_database_and_nothing_secret_was_told(tmp_path):
    with Server(tmp_path) as server:
        game, ada, _ = server.pair()
        ada.act(game, "skip")
        with ada.socket(game) as socket:
            heard(socket)
            metrics = server.visitor().get("/metrics").text
            server.process.terminate()
            with pytest.raises(ConnectionClosed) as closed:
                heard(socket, lambda _: False)
        server.process.communicate()
    assert (closed.value.rcvd.code, server.process.returncode) == (1012, 0)
    assert not (tmp_path / "games.sqlite-wal").exists()
    assert 'five_towers_requests_total{route="/api/games/{id}/actions",status="200"} 1.0' in metrics
    assert "five_towers_sockets 1.0" in metrics
    assert [secret for secret in (game, ada.token) if secret in metrics + server.log.read_text()] == []
