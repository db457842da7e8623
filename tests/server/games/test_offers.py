"""Resigning, draws, aborting, rematches and messages."""

from functools import partial

import pytest

from five_towers.match.decisions import MAX_MESSAGES
from tests.servers import at_once, eventually


def test_a_spectator_has_no_say(server):
    game, stranger = server.pair()[0], server.player()
    for name in ("resign", "abort", "draw", "claim", "messages", "rematch"):
        assert stranger.command(game, name, message="gg").status_code == 403
    for name in ("draw", "rematch"):
        assert stranger.request("DELETE", f"/api/games/{game}/{name}").status_code == 403


def test_a_draw_takes_both_players_and_an_offer_outlasts_ones_own_move(server):
    game, one, two = server.pair()
    step = one.view(game)["step"]
    offered = [one.command(game, "draw").json() for _ in range(2)][-1]
    assert (offered["draw_offers"], offered["outcome"], offered["step"]) == ([1], None, step)
    one.act(game, "skip")
    assert two.command(game, "draw").json()["outcome"] == {"winner": None, "reason": "agreement"}


def test_an_offer_is_declined_or_played_past_and_not_repeated_in_a_turn(server):
    game, one, two = server.pair()
    one.command(game, "draw")
    assert two.request("DELETE", f"/api/games/{game}/draw").json()["draw_offers"] == []
    assert one.command(game, "draw").status_code == 409
    two.command(game, "draw")
    assert one.act(game, "skip")["draw_offers"] == []


def test_crossed_rematch_offers_make_one_game_with_the_same_settings_and_seats_swapped(server):
    game, one, two = server.pair(clock="30+3", variants="swaps=1")
    assert one.command(game, "rematch").status_code == 409
    first = one.command(game, "resign").json()
    offers = at_once(*[partial(client.command, game, "rematch") for client in (one, two) * 2])
    (following,) = {offer.json()["id"] for offer in offers}
    assert server.player().command(following, "join").status_code == 409
    assert [client.command(following, "join", value="ab").json()["seat"] for client in (one, two)] == [2, 1]
    view = one.view(following)
    assert (view["status"], view["clock"], view["variants"]) == ("playing", "30+3", "swaps=1")
    assert view["commitment"] != first["commitment"]
    assert [found["id"] for found in two.get("/api/games").json()["games"]] == [following]
    assert server.visitor().view(game)["rematch"] is None


def test_a_declined_rematch_is_called_off_and_can_be_offered_again(server):
    game, one, two = server.pair()
    one.command(game, "resign")
    offered = one.command(game, "rematch").json()["id"]
    assert two.view(game)["rematch"] == {"by": 1, "id": offered}
    assert two.request("DELETE", f"/api/games/{game}/rematch").status_code == 204
    assert (one.view(game)["rematch"], one.view(offered)["status"]) == (None, "over")
    assert two.command(game, "rematch").json()["id"] != offered


def test_a_rematch_with_the_cpu_starts_at_once_and_may_be_discarded(server):
    me = server.player()
    game = me.create("cpu", level="novice")["id"]
    me.command(game, "resign")
    following = me.command(game, "rematch").json()["id"]
    eventually(lambda: me.view(following)["to_act"] == 2)
    me.request("DELETE", f"/api/games/{following}")
    assert me.request("DELETE", f"/api/games/{game}/rematch").status_code == 204
    assert me.command(game, "rematch").json()["yours"] == [2]


def test_messages_are_presets_for_the_players_only_and_limited(server):
    game, one, two = server.pair()
    assert one.command(game, "messages", message="free chat").status_code == 422
    statuses = [one.command(game, "messages", message="gg").status_code for _ in range(MAX_MESSAGES + 1)]
    assert statuses == [200] * MAX_MESSAGES + [429]
    assert two.view(game)["messages"][0] == {"seat": 1, "key": "gg", "text": "Good game!", "at": 6}
    assert server.visitor().view(game)["messages"] == []


@pytest.mark.parametrize("names", [None, ["Ada", "Bo"], [None, "Bo"]])
def test_on_one_device_the_cup_stays_with_the_winner(server, names):
    me = server.player()
    game = me.create("local", names=names)["id"]
    winner = me.post(f"/api/games/{game}/resign?seat=1").json()["players"][1]["name"]
    view = me.view(me.command(game, "rematch").json()["id"])
    assert view["players"][view["score"].index(1)]["name"] == winner
