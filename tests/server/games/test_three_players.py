"""A game of three goes on when one of them goes."""

import pytest

from five_towers.records import read
from tests.servers import eventually


def three(server, **options):
    people = [server.player(name) for name in ("Ada", "Bo", "Cy")]
    return server.plant("-/-/-/-/- W/W/W 1 1 0", people, **options), *people


def result(client):
    return client.get("/api/history").json()["games"][0]["result"]


@pytest.mark.parametrize("reason", ["resignation", "abandonment", "timeout"])
def test_one_who_goes_has_lost_and_watches_a_cpu_play_on(hurried, reason):
    game, one, two, cy = three(hurried, clock="10+0" if reason == "timeout" else None)
    for person in (one, two, cy):
        person.act(game, "skip")
    if reason == "resignation":
        one.command(game, "resign").raise_for_status()
    elif reason == "timeout":
        hurried.skip_ahead(601)
    else:
        two.view(game)
        hurried.skip_ahead(65)
        two.command(game, "claim").raise_for_status()
    eventually(lambda: two.view(game)["to_act"] == 2, 60)
    view = one.view(game)
    assert (view["status"], view["hand"], view["yours"], view["can"]) == ("playing", None, [], [])
    assert view["history"] == hurried.visitor().view(game)["history"]
    assert (view["players"][0]["level"], view["players"][0]["left"]) == ("expert", reason)
    assert (result(one), result(two), one.get("/api/games").json()["games"]) == ("lost", None, [])
    for refused in (one.get(f"/api/games/{game}?seat=1"), one.get(f"/api/games/{game}/record")):
        assert refused.status_code == 403
    assert one.command(game, "resign").status_code == 403

    two.command(game, "draw")
    assert cy.command(game, "draw").json()["outcome"] == {"winner": None, "reason": "agreement"}
    assert [result(person) for person in (one, two, cy)] == ["lost", "drawn", "drawn"]
    (record,) = read(one.get(f"/api/games/{game}/record").text)
    assert record.tags["Left1"] == f"lost by {reason} on turn 4; CPU (expert) took the seat"


def test_the_game_ends_when_no_person_is_left(server):
    game, *people = three(server)
    assert [person.command(game, "resign").json()["status"] for person in people[::-1]] == [
        "playing",
        "playing",
        "over",
    ]
    assert [result(person) for person in people] == ["lost"] * 3
    (record,) = read(people[0].get(f"/api/games/{game}/record").text)
    assert {"Left1", "Left2", "Left3"} <= set(record.tags)


def test_one_who_deletes_their_data_leaves_the_others_playing(server):
    game, one, two, _ = three(server)
    two.request("DELETE", "/api/me")
    view = one.view(game)
    assert (view["to_act"], view["players"][1]["name"], view["players"][1]["level"]) == (
        1,
        "Anonymous",
        "expert",
    )


def test_on_one_device_too_a_cpu_plays_on(server):
    me = server.player()
    game = me.create("local", variants="players=3")["id"]
    assert me.command(game, "resign").json()["yours"] == [2, 3]
    eventually(lambda: me.view(game)["to_act"] == 2, 60)
