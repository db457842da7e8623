from functools import cache

import pytest

from five_towers.rules.wins import ways_to_win, winning_line
from tests.games import VARIANTS, crowded_states, play


@cache
def wins_by_trying_everything(state, seat, turn):
    if state.outcome or state.to_act != seat or state.turn != turn:
        return bool(state.outcome and state.outcome.winner == seat)
    # A swap above the base changes no owner, and trying them all takes too long.
    useful = [a for a in state.legal_actions() if a.kind != "swap" or a.spaces[0].endswith("0")]
    return any(wins_by_trying_everything(state.apply(action), seat, turn) for action in useful)


@pytest.mark.parametrize("rules", VARIANTS, ids=str)
def test_a_win_is_found_exactly_when_there_is_one(rules):
    wins = 0
    for state in crowded_states(rules, count=150):
        seat = state.to_act
        line = winning_line(state.table, state.hands[seat - 1])
        assert bool(line) == wins_by_trying_everything(state, seat, state.turn), state
        for action in line or ():
            assert winning_line(state.table, state.hands[seat - 1])
            state = state.apply(action)
        if line:
            wins += 1
            assert state.outcome.winner == seat
    assert wins > 10


@pytest.mark.parametrize(
    ("position", "needs"),
    [
        ("1FSS/2W/-/-/- -/- 1 7 0", [(2, "", 3)]),
        ("1F/2S/2S/1W/- -/- 1 7 0", [(0, "L", 3), (4, "", 5)]),
        ("1F/2S/2S/1W/- -/- 1 7 0 swaps=1", [(4, "", 5)]),
        ("1F/1F/1S/1S/- -/- 1 9 0", [(0, "", 1)]),
    ],
)
def test_the_cheapest_ways(position, needs):
    state = play(position)
    ways = ways_to_win(state.towers, 1, state.rules)
    assert [(len(way.farmers), way.stone, way.size) for way in ways] == needs
