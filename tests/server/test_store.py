"""The schema, and conditional writes."""

import asyncio
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from five_towers import Rules
from five_towers.server.play import commands, starting
from five_towers.server.store import logs
from five_towers.server.store.accounts import Player
from five_towers.server.store.database import Database
from five_towers.server.store.errors import Conflict
from five_towers.server.store.tables import metadata


@pytest.fixture
def database(tmp_path):
    with closing(Database(f"sqlite:///{tmp_path}/new folder/games.sqlite")) as opened:
        yield opened


def test_the_migrations_make_the_tables(database):
    with database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_commits_are_durable(database):
    with database.engine.connect() as connection:
        pragmas = [
            connection.exec_driver_sql(f"PRAGMA {p}").scalar() for p in ("journal_mode", "synchronous")
        ]
    assert pragmas == ["wal", 2]
    assert database._writer._express._cursor.execute("PRAGMA synchronous").fetchone() == (2,)


def test_of_two_writes_of_one_version_one_lands_and_the_rest_of_the_batch_too(database):
    game = starting.blank(0, [logs.Holder("p")] * 2, Rules())
    commands.join(game, Player("p", "Ada"), None, "")

    def say(version, text):
        entry = logs.Entry(game.version + version, 0, 0, "say", 1, text)
        return database.append(logs.Append(game.setup.id, [entry], None))

    async def race():
        await database.append(logs.Append(game.setup.id, game.unsaved, None, new=(game.setup, game.holders)))
        results = await asyncio.gather(say(1, "gg"), say(1, "oops"), say(2, "hello"), return_exceptions=True)
        return results, await database.read(logs.tail, game.setup.id, game.version)

    results, stored = asyncio.run(race())
    assert [isinstance(result, Conflict) for result in results] == [False, True, False]
    assert [entry.text for entry in stored] == ["gg", "hello"]
