"""What is sent to another process plays on there as it does here."""

import copy
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from five_towers import Game, Rules
from five_towers.batch import Batch
from five_towers.pettingzoo import env
from tests.research.playing_on import play_on

RULES = Rules(3, capture=True, swaps=1)


@pytest.fixture
def things():
    game, table = Game(RULES, seed=1), env(3, capture=True, swaps=1)
    table.reset(seed=1)
    table.step(355)
    return [game, game.state, game.view(2), Batch(3, RULES, seed=1), table, env(players=3), *from_openspiel()]


def from_openspiel():
    try:
        import pyspiel
        from open_spiel.python import rl_environment
    except ImportError:
        return []
    import five_towers.openspiel  # noqa: F401

    game = pyspiel.load_game("python_five_towers(players=3,capture=True,swaps=1)")
    state, learning = game.new_initial_state(), rl_environment.Environment(game)
    for number in (0, 1, 2, 2, 2, 5, 0, 0, 3, 0):
        state.apply_action(number)
    learning.reset()
    return [game, state, learning]


def test_in_a_process_that_has_imported_none_of_it(things):
    sent, root = pickle.dumps(things), Path(__file__).parents[2]
    answer = subprocess.check_output(
        [sys.executable, "-m", "tests.research.playing_on"], input=sent, cwd=root
    )
    assert pickle.loads(answer) == list(map(play_on, things))


def test_a_deep_copy_is_independent(things):
    twins = copy.deepcopy(things)
    assert list(map(play_on, twins)) == list(map(play_on, things))


def test_a_batch_may_arrive_in_memory_that_is_read_only():
    games, buffers = Batch(3, seed=1), []
    sent = pickle.dumps(games, 5, buffer_callback=buffers.append)
    assert play_on(pickle.loads(sent, buffers=map(bytes, buffers))) == play_on(games)
