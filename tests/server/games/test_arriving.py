"""No clock runs against someone who has not arrived, and only being at a game counts as being there."""

from tests.servers import eventually


def test_a_host_who_never_arrives_loses_nothing(hurried):
    game, host, friend = hurried.pair(clock="0.2+0")
    view = friend.view(game)
    assert (view["arrived"], view["players"][0]["connected"]) == (False, False)
    hurried.skip_ahead(15)
    view = friend.view(game)
    assert (view["players"][0]["time_left"], view["status"]) == (12, "playing")
    assert 0 < view["grace"] <= 15
    hurried.skip_ahead(15)
    view = eventually(lambda: (view := friend.view(game))["outcome"] and view)
    assert (view["outcome"], host.view(game)["result"]) == ({"winner": None, "reason": "aborted"}, "void")


def test_a_player_who_is_in_the_lobby_is_not_at_the_game(hurried):
    game, one, two = hurried.under_way()
    with one.feed(), one.connect("/api/lobby/live"):
        hurried.skip_ahead(61)
        one.view(game)
        assert two.command(game, "claim").json()["code"] == "opponent_may_return"
        hurried.skip_ahead(61)
        for elsewhere in ("/api/lobby", "/api/games", "/api/me", f"/api/games/{one.create('local')['id']}"):
            one.get(elsewhere).raise_for_status()
        assert two.command(game, "claim").json()["outcome"] == {"winner": 2, "reason": "abandonment"}
