"""The tensor and the strings, against values worked out from docs/research.md."""

from math import prod

import numpy as np
import pytest

from five_towers import Game
from five_towers.research import view_texts
from five_towers.rules import features

POSITION = "1FW/2S_A1/-/-/3M FFSWL/WW/S 1 8 0 capture"


def parts(view):
    """Each part's values that are not 0, by their place."""
    values, found = iter(view.observation()), {}
    for name, shape in features.SHAPES.items():
        part = np.fromiter(values, float, prod(shape)).reshape(shape)
        found[name] = {at[0] if len(at) == 1 else at: value for at, value in np.ndenumerate(part) if value}
    assert not list(values)
    return found


def test_the_tensor_between_swaps():
    view = Game.replay("L@c0 swap:F@a1", position=POSITION).view(2)
    stones = [(0, 0, 0), (0, 1, 0), (1, 0, 2), (1, 1, 6), (1, 2, 4), (2, 0, 5), (4, 0, 3)]
    assert parts(view) == {
        "observer": {1: 1},
        "turn_of": {0: 1},
        "phase": {9: 1},
        "stones": dict.fromkeys(stones, 1),
        "owners": dict.fromkeys([(0, 0), (1, 1), (2, 0), (4, 2)], 1),
        "claimants": {(1, 0): 1},
        "resolving": {(2, 0): 1},
        "swapped": {(0, 1): 1},
        "hand": {1: 2 / 7},
        "face_up": {1: 1 / 7},
        "hand_sizes": {0: 3 / 27, 1: 2 / 27, 2: 1 / 27},
        "counters": {0: 14 / 27, 1: 8 / 200},
    }
    assert view_texts.present(view) == "1FF/2S_A1/1L/-/3M ???/WW/? 1 8 0 capture alchemist c0 W a1"


def test_a_spectators_tensor_with_two_players_and_a_draw_due():
    found = parts(Game.replay("skip", position="-/-/-/-/- F/WW 2 4 0").view(None))
    assert (found["observer"], found["hand"], found["hand_sizes"]) == ({}, {}, {0: 1 / 27, 1: 2 / 27})
    assert found["counters"] == {0: 24 / 27, 1: 4 / 200, 3: 3 / 5}


def test_the_tensor_counts_skips_on_an_empty_bag():
    view = Game(position="-/-/-/-/- FFFFFFFWWWWWWW/SSSSSSSMMMAAL 2 12 1").view(1)
    assert parts(view)["counters"] == {1: 12 / 200, 2: 1 / 3}


@pytest.mark.parametrize(("seat", "trade"), [(1, " | F for -"), (2, " | - for F"), (None, "")])
def test_only_those_who_traded_recall_the_hands(seat, trade):
    view = Game.replay("M@a0", position="-/-/-/-/- FM/- 1 3 0").view(seat)
    assert view_texts.recall(view) == f"seat {seat}: M@a0{trade}"


@pytest.mark.parametrize(
    ("position", "action", "payoffs"),
    [
        ("2SSSSS/-/-/-/- -/F 2 9 0", "F@center", [-1, 1]),
        ("2SSSSS/-/-/-/- -/F/- 2 9 0", "F@center", [-0.5, 1, -0.5]),
        ("-/-/-/-/- M/- 1 200 0", "M@a0", [0, 0]),
        ("-/-/-/-/- M/- 1 9 0", "M@a0", [0, 0]),
    ],
)
def test_payoffs(position, action, payoffs):
    state = Game.replay(action, position=position).state
    assert features.payoffs(state.outcome, state.rules) == payoffs
