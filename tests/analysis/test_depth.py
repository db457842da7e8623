"""Advice at its full depth. The other tests leave the play-outs out, to be quick."""

import pytest

from five_towers import Game, Rules
from five_towers.analysis.advice import advise, best_lines
from five_towers.analysis.review import review
from five_towers.rules.actions import Action
from tests.games import random_game

THREATENED = "1S/2SFWFS/-/-/- WS/SSW 1 9 0"


@pytest.fixture(autouse=True)
def full_depth(monkeypatch):
    monkeypatch.delenv("FIVE_TOWERS_PLAY_OUTS")


def test_play_outs_change_the_chances(monkeypatch):
    view = Game(seed=1).view(1)
    deep = advise(view).best.value
    monkeypatch.setenv("FIVE_TOWERS_PLAY_OUTS", "0")
    assert 0 < abs(deep - advise(view).best.value) < 0.15


@pytest.mark.parametrize("rules", [Rules(), Rules(swaps=1), Rules(3, capture=True)], ids=str)
def test_the_analysis_board_and_a_review_give_the_same_figures(rules):
    game = random_game(rules, 4, turns=6)
    view = game.view(game.state.to_act)
    best, *others = best_lines(view)
    assert others
    for other in others:
        advice = advise(view, other.actions[0])
        assert (advice.best, advice.loss) == (best, pytest.approx(best.value - other.value))


def test_a_sure_defeat_gives_away_the_whole_chance():
    advice = advise(Game(position=THREATENED).view(1), Action("skip"))
    assert advice.best.actions[0].stone == "W"
    assert advice.loss == pytest.approx(advice.best.value, abs=0.03)
    assert advice.noise < 0.03


def test_a_rerun_is_the_same_and_following_hints_is_not_faulted():
    game = Game(seed=2)
    while game.state.turn < 2:
        for action in advise(game.view(game.state.to_act)).best.actions:
            game.play(action)
    found = review(game)
    assert (found, {decision.verdict for decision in found.decisions}) == (review(game), {None})


def test_a_senseless_depth_is_refused(monkeypatch):
    monkeypatch.setenv("FIVE_TOWERS_PLAY_OUTS", "lots")
    with pytest.raises(ValueError, match="FIVE_TOWERS_PLAY_OUTS must be a whole number"):
        advise(Game(seed=1).view(1))
