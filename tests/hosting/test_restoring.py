"""`db restore`, and commands that leave alone what they only read or what is not ours."""

import shutil
import sqlite3
from contextlib import closing

import psycopg
import pytest
from sqlalchemy import select

from five_towers.server import launch
from five_towers.server.store.database import Database
from five_towers.server.store.tables import players
from tests.hosting.commands import files_in, names_in, refusal, sql, succeeds, using, version_1
from tests.servers import Client, Server


@pytest.fixture(autouse=True)
def never_serves(monkeypatch):
    monkeypatch.setattr(launch._Server, "run", lambda *_: pytest.fail("it started"))


@pytest.fixture(scope="module")
def crash(tmp_path_factory):
    """A backup with Ada in it, and a database that was killed after Later had come too."""
    folder = tmp_path_factory.mktemp("crash")
    with Server(folder) as server:
        ada = server.player("Ada")
        game = ada.create("local")["id"]
        succeeds("db", "backup", folder / "backup", "--database", server.database)
        step = ada.view(game)["step"]
        ada.act(game, "skip")
        # Without a checkpoint since, so the log alone may hold this player.
        server.player("Later")
        server.kill()
    assert (folder / "games.sqlite-wal").stat().st_size
    return folder, ada.token, game, step


@pytest.fixture
def killed(crash, tmp_path):
    """The backup and the database, in a copy of that folder."""
    shutil.copytree(crash[0], tmp_path, dirs_exist_ok=True)
    return tmp_path / "backup", tmp_path / "games.sqlite"


def kept(database):
    (found,) = database.parent.glob("*.backups/before-restore-*.sqlite")
    return found


def test_a_restore_gives_exactly_the_backup_and_keeps_what_it_replaces(crash, killed):
    (backup, database), (_, token, game, step) = killed, crash
    before = backup.read_bytes()
    said = succeeds("db", "restore", backup, *using(database))
    assert database.read_bytes() == backup.read_bytes() == before
    assert not list(database.parent.glob("games.sqlite-*"))
    assert str(kept(database)) in said
    assert {path.stat().st_mode & 0o077 for path in (database, backup, kept(database))} == {0}
    with Server(database.parent) as server:
        assert Client(server, token).view(game)["step"] == step
    assert names_in(database) == {"Ada"}

    succeeds("db", "restore", kept(database), *using(database))
    assert names_in(database) == {"Ada", "Later"}


def test_a_backup_that_was_copied_over_a_stale_log_is_refused_until_it_is_restored(killed):
    backup, database = killed
    shutil.copyfile(backup, database)
    for command in (["serve", "--port", "0"], ["db", "backup", backup.with_name("new")]):
        assert "five-towers db restore" in refusal(*command, *using(database))
    succeeds("db", "restore", backup, *using(database))
    assert names_in(database) == {"Ada"}


def test_a_killed_database_is_restored_with_its_log(killed):
    _, database = killed
    target = database.with_name("new") / "games.sqlite"
    assert "no database to replace" in succeeds("db", "restore", database, *using(target))
    assert names_in(target) == {"Ada", "Later"}


def test_a_damaged_database_is_replaced_and_kept(killed):
    backup, database = killed
    database.with_name("games.sqlite-wal").unlink()
    database.write_bytes(damaged := database.read_bytes()[:100].ljust(20_000, b"x"))
    succeeds("db", "restore", backup, *using(database))
    assert (names_in(database), kept(database).read_bytes()) == ({"Ada"}, damaged)


def test_a_backup_from_the_first_release_is_restored_as_it_is(tmp_path):
    backup = sql(version_1(tmp_path / "backup"), "PRAGMA journal_mode=DELETE")
    succeeds("db", "restore", backup, *using(tmp_path / "games.sqlite"))
    assert (tmp_path / "games.sqlite").read_bytes() == backup.read_bytes()


def test_a_database_in_use_is_not_restored_to_or_from(killed):
    backup, database = killed
    with closing(Database(f"sqlite:///{database}")):
        assert "Another Five Towers server" in refusal("db", "restore", backup, *using(database))
        assert "Another Five Towers server" in refusal("db", "restore", database, *using(backup))
    with closing(sqlite3.connect(database)) as other:
        other.execute("SELECT * FROM players").fetchall()
        assert "Another program has" in refusal("db", "restore", backup, *using(database))
    assert (names_in(database), names_in(backup)) == ({"Ada", "Later"}, {"Ada"})


def overwrite(path, start, data):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(data)


def unindex(path):
    """Only a check of the whole file finds this."""
    sql(path, "PRAGMA writable_schema=ON; DELETE FROM sqlite_master WHERE name = 'games_by_due'")


SPOILT = {
    "missing": lambda path: path.unlink(),
    "a folder": lambda path: (path.unlink(), path.mkdir()),
    "empty": lambda path: path.write_bytes(b""),
    "text": lambda path: path.write_text("1. F@a0"),
    "half": lambda path: path.write_bytes(path.read_bytes()[: path.stat().st_size // 2]),
    "a byte short": lambda path: path.write_bytes(path.read_bytes()[:-1]),
    "a bad page": lambda path: overwrite(path, 5 * 4096, b"x" * 4096),
    "a lost index": unindex,
    "a lost table": lambda path: sql(path, "DROP TABLE seats"),
    "no tables": lambda path: (path.unlink(), sql(path, "PRAGMA user_version=3")),
    "another program's": lambda path: (path.unlink(), sql(path, "CREATE TABLE recipes (name)")),
    "a later version's": lambda path: sql(path, "UPDATE alembic_version SET version_num = '999'"),
}


@pytest.mark.parametrize("spoilt", SPOILT)
def test_what_is_not_a_whole_backup_changes_nothing(killed, spoilt):
    backup, database = killed
    SPOILT[spoilt](backup)
    before = files_in(backup.parent)
    assert str(backup) in refusal("db", "restore", backup, *using(database))
    assert files_in(backup.parent) == before


def test_a_database_is_no_backup_of_itself_and_postgresql_has_its_own_tools(killed):
    backup, database = killed
    assert "the database itself" in refusal("db", "restore", database, *using(database))
    assert "pg_restore" in refusal("db", "restore", backup, "--database", "postgresql:///towers")


@pytest.mark.parametrize("source", ["games.sqlite", "backup", "old"])
def test_a_command_that_reads_never_writes(killed, tmp_path_factory, address, source):
    folder, elsewhere = killed[0].parent / "sources", tmp_path_factory.mktemp("elsewhere")
    folder.mkdir()
    for path in list(killed[0].parent.glob("[bg]a*")):
        path.rename(folder / path.name)
    version_1(folder / "old")
    before = files_in(folder)
    succeeds("db", "backup", elsewhere / "backup", *using(folder / source))
    succeeds("db", "restore", folder / source, *using(elsewhere / "restored"))
    said = succeeds("db", "copy", address, *using(folder / source))
    assert files_in(folder) == before
    with closing(sqlite3.connect(elsewhere / "backup")) as backup:
        counts = [backup.execute(f"SELECT count(*) FROM {t}").fetchone()[0] for t in ("players", "games")]
    assert said == "Copied {} players and {} games.\n".format(*counts)


@pytest.mark.parametrize(
    "script", ["CREATE TABLE recipes (name)", "CREATE TABLE alembic_version (version_num)", None]
)
def test_no_command_adopts_another_programs_file(killed, script):
    backup, theirs = killed[0], killed[0].with_name("theirs")
    sql(theirs, script) if script else theirs.write_text("Dear diary")
    before = files_in(backup.parent)
    for command in (
        ["serve", "--port", "0", *using(theirs)],
        ["db", "backup", backup.with_name("new"), *using(theirs)],
        ["db", "copy", f"sqlite:///{backup.with_name('new')}", *using(theirs)],
        ["db", "copy", f"sqlite:///{theirs}", *using(backup)],
        ["db", "restore", backup, *using(theirs)],
    ):
        assert str(theirs) in refusal(*command)
        assert files_in(backup.parent) == before


def test_no_command_adopts_another_programs_postgresql(killed, postgres):
    with psycopg.connect(address := postgres.new_database(), autocommit=True) as theirs:
        theirs.execute("CREATE TABLE recipes (name text)")
        assert "not from Five Towers" in refusal("serve", "--port", "0", "--database", address)
        assert "not from Five Towers" in refusal("db", "copy", address, *using(killed[0]))
        tables = theirs.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
        assert tables.fetchall() == [("recipes",)]


@pytest.fixture(scope="module")
def regret(tmp_path_factory):
    """A backup with Quux in a game, and a database from which Quux has since been deleted."""
    folder = tmp_path_factory.mktemp("regret")
    with Server(folder) as server:
        game, ada, leaver = server.under_way()
        leaver.post("/api/account", json={"username": "Quux", "password": "a long password"})
        succeeds("db", "backup", folder / "backup", "--database", server.database)
        assert leaver.request("DELETE", "/api/me").status_code == 204
    assert names_in(folder / "backup") == {"Ada", "Quux"}
    return folder, game, ada.token, leaver.token


def names_on_opening(address):
    with closing(Database(address)) as database, database.engine.connect() as connection:
        return set(connection.scalars(select(players.c.name)))


@pytest.mark.parametrize("fate", ["sound", "damaged", "gone"])
def test_a_deletion_outlives_a_restore(regret, tmp_path, fate):
    shutil.copytree(regret[0], tmp_path, dirs_exist_ok=True)
    # Like a backup of version 2, it does not say where it is from.
    backup, database = sql(tmp_path / "backup", "DROP TABLE copied_from"), tmp_path / "games.sqlite"
    if fate == "damaged":
        overwrite(database, 100, b"x" * 20_000)
    elif fate == "gone":
        database.unlink()
    succeeds("db", "restore", backup, *using(database))
    assert names_on_opening(f"sqlite:///{database}") == {"Ada"}


def test_a_backup_that_is_opened_elsewhere_has_no_deleted_player(regret, tmp_path):
    (folder, game, ada, leaver), database = regret, tmp_path / "games.sqlite"
    succeeds("db", "restore", folder / "backup", *using(database))
    with Server(tmp_path) as server:
        assert Client(server, leaver).get("/api/me").status_code == 401
        view = Client(server, ada).view(game)
        assert (view["outcome"]["winner"], view["players"][1]["name"]) == (1, "Anonymous")
    assert [name for name, data in files_in(tmp_path).items() if b"Quux" in data] == []


def test_nor_has_a_copy_of_a_backup(regret, address):
    assert "Copied 1 players" in succeeds("db", "copy", address, *using(regret[0] / "backup"))
    assert names_on_opening(address) == {"Ada"}


@pytest.mark.parametrize("address", ["postgresql"], indirect=True)
def test_a_deletion_outlives_a_restore_of_postgresql(run, address, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))

    async def test(server, ada):
        dump = await server.database.read(lambda link: dict(link.execute(select(players)).mappings().one()))
        await server.deletions.delete(ada.id)
        await server.database.write(lambda link: link.execute(players.insert(), dump))

    run(test)
    assert names_on_opening(address) == set()


def test_a_backup_that_fails_leaves_no_file(killed):
    backup, database = killed
    before = files_in(backup.parent)
    assert "Cannot back" in refusal("db", "backup", backup.with_name("none") / "new", *using(database))
    overwrite(backup, 5 * 4096, b"x" * 4096)
    assert "Cannot back" in refusal("db", "backup", backup.with_name("new"), *using(backup))
    assert files_in(backup.parent).keys() == before.keys()
