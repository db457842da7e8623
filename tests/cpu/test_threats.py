from itertools import combinations

import pytest

from five_towers import Rules, State
from five_towers.cpu.threats import Need, needs, win_chance
from five_towers.rules.wins import winning_line
from tests.games import VARIANTS, crowded_states


@pytest.mark.parametrize("rules", [rules for rules in VARIANTS if not rules.capture], ids=str)
def test_without_capturing_a_hand_meets_a_need_exactly_when_it_wins(rules):
    for state in crowded_states(rules, count=100):
        hand = state.hands[0]
        chance = win_chance(needs(state.towers, 1, rules), hand, 0, "")
        assert chance == bool(winning_line(state.table, hand)), state


def test_the_chance_is_the_share_of_hands_that_win():
    state, unseen = State.from_position("1SSS/1S/2W/-/- -/- 1 7 0"), "FFFWWSMAL"
    wins = [bool(winning_line(state.table, "F" + "".join(drawn))) for drawn in combinations(unseen, 3)]
    assert win_chance(needs(state.towers, 1, Rules()), "F", 3, unseen) == pytest.approx(sum(wins) / len(wins))


def test_with_capturing_each_tower_to_take_costs_a_stone():
    state = State.from_position("1SSSS/2W/1WWW/2S/- -/- 1 7 0 capture")
    assert Need(size=3, farmers=2, threat="bases") in needs(state.towers, 1, state.rules)
