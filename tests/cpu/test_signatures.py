"""Seeded searches, pinned. A change that is not meant to alter play leaves all of these as they are."""

import hashlib

import pytest

from five_towers import Game, Rules
from five_towers.cpu import Cpu, master, mcts, odds
from five_towers.rules.numbering import action_of


def test_the_baseline_is_fixed():
    """Every strength figure is measured against this search. If this fails, they are all void."""
    view = Game(position="1FW/2SS/-/-/2FWF WAL/WSM 1 9 0").view(1)
    grown = mcts.grow(view, odds.worlds_of(view), "signature", None, 4000)
    signature = int((grown["visits"] > 0).sum()), int(grown["visits"].sum()), float(grown["reward"].sum())
    assert signature == (3779, 21267, 12333.0)


TRADED = "+F +F +W +F +F +W F@c0 F@d0 W@e0 stop +A +M W@a0 x:e0 +S +W A@b0 x:a0 +S W@a0 x:b0 +W +W M@b0"
LOOKED = (
    "+A +A +F +F +M +S F@b0 A@a0 stop F@d0 M@c0 S@e0 look +S +W +S keep:W +S +S A@d1 x:a0 +F W@a0 stop +W +W"
)
UNSEEN = (
    "+S +S +M +A +S +A S@e0 look +F +W +M keep:F +W +M A@d0 x:e0 +F W@e0 x:d0 +W +F F@d0 A@a0 x:e0 +W "
    "F@b0 F@e0 W@c0 x:d0 +S +F"
)


@pytest.mark.parametrize(
    ("rules", "history", "firsts", "planned", "refined", "choice"),
    [
        (
            Rules(),
            UNSEEN,
            "S@d0 W@d0 S@a1 skip",
            [0.4026, 0.3964, 0.3941, 0.3706],
            [0.4251, 0.4075, 0.3821, 0.3833],
            "S@d0",
        ),
        (Rules(), TRADED, "S@e0 S@a1 skip", [0.4084, 0.4008, 0.3831], [0.423, 0.4815, 0.4119], "S@a1"),
        (Rules(), LOOKED, "skip F@c1 F@d2", [0.3543, 0.3068, 0.2932], [0.3798, 0.353, 0.3413], "skip"),
        (
            Rules(capture=True),
            TRADED,
            "S@e0 S@a1 skip",
            [0.5054, 0.4804, 0.4375],
            [0.534, 0.541, 0.4429],
            "S@e0",
        ),
    ],
    ids=["a hand to infer", "after a trade", "after a look", "the variants' network"],
)
def test_master_is_fixed(rules, history, firsts, planned, refined, choice):
    """Inference, the plan and the replies. The margin is for processors that add floats in another order."""
    view = Game.replay(history, rules).view(2)
    turn = master.TurnSearch(view, infers=True)
    lines = turn.lines(-1, "signature", master.BEAM, master.WORLDS, 4)
    assert [action_of(view.table, int(first)) for first in lines["actions"][:, 0]] == firsts.split()
    assert lines["value"].tolist() == pytest.approx(planned, abs=0.0002)
    assert turn.refined(lines, "signature", None, 1000).tolist() == pytest.approx(refined, abs=0.001)
    assert Cpu("master").choose(view) == choice


@pytest.mark.parametrize(("level", "signature"), [("novice", "d27324eae163"), ("casual", "c957686108a1")])
def test_the_easy_levels_are_fixed(level, signature):
    played = []
    for rules in (Rules(), Rules(3, capture=True, swaps=1)):
        for seed in range(10):
            game = Game(rules, seed)
            while seat := game.state.to_act:
                game.play(Cpu(level, seed).choose(game.view(seat)))
            played += game.history
    assert hashlib.sha256(" ".join(played).encode()).hexdigest()[:12] == signature
