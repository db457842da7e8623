"""Clocks and claims. Time is skipped, not waited for, and the margins allow for a slow machine."""

from sqlalchemy import select

from five_towers.server.store.tables import games
from tests.servers import eventually, heard

DAY = 86400


def times(view):
    return [player["time_left"] for player in view["players"]]


def test_an_untimed_game_shows_no_clocks(server):
    game, one, _ = server.pair()
    assert times(one.view(game)) == [None, None]


def test_a_game_ends_on_time_with_nobody_connected(server):
    game, one, _ = server.under_way(clock="0.001+0")
    reason = select(games.c.reason).where(games.c.id == game)
    assert eventually(lambda: server.sql(lambda connection: connection.scalar(reason))) == "timeout"
    view = one.view(game)
    assert (view["outcome"]["winner"], times(view)[0]) == (2, 0)
    assert '[Termination "timeout"]' in one.get(f"/api/games/{game}/record").text


def test_the_win_is_claimed_after_a_visible_wait(hurried):
    game, one, two = hurried.under_way()
    assert 0 < two.view(game)["claim_in"] <= 63
    assert two.command(game, "claim").status_code == 409
    hurried.skip_ahead(65)
    assert two.view(game)["claim_in"] == 0
    assert hurried.player().command(game, "claim").status_code == 403
    assert two.command(game, "claim").json()["outcome"] == {"winner": 2, "reason": "abandonment"}
    assert one.view(game)["status"] == "over"


def test_nothing_is_claimed_from_one_who_is_there_or_whose_turn_it_is_not(hurried):
    game, one, two = hurried.pair()
    with one.socket(game) as socket:
        heard(socket)
        hurried.skip_ahead(65)
        assert [client.command(game, "claim").status_code for client in (two, one)] == [409, 409]
    assert eventually(lambda: two.view(game)["claim_in"]) > 0


def test_deserted_games_are_closed(hurried):
    online, one, _ = hurried.under_way()
    solo = one.create("local")["id"]
    hurried.skip_ahead(91 * DAY)
    eventually(lambda: one.get("/api/games").json()["games"] == [])
    assert [one.view(game)["outcome"]["reason"] for game in (online, solo)] == ["abandonment", "aborted"]


def test_a_move_after_the_deadline_is_too_late_even_if_nobody_has_looked(hurried):
    one = hurried.player()
    game = hurried.plant(None, [one, hurried.player()], clock="1+0")  # It is stored with no time for a look.
    step = one.view(game)["step"]
    hurried.skip_ahead(40)
    assert one.command(game, "actions", action="skip", step=step).status_code == 409
    assert one.view(game)["outcome"]["reason"] == "aborted"
