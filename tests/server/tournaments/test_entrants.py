"""What happens to a tournament when its players or its organiser sign in, are banned or delete their data."""

import io
import json
import zipfile

import pytest
from sqlalchemy import update

from five_towers.server.store import players as store_players
from five_towers.server.store.tables import players
from tests.server.games.test_challenges import account, refusal
from tests.servers import Client, eventually
from tests.tournaments import Club, check_against_the_games, ends, reach


def id_of(player):
    return player.server.sql(lambda connection: store_players.find(connection, player.token).id)


@pytest.fixture(scope="module")
def set_role(hurried):
    admin = account(hurried, "Admin")
    promote = update(players).where(players.c.id == id_of(admin)).values(role="admin")
    hurried.sql(lambda connection: connection.execute(promote))

    def set_role(player, role):
        admin.post(f"/api/admin/players/{id_of(player)}/role", json={"role": role}).raise_for_status()

    return set_role


def signed_in(guest, member):
    login = {"username": member.username, "password": "a long password"}
    return Client(guest.server, guest.post("/api/sessions", json=login).raise_for_status().json()["token"])


def listed(server):
    return [each["id"] for each in server.visitor().get("/api/tournaments").json()["listed"]]


def test_a_deleted_or_banned_player_loses_their_game_and_is_paired_no_more(hurried, set_role):
    club = Club(hurried, "Ada Bo Cy Di Ed Flo")
    club.organise("start")
    (_, (deleted, one)), (_, (two, banned)), (third, (three, four)) = club.in_play().items()
    club.players[deleted].request("DELETE", "/api/me").raise_for_status()
    set_role(club.players[banned], "banned")
    club.resign(third, four)
    view = reach(club, 2)
    assert club.points() == {one: 1, two: 1, three: 1, four: 0, banned: 0, "Anonymous": 0}
    assert {name for names in club.in_play().values() for name in names} == {one, two, three, four}
    assert [club.row(name)["state"] for name in ("Anonymous", banned)] == ["withdrawn", "withdrawn"]
    assert (view["standings"][-1]["name"], view["standings"][-1]["place"]) == (banned, None)
    assert refusal(club.players[banned].post(f"{club.path}/join"))[0] == 403
    assert f'"{deleted}"' not in json.dumps(view) + club.organiser.get(f"{club.path}/record").text
    club.organise("end", now=True)


def test_a_winner_who_is_banned_or_removed_after_the_end_has_no_place(hurried, set_role):
    club, cheat, honest = Club(hurried, rounds=1), account(hurried), account(hurried)
    for member in (cheat, honest):
        club.enter(member.username, member)
    club.resign(club.organise("start")["games"][0]["id"], honest.username)
    entry = f"entrants/{ends(club)['standings'][0]['entrant']}"

    def check_places(cheats, honests):
        past = f"/api/players/{honest.username}/tournaments"
        eventually(lambda: honest.get(past).json()["tournaments"][0]["place"] == honests)
        assert [club.row(each.username)["place"] for each in (cheat, honest)] == [cheats, honests]

    club.organise(entry, "DELETE")
    check_places(None, 1)
    assert cheat.get(f"/api/players/{cheat.username}/tournaments").json()["tournaments"] == []
    club.organise(entry)
    check_places(1, 2)
    for role, places in (("banned", (None, 1)), ("player", (1, 2)), ("banned", (None, 1))):
        set_role(cheat, role)
        check_places(*places)
    cheat.request("DELETE", "/api/me").raise_for_status()
    assert [club.row(name)["place"] for name in ("Anonymous", honest.username)] == [None, 1]


def test_without_its_organiser_one_that_waits_is_called_off_and_one_in_play_goes_on(hurried, set_role):
    waiting, muted = (Club(hurried, "Ada", listed=True) for _ in range(2))
    paused = Club(hurried, "Ada Bo Cy", listed=True)
    paused.organise("start")
    paused.organise("pause")
    paused.finish_round()
    assert {waiting.id, paused.id, muted.id} <= set(listed(hurried))
    set_role(waiting.organiser, "banned")
    set_role(muted.organiser, "muted")
    paused.organiser.request("DELETE", "/api/me").raise_for_status()
    waiting.organiser = paused.organiser = hurried.visitor()
    assert ends(waiting)["round"] == 0
    assert (reach(paused, 2)["organiser"], muted.view()["status"]) == (None, "waiting")
    assert {waiting.id, paused.id, muted.id}.isdisjoint(listed(hurried))


def test_a_guest_who_signs_in_keeps_their_game_their_points_and_their_tournament(server):
    club, member, host = Club(server, "Ada Bo Cy Di"), account(server), account(server)
    club.enter(member.username, member)
    club.ask(member.username, "leave")
    club.organise("start")
    club.finish_round()
    reach(club, 2)
    club.players[member.username] = signed_in(club.players.pop("Ada"), member)
    club.organiser = signed_in(club.organiser, host)
    own = member.get(club.path).json()["you"]
    assert (club.row(member.username)["points"], own["state"]) == (1, "in")
    assert member.view(own["game"])["yours"]
    club.finish_round()
    reach(club, 3)
    assert club.row(member.username)["playing"]
    check_against_the_games(member, club.organise("end", now=True))

    with zipfile.ZipFile(io.BytesIO(member.get("/api/me/export").content)) as archive:
        entries, games = json.loads(archive.read("data.json"))["entrants"], archive.read("games.ftg").decode()
    row = club.row(member.username)
    assert (club.id, row["place"], row["points"]) in [
        (each["tournament_id"], each["place"], each["points"]) for each in entries
    ]
    assert games.count("[BagSecret") == 3
    with zipfile.ZipFile(io.BytesIO(host.get("/api/me/export").content)) as archive:
        assert [each["name"] for each in json.loads(archive.read("data.json"))["tournaments"]] == [
            "Club night"
        ]


def test_someone_who_entered_twice_plays_and_withdraws_as_one(server):
    club, member = Club(server, "Ada Bo Cy Di"), account(server)
    club.enter(member.username, member)
    signed_in(club.players["Ada"], member)
    assert len(club.view()["standings"]) == 4
    assert len(club.ask(member.username, "leave")["standings"]) == 3
    assert len(club.ask(member.username, "join")["standings"]) == 4
    club.organise("end")


def test_an_organiser_can_neither_take_rating_points_nor_escape_a_rated_loss(server):
    members = [account(server) for _ in range(4)]
    club = Club(server, organiser=members[0], rated=True, rounds=1)
    for member in members:
        club.enter(member.username, member)
    own = club.organise("start")["you"]["game"]
    club.begin(own)
    tables = club.in_play()
    (rival,) = set(tables.pop(own)) - {members[0].username}
    ((other, (removed, stays)),) = tables.items()
    club.organise(f"entrants/{club.row(removed)['entrant']}", "DELETE")
    assert server.visitor().view(other)["outcome"]["reason"] == "aborted"
    assert club.organise("end", now=True)["status"] == "over"
    assert members[0].view(own)["status"] == "playing"
    undone = members[0].post(f"{club.path}/corrections", json={"game": own, "result": None})
    assert refusal(undone) == (409, "corrected_game_goes_on")

    club.resign(own, members[0].username)
    assert {name for name, points in club.points().items() if points} == {stays}
    games = {name: members[0].get(f"/api/players/{name}").json()["rating"]["games"] for name in club.players}
    assert games == {members[0].username: 1, rival: 1, removed: 0, stays: 0}
    club.organise("corrections", game=own, result=None)
    assert club.points()[rival] == 1
