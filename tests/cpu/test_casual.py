from math import inf

import pytest

from five_towers import Action, Game, Rules
from five_towers.cpu import Cpu
from five_towers.cpu.planner import Plan
from five_towers.cpu.styles import STYLES
from five_towers.rules.wins import winning_line
from tests.cpu.turns import turns
from tests.games import crowded_states


@pytest.mark.parametrize("rules", [Rules(), Rules(3, capture=True, swaps=1)], ids=str)
def test_it_takes_any_win_within_its_turn(rules):
    winnable = [state for state in crowded_states(rules, 80) if winning_line(state.table, state.hands[0])]
    assert winnable
    for state in winnable:
        assert all(game.state.outcome.winner == 1 for game in turns("casual", state.position(), seeds=1))


@pytest.mark.parametrize(
    "position",
    [
        pytest.param("2SSSSS/-/1F/-/- SA/W 1 11 0", id="an Assassin fells a full tower"),
        pytest.param("2SSSSS/-/1F/-/- WS/W 1 11 0", id="a Warrior takes the base next door"),
        pytest.param("2SSSSS/1S/-/-/1W SL/W 1 11 0", id="the Alchemist takes the tower"),
        pytest.param("2SSSSS/-/1F/-/- M/W 1 11 0", id="a Merchant leaves nothing to place"),
        pytest.param("2S/2S/2F/2F/- S/W 1 9 0", id="the last base is taken"),
        pytest.param("2SSSS/-/1F/-/- WS/FFWW 1 9 0", id="a Farmer would reach the center"),
        pytest.param("2S/2S/2S/1F/- S/WWSL 1 9 0 swaps=1", id="the Alchemist would swap the last base"),
        pytest.param("3SSSSS/2F/1F/-/- SA/W/W 1 13 0", id="the threat is the third player's"),
        pytest.param("2SSS/1F/2S/2S/2W S/W 1 11 0 capture", id="a capture would take the last base"),
    ],
)
def test_it_guards(position):
    for game in turns("casual", position):
        state = game.state
        for seat, hand in enumerate(state.hands[1:], 2):
            assert not winning_line(state.table._replace(seat=seat), hand), game.history


def test_it_guards_with_a_farmer_and_a_warrior_together():
    for game in turns("casual", "2SSSSS/-/2F/2F/2W FW/W 1 11 0"):
        assert len(game.state.towers[0].stones) < 5, game.history


def test_warriors_do_not_knock_each_other_down_for_ever():
    game = Game(seed=0, position="1FFS/2FW/2FFWAW/1LAFF/1S WWWSS/WSSSMMM 1 41 0")
    while seat := game.state.to_act:
        game.play(Cpu("casual").choose(game.view(seat)))
    assert game.state.outcome.winner


def test_it_leaves_its_own_tower_standing():
    for game in turns("casual", "1SS/1S/2F/-/- WA/W 1 7 0"):
        assert game.state.towers[0].stones.startswith("SS")


def test_a_line_that_ends_the_game_is_worth_everything_or_nothing():
    view = Game(position="1SSSSS/2W/-/-/- F/S 1 9 0").view(1)
    assert Plan(view, STYLES["casual"]).best(Action("F@center")) == inf
