from typing import get_args

import pytest

from five_towers import Game
from five_towers.analysis.ideas import Idea
from five_towers.analysis.review import verdict_of, weigh
from five_towers.learning.collection import THEME_OF_IDEA, collection
from five_towers.learning.lessons import lessons
from five_towers.rules.actions import Action

STRATEGY = [key for key, lesson in lessons().items() if lesson.strategy]


def test_every_idea_has_a_lesson_and_puzzles():
    assert set(STRATEGY) == set(THEME_OF_IDEA) == set(get_args(Idea)) - {"other"}
    assert set(THEME_OF_IDEA.values()) <= {theme for each in collection().values() for theme in each.themes}


@pytest.mark.parametrize("key", STRATEGY)
def test_a_review_would_not_fault_the_answer(key):
    game = Game(position=lessons()[key].position)
    for action in lessons()[key].answer.split():
        if game.state.to_act and not action.startswith("keep"):
            _, loss, noise = weigh(game.view(1), Action(action))
            assert verdict_of(loss, noise) is None, action
            game.push(Action(action))
