"""A program that calls every compiled entry, in every variant. test_memory_safety.py runs it under checks."""

import importlib
import pkgutil
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from numba.core.dispatcher import Dispatcher

from five_towers import Game, State
from five_towers.analysis import advice as advising
from five_towers.analysis.review import draws, graph
from five_towers.batch import Batch
from five_towers.cpu import Cpu, hand_odds, kernel, open_hands, weights
from five_towers.cpu.kernel import codec, layers, network, planner
from five_towers.cpu.kernel.compiling import entry
from five_towers.cpu.kernel.layout import aligned
from five_towers.cpu.kernel.widths import WIDE
from five_towers.cpu.turn_search import TurnSearch
from five_towers.records import read
from five_towers.research.numbered_game import NumberedGame
from five_towers.solo.advice import review
from scripts import selfplay, train
from tests.games import FEW_PLAY_OUTS, VARIANTS, crowded_states, random_game

advise = partial(advising.advise, play_outs=FEW_PLAY_OUTS)
best_lines = partial(advising.best_lines, play_outs=FEW_PLAY_OUTS)

FULL_HANDS = ["1F/2F/-/-/- FFFFFWWWWSSSS/WWWSSSMMMAAL 2 12 1", "1FWS/2SW/1W/2FS/2M FFWSMAL/WS 1 199 0"]


def an_opening_has_a_best_line(rules):
    for seed in range(4):
        view = Game(rules, seed).view(1)
        for value, line in [*TurnSearch(view).best_lines("", 3), *best_lines(view)]:
            assert 0 < value < 1, (rules, seed)
            assert line, (rules, seed)
            assert line[0] in view.legal_actions(), (rules, seed)


def a_game_is_reviewed():
    (record,) = read((Path(__file__).parents[1] / "analysis/still-favourite-after-turn-1.ftg").read_bytes())
    found = review(FEW_PLAY_OUTS, record.game)
    assert all(decision["line"] for decision in found["decisions"])
    assert found["graph"][-1]["chances"] == [0, 1]


def search(view):
    for level in ("expert", "ambusher", "master"):
        assert Cpu(level).choose(view, simulations=100) in view.legal_actions()


def the_levels_search(rules):
    game = random_game(rules, seed=VARIANTS.index(rules), turns=12)
    for at, state in enumerate(game.states):
        if state.to_act:
            search(Game.replay(game.history[:at], rules).view(state.to_act))
    for state in crowded_states(rules, 10):
        search(Game(position=state.position()).view(1))
    assert sum(hand_odds(game.view(None), 1).values()) == pytest.approx(1)
    assert graph(game)
    assert draws(game)


def the_largest_turns_are_planned():
    for position in FULL_HANDS:
        game = Game(position=position)
        view = game.view(game.state.to_act)
        search(view)
        assert advise(view).best.actions[0] in view.legal_actions()


def the_research_kit_plays(rules):
    games = Batch(16, rules, seed=0)
    for _ in range(300):
        games.step(games.random_numbers())
    game, chooser = NumberedGame(rules), np.random.default_rng(0)
    while game.legal:
        game.take(int(chooser.choice(game.legal)))
        assert game.observation(0).max() == 1


def a_network_is_trained(rules):
    starts = codec.encode([codec.with_own_hand(State.new(rules).table, None, None)])
    nets, examples = weights.for_rules(rules), np.zeros(300, selfplay.EXAMPLE)
    for rivals in (nets[:0], nets):
        rngs, scores = codec.seeded_rng("training"), np.zeros(len(examples))
        count, _ = selfplay.fill(starts, aligned(planner.PLANNER), nets, rivals, 0.05, rngs, examples, scores)
    last = open_hands.states_of(Game(rules, seed=0))[-1:]
    selfplay.describe(last, 0, aligned(network.SCRATCH), examples)
    learned = weights.read(weights.path_of(weights.family_of(rules)))
    adam = train.Adam({name: learned[name][0] for name in train.NAMES})
    adam.step(train.gradients(adam.net, examples[:count]), rate=0.001)
    assert np.isfinite(learned.view(np.float32)).all()


@entry
def copy_row(rows, numbers, at):
    layers.store(rows, 0, layers.row(rows, numbers[at]))


def bounds_are_checked():
    rows, numbers = np.zeros((2, WIDE), np.int16), np.array([1, 2])
    copy_row(rows, numbers, 0)
    for at in (1, 2):  # Past the last row, and then past the last number.
        with pytest.raises(IndexError):
            copy_row(rows, numbers, at)


def entries_never_called():
    names = [found.name for found in pkgutil.iter_modules(kernel.__path__, f"{kernel.__name__}.")]
    return [
        f"{module.__name__}.{name}"
        for module in (*map(importlib.import_module, names), selfplay, train)
        for name, value in vars(module).items()
        if isinstance(value, Dispatcher) and value.targetoptions.get("nogil") and not value.signatures
    ]


def main():
    a_game_is_reviewed()
    the_largest_turns_are_planned()
    for rules in VARIANTS:
        an_opening_has_a_best_line(rules)
        the_levels_search(rules)
        the_research_kit_plays(rules)
        a_network_is_trained(rules)
    bounds_are_checked()
    assert not entries_never_called(), entries_never_called()


if __name__ == "__main__":
    main()
