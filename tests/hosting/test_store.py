"""The store, on both databases."""

import asyncio
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from five_towers import Action, Rules
from five_towers.server.play import commands, deadlines, starting
from five_towers.server.play.errors import Refused
from five_towers.server.play.hall import Hall
from five_towers.server.play.match import Match
from five_towers.server.settings import Settings
from five_towers.server.store import accounts, lists, logs, reviews
from five_towers.server.store.database import Database
from five_towers.server.store.errors import Conflict, Unusable
from five_towers.server.store.tables import metadata


@pytest.fixture
def run(address):
    """Runs a coroutine that is given a hall on a new database, and a player."""

    async def main(test):
        with closing(Database(address)) as database:
            hall = Hall(database, Settings())
            hall.time.heard(await database.write(hall.time.beat))
            await test(hall, (await database.write(accounts.create, "Ada ✓"))[0])

    return lambda test: asyncio.run(main(test))


async def new_game(hall, player, other="novice", **options):
    holders = [logs.Holder(player.id), logs.Holder(level=other) if other else logs.Holder()]
    return await starting.start(hall, player, starting.blank(hall.time.now(), holders, Rules(), **options))


def skipping(match):
    draft = match.draft(0)
    draft.play(Action("skip"))
    return logs.Append(match.setup.id, draft.unsaved, None)


def test_the_migrations_make_the_schema_and_a_later_one_is_refused(address):
    with closing(Database(address)) as database, database.engine.begin() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        connection.execute(text("UPDATE alembic_version SET version_num = '999'"))
    with pytest.raises(Unusable, match="later version"):
        Database(address)


def test_a_game_reads_back_whole(run):
    async def test(hall, ada):
        game_id = (await new_game(hall, ada, clock="5+3")).setup.id
        played = await hall.change(game_id, lambda draft: draft.play(Action("skip")))
        loaded = Match.load(await hall.database.read(logs.load, game_id))
        assert (loaded.setup, loaded.holders, loaded.left) == (played.setup, played.holders, played.left)
        assert loaded.game.history == played.game.history

    run(test)


def test_a_conflict_spoils_only_its_own_write(run):
    async def test(hall, ada):
        one, two, gone = [await new_game(hall, ada) for _ in range(3)]
        await hall.erase(gone.setup.id)
        writes = [hall.database.append(skipping(match)) for match in (one, one, gone, two)]
        results = await asyncio.gather(*writes, return_exceptions=True)
        assert [type(result) for result in results] == [type(None), Conflict, Conflict, type(None)]
        assert await hall.database.read(logs.tail, gone.setup.id, 0) == []

    run(test)


def test_lists_and_scores(run):
    async def test(hall, ada):
        read = hall.database.read
        lost, going = await new_game(hall, ada), await new_game(hall, ada, "casual")
        listed, withdrawn = [await new_game(hall, ada, None, listing="public") for _ in range(2)]
        await hall.change(lost.setup.id, lambda draft: commands.resign(draft, 1))
        await hall.change(withdrawn.setup.id, commands.call_off)
        assert set(await read(lists.unfinished, ada.id)) == {going.setup.id, listed.setup.id}
        assert await read(lists.listed, "public", "waiting", 10) == [listed.setup.id]
        assert await read(lists.scores, ada.id) == [("novice", "lost", 1)]
        first = await read(lists.history, ada.id, None, 2)
        rest = await read(lists.history, ada.id, first[-1], 2)
        assert sorted(place.game_id for place in first + rest) == sorted(
            m.setup.id for m in (lost, going, listed)
        )

    run(test)


def test_a_game_is_never_looked_at_later_than_its_deadline(run):
    """Most moves leave the stored time alone. An increment makes the deadline go both ways."""

    async def test(hall, ada):
        bo = (await hall.database.write(accounts.create, "Bo"))[0]
        match = await new_game(hall, ada, other=None, clock="1+30")
        await hall.change(match.setup.id, lambda draft: commands.join(draft, bo, match.setup.invite, ""))
        kept = 0
        for _ in range(6):
            before = match
            match = await hall.change(match.setup.id, lambda draft: draft.play(Action("skip")))
            stored = await hall.database.read(lambda c: c.scalar(text("SELECT due_at FROM games")))
            assert stored == match.due_at <= deadlines.deadline(match, hall.settings)
            kept += match.due_at == before.due_at
        assert kept >= 4
        assert Match.load(await hall.database.read(logs.load, match.setup.id)).version == match.version

    run(test)


@pytest.mark.parametrize("fault", ["repeated", "erased"])
def test_a_plain_move_is_conditional_like_any_other(run, fault):
    async def test(hall, ada):
        match = await new_game(hall, ada)
        move = skipping(match)._replace(same_due=True)
        assert move.plain
        await hall.database.append(move)
        if fault == "erased":
            await hall.database.write(logs.erase, match.setup.id)
        with pytest.raises(Conflict):
            await hall.database.append(move)
        stored = await hall.database.read(logs.tail, match.setup.id, match.version)
        assert stored == ([] if fault == "erased" else move.entries)

    run(test)


def test_a_deadline_is_postponed_only_if_the_game_has_not_moved(run):
    async def test(hall, ada):
        match, database = await new_game(hall, ada), hall.database
        await database.write(logs.postpone, match.setup.id, match.version, 5)
        assert await database.read(logs.due, 5, 10) == [match.setup.id]
        await database.write(logs.postpone, match.setup.id, match.version - 1, 99)
        assert await database.read(logs.due, 5, 10) == [match.setup.id]

    run(test)


def test_erasing_a_player_takes_their_tokens_solo_games_and_reviews(run):
    async def test(hall, ada):
        database, game_id = hall.database, (await new_game(hall, ada)).setup.id
        _, token = await database.write(accounts.follow_link, await database.write(accounts.new_link, ada.id))
        await database.write(reviews.keep, game_id, "{}")
        assert (await database.read(accounts.find, token), await database.read(reviews.find, game_id)) == (
            ada,
            "{}",
        )
        await database.write(accounts.erase, ada.id)
        await hall.reload(game_id)
        assert (await database.read(accounts.find, token), await database.read(reviews.find, game_id)) == (
            None,
            None,
        )
        with pytest.raises(Refused, match="no game"):
            await hall.get(game_id)

    run(test)
