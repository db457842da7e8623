"""Profiles, and what they keep private."""

import unicodedata

from five_towers.server.ratings import profile_routes, profiles
from five_towers.server.ratings.skill import START
from tests.ratings import account, beat, plant_results, profile


def test_a_new_profile_is_found_however_its_name_is_typed(server):
    bot = account(server, "Zoë", kind="bot")
    typed = unicodedata.normalize("NFD", bot.name.upper())
    found = server.visitor().get(f"/api/players/{typed}")
    shown = profile_routes.Profile.model_validate(found.json())
    assert (shown.username, shown.bot, shown.you, shown.score) == (bot.name, True, False, None)
    assert (shown.rating.value, shown.rating.games, shown.rating.provisional) == (START, 0, True)
    assert profile(bot, part="/graph")["points"] == profile(bot, part="/games")["games"] == []
    for path in ("/api/players/nobody", "/api/players/%00", "/api/players/nobody/graph", "/players/nobody"):
        assert server.visitor().get(path).status_code == 404


def test_only_its_players_learn_of_a_private_game(server):
    ada, bo, cy = account(server), account(server), account(server)
    private, public, deleted = beat(ada, bo), beat(bo, ada, public=True), beat(ada, bo, public=True)
    ada.request("DELETE", f"/api/history/{deleted}")
    casual = ada.create("online")
    bo.command(casual["id"], "join", invite=casual["invite"])
    bo.command(casual["id"], "resign")

    def linked(viewer):
        graph = profile_routes.Graph.model_validate(profile(ada, viewer, "/graph"))
        return [point.game for point in graph.points]

    assert linked(None) == linked(cy) == [None, public, None]
    assert linked(ada) == linked(bo) == [private, public, None]
    (game,) = profile_routes.PublicGames.model_validate(profile(ada, cy, "/games")).games
    assert (game.id, game.their_result, game.result) == (public, "lost", None)
    assert profile(ada)["rating"].items() >= {"games": 3, "won": 2, "lost": 1}.items()
    assert [profile(ada, viewer)["score"] for viewer in (bo, cy, ada)] == [
        {"won": 1, "drawn": 0, "lost": 3},
        {"won": 0, "drawn": 0, "lost": 0},
        None,
    ]


def test_a_long_graph_runs_from_the_first_game_to_the_last(server):
    ada = account(server)
    plant_results(server, [(ada, "master"), ("master", ada), ("master", ada)] * 70)
    points = profile(ada, part="/graph")["points"]
    assert (len(points), points[0]["number"], points[-1]["number"]) == (profiles.POINTS, 1, 210)
    assert points[-1]["value"] == profile(ada)["rating"]["value"]
