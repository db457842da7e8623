import json

import pytest
from typer.testing import CliRunner

from five_towers.cli import app

MISSED = '[Player1 "Ada"] [Position "1SWFSW/-/2SSFWF/-/- S/WS 1 11 0"]\n11. skip +FFW\n12. W@center\n'
RESIGNED = '[Result "2"] [Termination "resignation"]\n0. +FWS +SSM\n1. skip +F\n'


def review(*arguments, text=None):
    return CliRunner().invoke(app, ["review", *map(str, arguments)], input=text)


def test_json_is_a_line_for_each_decision():
    result = review("-", "--json", text=f"{MISSED}\n{RESIGNED}")
    missed, won, skipped = map(json.loads, result.stdout.splitlines())
    assert missed.pop("loss") > 0.9
    assert missed == {
        "game": 1,
        "turn": 11,
        "seat": 1,
        "action": "skip",
        "best": "S@center",
        "verdict": "blunder",
        "idea": "take_win",
    }
    assert (won["seat"], won["best"], won["loss"], won["verdict"]) == (2, "W@center", 0, None)
    assert (result.exit_code, skipped["game"], skipped["turn"]) == (0, 2, 1)


def test_the_account_has_the_graph_the_split_and_the_better_move():
    printed = review("-", text=MISSED).stdout
    assert "end   0%" in printed
    assert "Seat 2: luck +0, gave away 0" in printed
    assert "Turn 11, Ada: skip, missed win" in printed
    assert "Better: S@center. That lets a win go. One stone wins in the center." in printed


@pytest.mark.parametrize(
    ("text", "words"), [(RESIGNED, "Seat 1: luck"), ('[Format "1"]\n', "nothing to review")]
)
def test_a_game_that_stops_short_is_reviewed_as_far_as_it_goes(text, words):
    result = review("-", text=text)
    assert (result.exit_code, words in result.stdout) == (0, True)


def test_a_bad_game_is_one_line_with_file_line_and_cause(tmp_path):
    path = tmp_path / "bad.ftg"
    path.write_text(f'{MISSED}\n[Format "1"]\n0. +FWS +SSM\n1. L@a0\n')
    result = review(path, "--json")
    (error,) = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (1, "")
    assert error.startswith(f"{path}:7: ")
    assert "Alchemist" in error


def test_a_missing_file_is_bad_input_and_no_file_is_bad_usage(tmp_path):
    assert (review(tmp_path / "none.ftg").exit_code, review().exit_code) == (1, 2)


def test_a_player_with_no_name_is_called_by_their_seat():
    assert review("-", text=f"{MISSED}\n{RESIGNED}").stdout.count("Game 2: Seat 1 vs Seat 2\n") == 1
    assert review("-", text=f"{MISSED}\n{RESIGNED}").stdout.count("\n\nGame ") == 1


def test_one_game_of_a_file_can_be_picked():
    printed = review("-", "--game", 2, text=f"{MISSED}\n{RESIGNED}").stdout
    assert (printed.startswith("Game 2: "), "Game 1" in printed) == (True, False)
    past = review("-", "--game", 3, text=f"{MISSED}\n{RESIGNED}")
    assert (past.exit_code, "is number 2" in past.stderr) == (1, True)


def test_the_games_of_a_file_are_summed_up_by_name():
    text = f"{MISSED}\n{MISSED}\n{RESIGNED}"
    ada, *others = map(json.loads, review("-", "--summary", "--json", text=text).stdout.splitlines())
    assert (ada["player"], ada["games"], ada["ideas"], ada["accuracy"]) == ("Ada", 2, {"take_win": 2}, 0)
    assert [(each["player"], each["games"]) for each in others] == [("Seat 2", 3), ("Seat 1", 1)]
    assert review("-", "--summary", text=text).stdout.splitlines()[1] == "     2 missed: Taking a win"
