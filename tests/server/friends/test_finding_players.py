"""Challenges and the search for a name, on each kind of database."""

import pytest
from sqlalchemy import event, insert, update

from five_towers.match.changes import Terms
from five_towers.match.log import Holder
from five_towers.match.refusals import Refused
from five_towers.server.friends import queries as friend_queries
from five_towers.server.games import challenges
from five_towers.server.store import players as store_players
from five_towers.server.store.tables import players


def test_challenges_take_none_of_an_open_game_limit_and_a_fast_one_goes_with_its_maker(run, monkeypatch):
    async def test(server, ada):
        bo, cy = [(await server.database.write(store_players.create, name))[0] for name in ("Bo", "Cy")]

        async def set_up(player, **values):
            change = update(players).where(players.c.id == player.id)
            await server.database.write(lambda connection: connection.execute(change.values(values)))

        await set_up(ada, kind="account", name_key="ada")
        await set_up(cy, kind="account", name_key="cy", role="banned")
        fast, slow, attended = [
            (
                await server.challenges.make(maker, "ada", [maker.holder, Holder()], Terms(clock=clock))
            ).setup.id
            for maker, clock in ((bo, "5+3"), (bo, "2d"), (cy, "5+3"))
        ]
        with pytest.raises(Refused, match="player_unavailable"):
            await server.challenges.make(bo, "cy", [bo.holder, Holder()], Terms())
        monkeypatch.setattr(server.new_games, "_max_open_games", 1)
        await server.new_games.start(ada, [ada.holder, ada.holder], Terms())
        with pytest.raises(Refused, match="too_many_open_games"):
            await server.new_games.join(ada, slow, None, "")

        with server.presence.visit(cy.id):
            for patience, lapses in ((60_000, [None] * 3), (-1, ["expired", None, None])):
                monkeypatch.setattr(challenges, "LEFT_FOR_GOOD", patience)
                await server.challenges.sweep()
                assert [
                    match.lapse for match in await server.games.get_many([fast, slow, attended])
                ] == lapses

    run(test)


def test_a_search_reads_a_stretch_of_the_index_and_sorts_nothing(run):
    def plan(connection):
        names = [f"{letter}{n}" for letter in "abzéя" for n in range(400)]
        rows = [{"id": name, "name": name, "name_key": name, "created_at": 0} for name in names]
        connection.execute(insert(players), rows)
        connection.exec_driver_sql("ANALYZE players")
        sent = []
        event.listen(connection, "before_cursor_execute", lambda *call: sent.append(call[2:4]), once=True)
        assert [player.name for player in friend_queries.starting_with(connection, "É39", 3)] == [
            "é39",
            "é390",
            "é391",
        ]
        statement, values = sent[0]
        explain = "EXPLAIN QUERY PLAN " if connection.dialect.name == "sqlite" else "EXPLAIN "
        return str(connection.exec_driver_sql(explain + statement, values).all())

    async def test(server, _):
        found = await server.database.write(plan)
        assert "players_by_name" in found
        assert "TEMP B-TREE" not in found
        assert "Sort" not in found

    run(test)
