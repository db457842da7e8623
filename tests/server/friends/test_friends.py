"""Searching for players, following them and blocking them."""

from five_towers.server.friends import queries as friend_queries
from five_towers.server.friends.routes import FollowingMessage, Found
from tests.server.games.test_challenges import account, challenge, refusal, sent, waiting
from tests.server.lobby.test_seeks import seek
from tests.servers import heard, seeking


def relate(player, how, other, method="POST"):
    return player.request(method, f"/api/players/{other.username}/{how}")


def found(player, typed):
    answer = player.get("/api/players", params={"q": typed}).raise_for_status().json()
    assert Found.model_validate(answer).model_dump() == answer
    return [person["username"] for person in answer["players"]]


def followed(socket):
    message = FollowingMessage.model_validate(heard(socket))
    return [(person.username, person.online) for person in message.players]


def test_a_search_finds_accounts_by_the_start_of_their_name_however_it_is_typed(server):
    for name in ("Qüx_straße", "Qüx", "Qüxa", "Quxa", "探す太郎"):
        server.account(name)
    server.player("Qüx the guest")
    visitor = server.visitor()
    for typed in ("qüx", " QU\u0308X ", "@Qüx", "Ｑüｘ"):
        assert found(visitor, typed) == ["Qüx", "Qüx_straße", "Qüxa"]
    assert found(visitor, "QÜX_STRASS") == found(visitor, "qüx_") == ["Qüx_straße"]
    assert found(visitor, "探") == ["探す太郎"]
    for nothing in ("", " ", "%", "q%", "\0", "üx", "\U0010ffff", "' OR 1=1 --"):
        assert found(visitor, nothing) == []
    assert visitor.get("/api/players", params={"q": "x" * 101}).status_code == 422


def test_a_follower_sees_who_comes_and_goes_until_they_are_blocked(server):
    ada, bo, cy = server.player(), account(server), account(server, "Cy")
    for other in (bo, cy, cy):
        assert relate(ada, "follow", other).status_code == 204
    assert refusal(relate(bo, "follow", bo)) == refusal(relate(bo, "block", bo)) == (422, "that_is_you")
    with ada.connect("/api/me/following/live") as socket, cy.feed():
        while (cy.username, True) not in (people := followed(socket)):
            pass
        assert people == [(cy.username, True), (bo.username, False)]
        cy.command(sent(ada, cy), "block", seat=1)
        assert followed(socket) == [(bo.username, False), (cy.username, False)]
        seen = ada.get(f"/api/players/{cy.username}/relation").json()
        assert (seen["online"], seen["following"], seen["blocked"]) == (False, True, False)
        relate(ada, "follow", cy, "DELETE")
        assert followed(socket) == [(bo.username, False)]
        ada.request("DELETE", "/api/me/link")
        assert heard(socket)["code"] == "token_revoked"
    bo.request("DELETE", "/api/me")
    assert ada.get("/api/me/following").json() == {"players": []}


def test_a_block_ends_challenges_both_ways_and_is_refused_like_any_full_share(server):
    ada, bo = account(server, "Ada"), account(server)
    relate(ada, "follow", bo)
    theirs, mine = sent(bo, ada), sent(ada, bo)
    relate(ada, "block", bo)
    assert [bo.view(game)["challenge"]["status"] for game in (theirs, mine)] == ["declined", "withdrawn"]
    assert refusal(challenge(bo, ada)) == (409, "player_unavailable")
    assert refusal(challenge(ada, bo)) == (409, "blocked_by_you")
    assert ada.get("/api/me/following").json() == bo.get("/api/me/blocks").json() == {"players": []}
    relate(ada, "block", bo, "DELETE")
    assert [sent(bo, ada)] == waiting(ada)


def test_a_guest_is_blocked_from_a_game_and_then_neither_heard_nor_offered_a_rematch(server):
    game, ada, bo = server.pair()
    bo.command(game, "messages", message="hello")
    assert refusal(server.player().command(game, "block", seat=2)) == (403, "not_playing")
    assert refusal(ada.command(game, "block", seat=3)) == (422, "nobody_in_seat")
    bo.command(game, "resign")
    bo.command(game, "rematch")
    assert ada.command(game, "block", seat=2).status_code == 204
    bo.command(game, "messages", message="oops")
    said = [[message["key"] for message in each.view(game)["messages"]] for each in (ada, bo)]
    assert said == [["hello"], ["hello", "oops"]]
    assert refusal(bo.command(game, "rematch")) == (409, "player_unavailable")
    assert bo.get("/api/games").json()["games"] == []
    (blocked,) = ada.get("/api/me/blocks").json()["players"]
    assert (blocked["name"], blocked["kind"]) == ("Bo", "guest")
    for player, status in ((bo, 409), (ada, 200)):  # A key is of use only to the one who blocked.
        player.request("DELETE", f"/api/me/blocks/{blocked['key']}")
        assert bo.command(game, "rematch").status_code == status


def test_a_block_keeps_two_players_apart_in_the_lobby(server):
    ada, bo, cy = server.player(), account(server), server.player()
    relate(ada, "block", bo)
    listed, sought = ada.create("online", public=True)["id"], seek(ada, "6+41")["id"]
    for player, shown in ((bo, False), (cy, True)):
        lobby = player.get("/api/lobby").json()
        assert (listed in [game["id"] for game in lobby["challenges"]], "6+41" in seeking(player)) == (
            shown,
            shown,
        )
    for game in (listed, sought):
        assert refusal(bo.command(game, "join")) == (409, "player_unavailable")
    own = seek(bo, "6+41")["id"]
    assert (own != sought, seek(ada, "6+41")["id"], seek(cy, "6+41")["id"]) == (True, sought, sought)
    for player, game in ((ada, listed), (ada, sought), (bo, own)):
        player.command(game, "abort")


def test_one_can_follow_only_so_many(server):
    ada, bo = account(server, "Ada"), account(server)

    def fill(connection):
        own = friend_queries.players.c.name == ada.username
        player_id = connection.execute(friend_queries.players.select().where(own)).one().id
        rows = [
            {"player_id": player_id, "other_id": str(n), "created_at": 0}
            for n in range(friend_queries.MAX_FOLLOWS)
        ]
        connection.execute(friend_queries.follows.insert(), rows)

    server.sql(fill)
    assert refusal(relate(ada, "follow", bo)) == (429, "too_many_follows")


def test_quick_match_pairs_bots_only_with_bots(server):
    ada, bot, other = server.player(), account(server, bot=True), account(server, bot=True)
    bots = seek(bot, "6+42")["id"]
    assert "6+42" not in seeking(ada)
    peoples = seek(ada, "6+42")["id"]
    assert (peoples != bots, seek(other, "6+42")["id"]) == (True, bots)
    assert (
        refusal(ada.command(bots, "join"))
        == refusal(other.command(peoples, "join"))
        == (409, "player_unavailable")
    )
    ada.command(peoples, "abort")
    bot.command(bots, "abort")
