"""Reviews for one viewer, tries at a mistake, analysis, and games from a position."""

import pytest

from five_towers.server.reviews import analysis_routes
from five_towers.server.reviews import routes as review_routes
from tests.servers import eventually

THREATENED = "2SSWWF/-/-/-/- W/S 1 9 0"


def analysed(client, **body):
    return client.post("/api/analysis", json=body)


@pytest.fixture(scope="module")
def lost(server):
    """Ada skips where she had to topple a tower, and Bo wins."""
    ada, bo = server.player("Ada"), server.player("Bo")
    game = server.plant(THREATENED, [ada, bo])
    ada.act(game, "skip")
    bo.act(game, "S@center")
    return game, ada, bo


def test_a_review_speaks_from_the_viewers_side(server, lost):
    game, ada, bo = lost
    found = [
        eventually(lambda client=client: client.command(game, "review").json()["review"], 120)
        for client in (ada, bo, server.visitor())
    ]
    assert [review_routes.Review(**review).summary.partition(" on turn 9")[0] for review in found] == [
        "Your move",
        "A move by Ada",
        "A move by Ada",
    ]
    for review in found:
        mistake = review["decisions"][0]
        assert review["decided_by"] == {"kind": "move", "turn": 9, "seat": 1}
        assert (mistake["idea"], mistake["played"]["line"]) == ("break_tower", ["skip"])
        assert mistake["drawback"] == "That lets any stone win in the center: the risk is 100%."
        assert mistake["reason"] == f"{mistake['drawback']} {mistake['remedy']}"
    assert found[0]["accuracy"][0] < 20 < found[0]["accuracy"][1] == 100


def test_a_mistake_can_be_tried_again(lost):
    game, ada, _ = lost

    def tried(*actions, **more):
        answer = ada.command(game, "tries", at=0, actions=actions, **more).raise_for_status()
        return review_routes.Tried(**answer.json())

    start = tried()
    assert (start.status, start.view.hand, start.view.can, start.view.players[1].name) == (
        "playing",
        "W",
        [],
        "Bo",
    )
    assert (tried("W@b0").view.can, tried("W@b0", "x:a0").status) == (["takeback"], "solved")
    wrong, punished = tried("W@c0"), tried("W@c0", played_out=True)
    assert (wrong.status, wrong.view.outcome, punished.view.outcome.winner) == ("wrong", None, 2)
    assert punished.view.log[: len(wrong.view.log)] == wrong.view.log
    refusals = [
        ada.command(game, "tries", at=at, actions=line) for at, line in ((1, []), (99, []), (0, ["F@b0"]))
    ]
    assert [answer.json()["code"] for answer in refusals] == [
        "nobody_to_act",
        "nobody_to_act",
        "illegal_action",
    ]


def test_what_could_be_known_is_told_only_once_the_game_is_over(server, lost):
    game, ada, _ = lost
    (known,) = ada.get(f"/api/games/{game}/knowledge?at=0").json()["opponents"]
    assert (known["seat"], known["wins"], known["holds"]["L"]) == (2, pytest.approx(1), pytest.approx(1 / 21))
    playing, one, _ = server.pair()
    assert one.get(f"/api/games/{playing}/knowledge?at=6&seat=2").status_code == 403
    assert one.command(playing, "tries", at=6).status_code == 403


def test_analysis_gives_the_best_lines_from_the_movers_view_alone(server):
    me = server.visitor()
    found = analysed(me, position=THREATENED).json()
    chances = [line.chance for line in analysis_routes.Analysis(**found).lines]
    assert (len(chances), chances) == (3, sorted(chances, reverse=True))
    assert found["lines"][0]["actions"][1] == "x:a0"
    assert analysed(me, position=THREATENED.replace("W/S", "W/L")).json() == found
    on = analysed(me, position=THREATENED, actions=["skip", "+F", "+F", "+F"]).json()
    assert (on["seat"], on["lines"][0]["actions"], on["lines"][0]["chance"]) == (2, ["S@center"], 1)


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"position": "nonsense"}, "bad_notation"),
        ({"position": THREATENED, "actions": ["F@b0"]}, "illegal_action"),
        ({"position": THREATENED, "actions": ["skip"]}, "nobody_to_act"),
        ({"position": THREATENED, "actions": ["skip"] * 601}, "bad_field"),
        ({"position": THREATENED + " capture", "variants": "swaps=1"}, "position_has_other_variants"),
        ({"position": THREATENED, "variants": "players=3"}, "position_has_other_variants"),
    ],
)
def test_analysis_says_what_is_wrong(server, body, code):
    answer = analysed(server.visitor(), **body)
    assert (answer.status_code, answer.json()["code"]) == (422, code)


def test_a_game_from_a_position_is_never_online_or_scored(server):
    me = server.player()
    game = me.create("cpu", level="novice", position=" 1sswwf/-/-/-/-  w/s 1 9 0")["id"]
    assert me.act(game, "W@center")["outcome"]["winner"] == 1
    assert me.get("/api/history/scores").json()["novice"]["won"] == 0
    three = me.create("local", position="-/-/-/-/- W/S/F 2 2 0", variants="swaps=1")
    assert (three["variants"], three["to_act"]) == ("players=3 swaps=1", 2)
    assert me.post("/api/games", json={"mode": "online", "position": THREATENED}).status_code == 422


@pytest.mark.parametrize("help_asked", ["hint", "odds"])
def test_a_game_with_help_is_marked_and_scored_apart(server, help_asked):
    me = server.player()
    game = me.create("cpu", level="novice")["id"]
    step = me.view(game)["step"]
    assert not me.view(game)["assisted"]
    eventually(lambda: me.get(f"/api/games/{game}/{help_asked}").status_code == 200, 120)
    assert me.view(game)["step"] == step
    assert me.command(game, "resign").json()["assisted"]
    scores = [me.get(f"/api/history/scores{query}").json()["novice"] for query in ("", "?assisted=true")]
    assert [score["lost"] for score in scores] == [0, 1]
