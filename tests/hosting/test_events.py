"""Events are stored with their entries, and handled exactly once in effect."""

import asyncio
from collections import Counter
from contextlib import closing

import pytest
from sqlalchemy import select, text

from five_towers.match import changes
from five_towers.match.commands import Act, OfferDraw, Resign
from five_towers.server.feed import queries as feed_queries
from five_towers.server.live.events import RETRY, EventHandlers
from five_towers.server.store import players as store_players
from five_towers.server.store.appends import Append
from five_towers.server.store.database import Database
from five_towers.server.store.errors import Conflict
from five_towers.server.store.tables import events
from tests.servers import Server, eventually, heard, joined_game


class Time:
    moment = 0

    def now(self):
        return self.moment


async def short_games(database, count):
    """Each starts, passes a turn, has a draw offered, and ends. Returns the events to expect."""
    await database.write(
        lambda link: link.execute(text("CREATE TABLE IF NOT EXISTS effects (game TEXT, kind TEXT)"))
    )
    ada, bo = [(await database.write(store_players.create, name))[0] for name in ("Ada", "Bo")]
    expected = Counter()
    for _ in range(count):
        change = joined_game([ada.holder, bo.holder])
        for command in (
            Act(ada.id, ["skip"], change.after.step),
            OfferDraw(bo.id, None),
            Resign(bo.id, None),
            None,
        ):
            await database.append([Append.of(change, None)])
            change = changes.run(change.after, command, 0) if command else change
        expected.update(
            (change.after.setup.id, kind) for kind in ("started", "turn_passed", "offered", "ended")
        )
    return expected


def tally(connection, taken):
    """An effect that would show if it were repeated."""
    rows = [{"game": event.game_id, "kind": event.kind} for event in taken]
    connection.execute(text("INSERT INTO effects VALUES (:game, :kind)"), rows)
    return lambda: None


async def effects(database):
    return Counter(
        await database.read(lambda link: list(map(tuple, link.execute(text("SELECT * FROM effects")))))
    )


@pytest.fixture
def database(address):
    with closing(Database(address)) as opened:
        yield opened


def test_a_handler_that_fails_undoes_the_others_and_holds_up_no_other_event(database, caplog):
    async def test():
        expected, time = await short_games(database, 3), Time()
        faulty = next(iter(expected))

        def fussy(connection, taken):
            if time.moment == 0 and faulty in [(event.game_id, event.kind) for event in taken]:
                raise ValueError("not this one")
            return lambda: None

        handlers = EventHandlers(database, time, [tally, fussy])
        await handlers.settle()
        assert await effects(database) == expected - Counter([faulty])
        time.moment = RETRY
        for _ in range(2):
            await handlers.settle()
        assert await effects(database) == expected

    asyncio.run(test())
    assert caplog.text.count("could not be handled") == 1


def test_a_write_that_loses_its_race_leaves_no_event(database):
    async def test():
        ada, bo = [(await database.write(store_players.create, name))[0] for name in ("Ada", "Bo")]
        game = joined_game([ada.holder, bo.holder])
        await database.append([Append.of(game, None)])
        await database.append([Append.of(changes.run(game.after, OfferDraw(bo.id, None), 0), None)])
        with pytest.raises(Conflict):
            await database.append([Append.of(changes.run(game.after, Resign(bo.id, None), 0), None)])
        return await database.read(lambda link: sorted(link.scalars(select(events.c.kind))))

    assert asyncio.run(test()) == ["offered", "started"]


def test_two_nodes_share_the_work_and_repeat_none(postgres):
    address = postgres.new_database()

    async def test(one, two):
        playing = asyncio.create_task(short_games(one, 25))
        while not playing.done():
            await asyncio.gather(*(EventHandlers(node, Time(), [tally]).settle() for node in (one, two, two)))
        await EventHandlers(two, Time(), [tally]).settle()
        assert await effects(one) == playing.result()

    with closing(Database(address)) as one, closing(Database(address)) as two:
        asyncio.run(test(one, two))


def test_events_that_a_killed_server_left_are_handled_by_the_next(tmp_path, address):
    with closing(Database(address)) as database:
        ((game, _), *_) = asyncio.run(short_games(database, 1))
    with Server(tmp_path, address) as server:
        players = server.sql(lambda link: list(link.scalars(text("SELECT id FROM players"))))
        eventually(lambda: not server.sql(lambda link: link.execute(select(events)).all()))
        assert [server.sql(lambda link, p=player: feed_queries.unseen(link, p, 9)) for player in players] == [
            [game]
        ] * 2


def test_a_result_that_is_seen_before_its_event_is_handled_is_never_news(database):
    async def test():
        ((game, _), *_) = await short_games(database, 1)
        ada, bo = await database.read(lambda link: list(link.scalars(text("SELECT id FROM players"))))
        await database.write(feed_queries.mark_seen, ada, game, 6)
        await database.write(feed_queries.add, game, 6)
        assert [await database.read(feed_queries.unseen, player, 9) for player in (ada, bo)] == [[], [game]]

    asyncio.run(test())


def test_a_feed_hears_of_a_move_on_another_node(tmp_path, postgres):
    address = postgres.new_database()
    with Server(tmp_path, address) as one, Server(tmp_path, address) as two:
        game, ada, bo = one.pair()
        with type(bo)(two, bo.token).feed() as feed:
            assert heard(feed)["games"][0]["id"] == game
            ada.act(game, "skip")
            assert heard(feed, lambda message: message["type"] == "your_turn")["game"] == game
