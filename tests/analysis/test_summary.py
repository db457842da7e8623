from functools import partial

import pytest

from five_towers import Game
from five_towers.analysis import review as reviewing
from five_towers.analysis import tries
from five_towers.analysis.summary import accuracy, decider
from five_towers.rules.errors import IllegalAction
from five_towers.rules.outcome import Outcome, Termination
from five_towers.words.reviews import summary
from tests.games import FEW_PLAY_OUTS

judge = partial(reviewing.judge, play_outs=FEW_PLAY_OUTS)

WON = Outcome(2, Termination.CENTER)


def fault(seat, turn, loss, verdict="mistake", missed_win=False):
    return {
        "seat": seat,
        "turn": turn,
        "loss": loss,
        "verdict": verdict,
        "missed_win": missed_win,
        "chance": 0.6,
    }


def luck(seat, turn, worth):
    return {"seat": seat, "turn": turn, "luck": worth}


def told(decisions=(), draws=(), outcome=WON, viewer=1, last=(0.0, 1.0)):
    review = {"decisions": [fault(1, 1, 0, None), *decisions], "draws": draws, "graph": [{"chances": last}]}
    facts = decider(review, outcome, (1, 2), viewer)
    return summary(facts, None if facts["seat"] in (None, viewer) else ("Ada", "Bo")[facts["seat"] - 1])


@pytest.mark.parametrize(
    ("game", "sentence"),
    [
        ({"decisions": [fault(1, 3, 0.5), fault(1, 5, 0.02, missed_win=True)]}, "You had a win on turn 5,"),
        ({"decisions": [fault(1, 5, 0.1, missed_win=True)], "viewer": 2}, "Ada had a win on turn 5,"),
        (
            {
                "decisions": [fault(1, 3, 0.15), fault(1, 7, 0.4), fault(2, 4, 0.5)],
                "draws": [luck(2, 6, 0.5)],
            },
            "Your move on turn 7 decided it: your chance fell from 60% to 20%.",
        ),
        ({"decisions": [fault(1, 7, 0.4)], "viewer": None}, "A move by Ada on turn 7 decided it"),
        (
            {"decisions": [fault(1, 3, 0.07, "inaccuracy")], "draws": [luck(2, 6, 0.3), luck(1, 5, 0.4)]},
            "The bag decided it, with a lucky draw for Bo on turn 6.",
        ),
        ({"draws": [luck(1, 5, -0.3), luck(2, 6, 0.2)]}, "with your poor draw on turn 5."),
        ({"draws": [luck(2, 0, 0.2)], "viewer": 2}, "you were dealt a strong hand."),
        ({"draws": [luck(2, 6, 0.05)]}, "You made no clear mistake"),
        ({"outcome": Outcome(2, Termination.TIMEOUT), "last": (0.7, 0.3)}, "your chance was still 70%"),
        ({"outcome": Outcome(None, Termination.STALEMATE)}, "Nobody missed a win"),
    ],
)
def test_what_decided_the_game(game, sentence):
    assert sentence in told(**game)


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
