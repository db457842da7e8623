"""Deleting a player: wholly or not at all, whatever races with it, and down to the bytes."""

import asyncio
import sqlite3
import sys
from contextlib import closing, suppress
from functools import partial

import httpx
import pytest
from sqlalchemy import text

from five_towers.match.changes import Terms
from five_towers.match.commands import Resign
from five_towers.match.log import Holder
from five_towers.match.refusals import Refused
from five_towers.match.summaries import name_tags
from five_towers.server.accounts import deletion, device_queries
from five_towers.server.store import deleted_players, players, wiping
from five_towers.server.store.database import Database
from five_towers.server.store.errors import Unavailable
from tests.errands import check_nothing_is_left, in_files, left_over, look, record_file, waiting
from tests.hosting.commands import files_in, names_in, sql, succeeds, version_1
from tests.servers import Client, Server, at_once

# It serves as usual, but is killed at a call that a file names: "MODULE.FUNCTION HOW_MANY_CALLS_PASS".
DOOMED = """
import os, pathlib, pkgutil, signal, sys
from five_towers.cli import app

if (order := pathlib.Path(sys.argv.pop(1))).exists():
    target, passing = order.read_text().split()
    order.unlink()
    where, _, name = f"five_towers.server.{target}".rpartition(".")
    module, left = pkgutil.resolve_name(where), iter(range(int(passing)))
    real = getattr(module, name)

    def doomed(*arguments):
        if next(left, None) is None:
            os.kill(os.getpid(), signal.SIGKILL)
        return real(*arguments)

    setattr(module, name, doomed)
app()
"""


def started(maker, joiner):
    made = maker.create("online")
    joiner.command(made["id"], "join", invite=made["invite"]).raise_for_status()
    return made["id"]


def statuses(server):
    return dict(
        look(server, lambda c: c.execute(text("SELECT status, count(*) FROM games GROUP BY 1")).all())
    )


def test_a_deletion_that_is_killed_happens_wholly_or_not_at_all(tmp_path, address):
    server, order = Server(tmp_path, address), tmp_path / "order"
    server.command = [sys.executable, "-c", DOOMED, order, "serve"]

    def killed_while_deleting(then=None):
        with pytest.raises(httpx.TransportError):
            leaver.request("DELETE", "/api/me")
        server.process.communicate()
        order.write_text(then)

    order.write_text("store.jobs.add 0")
    with server:
        leaver, friend = server.player("Leaver Quux"), server.player()
        games = [started(friend, leaver) for _ in range(100)]
        leaver.create("local", names=["Leaver Quux", "Sam"])
        killed_while_deleting(then="accounts.deletion.WalkOut 7")
        server.start()
        assert (leaver.get("/api/me").status_code, statuses(server)) == (200, {"playing": 101})

        killed_while_deleting(then="store.players.unseat 2")
        assert 0 < statuses(server)["over"] < 100
        with pytest.raises(AssertionError):  # It is killed again, as it finishes the job before serving.
            server.start()
        server.process.communicate()
        server.start()
        assert (leaver.get("/api/me").status_code, statuses(server)) == (401, {"over": 100})
        assert (waiting(server)[0], in_files(server, "Leaver Quux")) == (0, [])
        view = friend.view(games[-1])
        assert (view["outcome"]["winner"], view["players"][1]["name"]) == (1, "Anonymous")
        check_nothing_is_left(server)


async def finished_game(server, one, other):
    match = await server.new_games.start(one, [one.holder, Holder()], Terms())
    await server.new_games.join(other, match.setup.id, match.setup.invite, "")
    await server.games.change(match.setup.id, Resign(one.id, 1))
    return match.setup.id


def test_what_was_under_way_when_a_deletion_began_is_refused(run):
    """Each of these has already passed the check of its token, or found the player's name in memory."""

    async def test(server, ada):
        database = server.database
        bo, _ = await database.write(players.create, "Bo")
        played, secret = (
            await finished_game(server, bo, ada),
            await database.write(device_queries.new_link, ada.id),
        )
        invite = (await server.new_games.start(bo, [bo.holder, Holder()], Terms())).setup
        (job,) = await database.write(deleted_players.promise, ada.id, server.time.now() + 3_600_000)
        for late in (
            lambda: server.rematches.offer(bo, played),
            lambda: server.rematches.offer(ada, played),
            lambda: server.new_games.start(ada, [ada.holder, Holder()], Terms(listing="public")),
            lambda: server.new_games.join(ada, invite.id, invite.invite, ""),
            lambda: server.history.import_file(ada.id, record_file("Ada", 1).encode()),
            lambda: database.write(device_queries.new_link, ada.id),
        ):
            with pytest.raises(Refused, match="player_deleted"):
                await late()
        assert await database.write(device_queries.follow_link, secret) is None
        await database.write(players.rename, ada.id, "Ada again")
        await server.deletions.finish(job)
        for query, rows in {"id FROM games": {played, invite.id}, "name FROM players": {"Bo"}}.items():
            assert await database.read(lambda c, q=query: set(c.scalars(text(f"SELECT {q}")))) == rows

    run(test)


def test_an_offer_that_came_just_before_a_deletion_is_open_to_no_stranger(run):
    async def test(server, ada):
        bo, stranger = [(await server.database.write(players.create, name))[0] for name in ("Bo", "Cy")]
        offers = [
            (await server.rematches.offer(maker, await finished_game(server, bo, ada))).setup.id
            for maker in (bo, ada)
        ]
        await server.deletions.delete(ada.id)
        for offer in offers:
            with pytest.raises(Refused):
                await server.new_games.join(stranger, offer, None, "")
            assert (await server.games.get(offer)).status == "over"

    run(test)


def test_nothing_that_races_with_a_deletion_on_another_node_outlives_it(tmp_path, postgres):
    address = postgres.new_database()
    with Server(tmp_path, address) as one, Server(tmp_path, address) as two:
        for _ in range(6):
            leaver, friend = two.player("Leaver"), two.player()
            played = [started(friend, leaver) for _ in range(3)]
            for game in played:
                friend.command(game, "resign")
            invite, secret = friend.create("online"), leaver.post("/api/me/link").json()["secret"]
            answers = at_once(
                partial(Client(one, leaver.token).request, "DELETE", "/api/me"),
                partial(leaver.request, "DELETE", "/api/me"),
                *[partial(friend.command, game, "rematch") for game in played],
                partial(leaver.command, played[0], "rematch"),
                partial(leaver.command, invite["id"], "join", invite=invite["invite"]),
                partial(leaver.post, "/api/games", json={"mode": "online"}),
                partial(leaver.post, "/api/lobby/quick", json={}),
                partial(leaver.post, "/api/history", content=record_file("Leaver", 45, unfinished=2)),
                partial(leaver.post, "/api/me/link"),
                partial(two.visitor().post, "/api/devices", json={"secret": secret}),
            )
            assert all(answer.status_code < 500 for answer in answers)
            friend.command(invite["id"], "abort")
            assert set(statuses(one)) == {"over"}
            assert not {"seats of a deleted player", "tokens of a deleted player"} & set(left_over(one))
        check_nothing_is_left(one)
        assert not look(
            one, lambda c: c.scalar(text("SELECT count(*) FROM games WHERE tags LIKE '%Leaver%'"))
        )


def test_a_deleted_name_is_in_no_file_and_no_later_backup(tmp_path):
    names = ["First Quux", "Second 李 Quux", "Imported Quux", "Sofa Quux"]
    with Server(tmp_path) as server:
        leaver, friend = server.player(names[0]), server.player("Staying")
        game = started(friend, leaver)
        assert in_files(server, names[0])
        leaver.request("PATCH", "/api/me", json={"name": names[1]})
        leaver.post("/api/history", content=record_file(names[2], 30)).raise_for_status()
        leaver.create("local", names=[names[3], "Sam"])
        leaver.command(game, "resign")
        assert all(in_files(server, name) for name in names[1:])
        assert leaver.request("DELETE", "/api/me").status_code == 204
        succeeds("db", "backup", tmp_path / "backup", "--database", server.database)
        files = files_in(tmp_path)
        assert [name for name, data in files.items() if b"Quux" in data] == []
        assert b"Staying" in files["backup"]


@pytest.mark.parametrize("address", ["sqlite"], indirect=True)
def test_each_deletion_overwrites_its_rows_in_a_file_too_large_to_rebuild(run, tmp_path, monkeypatch):
    monkeypatch.setattr(wiping, "REBUILT_AT_ONCE", 0)

    def traces():
        return sum(data.count(b"Quux") for data in files_in(tmp_path).values())

    async def test(server, _):
        for _ in range(2):
            leaver, _ = await server.database.write(players.create, "Leaver Quux")
            await server.new_games.start(leaver, [leaver.holder] * 2, Terms(tags=name_tags(["Sofa Quux"])))
            assert traces() >= 2
            await server.deletions.delete(leaver.id)
            assert traces() == 0

    run(test)


def leave_a_stray_copy(path, table, name):
    """As SQLite now and then does, in the free middle of a page that it has rearranged."""
    with closing(sqlite3.connect(path)) as connection:
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table]).fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096 + 200)
        assert file.read(len(name)) == bytes(len(name))
        file.seek(-len(name), 1)
        file.write(name)


@pytest.mark.parametrize("large", [False, True])
def test_stray_copies_go_too(tmp_path, monkeypatch, large):
    path = tmp_path / "games.sqlite"
    Database(f"sqlite:///{path}").close()
    sql(path, "INSERT INTO players (id, name, created_at) VALUES ('1', 'Staying', 0)")
    for table in ("players", "games"):
        leave_a_stray_copy(path, table, f"Stray in {table}".encode())
    if large:
        monkeypatch.setattr(wiping, "REBUILT_AT_ONCE", 0)
    with closing(Database(f"sqlite:///{path}")) as database:
        asyncio.run(database.wipe())
    assert (b"Stray in players" in path.read_bytes(), b"Stray in games" in path.read_bytes()) == (
        False,
        large,
    )
    Database(f"sqlite:///{path}").close()
    assert (b"Stray" in path.read_bytes(), names_in(path)) == (False, {"Staying"})


def test_what_the_first_release_left_in_the_file_goes_with_the_migration(tmp_path):
    path = version_1(tmp_path / "games.sqlite")
    leave_a_stray_copy(path, "players", b"Stray")
    Database(f"sqlite:///{path}").close()
    assert [name for name, data in files_in(tmp_path).items() if b"Stray" in data] == []


@pytest.mark.parametrize("address", ["sqlite"], indirect=True)
def test_a_reader_that_holds_the_log_only_puts_the_wiping_off(run, tmp_path, monkeypatch):
    monkeypatch.setattr(wiping, "LOCK_SECONDS", 0.2)

    def stored():
        """A checkpoint may move the name from the log to the file at any moment."""
        return b"".join((tmp_path / name).read_bytes() for name in ("games.sqlite-wal", "games.sqlite"))

    async def test(server, ada):
        with closing(sqlite3.connect(tmp_path / "games.sqlite")) as reader:
            reader.executescript("BEGIN; SELECT * FROM players")
            await server.deletions.delete(ada.id)
            assert ada.name.encode() in stored()
        (job,) = await server.database.read(deletion.jobs.waiting)
        while await server.database.read(deletion.jobs.waiting):
            with suppress(Unavailable):
                await server.deletions.finish(job)
        assert ada.name.encode() not in stored()

    run(test)
