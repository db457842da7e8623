"""Challenges by name."""

from functools import partial
from itertools import count
from unicodedata import normalize

import pytest

from five_towers.server.games import challenges
from tests.server.feed.test_feed import open_games, told
from tests.servers import at_once, eventually

_numbers = count()


def account(server, name="Bo", **more):
    """Its user name is unique among all tests, which share servers."""
    username = f"{name}_ch{next(_numbers)}"
    client = server.account(username, **more)
    client.username = username
    return client


def challenge(player, opponent, /, **terms):
    return player.post("/api/games", json={"opponent": opponent.username, **terms})


def sent(player, opponent, **terms):
    return challenge(player, opponent, **terms).raise_for_status().json()["id"]


def drop(player, game):
    return player.request("DELETE", f"/api/challenges/{game}")


def refusal(response):
    return response.status_code, response.json()["code"]


def waiting(player, way="received"):
    return [game["id"] for game in player.get("/api/challenges").json()[way]]


def test_only_the_opponent_can_join_and_both_feeds_hear_of_it(server):
    ada, zoe = server.player("Ada"), account(server, "Zoë")
    with zoe.feed() as hers, ada.feed() as mine:
        assert told(hers, "open")["games"] == told(mine, "open")["games"] == []
        typed = normalize("NFD", f" {zoe.username.upper()} ")
        made = ada.create("online", opponent=typed, clock="5+3", variants="swaps=1", seat=2)
        game, call = made["id"], told(hers)
        assert (made["invite"], made["ignored"], made["players"][0]["name"]) == (None, [], zoe.username)
        assert (call["type"], call["game"], call["summary"]["waits"]) == ("challenge", game, "challenge")
        assert call["summary"]["challenge"] == {"by": 2, "to": 1, "for_you": True, "status": "waiting"}
        assert list(open_games(zoe)) == waiting(zoe) == waiting(ada, "sent") == [game]
        assert zoe.get("/api/games").json()["games"] == zoe.get("/api/history").json()["games"] == []
        for stranger in (
            partial(server.player().command, game, "join"),
            partial(drop, server.player(), game),
        ):
            assert refusal(stranger()) == (403, "not_your_challenge")
        view = zoe.command(game, "join").json()
        assert (view["status"], view["yours"], view["clock"], view["variants"]) == (
            "playing",
            [1],
            "5+3",
            "swaps=1",
        )
        assert told(mine, "started")["summary"]["challenge"]["status"] == "accepted"
    assert refusal(drop(ada, game)) == (409, "challenge_accepted")
    assert [each["id"] for each in zoe.get("/api/history").json()["games"]] == [game]
    zoe.command(game, "resign")
    assert ada.command(game, "rematch").json()["challenge"] is None


def test_a_refusal_waits_for_the_challenger_and_a_withdrawal_leaves_nothing(server):
    ada, bo = server.player("Ada"), account(server)
    declined, withdrawn, aborted = (sent(ada, bo) for _ in range(3))
    with bo.feed() as feed:
        told(feed, "open")
        for game, end, status in [
            (declined, partial(drop, bo, declined), "declined"),
            (withdrawn, partial(drop, ada, withdrawn), "withdrawn"),
            (aborted, partial(ada.command, aborted, "abort"), "withdrawn"),
        ]:
            assert end().is_success
            card = told(feed, "ended")["summary"]
            assert (card["id"], card["open"], card["challenge"]["status"]) == (game, False, status)
    assert drop(bo, declined).status_code == 204
    assert refusal(bo.command(withdrawn, "join")) == (409, "challenge_lapsed")
    assert (open_games(bo), bo.get("/api/history").json()["games"]) == ({}, [])
    (news,) = open_games(ada).values()
    assert (news["id"], news["waits"]) == (declined, "result")
    ada.command(declined, "seen", version=news["version"])
    assert open_games(ada) == {}


def test_what_cannot_be_a_challenge_is_refused_by_its_cause(server):
    ada, bo = account(server, "Ada"), account(server)
    for terms, expected in [
        ({"opponent": ada.username.upper()}, (422, "that_is_you")),
        ({"opponent": "nobody\0here"}, (404, "no_such_player")),
        ({"opponent": ""}, (404, "no_such_player")),
        ({"mode": "cpu"}, (422, "opponent_needs_one_seat")),
        ({"variants": "players=3"}, (422, "opponent_needs_one_seat")),
        ({"clock": "soon"}, (422, "bad_clock")),
    ]:
        assert refusal(challenge(ada, bo, **terms)) == expected
    three = sent(ada, bo, seats=["novice", "invite", "me"], public=True)
    assert three not in [game["id"] for game in bo.get("/api/lobby").json()["challenges"]]
    assert bo.command(three, "join").json()["yours"] == [2]
    bo.command(three, "abort")
    shared = sent(ada, bo, seats=["me", "me", "invite"])
    assert (waiting(bo), bo.command(shared, "join").json()["challenge"]["to"]) == ([shared], 3)


def test_accepting_ends_the_challenge_that_crossed_it(server):
    ada, bo = account(server, "Ada"), account(server)
    hers, _, slow = sent(ada, bo, clock="5+3"), sent(bo, ada, clock="5+3"), sent(bo, ada, clock="2d")
    bo.command(hers, "join")
    assert waiting(ada) == [slow]


def test_accepting_and_withdrawing_at_once_have_one_winner(server):
    ada, bo = server.player(), account(server)
    for game in [sent(ada, bo) for _ in range(4)]:
        joined, dropped = at_once(partial(bo.command, game, "join"), partial(drop, ada, game))
        assert (joined.status_code, dropped.status_code) in [(200, 409), (409, 204)]


def test_strangers_have_a_share_and_cannot_shut_others_out(server):
    bo, pest = account(server), server.player()
    games = [sent(pest, bo) for _ in range(challenges.WAITING_FROM_ONE)]
    assert refusal(challenge(pest, bo)) == (429, "too_many_challenges")
    for game in games:
        drop(pest, game)
    for _ in range(challenges.FROM_ONE_STRANGER - len(games)):
        drop(pest, sent(pest, bo))
    assert refusal(challenge(pest, bo)) == (409, "player_unavailable")
    for _ in range(challenges.FROM_GUESTS - challenges.FROM_ONE_STRANGER):
        sent(server.player(), bo)
    assert refusal(challenge(server.player(), bo)) == (409, "player_unavailable")
    friend = account(server, "Cy")
    bo.post(f"/api/players/{friend.username}/follow")
    for _ in range(challenges.FROM_ONE_STRANGER + 1):
        drop(friend, sent(friend, bo))


@pytest.mark.parametrize("leaver", [0, 1], ids=["challenger", "opponent"])
def test_deleting_either_player_ends_it_for_the_other(server, leaver):
    players = [server.player(), account(server)]
    game = sent(*players)
    players.pop(leaver).request("DELETE", "/api/me").raise_for_status()
    assert players[0].view(game)["challenge"]["status"] == ("withdrawn", "declined")[leaver]
    assert players[0].get("/api/challenges").json() == {"received": [], "sent": []}


def test_a_fast_challenge_expires_long_before_a_slow_one(hurried):
    ada, bo = hurried.player(), account(hurried)
    fast, untimed, slow, left = (sent(ada, bo, clock=clock) for clock in ("3+2", None, "2d", "3+2"))
    bo.command(left, "join")
    hurried.skip_ahead(3601)
    eventually(lambda: fast in open_games(ada) and set(waiting(bo)) == {untimed, slow})
    assert ada.view(fast)["challenge"]["status"] == "expired"
    assert ada.view(left)["result"] == "void"
