import pytest

from five_towers import Game
from five_towers.cpu import Cpu
from tests.cpu.turns import turns


@pytest.mark.parametrize(
    "position",
    [
        "1SSSSS/2F/-/-/- FW/W 1 11 0",
        "1SSS/1F/1F/1W/- WS/W 1 11 0",
        "1S/1F/2F/2W/- WSL/W 1 7 0",
        "1SSS/2F/1F/1W/1W S/W 1 11 0 capture",
    ],
)
def test_it_takes_a_win_that_is_one_placement_away(position):
    assert all(game.state.outcome.winner == 1 for game in turns("novice", position))


def test_it_follows_a_farmer_when_that_wins():
    view = Game.replay("F@a4", position="1SSSS/2F/-/-/- FW/W 1 9 0").view(1)
    assert {Cpu("novice", seed).choose(view) for seed in range(8)} == {"W@center"}


def test_it_claims_two_bases_and_then_climbs():
    assert all(game.history[0].endswith("0") for game in turns("novice", "1S/2F/-/-/- S/W 1 3 0"))
    assert all(game.history[0] == "S@c2" for game in turns("novice", "1S/2F/1SS/-/- S/W 1 7 0"))


def test_it_saves_the_alchemist():
    assert all(game.history[0].stone == "S" for game in turns("novice", "1S/2F/-/-/- SL/W 1 3 0"))


@pytest.mark.parametrize("stone", "WA")
@pytest.mark.parametrize("towers", ["1SS/2FFF/1S/2FFF/-", "1SS/2FF/1S/-/-"])
def test_it_spares_its_own_towers_tall_ones_and_an_only_one(towers, stone):
    assert all(game.history[1] == "stop" for game in turns("novice", f"{towers} {stone}/W 1 9 0"))


def test_it_knocks_the_top_off_a_low_tower():
    assert all(game.history[1] == "x:b1" for game in turns("novice", "1SS/2FF/1S/2FFF/- A/W 1 9 0"))
