"""A line of play with every hand open."""

import pytest

from five_towers.server.reviews.analysis_routes import OpenBoard

START = "1SS/2S/-/-/- FFFS/W 1 5 0"


def ask(server, **body):
    return server.visitor().post("/api/analysis/board", json=body)


def board(server, **body):
    found = ask(server, **body).raise_for_status().json()
    assert OpenBoard.model_validate(found).model_dump(mode="json") == found
    return found


def test_a_line_is_cut_into_moves_and_shown_to_the_next_seat(server):
    found = board(server, position=START, actions=["F@a2", "stop", "+W", "+L"])
    assert found["moves"] == [
        {"action": "F@a2", "draws": "", "seat": 1, "turn": 5},
        {"action": "stop", "draws": "WL", "seat": 1, "turn": 5},
    ]
    assert (found["hands"], found["latest"]) == (["FFWSL", "W"], "1SSF/2S/-/-/- FFWSL/W 2 6 0")
    assert (found["view"]["seat"], found["moved"]["seat"]) == (2, 1)
    assert "W@b1" in found["view"]["legal"]


@pytest.mark.parametrize("draws", [["+WLF"], ["W", "L", "F"], ["WL", "+F"]])
def test_draws_may_be_written_as_in_a_record_or_lose_their_plus(server, draws):
    assert board(server, position=START, actions=["skip", *draws])["moves"][0]["draws"] == "WLF"


def test_draws_that_are_due_are_made(server):
    found = board(server, position=START, actions=["skip", "+L"])
    assert (len(found["hands"][0]), found["moves"][0]["draws"][0], found["view"]["to_act"]) == (7, "L", 2)


def test_a_won_line_ends_with_the_winners_view(server):
    found = board(server, position=START, actions=["F@a2", "F@a3", "F@a4", "S@center"])
    assert (found["view"]["outcome"]["winner"], found["moved"], found["latest"]) == (1, None, START)


def test_without_a_position_the_hands_are_dealt(server):
    found = board(server, variants="players=3 capture")
    assert (len(found["hands"]), all(found["hands"]), found["moves"]) == (3, True, [])
    assert found["position"].endswith(" 1 1 0 capture")


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ({"position": "1L/-/-/-/- L/- 1 1 0"}, "2 Alchemists"),
        ({"position": ""}, "a position needs"),
        ({"variants": "chess"}, "not a variant"),
        ({"position": START, "actions": ["L@a2"]}, "Alchemist"),
        ({"position": START, "actions": ["skip"] * 601}, "600"),
    ],
)
def test_what_is_impossible_is_explained(server, body, said):
    response = ask(server, **body)
    assert (response.status_code, said in response.json()["detail"]) == (422, True), response.text
