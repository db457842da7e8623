"""The kernel's integer network, against the same sums in floats."""

import numpy as np
import pytest

from five_towers import Rules
from five_towers.cpu import open_hands, weights
from five_towers.cpu.kernel import network
from five_towers.cpu.kernel.compiling import entry
from five_towers.cpu.kernel.layout import aligned
from five_towers.rules.table import Phase
from tests.games import random_game


@entry
def note_inputs(scratch, states, me):
    network.note_all(scratch[0], states[0], me)


@pytest.mark.parametrize("rules", [Rules(), Rules(swaps=1), Rules(3, capture=True)], ids=str)
def test_rounding_changes_no_chance_by_half_a_point(rules):
    (net,), scratch, compared = (
        weights.read(weights.path_of(weights.family_of(rules))),
        aligned(network.SCRATCH),
        0,
    )
    for seed in range(5):
        game = random_game(rules, seed, turns=20)
        states = open_hands.states_of(game)
        turns = [at for at, state in enumerate(game.states) if state.table.phase is Phase.TURN]
        for at, chances in zip(turns, open_hands.win_chances(game, turns), strict=True):
            me = (game.states[at].table.seat - 2) % rules.players
            if max(chances) < 1:  # A win in hand is counted, and the network is not asked.
                note_inputs(scratch, states[at : at + 1], me)
                rows = scratch["rows"][0, : scratch["count"][0]]
                wide = np.maximum(net["first"][rows[rows < network.INPUTS]].sum(axis=0), 0)
                narrow = np.maximum(net["second"] @ wide + net["second_bias"], 0)
                odds = np.exp(net["last"] @ narrow + net["last_bias"])[: rules.players]
                assert chances == pytest.approx(np.roll(odds / odds.sum(), me).tolist(), abs=0.005)
                compared += 1
    assert compared > 30


def test_one_swap_has_a_network_of_its_own():
    nets = [weights.for_rules(rules) for rules in (Rules(), Rules(swaps=1), Rules(swaps=2))]
    assert len({net.tobytes() for net in nets}) == 3
