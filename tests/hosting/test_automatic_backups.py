"""The backups that a server keeps by itself."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from five_towers.server.store import backups, schema
from five_towers.server.store.database import Database
from five_towers.server.store.errors import Unusable
from tests.hosting.commands import names_in, sql, version_1
from tests.servers import Server, eventually


@pytest.fixture
def path(tmp_path):
    Database(f"sqlite:///{tmp_path / 'games.sqlite'}").close()
    return tmp_path / "games.sqlite"


def made(path, kind, days_ago):
    backups.folder_of(path).mkdir(exist_ok=True)
    name = f"{kind}-{datetime.now(UTC) - timedelta(days=days_ago):%Y-%m-%d-%H%M%S}.sqlite"
    (backups.folder_of(path) / name).touch()
    return name


def listed(path, kind=""):
    return sorted(backups.folder_of(path).glob(f"{kind}*.sqlite"))


def names(path):
    return {backup.name for backup in listed(path)}


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return sorted(connection.iterdump())


def test_a_new_database_is_announced_and_an_old_one_is_backed_up(tmp_path):
    with Server(tmp_path) as server:
        server.player("Ada")
    assert server.log.read_text() == f"Made a new, empty database at {tmp_path / 'games.sqlite'}\n"
    assert listed(tmp_path / "games.sqlite") == []
    server.log.unlink()
    with server:
        (backup,) = eventually(lambda: listed(tmp_path / "games.sqlite"))
    assert (names_in(backup), server.log.read_text()) == ({"Ada"}, "")


def test_one_is_made_each_day_and_the_oldest_go(path):
    old = [made(path, "daily", days) for days in (1.01, 2, 3)]
    for _ in range(2):
        backups.refresh(path, keep=3)
        (new,) = names(path) - set(old)
        assert names(path) == {new, *old[:2]}


def test_none_is_made_within_a_day_of_the_last(path):
    recent = made(path, "daily", 0.99)
    backups.refresh(path, keep=3)
    assert names(path) == {recent}


def test_a_deleted_player_is_in_none_after_30_days_but_the_hosts_own_files_stay(path):
    for kind in ("daily", "before-migration"):
        made(path, kind, 30.01)
    staying = {made(path, "daily", 0), made(path, "before-migration", 29.9), made(path, "before-restore", 99)}
    staying.add(made(path, "daily-keep-this", 99))
    (backups.folder_of(path) / ".partial-left-by-a-kill").mkdir()
    backups.refresh(path, keep=30)
    assert {file.name for file in backups.folder_of(path).iterdir()} == staying


def test_old_ones_stay_while_no_new_one_can_be_made(path):
    old = {made(path, "daily", days) for days in (2, 40)}
    path.write_bytes(path.read_bytes()[:100].ljust(20_000, b"x"))
    with pytest.raises(Unusable):
        backups.refresh(path, keep=1)
    assert names(path) == old


def test_a_host_can_keep_none(path):
    backups.refresh(path, keep=0)
    assert not backups.folder_of(path).exists()


def test_one_is_made_just_before_a_migration(tmp_path):
    path = version_1(tmp_path / "games.sqlite")
    before = dump(path)
    for _ in range(2):
        Database(f"sqlite:///{path}").close()
    (backup,) = listed(path, "before-migration")
    assert dump(backup) == before != dump(path)


def test_nothing_is_migrated_without_that_backup(tmp_path):
    path = version_1(tmp_path / "games.sqlite")
    before = dump(path)
    backups.folder_of(path).touch()
    with pytest.raises(Unusable, match="Cannot keep backups"):
        Database(f"sqlite:///{path}")
    assert dump(path) == before


def test_a_migration_that_keeps_failing_changes_nothing_and_does_not_fill_the_disk(tmp_path):
    path = sql(version_1(tmp_path / "games.sqlite"), "CREATE TABLE jobs (in_the_way)")
    for _ in range(backups.BEFORE_MIGRATIONS + 2):
        with pytest.raises(Unusable, match="already exists"):
            Database(f"sqlite:///{path}")
    assert len(listed(path)) == backups.BEFORE_MIGRATIONS
    assert {tuple(dump(backup)) for backup in listed(path)} == {tuple(dump(path))}
    assert f"'{schema.versions()[-1]}'" in next(row for row in dump(path) if 'INTO "alembic_version"' in row)
