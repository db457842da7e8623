"""A player's feed."""

import json

import pytest
from pydantic import TypeAdapter
from websockets.exceptions import ConnectionClosed

from five_towers.server.feed.routes import ChangeMessage, OpenMessage
from tests.servers import eventually, heard

MESSAGE = TypeAdapter(OpenMessage | ChangeMessage)


def told(feed, kind=None):
    """The next message, or the next of this type. It has exactly the described fields."""
    message = heard(feed, lambda message: kind in (None, message["type"]))
    assert MESSAGE.validate_python(message).model_dump(mode="json") == message
    return message


def open_games(player):
    with player.feed() as feed:
        return {card["id"]: card for card in told(feed, "open")["games"]}


def test_it_gives_what_is_open_and_then_each_change(server):
    ada, bo = server.player("Ada"), server.player("Bo")
    made = ada.create("online", seat=2)
    game = made["id"]
    with ada.feed() as feed:
        assert [(card["id"], card["status"]) for card in told(feed)["games"]] == [(game, "waiting")]
        bo.command(game, "join", invite=made["invite"])
        assert told(feed, "started")["game"] == game
        bo.act(game, "skip")
        turn = told(feed)
        assert (turn["type"], turn["game"], turn["summary"]["to_act"]) == ("your_turn", game, 2)
        ada.act(game, "skip")
        assert told(feed)["type"] == "update"
        bo.command(game, "draw")
        offer = told(feed)
        assert (offer["type"], offer["summary"]["draw_offers"]) == ("offer", [1])
        bo.command(game, "resign")
        end = told(feed)
        assert (end["type"], end["summary"]["result"], end["summary"]["open"]) == ("ended", "won", True)
        bo.command(game, "rematch")
        offer = told(feed)
        assert (offer["type"], offer["game"], offer["summary"]["rematch"]["by"]) == ("offer", game, 1)


def test_it_shows_no_secret_and_nobody_elses_game(server):
    ada, bo, cy = server.player(), server.player(), server.player()
    with ada.feed() as feed:
        texts = [feed.recv(timeout=20)]
        others = server.plant(None, [bo, cy])
        game = server.plant("-/-/-/-/- FFL/AAM 1 1 0", [ada, bo], secret="5ec2e7")
        bo.act(others, "skip")
        ada.act(game, "skip")
        bo.act(game, "skip")
        while json.loads(texts[-1])["type"] != "your_turn":
            texts.append(feed.recv(timeout=20))
    for secret in (others, "5ec2e7", "FFL", "AAM", '"hand"', '"invite"'):
        assert secret not in "".join(texts)


def test_a_result_stays_until_that_player_has_seen_it(server):
    game, ada, bo = server.pair()
    version = bo.command(game, "resign").json()["version"]
    eventually(lambda: game in open_games(ada))
    with ada.feed() as feed:
        told(feed, "open")
        assert ada.command(game, "seen", version=version).status_code == 204
        assert told(feed)["summary"]["open"] is False
    assert (list(open_games(ada)), list(open_games(bo))) == ([], [game])


def test_solo_games_leave_no_news_and_a_discarded_one_leaves_the_feed(server):
    me = server.player()
    resigned, discarded = me.create("local")["id"], me.create("local")["id"]
    with me.feed() as feed:
        assert len(told(feed)["games"]) == 2
        me.command(resigned, "resign")
        assert told(feed, "ended")["summary"]["open"] is False
        me.request("DELETE", f"/api/games/{discarded}")
        assert told(feed, "open")["games"] == []


@pytest.mark.parametrize("at", ["{game}", "all"])
def test_it_can_leave_out_the_turns_of_one_game_or_of_all(server, at):
    game, ada, bo = server.pair()
    with ada.feed("?at=" + at.format(game=game)) as feed:
        ada.act(game, "skip")
        bo.act(game, "skip")
        bo.command(game, "resign")
        kinds = []
        while "ended" not in kinds:
            kinds.append(told(feed)["type"])
    assert "your_turn" not in kinds


def test_it_needs_a_token_and_ends_when_that_is_revoked(server):
    with server.visitor().feed() as feed:
        assert heard(feed)["code"] == "needs_token"
    me = server.player()
    with me.feed() as feed:
        feed.send('{"type": "ping"}')
        assert {heard(feed)["type"], heard(feed)["type"]} == {"open", "pong"}
        me.request("DELETE", "/api/me")
        assert heard(feed)["code"] == "token_revoked"
        with pytest.raises(ConnectionClosed, match="4401"):
            heard(feed)


def test_ones_own_rematch_offer_is_no_news(server):
    game, ada, bo = server.under_way()
    ada.command(game, "seen", version=ada.command(game, "resign").json()["version"])
    with bo.feed() as feed:
        ada.command(game, "rematch")
        told(feed, "offer")
    assert game not in open_games(ada)
