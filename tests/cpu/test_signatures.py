"""Seeded searches, pinned. A change that is not meant to alter play leaves all of these as they are."""

import hashlib

import pytest

from five_towers import Game, Rules
from five_towers.cpu import Cpu, lost_causes, master, mcts, odds
from five_towers.cpu.playouts import PlayOuts
from five_towers.cpu.turn_search import TurnSearch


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
        (Rules(), UNSEEN, "S@d0 W@d0 skip", [0.4149, 0.4094, 0.38], [0.42, 0.433, 0.387], "S@d0"),
        (Rules(), TRADED, "S@e0 S@a1 skip", [0.4157, 0.4042, 0.3907], [0.444, 0.444, 0.415], "S@a1"),
        (Rules(), LOOKED, "skip F@c1 F@d2", [0.3484, 0.2997, 0.2958], [0.352, 0.305, 0.283], "skip"),
        (Rules(swaps=1), UNSEEN, "W@d0 S@d0 W@a1", [0.3353, 0.3199, 0.1789], [0.343, 0.333, 0.19], "W@d0"),
        (
            Rules(capture=True),
            TRADED,
            "S@e0 S@a1 skip",
            [0.4696, 0.4573, 0.4533],
            [0.444, 0.461, 0.432],
            "S@a1",
        ),
    ],
    ids=["a hand to infer", "after a trade", "after a look", "One swap's network", "the variants' network"],
)
def test_master_is_fixed(rules, history, firsts, planned, refined, choice):
    """Inference, the plan and the play-outs. The margin is for processors that round floats otherwise."""
    view = Game.replay(history, rules).view(2)
    turn = TurnSearch(view, infers=True)
    lines, play_outs = (
        turn.best_lines("signature", 3),
        PlayOuts(turn, "signature", master.TURNS, watched=True),
    )
    assert [line.actions[0] for line in lines] == firsts.split()
    assert [line.value for line in lines] == pytest.approx(planned, abs=0.0002)
    assert [play_outs.value(line, 8) for line in lines] == pytest.approx(refined, abs=0.005)
    assert Cpu("master").choose(view, simulations=500) == choice


@pytest.mark.parametrize(
    ("level", "variants", "signature"),
    [
        ("novice", [Rules(), Rules(3, capture=True, swaps=1)], "d27324eae163"),
        ("casual", [Rules()], "2514fe51e0cb"),
        ("casual", [Rules(capture=True, swaps=1)], "5689242d94c9"),
        ("casual", [Rules(), Rules(3, capture=True, swaps=1)], "42fb6e1b2dbb"),
    ],
)
def test_the_easy_levels_are_fixed(level, variants, signature):
    played = []
    for rules in variants:
        for seed in range(10):
            game = Game(rules, seed)
            while seat := game.state.to_act:
                game.play(Cpu(level, seed).choose(game.view(seat)))
            played += game.history
    assert hashlib.sha256(" ".join(played).encode()).hexdigest()[:12] == signature


def test_experts_search_is_fixed(monkeypatch):
    monkeypatch.setattr(lost_causes, "is_lost", lambda *_: False)
    played = []
    for rules in (Rules(), Rules(swaps=1), Rules(3, capture=True)):
        game = Game(rules, 1)
        while seat := game.state.to_act:
            game.play(Cpu("expert", 1).choose(game.view(seat)))
        played += game.history
    assert hashlib.sha256(" ".join(played).encode()).hexdigest()[:12] == "3dae856d8479"
