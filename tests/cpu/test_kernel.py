"""The kernel and the referee, stepped through the same games."""

import random

import numpy as np
import pytest

from five_towers import State
from five_towers.cpu.kernel import captures, codec, step, wins
from five_towers.cpu.kernel.compiling import entry
from five_towers.rules.numbering import action_of, number_of
from five_towers.rules.wins import winning_line
from tests.games import VARIANTS, crowded_states


@entry
def probe(states, out, action):
    """List the legal actions and look for a win, then take the action."""
    s = states[0]
    by_capture = wins.wins_with(
        captures.needs(s, np.int64(s.seat)), np.int64(s.hands[s.seat]), np.int64(s.sizes[s.seat])
    )
    found = step.legal(s, out[0]), wins.can_win(s), by_capture
    if action >= 0:
        step.apply(states[0], action)
    return found


def lockstep(state, chooser, steps):
    kernel, out = codec.encode([(state.table, state.hands)]), np.zeros(1, step.LISTED)
    for _ in range(steps):
        table, legal = state.table, state.legal_actions()
        action = chooser.choice(legal) if legal else None
        count, can_win, by_capture = probe(kernel, out, number_of(table, action) if action else -1)
        assert sorted(action_of(table, number) for number in out["actions"][0][:count]) == sorted(legal), (
            state
        )
        if table.phase in ("turn", "farmer"):
            win = bool(winning_line(table, state.hands[table.seat - 1]))
            assert can_win == win or (win and table.rules.capture), state
            claims = any(tower.claimant for tower in table.towers)
            assert by_capture == win or (win and claims), state
        if not action:
            return
        state = state.apply(action)
        assert kernel[0] == codec.encode([(state.table, state.hands)])[0], (state, action)


@pytest.mark.parametrize("rules", VARIANTS, ids=str)
def test_whole_games_agree(rules):
    for seed in range(12):
        lockstep(State.new(rules), random.Random(seed), steps=2000)


@pytest.mark.parametrize("rules", VARIANTS, ids=str)
def test_crowded_boards_agree(rules):
    chooser = random.Random(0)
    for state in crowded_states(rules, count=150):
        lockstep(state, chooser, steps=10)


@pytest.mark.parametrize(
    "position",
    [
        "1F/2F/-/-/- WM/S 1 199 0",
        "1F/2F/-/-/- FFFFFWWWWSSSS/WWWSSSMMMAAL 2 12 1",
        "1F/2F/3S/-/- M/L/A 3 200 0",
    ],
)
def test_drawn_games_agree(position):
    for seed in range(40):
        lockstep(State.from_position(position), random.Random(seed), steps=30)
