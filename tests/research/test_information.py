"""The information-state tensor, against docs/research.md."""

import random
from math import prod

import numpy as np
import pytest

from five_towers import Game, Rules, State, View
from five_towers.research import information
from five_towers.research.information import Memory
from five_towers.rules import features, flow, numbering
from five_towers.rules.stones import KINDS
from tests.games import random_game


def parts(view):
    tensor, found = Memory().tensor(view), {}
    for name, shape in information.SHAPES.items():
        found[name], tensor = tensor[: prod(shape)].reshape(shape), tensor[prod(shape) :]
    assert not tensor.size
    return found


def entries(view):
    return [int(value * 512) - 1 for value in parts(view)["history"] if value]


def test_the_layout():
    game = Game.replay("+F +M +S +S +W +W S@a0 look +L +F +F keep:L +A +A skip +F +F +F M@b0")
    mine, public = parts(game.view(1)), parts(game.view(None))
    assert information.SIZE == 3410
    assert entries(game.view(1)) == [
        *(358, 361, 360, 52, 357, 363, 358, 358, 351, 362, 362, 355, 83),
        *(364 + count for count in (3, 2, 1, 0, 0, 0)),
    ]
    assert entries(game.view(None)) == [52, 357, 363, 358, 358, 351, 355, 83]
    assert (mine["shown"] * [7, 7, 7, 3, 2, 1]).round().tolist() == [
        [3, 2, 1, 0, 0, 0],
        [1, 0, 0, 0, 2, 1],
        [0] * 6,
    ]
    assert np.argwhere(public["shown"]).tolist() == [[1, 5]]
    # M@b0 by seat 1, skip by seat 2, and keep:L
    assert [np.flatnonzero(row).tolist() for row in mine["recent"][:3]] == [
        [0, 3, 14, 22],
        [1, 4],
        [0, 8, 16],
    ]
    assert not mine["recent"][5:].any()


@pytest.mark.parametrize("rules", [Rules(), Rules(3, capture=True), Rules(swaps=1)], ids=str)
def test_all_that_was_seen_can_be_read_back(rules):
    """Which is perfect recall."""
    for seed in range(10):
        game = random_game(rules, seed)
        for seat in (*rules.seats, None):
            view, table, history, got = game.view(seat), State.new(rules).table, [], []
            left = entries(view)
            while not table.outcome:
                unseen = table.phase in ("deal", "draw") and table.seat != seat
                action = numbering.action_of(table, numbering.DRAW + 6 if unseen else left.pop(0))
                after = flow.advance(table, action)
                if (partner := flow.trade_partner(table, action, after)) and seat in (partner, table.seat):
                    got.append("".join(kind * (left.pop(0) - 364) for kind in KINDS))
                table = after
                history.append(action)
            assert (left, tuple(history), got) == ([], view.history, [trade.got for trade in view.trades])


@pytest.mark.parametrize("players", [2, 3])
def test_at_each_step_it_starts_with_the_observation_and_shows_only_stones_that_are_held(players):
    for seed in range(4):
        game, memory = random_game(Rules(players), seed), Memory()
        moments = game.view(1).moments
        for length, state in enumerate(game.states, 1):
            view = View(1, moments[:length])
            tensor = memory.tensor(view)
            assert np.array_equal(tensor[:292], np.float32(view.observation()))
            for row, hand in zip(tensor[292:310].reshape(3, 6), state.hands, strict=False):
                held = dict(features.shares(hand))
                assert all(share <= np.float32(held.get(kind, 0)) for kind, share in enumerate(row))
        assert np.array_equal(tensor, Memory().tensor(view))
        assert 0 <= tensor.min() <= tensor.max() <= 1


def test_a_game_that_goes_to_the_turn_limit_fits():
    game, chooser = Game(seed=0), random.Random(0)
    while not (state := game.state).outcome:
        going_on = [action for action in state.legal_actions() if not state.apply(action).outcome]
        busy = [action for action in going_on if action.kind not in ("skip", "stop")]
        game.play(chooser.choice(busy or going_on or state.legal_actions()))
        if game.state.outcome and game.state.turn < 200:
            game = Game(seed=chooser.random())
    assert 500 < len(entries(game.view(1))) < information.HISTORY
