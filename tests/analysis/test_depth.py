"""Advice at its full depth. The other tests have few play-outs, to be quick."""

import pytest

from five_towers import Game, Rules
from five_towers.analysis import PLAY_OUTS
from five_towers.analysis.advice import advise, best_lines
from five_towers.rules.actions import Action
from five_towers.server.settings import Settings
from five_towers.solo.advice import review
from tests.games import FEW_PLAY_OUTS, random_game
from tests.servers import Server, eventually

THREATENED = "1S/2SFWFS/-/-/- WS/SSW 1 9 0"


def test_play_outs_change_the_chances():
    view = Game(seed=1).view(1)
    deep = advise(view).best.value
    assert 0 < abs(deep - advise(view, play_outs=0).best.value) < 0.15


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
    found = review(PLAY_OUTS, game)
    assert (found, {each["verdict"] for each in found["decisions"]}) == (review(PLAY_OUTS, game), {None})


def test_a_server_gives_hints_analysis_and_reviews_at_the_default_depth(tmp_path):
    game = Game(position=THREATENED)
    chance, line = advise(game.view(1)).best
    assert chance != advise(game.view(1), play_outs=FEW_PLAY_OUTS).best.value
    with Server(tmp_path, play_outs="") as server:
        me = server.player()
        played = me.create("local", position=THREATENED)["id"]
        hint = me.get(f"/api/games/{played}/hint").json()
        best = me.post("/api/analysis", json={"position": THREATENED}).json()["lines"][0]
        me.act(played, "skip")
        me.command(played, "resign")
        (decision,) = eventually(lambda: me.command(played, "review").json()["review"], 90)["decisions"]
    assert hint["line"] == best["actions"] == decision["line"] == list(line)
    assert [hint["chance"], best["chance"], decision["chance"]] == [pytest.approx(chance, abs=1e-4)] * 3


def test_a_senseless_depth_is_refused(monkeypatch):
    monkeypatch.setenv("FIVE_TOWERS_PLAY_OUTS", "lots")
    with pytest.raises(ValueError, match="play_outs"):
        Settings()
