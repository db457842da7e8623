"""Invites, the lobby and quick match."""

from functools import partial

from five_towers.server.lobby.routes import Lobby
from tests.servers import at_once, seeking


def lobby(client):
    return Lobby(**client.get("/api/lobby").json())


def listed(client):
    found = lobby(client)
    return [game.id for game in found.challenges], [game.id for game in found.playing]


def quick(client, clock):
    return client.post("/api/lobby/quick", json={"clock": clock}).raise_for_status().json()


def test_opening_an_invite_changes_nothing_and_the_address_gives_no_seat(server):
    maker, guest = server.player(), server.player()
    made = maker.create("online")
    game, before = made["id"], maker.view(made["id"])
    page = guest.get(f"/game/{game}", params={"invite": made["invite"]})
    assert page.status_code == 200
    assert made["invite"] not in guest.get(f"/api/games/{game}").text + guest.get(f"/game/{game}").text
    assert [guest.command(game, "join", invite=i).status_code for i in (None, "", game)] == [403] * 3
    assert maker.command(game, "join", invite=made["invite"]).json()["yours"] == [1]
    assert maker.command(game, "actions", action="skip", step=before["step"]).status_code == 409
    assert maker.view(game) == before


def test_of_those_who_join_at_once_one_is_seated_and_the_others_may_watch(server):
    made, guests = server.player().create("online"), [server.player() for _ in range(4)]
    joins = [partial(guest.command, made["id"], "join", invite=made["invite"]) for guest in guests]
    statuses = [answer.status_code for answer in at_once(*joins)]
    assert sorted(statuses) == [200, 409, 409, 409]
    assert [guest.view(made["id"])["seat"] for guest in guests] == [2 if s == 200 else None for s in statuses]
    assert [join().status_code for join in joins] == statuses


def test_three_players_start_when_the_last_joins(server):
    made = server.player().create("online", variants="players=3")
    views = [server.player().command(made["id"], "join", invite=made["invite"]).json() for _ in range(2)]
    assert [(view["seat"], view["status"]) for view in views] == [(2, "waiting"), (3, "playing")]


def test_a_withdrawn_invite_seats_nobody(server):
    maker = server.player()
    made = maker.create("online")
    maker.command(made["id"], "abort")
    answer = server.player().command(made["id"], "join", invite=made["invite"])
    assert (answer.status_code, "withdrawn" in answer.json()["detail"]) == (409, True)
    assert "aborted" in maker.get(f"/api/games/{made['id']}/record").text


def test_a_public_game_is_a_challenge_then_a_game_to_watch_then_gone(hurried):
    maker, guest = hurried.player(), hurried.player()
    game = maker.create("online", public=True)["id"]
    with maker.socket(game):
        assert [game in games for games in listed(guest)] == [True, False]
    assert guest.command(game, "join").status_code == 200
    assert [game in games for games in listed(guest)] == [False, True]
    guest.command(game, "resign")
    assert [game in games for games in listed(guest)] == [False, False]


def test_a_private_game_is_never_listed_or_paired(server):
    maker, seeker = server.player(), server.player()
    private = [maker.create("online", clock="7+1")["id"], server.pair(clock="7+1")[0]]
    private += [maker.create("cpu")["id"], maker.create("local")["id"]]
    shown = maker.get("/api/lobby").text + seeker.get("/api/lobby").text
    assert [game for game in private if game in shown] == []
    assert quick(seeker, "7+1")["yours"] != []


def test_quick_match_pairs_by_clock_and_never_with_oneself(server):
    one, two = server.player(), server.player()
    game = quick(one, "8+2")["id"]
    with one.socket(game):
        assert quick(one, "8+2")["id"] == game
        assert ("8+2" in seeking(two), "8+2" in seeking(one)) == (True, False)
        assert quick(server.player(), "8+3")["id"] != game
        assert quick(two, "8 + 2")["id"] == game
        assert two.command(game, "join").json()["status"] == "playing"


def test_a_crowd_of_seekers_is_paired_off(server):
    def seek(client):
        while not (game := quick(client, "9+4"))["yours"]:
            if client.command(game["id"], "join").status_code == 200:
                break
        return game["id"]

    games = at_once(*[partial(seek, server.player()) for _ in range(8)])
    assert sorted(map(games.count, set(games))) == [2] * 4


def test_one_who_walks_away_is_not_listed_or_paired_and_invites_expire(hurried):
    gone, seeker = hurried.player(), hurried.player()
    sought, public = quick(gone, "6+6")["id"], gone.create("online", public=True)["id"]
    made = gone.create("online")
    hurried.skip_ahead(20)
    assert quick(seeker, "6+6")["id"] != sought
    assert public not in listed(seeker)[0]
    hurried.skip_ahead(7 * 86400)
    assert seeker.command(made["id"], "join", invite=made["invite"]).status_code == 409
