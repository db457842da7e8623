import json
from collections import Counter
from functools import partial
from types import SimpleNamespace

import pytest

from five_towers import Game, Rules
from five_towers.analysis import advice as advising
from five_towers.analysis import review as reviewing
from five_towers.analysis.advice import Advice
from five_towers.analysis.lines import play_line
from five_towers.analysis.review import draws
from five_towers.cpu.turn_search import Line, TurnSearch
from five_towers.rules.actions import Action, Kind
from five_towers.solo import advice
from tests.games import FEW_PLAY_OUTS, VARIANTS, random_game

advise = partial(advising.advise, play_outs=FEW_PLAY_OUTS)
judge = partial(reviewing.judge, play_outs=FEW_PLAY_OUTS)

WINNING = "1SWFSW/-/2SSFWF/-/- S/WS 1 11 0"


def review(game):
    """With attributes in the place of keys."""
    stored = json.dumps(advice.review(FEW_PLAY_OUTS, game))
    return json.loads(stored, object_hook=lambda fields: SimpleNamespace(**fields))


@pytest.mark.parametrize("rules", VARIANTS, ids=str)
def test_every_variant_is_reviewed(rules):
    game = random_game(rules, 3, turns=9)
    found = review(game)
    assert [d.action for d in found.decisions] == [a for a in game.history if a.kind is not Kind.CHANCE]
    assert "".join(d.stones for d in found.draws) == "".join(a[1] for a in game.history if a[0] == "+")
    assert all(sum(point.chances) == pytest.approx(1, abs=0.01) for point in found.graph)
    for decision in found.decisions:
        legal = game.states[decision.at].legal_actions()
        assert decision.best in legal
        assert 0 <= decision.loss <= 1
        assert bool(decision.idea) == bool(decision.verdict)
        if len(legal) == 1 or decision.action == decision.best:
            assert (decision.loss, decision.verdict) == (0, None)


def test_a_rerun_is_the_same():
    assert review(random_game(Rules(), 5)) == review(random_game(Rules(), 5))


def test_a_forced_move_is_not_faulted_even_in_a_lost_game():
    (decision,) = review(Game.replay("skip", position="2SSFWF/-/-/-/- -/WS 1 11 0")).decisions
    assert (decision.loss, decision.verdict, decision.best) == (0, None, "skip")


@pytest.mark.parametrize("rules", [Rules(), Rules(capture=True)], ids=str)
def test_following_whole_hints_is_never_faulted(rules):
    game = Game(rules, seed=2)
    while (seat := game.state.to_act) and game.state.turn < 14:
        for action in advise(game.view(seat)).best.actions:
            game.play(action)
    assert {decision.verdict for decision in review(game).decisions} == {None}


def test_the_rest_of_a_recommended_line_is_not_faulted_on_second_thoughts(monkeypatch):
    game = Game.replay("F@a0 F@a1", position="-/-/-/-/- FFS/W 1 1 0")
    first, second = Line(0.5, game.history), Line(0.9, (Action("stop"),))
    monkeypatch.setattr(
        "five_towers.analysis.review.advise",
        lambda view, *_, **__: Advice(second, 0.4, 0) if view.history else Advice(first, 0, 0),
    )
    assert (judge(game, 1).verdict, judge(game, 1).loss, judge(game, 1).best) == (None, 0, "F@a1")


@pytest.mark.parametrize(
    ("loss", "noise", "verdict"),
    [(0.05, 0, None), (0.07, 0, "inaccuracy"), (0.13, 0, "mistake"), (0.3, 0, "blunder"), (0.3, 0.3, None)],
)
def test_a_verdict_is_on_the_loss_beyond_the_noise(loss, noise, verdict, monkeypatch):
    best = Line(1, (Action("S@center"),))
    monkeypatch.setattr("five_towers.analysis.review.advise", lambda *_: Advice(best, loss, noise))
    assert judge(Game.replay("skip", position="1SWFS/-/-/-/- S/WS 1 11 0"), 0).verdict == verdict


def test_a_missed_win_is_a_blunder_and_a_turning_point():
    found = review(Game.replay("skip +F +F +W W@center", position=WINNING))
    missed, won = found.decisions
    assert (missed.verdict, missed.best, won.verdict) == ("blunder", "S@center", None)
    assert (missed.idea, missed.why[1].by) == ("take_win", "center")
    assert (found.turning_points, found.graph[-1].chances) == ([0], [0, 1])
    assert (missed.loss > 0.9, won.loss) == (True, 0)


def test_a_slower_win_within_the_turn_is_no_fault():
    game = Game.replay("F@b0 S@center", position="1SWFSW/-/2SSFWF/-/- FS/WS 1 11 0")
    assert [decision.loss for decision in review(game).decisions] == [0, 0]


@pytest.mark.parametrize(
    ("position", "action", "kept"),
    [
        ("1SSSSS/2WWWWW/-/-/- FW/S 1 11 0", "W@center", True),
        ("1SSSSS/2WWWWW/-/-/- FM/S 1 11 0", "M@c0", False),
    ],
)
def test_a_win_is_given_up_by_ending_the_turn_and_not_by_winning_otherwise(position, action, kept):
    """The win that the opponent is left must not pass for one's own."""
    assert (advise(Game(position=position).view(1), Action(action)).loss == 0) == kept


def test_what_a_player_could_not_know_changes_none_of_their_verdicts():
    def judged(deal, draw, last):
        game = Game.replay(f"+F +W +S {deal} W@a0 +F +M skip {draw} F@a1 S@c0 stop {last}")
        return [decision for decision in review(game).decisions if decision.seat == 1]

    assert judged("+F +F +F", "+F +L +A", "+W +W") == judged("+W +S +S", "+W +W +M", "+L +F")


@pytest.mark.parametrize(
    ("position", "line"),
    [("1SWF/-/2SS/-/- W/WS 1 7 0", "W@a3"), ("1SWF/-/2SS/-/- S/WS 1 7 0", "S@b0 look"), (None, "+F +W +S")],
)
def test_luck_averages_zero_over_every_possible_draw(position, line):
    start = Game.replay(line, position=position)
    if start.state.to_act:
        start.play("stop")
    chances = Counter({(): 1.0})
    for _ in range(start.state.table.owed):
        earlier, chances = chances, Counter()
        for drawn, chance in earlier.items():
            bag = Game.replay([*start.history, *drawn], position=position).state.bag
            for stone in bag:
                chances[tuple(sorted((*drawn, f"+{stone}")))] += chance / len(bag)
    lucks = {
        drawn: draws(Game.replay([*start.history, *drawn], position=position))[-1].luck for drawn in chances
    }
    assert sum(lucks[drawn] * chances[drawn] for drawn in chances) == pytest.approx(0, abs=0.005)
    assert min(lucks.values()) < -0.01 < 0.01 < max(lucks.values())


@pytest.mark.parametrize(
    ("actions", "sizes"),
    [
        ("", (0, 0, 0)),
        ("+F +W +S +S", (0, 0, 1)),
        ("+F +W +S +S +S +M", (1, 0, 2)),
        ("+F +W +S +S +S +M skip +F", (1, 1, 2)),
        ("+F +W +S +S +S +M S@a0 look +F +F +W", (1, 2, 3)),
    ],
)
def test_a_game_may_stop_anywhere(actions, sizes):
    found = review(Game.replay(actions))
    assert (len(found.graph), len(found.decisions), len(found.draws)) == sizes


def test_the_work_for_a_big_hand_with_the_alchemist_grows_only_with_its_legal_actions(monkeypatch):
    game = Game.replay(
        "L@e1 swap:W@a0 swap:S@b1 swap:M@c1", position="2FW/2SS/2FW/2WS/1W FFWWSSSMMAAL/F 1 9 0 swaps=3"
    )
    searches, after = [], TurnSearch.best_after
    monkeypatch.setattr(TurnSearch, "best_after", lambda *a, **k: searches.append(1) or after(*a, **k))
    assert len(review(game).decisions) == 4
    assert len(searches) < 4 * sum(len(state.legal_actions()) + 12 for state in game.states[:4])


def test_the_best_lines_leave_different_boards_or_hands():
    view = Game(position="-/-/-/-/- FFW/S 1 1 0").view(1)
    ends = [play_line(view, line.actions) for line in advising.best_lines(view, FEW_PLAY_OUTS)]
    assert len({(end.table.towers, end.hand) for end in ends}) == 3
