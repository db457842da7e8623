import os
import subprocess
import sys

import pytest

from five_towers import Game, Rules, View
from five_towers.cpu import LEVELS, Cpu
from five_towers.cpu.levels import SEARCHING
from tests.games import VARIANTS, crowded_states, random_game

every_level = pytest.mark.parametrize("level", [level for level in LEVELS if level not in SEARCHING])


def test_levels_are_listed_weakest_first():
    assert " ".join(LEVELS) == "novice grabber wrecker hoarder casual trader expert ambusher master"


def test_an_unknown_level_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match="no level 'easy': the levels are novice, grabber"):
        Cpu("easy")


@pytest.mark.parametrize(
    ("actions", "seat", "message"),
    [
        ("", 2, "seat 2 is not to act: seat 1 is"),
        ("", None, "spectator"),
        ("skip", 1, "a stone is due from the bag"),
        ("F@center", 1, "the game is over"),
    ],
)
def test_a_view_with_nothing_to_choose_is_refused(actions, seat, message):
    game = Game.replay(actions, position="1SSSSS/-/-/-/- F/W 1 11 0")
    with pytest.raises(ValueError, match=message):
        Cpu("casual").choose(game.view(seat))


@every_level
@pytest.mark.parametrize("rules", VARIANTS, ids=str)
def test_games_are_played_legally_and_end_before_the_turn_limit(level, rules):
    games = [Game(rules, seed) for seed in range(2)]
    games += [Game(seed=0, position=state.position()) for state in crowded_states(rules, count=6)]
    for game in games:
        while seat := game.state.to_act:
            game.play(Cpu(level).choose(game.view(seat)))
        assert game.state.outcome.reason != "turn-limit"


@every_level
@pytest.mark.parametrize("rules", [Rules(), Rules(3, capture=True, swaps=2)], ids=str)
def test_it_can_take_over_at_any_point_of_a_random_game(level, rules):
    game = Game.replay([], rules)
    for action in random_game(rules, seed=1).history:
        if seat := game.state.to_act:
            assert Cpu(level).choose(game.view(seat)) in game.state.legal_actions()
        game.play(action)


@every_level
def test_it_skips_when_it_must(level):
    assert Cpu(level).choose(Game(position="1F/2S/-/-/- -/W 1 5 0").view(1)) == "skip"


@every_level
def test_the_choice_follows_from_seed_and_view_alone(level):
    view, used = Game(seed=3).view(1), Cpu(level, seed=5)
    first = used.choose(view)
    assert used.choose(view, seconds=0.1) == used.choose(view, simulations=10) == first
    assert Cpu(level, seed=5).choose(View.from_json(view.to_json())) == first
    assert len({Cpu(level, seed).choose(view) for seed in range(10)}) > 1


def test_every_process_makes_the_same_choices():
    program = (
        "from five_towers import Game; from five_towers.cpu import Cpu;"
        "print([Cpu(level).choose(Game(seed=n).view(1)) for level in ('novice', 'casual') for n in range(9)])"
    )
    one, other = (
        subprocess.check_output([sys.executable, "-c", program], env={**os.environ, "PYTHONHASHSEED": salt})
        for salt in "12"
    )
    assert one == other


def test_no_seed_picks_a_fresh_one():
    assert Cpu("novice", seed=None).seed != Cpu("novice", seed=None).seed
