import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from five_towers.cli import app
from five_towers.cli.files import load
from five_towers.records import MAX_BYTES, read

SAMPLE = Path(__file__).parents[1] / "records" / "format-1.ftg"
DEAL = "0. +FWS +SSM\n"
WON = '[Player1 "Ada"] [Date "2026-12-25"] [Position "1FW/1F/1F/1F/- W/S 1 9 0"] 9. W@e0'


def replay(*arguments, text=None):
    return CliRunner().invoke(app, ["replay", *map(str, arguments)], input=text)


def test_json_is_a_line_for_each_game():
    result = replay("-", "--json", text=f"{WON}\n{DEAL}")
    deal = ["+F", "+W", "+S", "+S", "+S", "+M"]
    assert [json.loads(line) for line in result.stdout.splitlines()] == [
        {"players": ["Ada", None], "actions": ["W@e0"], "result": "1", "termination": "control"},
        {"players": [None, None], "actions": deal, "result": "*", "termination": None},
    ]


def test_the_account_has_the_turns_the_board_and_the_result():
    assert replay("-", text=WON).stdout.splitlines() == [
        "Game 1: Ada vs Seat 2",
        "  Date: 2026-12-25",
        "  Position: 1FW/1F/1F/1F/- W/S 1 9 0",
        "",
        "    9. seat 1  W@e0",
        "",
        "       center        .",
        "       ring 4  .  .  .  .  .",
        "       ring 3  .  .  .  .  .",
        "       ring 2  .  .  .  .  .",
        "       ring 1  W  .  .  .  .",
        "       ring 0  F  F  F  F  W",
        "        tower  a  b  c  d  e",
        "        owner  1  1  1  1  1",
        "",
        "  1: Ada holds nothing",
        "  2: Seat 2 holds S",
        "",
        "  Ada wins by owning all five bases, in turn 9.",
    ]


def test_every_kind_of_game_is_shown():
    result = replay(SAMPLE)
    assert (result.exit_code, result.stderr, result.stdout.count("Game ")) == (0, "", 11)


def test_notes_go_to_standard_error():
    result = replay("-", "--json", text=f"My game\n{DEAL}")
    assert (result.exit_code, result.stderr) == (0, "<stdin>:1: passed over 'My game'\n")


def test_a_flood_of_notes_is_counted():
    notes = replay("-", text=DEAL + "```\n" * 60).stderr.splitlines()
    assert notes[50:] == ["<stdin>: and 10 more notes"]


def test_one_broken_game_fails_the_file_with_one_line(tmp_path):
    path = tmp_path / "games.ftg"
    path.write_text(f"Title\n{DEAL}{DEAL}1. L@a0\n")
    result = replay(path, "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr == f"{path}:4: 'L@a0': you have no Alchemist in your hand\n"


@pytest.mark.parametrize("name", ["missing.ftg", ".", "huge.ftg"])
def test_a_file_that_cannot_be_used_is_one_line(tmp_path, name):
    with (tmp_path / "huge.ftg").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    result = replay(tmp_path / name)
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert result.stderr.startswith(f"{tmp_path / name}:")
    assert ("over the limit" in result.stderr) == (name == "huge.ftg")


@pytest.mark.parametrize("text", ['[Player1 "\x1b[2J\u202e"] [Note "\x9b"]', f"\x1b[2J\n{DEAL}", "0. \x1b"])
def test_nothing_in_a_record_commands_the_terminal(text):
    result = replay("-", text=text)
    assert (result.stdout + result.stderr).replace("\n", "").isprintable()


def test_load_gives_every_game():
    assert list(map(str, load(SAMPLE))) == list(map(str, read(SAMPLE.read_bytes())))


def test_standard_input_past_the_limit_is_refused_and_not_cut_short():
    result = replay("-", text=DEAL.encode().ljust(MAX_BYTES + 1))
    assert (result.exit_code, "over the limit" in result.stderr) == (1, True)


def test_the_board_shows_owners_and_claimants_or_a_dash():
    rows = replay("-", text='[Position "1W_S2/2F/-/-/- F/W 1 9 0 capture"]').stdout.splitlines()
    assert {"        owner  1  2  -  -  -", "     claimant  2  -  -  -  -"} < set(rows)
