"""The store, on both databases."""

import asyncio
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from five_towers.match import applying, changes, deadlines
from five_towers.match.changes import Terms
from five_towers.match.commands import Act, Resign, Say, Withdraw
from five_towers.match.log import Holder
from five_towers.match.refusals import Refused
from five_towers.server.accounts import device_queries
from five_towers.server.history import queries as history_queries
from five_towers.server.lobby import queries as lobby_queries
from five_towers.server.reviews import queries as review_queries
from five_towers.server.store import game_lists, logs, players
from five_towers.server.store.appends import Append
from five_towers.server.store.database import Database
from five_towers.server.store.errors import Conflict, Unusable
from five_towers.server.store.tables import metadata
from five_towers.solo.history import model as history_model


async def new_game(server, player, other=None, **terms):
    """On one device, unless another holder is given."""
    return await server.new_games.start(player, [player.holder, other or player.holder], Terms(**terms))


def skip(match):
    return Act(match.holders[match.to_act - 1].player_id, ["skip"], match.step)


def skipping(match, same_due=False):
    return Append.of(changes.run(match, skip(match), 0), None, same_due)


def test_the_migrations_make_the_schema_and_a_later_one_is_refused(address):
    with closing(Database(address)) as database, database.engine.begin() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        connection.execute(text("UPDATE alembic_version SET version_num = '999'"))
    with pytest.raises(Unusable, match="later version"):
        Database(address)


def test_sqlite_commits_are_durable_on_every_connection(tmp_path):
    with closing(Database(f"sqlite:///{tmp_path}/new folder/games.sqlite")) as database:
        for connection in (database.engine.connect(), database._writer._own):
            with connection:
                pragmas = [
                    connection.exec_driver_sql(f"PRAGMA {p}").scalar()
                    for p in ("journal_mode", "synchronous")
                ]
            assert pragmas == ["wal", 2]


def test_a_game_reads_back_as_the_same_value(run):
    async def test(server, ada):
        match = await new_game(server, ada, clock="5+3")
        for command in (skip(match), Say(ada.id, 1, "gg"), Resign(ada.id, 2)):
            match = (await server.games.change(match.setup.id, command)).after
            assert applying.load(await server.database.read(logs.load, match.setup.id)) == match

    run(test)


@pytest.mark.parametrize("same_due", [False, True])
def test_a_conflict_spoils_only_its_own_write(run, same_due):
    async def test(server, ada):
        one, two, gone = [await new_game(server, ada) for _ in range(3)]
        await server.games.erase(gone.setup.id, lambda _: None)
        writes = [server.database.append([skipping(match, same_due)]) for match in (one, one, gone, two)]
        results = await asyncio.gather(*writes, return_exceptions=True)
        assert [type(result) for result in results] == [type(None), Conflict, Conflict, type(None)]
        stored = [await server.database.read(logs.tail, m.setup.id, m.version) for m in (one, two, gone)]
        assert stored == [[e._replace(states=()) for e in skipping(m).entries] for m in (one, two)] + [[]]

    run(test)


def test_lists_and_scores(run):
    async def test(server, ada):
        read = server.database.read
        lost, going = [await new_game(server, ada, Holder(level=level)) for level in ("novice", "casual")]
        unscored = await new_game(server, ada, Holder(level="novice"), origin="continued")
        listed, withdrawn = [await new_game(server, ada, Holder(), listing="public") for _ in range(2)]
        for match in (lost, unscored):
            await server.games.change(match.setup.id, Resign(ada.id, 1))
        await server.games.change(withdrawn.setup.id, Withdraw())
        assert set(await read(game_lists.unfinished, ada.id)) == {going.setup.id, listed.setup.id}
        assert await read(lobby_queries.listed, "public", "waiting", 10) == [listed.setup.id]
        assert await read(history_queries.scores, ada.id) == {("novice", "lost", False): 1}
        first = await read(history_queries.history, ada.id, None, 2)
        rest = await read(history_queries.history, ada.id, first[-1], 3)
        assert sorted(place.game_id for place in first + rest) == sorted(
            m.setup.id for m in (lost, going, listed, unscored)
        )
        wanted = history_model.Filter(level="novice", result="lost", kind="cpu")
        assert await server.database.write(history_queries.hide, ada.id, unscored.setup.id)
        assert [place.game_id for place in await read(history_queries.history, ada.id, None, 9, wanted)] == [
            lost.setup.id
        ]
        assert await read(history_queries.history, ada.id, None, 9, history_model.Filter(opponent="Bo")) == []
        assert await read(history_queries.recent_opponents, ada.id, 9) == []

    run(test)


def test_a_game_is_never_looked_at_later_than_its_deadline(run):
    """Most moves leave the stored time alone. An increment makes the deadline go both ways."""

    async def test(server, ada):
        match, stored = await new_game(server, ada, clock="1+30"), []
        for _ in range(6):
            match = (await server.games.change(match.setup.id, skip(match))).after
            stored.append(await server.database.read(lambda c: c.scalar(text("SELECT due_at FROM games"))))
            assert stored[-1] <= deadlines.deadline(match, deadlines.Lifetimes(0, 0))
        assert len(set(stored)) <= 2

    run(test)


def test_a_deadline_is_postponed_only_if_the_game_has_not_moved(run):
    async def test(server, ada):
        match, database, later = await new_game(server, ada), server.database, server.time.now() + 60_000
        await database.write(logs.postpone, match.setup.id, match.version, later)
        assert await database.read(logs.due, later, 10) == [match.setup.id]
        await database.write(logs.postpone, match.setup.id, match.version - 1, later + 99)
        assert await database.read(logs.due, later, 10) == [match.setup.id]

    run(test)


def test_deleting_a_player_takes_their_tokens_solo_games_and_reviews(run):
    async def test(server, ada):
        database, game_id = server.database, (await new_game(server, ada)).setup.id
        _, token = await database.write(
            device_queries.follow_link, await database.write(device_queries.new_link, ada.id)
        )
        await database.write(review_queries.keep, game_id, "{}")

        async def found():
            return await database.read(players.find, token), await database.read(review_queries.find, game_id)

        assert await found() == (ada, "{}")
        await server.deletions.delete(ada.id)
        assert await found() == (None, None)
        with pytest.raises(Refused, match="no_such_game"):
            await server.games.get(game_id)
        with pytest.raises(Refused, match="player_deleted"):
            await new_game(server, ada)

    run(test)
