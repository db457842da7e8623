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


def test_each_seat_has_its_own_grace_and_then_its_clock_runs(hurried):
    one, two = hurried.player(), hurried.player()
    game = hurried.plant("-/-/-/-/- FF/S 1 1 0", [one, two], clock="10+0")
    hurried.skip_ahead(100)
    view = one.act(game, "F@a0")
    assert (view["arrived"], view["grace"], round(view["players"][0]["time_left"], -1)) == (True, None, 600)
    hurried.skip_ahead(100)
    view = one.act(game, "stop")
    assert (view["players"][1]["time_left"], round(view["grace"], -1)) == (600, 120)
    assert 480 < view["players"][0]["time_left"] <= 500
    hurried.skip_ahead(121)
    assert two.view(game)["outcome"]["reason"] == "aborted"


def test_a_claim_or_a_desertion_before_the_first_action_only_aborts(hurried):
    (claimed, _, two), (deserted, _, other), (slow, _, third) = (
        hurried.pair(),
        hurried.pair(),
        hurried.pair(clock="2d"),
    )
    hurried.skip_ahead(61)
    assert two.command(claimed, "claim").json()["outcome"]["reason"] == "aborted"
    assert third.view(slow)["grace"] > 47 * 3600
    hurried.skip_ahead(91 * 24 * 3600)
    eventually(lambda: other.view(deserted)["result"] == third.view(slow)["result"] == "void")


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
