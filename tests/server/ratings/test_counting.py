"""The leaderboard on both databases, and ratings on two nodes."""

from functools import partial

from sqlalchemy import insert, update

from five_towers.match.clocks import DAY
from five_towers.server.ratings.anchors import ANCHORS
from five_towers.server.ratings.routes import Leaderboard
from five_towers.server.ratings.service import MOST_UNFINISHED
from five_towers.server.store.tables import events, players, ratings
from tests.errands import waiting
from tests.ratings import account, beat, miscounted, plant_results, played_game, profile
from tests.servers import Client, Server, at_once, eventually


def check_who_is_on_the_leaderboard(server):
    def listed(viewer=None, **query):
        board = (viewer or server.visitor()).get("/api/leaderboard", params=query).json()
        return [leader.username for leader in Leaderboard.model_validate(board).players]

    best, good, farmer, lucky = (account(server) for _ in range(4))
    bot = account(server, kind="bot")
    for player, level in ((best, "master"), (good, "expert"), (bot, "master")):
        plant_results(server, [(player, level), (player, level), (level, player), (level, player)] * 6)
    plant_results(server, [(farmer, "novice")] * 60 + [(lucky, "master")] * 5)
    assert profile(farmer)["rating"]["value"] == ANCHORS["standard"].levels["casual"]
    assert profile(lucky)["rating"]["value"] > profile(best)["rating"]["value"]
    assert (listed(), listed(bots=True), listed(pool="one_swap")) == ([best.name, good.name], [bot.name], [])

    put_off = [best.create("cpu", level="novice", rated=True)["id"] for _ in range(MOST_UNFINISHED + 1)]
    assert (listed(), best.get("/api/leaderboard").json()["you"]["unfinished"]) == ([good.name], len(put_off))
    best.command(put_off[0], "resign")
    assert set(listed()) == {best.name, good.name}

    year, before = 365 * DAY, profile(best)["rating"]
    away = update(ratings).values(at=ratings.c.at - year, settled_until=ratings.c.settled_until - year)
    server.sql(lambda connection: connection.execute(away.where(ratings.c.player_id == best.player.id)))
    assert (listed(), profile(best)["rating"]["value"]) == ([good.name], before["value"])
    assert (before["provisional"], profile(best)["rating"]["provisional"]) == (False, True)
    ban = update(players).values(role="banned").where(players.c.id == good.player.id)
    server.sql(lambda connection: connection.execute(ban))
    assert listed() == []


def test_who_is_on_the_leaderboard(tmp_path):
    with Server(tmp_path) as server:
        check_who_is_on_the_leaderboard(server)


def test_games_of_one_player_that_end_together_on_two_nodes_are_each_counted_once(tmp_path, postgres):
    address = postgres.new_database()
    with Server(tmp_path, address) as one, Server(tmp_path, address) as two:
        check_who_is_on_the_leaderboard(one)
        ada, bo = account(one), account(two)
        games = [played_game(ada, bo, public=True) for _ in range(6)]
        # Each game is resigned on both nodes, and only one of the two can stand.
        at_once(*(partial(c.command, game, "resign") for game in games for c in (ada, bo)))
        for node in (one, two):
            assert profile(ada, node.visitor())["rating"]["games"] == len(games)
        again = insert(events).values(game_id=beat(ada, bo), version=0, kind="ended", due_at=0)
        one.sql(lambda connection: connection.execute(again))
        eventually(lambda: waiting(one) == (0, 0))
        assert one.sql(miscounted) == []
        assert sum(profile(ada, Client(two, bo.token))["score"].values()) == len(games) + 1
        assert {point["game"] for point in profile(ada, part="/graph")["points"]} == {*games, None}
        assert {game["id"] for game in profile(ada, part="/games")["games"]} == set(games)
