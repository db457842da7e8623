from functools import partial
from pathlib import Path

import pytest

from five_towers import Game
from five_towers.analysis import review as reviewing
from five_towers.analysis import tries
from five_towers.analysis.summary import accuracy, decider
from five_towers.records import read
from five_towers.rules.errors import IllegalAction
from five_towers.rules.outcome import Outcome, Termination
from five_towers.solo import advice
from five_towers.words.reviews import summary
from tests.games import FEW_PLAY_OUTS

judge = partial(reviewing.judge, play_outs=FEW_PLAY_OUTS)

WON = Outcome(2, Termination.CENTER)


def fault(seat, turn, loss, verdict="mistake", missed_win=False):
    return {
        "seat": seat,
        "turn": turn,
        "at": turn,
        "loss": loss,
        "verdict": verdict,
        "missed_win": missed_win,
    }


def luck(seat, turn, worth):
    return {"seat": seat, "turn": turn, "at": turn, "luck": worth}


def told(chances, decisions=(), draws=(), outcome=WON, viewer=1, **more):
    """`chances` are seat 1's, as each turn starts."""
    graph = [{"at": turn, "turn": turn, "chances": [c, 1 - c]} for turn, c in enumerate(chances, 1)]
    review = {"decisions": [fault(1, 1, 0, None), *decisions], "draws": draws, "graph": graph, **more}
    found = decider(review, outcome, (1, 2), viewer)
    return summary(found, None if found.seat in (None, viewer) else ("Ada", "Bo")[found.seat - 1])


FALLS_ON_3, FADES = [0.5, 0.6, 0.6, 0.2, 0.1, 0], [0.5, 0.4, 0.3, 0.2, 0.1, 0]


@pytest.mark.parametrize(
    ("chances", "game", "sentence"),
    [
        (FALLS_ON_3, {"decisions": [fault(1, 3, 0.5, missed_win=True)]}, "You had a win on turn 3,"),
        (FALLS_ON_3, {"decisions": [fault(1, 3, 0.5, missed_win=True)], "viewer": 2}, "Ada had a win on"),
        (
            FALLS_ON_3,
            {"decisions": [fault(1, 3, 0.2)]},
            "Your move on turn 3 decided it: your chance fell from 60% to 20%.",
        ),
        (FALLS_ON_3, {"decisions": [fault(1, 3, 0.4)], "viewer": None}, "A move by Ada on turn 3 decided it"),
        (FALLS_ON_3, {"decisions": [fault(1, 3, 0, None)]}, "was sound for what you knew"),
        (
            FALLS_ON_3,
            {"decisions": [fault(1, 3, 0.07, "inaccuracy")], "draws": [luck(1, 3, -0.33)]},
            "with your poor draw on turn 3.",
        ),
        (
            [0.5, 0.1, 0.1, 0.1, 0.7, 0.7, 0],
            {"decisions": [fault(1, 1, 0.4)], "draws": [luck(2, 6, 0.6)]},
            "The bag decided it, with a lucky draw for Bo on turn 6.",
        ),
        ([0.45, 0.1, 0.4, 0.3, 0.2, 0.1, 0], {"decisions": [fault(1, 1, 0.35)]}, "No one move or draw"),
        ([0.2, 0.2, 0.1, 0], {"draws": [luck(2, 0, 0.3)], "viewer": 2}, "you were dealt a strong hand."),
        (FADES, {"draws": [luck(2, 4, 0.05)]}, "You made no clear mistake"),
        ([0.5, 0.7], {"outcome": Outcome(2, Termination.TIMEOUT)}, "your chance was still 70%"),
        (FADES, {"outcome": Outcome(None, Termination.STALEMATE)}, "Nobody missed a win"),
    ],
)
def test_what_decided_the_game(chances, game, sentence):
    assert sentence in told(chances, **game)


@pytest.mark.parametrize(
    ("name", "recovered_by"), [("recovered-after-turn-3", 5), ("still-favourite-after-turn-1", 2)]
)
def test_nothing_is_blamed_that_the_loser_recovered_from(name, recovered_by):
    (record,) = read(Path(__file__).with_name(f"{name}.ftg").read_bytes())
    review = advice.review(FEW_PLAY_OUTS, record.game)
    found = decider(review, record.game.state.outcome, (1, 2), 1)
    assert found.turn > recovered_by
    assert max(point["chances"][0] for point in review["graph"] if point["turn"] > found.turn) < 0.5


@pytest.mark.parametrize(
    ("gain", "sentence"),
    [(0.15, "Your move on turn 3 decided it"), (0.1, "You slipped on turn 3, but it was the hidden hand")],
)
def test_a_mistake_is_blamed_only_if_the_better_line_would_have_helped(gain, sentence):
    assert sentence in told(FALLS_ON_3, [fault(1, 3, 0.2)], open_gains=[[3, gain]])


def test_a_look_that_was_not_taken_is_not_blamed_for_a_win_already_in_the_other_hand():
    (record,) = read(Path(__file__).with_name("lost-with-or-without-a-look.ftg").read_bytes())
    review = advice.review(0, record.game)
    (slip,) = [each for each in review["decisions"] if each["verdict"] and each["turn"] == 11]
    assert (slip["best"], dict(review["open_gains"])[slip["at"]]) == ("look", 0)
    found = decider(review, record.game.state.outcome, (1, 2), 1)
    assert (found.code, found.kind, found.turn) == ("slip_and_hidden_hand", "nothing", 11)


def test_the_draw_of_the_winning_stones_is_marked():
    (record,) = read(Path(__file__).with_name("recovered-after-turn-3.ftg").read_bytes())
    marked = [draw for draw in advice.outline(record.game)["draws"] if draw["winning"]]
    assert [(draw["seat"], draw["turn"], draw["stones"]) for draw in marked] == [(2, 10, "SL")]


def test_accuracy_is_the_mean_score_of_a_seats_turns():
    decisions = [fault(1, 1, 0), fault(2, 2, 0.9), fault(1, 3, 0.1), fault(1, 3, 0.05)]
    assert [accuracy(decisions, seat) for seat in (1, 2, 3)] == [68, 0, None]


def test_a_missed_win_is_never_an_inaccuracy():
    game = Game.replay("skip +F +F +W", position="1SWFSW/1SSFWF/-/-/- S/- 1 11 0")
    decision = judge(game, 0)
    assert decision.loss < 0.06
    assert (decision.missed_win, decision.verdict, decision.best) == (True, "mistake", "S@center")


def test_a_try_is_judged_action_by_action_and_its_punishment_is_played_out():
    game = Game.replay("skip +S +S +S S@center", position="2SSWWF/-/-/-/- W/S 1 9 0")
    verdicts = [
        tries.good_enough(game, 0, line.split(), FEW_PLAY_OUTS).status
        for line in ("W@b0", "W@b0 x:a0", "W@b0 stop", "W@c0")
    ]
    assert verdicts == ["playing", "solved", "wrong", "wrong"]
    after = tries.punishment(game, 0, ["W@c0"], FEW_PLAY_OUTS)
    assert after == ["+S", "+S", "S@center"]
    with pytest.raises(IllegalAction):
        tries.good_enough(game, 0, ["W@c0", "skip"], FEW_PLAY_OUTS)
