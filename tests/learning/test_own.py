from random import Random

import pytest

from five_towers import Game
from five_towers.learning.own import missed_wins
from five_towers.words.exercises import sentence
from tests.games import VARIANTS, random_game

COULD_WIN = "1SSS/2S/-/-/- FFS/W 1 9 0"


@pytest.mark.parametrize(
    ("actions", "missed"),
    [
        ("F@a3 F@a4 S@center", []),
        ("F@a3", []),
        ("skip +W +W +W", [0]),
        ("skip +W +W +W skip +M +M +M F@a3", [0]),
    ],
)
def test_a_win_is_missed_only_once_its_turn_has_passed(actions, missed):
    assert [at for at, _ in missed_wins(Game.replay(actions, position=COULD_WIN).states)] == missed


@pytest.mark.parametrize("rules", VARIANTS, ids=str)
def test_in_every_variant_a_missed_win_can_be_solved_and_a_wrong_try_is_explained(rules):
    found = [puzzle for seed in range(6) for _, puzzle in missed_wins(random_game(rules, seed).states)]
    assert found
    for puzzle in found[:20]:
        assert puzzle.attempt(puzzle.answer)[1].status == "solved"
        line, chooser, (game, judgement) = [], Random(puzzle.position), puzzle.attempt([])
        while judgement.status == "playing":
            line.append(chooser.choice(game.state.legal_actions()))
            game, judgement = puzzle.attempt(line)
        if judgement.status == "wrong":
            assert judgement.facts["short"] > 0
            assert " short of " in sentence(judgement.code, judgement.facts)
