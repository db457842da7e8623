from collections import defaultdict

import pytest

from five_towers import Game, Rules, State
from five_towers.cpu import hand_odds
from tests.games import random_game


def brute_force(view):
    """Every true state that fits the view, with its chance, by playing each unseen draw in the referee."""
    states = {State.new(view.rules): 1.0}
    for action, _, hand in view.moments[1:]:
        following = defaultdict(float)
        for state, weight in states.items():
            for option in state.legal_actions():
                if action in (option, "+?"):
                    after = state.apply(option)
                    if view.seat is None or after.hands[view.seat - 1] == hand:
                        chance = (
                            state.bag.count(option.stone) / len(state.bag) if option.kind == "chance" else 1
                        )
                        following[after] += weight * chance
        states = following
    return states


def expected_odds(view, seat):
    odds, states = defaultdict(float), brute_force(view)
    for state, weight in states.items():
        odds[state.hands[seat - 1]] += weight / sum(states.values())
    return dict(odds)


@pytest.mark.parametrize("rules", [Rules(), Rules(capture=True, swaps=2)], ids=str)
@pytest.mark.parametrize("seed", range(8))
def test_two_players_match_brute_force(rules, seed):
    game = random_game(rules, seed, turns=14)
    for length in (len(game.history) // 2, len(game.history)):
        view = Game.replay(game.history[:length], rules).view(1 + seed % 2)
        assert hand_odds(view, 3 - view.seat) == pytest.approx(expected_odds(view, 3 - view.seat))
        assert hand_odds(view, view.seat) == {view.hand: 1}


@pytest.mark.parametrize(
    ("rules", "seat", "actions"),
    [
        (Rules(), None, "+F +S +M +W +W +L S@a0 look +A +F +F keep:A"),
        (Rules(players=3), 1, "+F +S +M +W +M +F +A +S +S F@a0 stop +F +W M@b0 trade:3 W@c0"),
    ],
)
def test_several_unseen_hands_match_brute_force(rules, seat, actions):
    view = Game.replay(actions.split(), rules).view(seat)
    assert hand_odds(view, 2) == pytest.approx(expected_odds(view, 2))


def test_three_players_get_a_sample_of_hands_of_the_right_size():
    game = random_game(Rules(players=3), seed=5, turns=25)
    odds = hand_odds(game.view(1), 3)
    assert sum(odds.values()) == pytest.approx(1)
    assert {len(hand) for hand in odds} == {len(game.state.hands[2])}


@pytest.mark.parametrize(
    ("position", "actions", "odds"),
    [
        ("1F/2F/-/-/- WSM/FL 1 5 0", "M@a1", {"WS": 1}),
        ("1F/2F/-/-/- M/FL 1 5 0", "M@a1", {"": 1}),
        ("1F/2F/-/-/- FFFFFWWWWSSSS/WWWSSSMMMAAL 1 11 0", "", {"WWWSSSMMMAAL": 1}),
        ("1F/2A/-/-/- F/WL 2 6 0", "L@b1 swap:W@b0", {"A": 1}),
    ],
)
def test_what_is_shown_is_known(position, actions, odds):
    assert hand_odds(Game.replay(actions.split(), position=position).view(1), 2) == odds


def test_an_unknown_seat_is_refused():
    with pytest.raises(ValueError, match="no seat 3"):
        hand_odds(Game(seed=1).view(1), 3)
