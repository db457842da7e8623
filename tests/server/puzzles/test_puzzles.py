"""Puzzle progress, the next puzzle, and puzzles from a player's own games."""

import pytest
from sqlalchemy import func, select

from five_towers.learning.collection import collection
from five_towers.server.puzzles import routes as puzzle_routes
from five_towers.server.store import tables
from five_towers.server.store.copying import copy_all
from tests.server.reviews.test_hints_and_reviews import reviewed, shaped
from tests.servers import Client, Server, at_once

COULD_WIN = "1SSS/2S/-/-/- FFS/W 1 9 0"
MUST_STRIKE = "1SS/2WSSSF/-/-/- WS/W 1 9 0"


def tried(player, key, *actions, **more):
    response = player.post(f"/api/training/puzzles/{key}", json={"actions": actions, **more})
    return shaped(response, puzzle_routes.TriedPuzzle)


def solve(player, key):
    puzzle = collection()[key]
    return (
        tried(player, key, stones=puzzle.answer)
        if puzzle.goal == "hand"
        else tried(player, key, *puzzle.answer)
    )


def overview(player):
    return shaped(player.get("/api/training"), puzzle_routes.Training)


def next_for(player, **query):
    return shaped(player.get("/api/training/next", params=query), puzzle_routes.NextPuzzle)["id"]


def own(player):
    return shaped(player.get("/api/training/own"), list[puzzle_routes.FromGame])


@pytest.mark.parametrize("key", ["1", "2", "h1"])
def test_a_visitor_opens_a_puzzle_and_is_shown_no_secret(server, key):
    visitor = server.visitor()
    opened = shaped(visitor.get(f"/api/training/puzzles/{key}"), puzzle_routes.TriedPuzzle)
    assert [opened[name] for name in ("status", "answer", "position", "themes")] == ["playing", [], None, []]
    assert (overview(visitor)["solved"], own(visitor), next_for(visitor) in collection()) == (0, [], True)
    assert visitor.post(f"/api/training/puzzles/{key}", json={}).status_code == 401


def test_only_the_first_try_is_rated(server):
    me = server.player()
    first, second, again = solve(me, "1"), solve(me, "h1"), solve(me, "1")
    assert first["standing"]["rating"] == 700 + first["change"] > 700
    assert (second["standing"]["streak"], again["standing"], again["change"]) == (2, second["standing"], None)
    missed, mended = tried(me, "2", "skip"), solve(me, "2")
    assert (missed["result"], missed["change"] < 0, missed["standing"]["streak"]) == ("failed", True, 0)
    assert (mended["result"], mended["standing"]) == ("retried", missed["standing"])
    found = overview(me)
    assert (found["solved"], found["standing"]["best_streak"], found["standing"]["days"] > 0) == (3, 2, True)
    assert [theme["solved"] for theme in found["themes"][:3]] == [1, 1, 1]


def test_tries_that_arrive_together_count_once(server):
    me = server.player()
    changes = [answer["change"] for answer in at_once(*[lambda: solve(me, "3")] * 4)]
    assert (changes.count(None), overview(me)["standing"]["streak"]) == (3, 1)


@pytest.mark.parametrize("key", ["1", "h1"])
def test_a_puzzle_whose_answer_was_shown_does_not_count(server, key):
    me = server.player()
    shown, copied = tried(me, key, show=True), solve(me, key)
    assert (shown["answer"], shown["change"] < 0) == (list(collection()[key].answer), True)
    assert (copied["status"], copied["result"], overview(me)["solved"]) == ("solved", "shown", 0)


def test_a_failed_defence_comes_with_the_win_that_beats_it(server):
    refutation = tried(server.player(), "2", "skip")["refutation"]
    assert refutation["view"]["outcome"] == {"winner": 2, "reason": "center"}
    assert refutation["line"] == ["F@c1", "F@c2", "F@c3", "F@c4", "S@center"]
    assert (
        refutation["text"]
        == "With 4 Farmers and a Seer, they place on c1, c2, c3, c4 and the center, and win."
    )


def test_the_next_puzzle_waits_until_it_is_tried_and_gets_harder(server):
    me, met = server.player(), []
    for _ in range(8):
        met.append(next_for(me))
        assert next_for(me) == met[-1] != next_for(me, after=met[-1])
        solve(me, met[-1])
    assert len(set(met)) == 8
    assert collection()[met[-1]].rating > collection()[met[0]].rating + 200
    assert "merchant" in collection()[next_for(me, theme="merchant")].themes


def test_the_days_puzzle_remembers_its_result(server):
    me = server.player()
    today = overview(me)["today"]
    assert today["result"] is None
    assert (solve(me, today["id"])["daily"], overview(me)["today"]["result"]) == (True, "solved")


def test_the_day_is_the_players_own_and_never_runs_ahead_of_the_calendar(server):
    me, west, east = server.player(), {"utc_offset": -720}, {"utc_offset": 720}

    def solve_in(zone, key):
        body = {"actions": collection()[key].answer}
        return me.post(f"/api/training/puzzles/{key}", params=zone, json=body).json()

    first, second = (me.get("/api/training", params=zone).json()["today"]["id"] for zone in (west, east))
    tries = [solve_in(*each) for each in ((west, first), (east, second), (west, "7"), (east, "8"))]
    assert [each["standing"]["days"] for each in tries] == [1, 2, 2, 2]
    assert (first != second, tries[0]["daily"], tries[1]["daily"]) == (True, True, True)
    assert me.get("/api/training", params={"utc_offset": 841}).status_code == 422


def test_no_route_gives_an_answer_away_or_judges_a_try_for_nothing(server):
    me = server.player()
    assert [me.post(path, json={}).status_code for path in ("/api/puzzles/5", "/api/lessons/5")] == [404] * 2
    assert (tried(me, "5")["answer"], tried(me, "5")["position"]) == ([], None)
    lines = (collection()["5"].answer, ["skip"])
    overlong = [me.post("/api/training/puzzles/5", json={"actions": [*line, "skip"]}) for line in lines]
    assert overlong[0].json() == overlong[1].json()
    dangers = [way for n in range(1, 9) for ways in tried(me, f"h{n}")["view"]["dangers"] for way in ways]
    assert set(dangers) == {None}


def test_a_browsers_progress_is_brought_in_and_follows_the_player(server):
    me, kept = server.player(), ["101", "103", "103", "105", "nonsense"]
    for _ in range(2):
        assert me.post("/api/training/solved", json={"solved": kept}).status_code == 204
    secret = me.post("/api/me/link").json()["secret"]
    device = Client(server, server.visitor().post("/api/devices", json={"secret": secret}).json()["token"])
    found = overview(device)
    assert found["solved"] == 3
    assert found["standing"]["rating"] == sorted(collection()[key].rating for key in ("101", "103", "105"))[1]


def test_progress_is_copied_with_the_database_and_deleted_with_its_player(tmp_path, address):
    def rows(server):
        counts = [select(func.count()).select_from(t) for t in (tables.solvers, tables.puzzle_results)]
        return server.sql(lambda connection: [connection.scalar(count) for count in counts])

    with Server(tmp_path, f"sqlite:///{tmp_path / 'old.sqlite'}") as old:
        me = old.player()
        standing = solve(me, "1")["standing"]
    copy_all(old.database, address)
    with Server(tmp_path, address) as new:
        me = Client(new, me.token)
        assert (overview(me)["standing"], solve(me, "2")["standing"]["streak"], rows(new)) == (
            standing,
            2,
            [1, 2],
        )
        me.request("DELETE", "/api/me")
        assert rows(new) == [0, 0]


def test_a_missed_win_becomes_its_players_puzzle_once_the_game_is_over(server):
    ada, bo = server.player("Ada"), server.player("Bo")
    game = server.plant(COULD_WIN, [ada, bo])
    ada.act(game, "skip")
    bo.act(game, "skip")
    key = f"{game}.0"
    assert (own(ada), ada.get(f"/api/training/puzzles/{key}").status_code) == ([], 404)
    ada.command(game, "resign")
    assert [(each["id"], each["kind"], each["turn"]) for each in own(ada)] == [(key, "missed_win", 9)]
    assert (own(bo), bo.get(f"/api/training/puzzles/{key}").status_code) == ([], 404)
    assert next_for(ada, theme="own") == key
    solved = tried(ada, key, "F@a3", "F@a4", "S@center")
    assert (solved["result"], solved["change"], next_for(ada, theme="own")) == ("solved", None, None)


def test_a_reviewed_blunder_becomes_a_puzzle_and_a_wrong_try_is_played_out(server):
    ada, bo = server.player("Ada"), server.player("Bo")
    game = server.plant(MUST_STRIKE, [ada, bo])
    ada.act(game, "skip")
    bo.act(game, "W@center")
    assert own(ada) == []
    reviewed(ada, game)
    (found,) = own(ada)
    wrong = tried(ada, found["id"], "skip")
    assert (found["kind"], wrong["status"], wrong["view"]["outcome"]["winner"]) == ("blunder", "wrong", 2)
    assert tried(ada, found["id"], "W@c0")["status"] == "playing"
    assert tried(ada, found["id"], "W@c0", "x:b0")["result"] == "retried"
    assert tried(ada, found["id"], show=True)["answer"][-1].startswith("x:b")


@pytest.mark.parametrize(
    ("key", "body", "code"),
    [
        ("0", {}, "unknown_puzzle"),
        ("h9999", {}, "unknown_puzzle"),
        ("a%00b.1", {}, "unknown_puzzle"),
        ("a" * 16 + ".1", {}, "unknown_puzzle"),
        ("1", {"actions": ["F@a4"]}, "illegal_action"),
        ("1", {"actions": ["skip", "skip"]}, "illegal_action"),
        ("h1", {"stones": "FX"}, "bad_field"),
    ],
)
def test_a_bad_try_is_refused_and_costs_nothing(server, key, body, code):
    me = server.player()
    assert me.post(f"/api/training/puzzles/{key}", json=body).json()["code"] == code
    assert overview(me)["standing"]["rating"] == 700
