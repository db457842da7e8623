"""Hints, the counter, reviews, lessons and puzzles over HTTP."""

import pytest
from pydantic import TypeAdapter

from five_towers.learning.lessons import lessons
from five_towers.server.lessons import routes as lesson_routes
from five_towers.server.reviews import hint_routes
from five_towers.server.reviews import routes as review_routes
from tests.servers import eventually

WINNING = "1SWFSW/-/2SSFWF/-/- S/WS 1 11 0"


def shaped(response, model):
    """The answer, which has exactly the model's fields."""
    found, adapter = response.raise_for_status().json(), TypeAdapter(model)
    assert adapter.dump_python(adapter.validate_python(found), mode="json") == found
    return found


def statuses(client, game):
    return [client.get(f"/api/games/{game}/{name}").status_code for name in ("hint", "odds")]


def test_a_hint_is_drawn_on_the_board_and_changes_only_the_mark(server):
    me = server.player()
    game = server.plant(WINNING, [me, "novice"])
    before = me.view(game)
    assert shaped(me.get(f"/api/games/{game}/hint"), hint_routes.Hint) == {
        "line": ["S@center"],
        "puts": {"center": "S"},
        "falls": [],
        "chance": 1,
        "idea": "take_win",
        "reason": "One stone wins in the center.",
        "step": before["step"],
    }
    (opponent,) = shaped(me.get(f"/api/games/{game}/odds"), hint_routes.Counts)["opponents"]
    assert (opponent["seat"], opponent["wins"]) == (2, pytest.approx(1))
    assert me.view(game) == before | {"assisted": True, "version": before["version"] + 1}


def test_hints_and_counts_do_not_show_the_other_hand(server):
    me = server.player()
    games = [server.plant(f"1SW/-/2SS/-/- FW/{hand} 1 5 0", [me, "novice"]) for hand in ("FFL", "WSM")]
    for name in ("hint", "odds"):
        one, other = (me.get(f"/api/games/{game}/{name}").raise_for_status().json() for game in games)
        assert one == other


def test_there_are_none_online_for_spectators_or_after_the_end(server):
    online, one, two = server.pair()
    assert statuses(one, online) == statuses(two, online) == [403, 403]
    solo = one.create("cpu", level="novice")["id"]
    assert (statuses(two, solo), statuses(server.visitor(), solo)) == ([403, 403], [401, 401])
    assert one.get(f"/api/games/{solo}/odds?seat=2").status_code == 403
    one.command(solo, "resign")
    assert statuses(one, solo) == [409, 409]


def test_on_one_device_the_hint_is_for_the_seat_to_act(server):
    me = server.player()
    game = me.create("local")["id"]
    me.act(game, "skip")
    assert me.get(f"/api/games/{game}/hint?seat=1").status_code == 403
    assert me.act(game, *me.get(f"/api/games/{game}/hint").json()["line"])["seat"] == 2


def reviewed(client, game):
    return eventually(lambda: shaped(client.command(game, "review"), review_routes.Reviewing)["review"], 60)


def test_anyone_may_review_a_game_once_it_is_over(server):
    me = server.player()
    game = server.plant(WINNING, [me, me])
    me.act(game, "skip")
    assert me.command(game, "review").status_code == 403
    me.act(game, "W@center")
    review = reviewed(server.visitor(), game)
    missed = review["decisions"][0]
    assert (missed["verdict"], missed["puts"], review["turning_points"]) == ("blunder", {"center": "S"}, [0])
    assert sum(decision["loss"] for decision in review["decisions"]) == missed["loss"]
    retry = me.command(game, "continue", at=missed["at"], level="novice").json()["id"]
    assert me.act(retry, *missed["line"])["outcome"]["winner"] == 1


def test_a_game_that_never_began_has_an_empty_review(server):
    me = server.player()
    game = me.create("online")["id"]
    me.command(game, "abort")
    review = reviewed(me, game)
    assert (review["graph"], review["decisions"], review["luck"]) == ([], [], [0, 0])


def test_each_lesson_is_played_without_signing_in(server):
    visitor = server.visitor()
    listed = shaped(visitor.get("/api/lessons"), list[lesson_routes.Lesson])
    assert [lesson["key"] for lesson in listed] == list(lessons())
    for lesson in listed:
        path = f"/api/lessons/{lesson['key']}"
        start = shaped(visitor.post(path, json={}), lesson_routes.Judged)
        assert (start["status"], start["answer"][0] in start["view"]["legal"]) == ("playing", True)
        assert visitor.post(path, json={"actions": start["answer"]}).json()["status"] == "solved"


@pytest.mark.parametrize(
    ("path", "actions", "status"),
    [
        ("lessons/none", [], 404),
        ("lessons/claim", ["F@a1"], 422),
        ("lessons/claim", ["hello"], 422),
        ("lessons/claim", ["+F"], 422),
        ("lessons/claim", ["F@a0", "skip"], 422),
    ],
)
def test_bad_attempts_are_refused(server, path, actions, status):
    response = server.visitor().post(f"/api/{path}", json={"actions": actions})
    assert (response.status_code, bool(response.json()["detail"])) == (status, True)
