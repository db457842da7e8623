import random
from collections import Counter

import numpy as np
import pyspiel
import pytest
from open_spiel.python import observation
from open_spiel.python.algorithms import ismcts, mcts

import five_towers.openspiel  # noqa: F401
from five_towers import Rules
from five_towers.cpu import hand_odds
from tests.games import random_game


def state_after(actions, **params):
    state = pyspiel.load_game("python_five_towers", params).new_initial_state()
    for action in actions:
        state.apply_action(state.number_of(action))
    return state


def seen_by(state, player):
    legal = state.legal_actions(player) if state.current_player() == player else []
    return (
        state.information_state_string(player),
        state.observation_string(player),
        state.observation_tensor(player),
        legal,
    )


@pytest.mark.parametrize(
    "params", [{}, {"capture": True, "swaps": 1}, {"players": 3, "capture": True}], ids=str
)
def test_openspiels_own_suite(params):
    game = pyspiel.load_game("python_five_towers", params)
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)
    assert (game.num_distinct_actions(), game.observation_tensor_size()) == (358, 292)


def test_the_numbering_is_fixed():
    state = state_after(["+F", "+W", "+L", "+S", "+S", "+S", "F@a0", "W@b0"])
    names = {0: "F@a0", 51: "W@center", 156: "swap:F@a0", 305: "swap:L@e4", 306: "x:a0", 334: "x:a0"}
    names |= {346: "keep:F", 352: "trade:1", 355: "skip", 356: "stop", 357: "look"}
    assert {number: state.action_to_string(0, number) for number in names} == names
    assert state.legal_actions() == [334, 356]


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("seed", range(5))
def test_a_resampled_state_differs_in_secrets_and_in_no_observation(players, seed):
    state = state_after(
        random_game(Rules(players, capture=True), seed, turns=10).history, players=players, capture=True
    )
    uniform, player = random.Random(seed).random, seed % players
    others = [state.resample_from_infostate(player, uniform) for _ in range(6)]
    assert all(seen_by(other, player) == seen_by(state, player) for other in others)
    assert len({str(other) for other in others}) > 1
    public = pyspiel.IIGObservationType(perfect_recall=True, private_info=pyspiel.PrivateInfoType.NONE)
    spectator = observation.make_observation(state.get_game(), public)
    assert len({spectator.string_from(other, 0) for other in others}) == 1


def test_resampled_hands_follow_hand_odds():
    state = state_after(
        [
            "+F",
            "+S",
            "+S",
            "+W",
            "+W",
            "+S",
            "skip",
            "+F",
            "+M",
            "+A",
            "S@a0",
            "look",
            "+L",
            "+F",
            "+F",
            "keep:F",
            "+W",
            "+S",
        ]
    )
    uniform, samples = random.Random(0).random, 1500
    hands = Counter(state.resample_from_infostate(0, uniform).view(1).hand for _ in range(samples))
    odds = hand_odds(state.view(0), 2)
    assert set(hands) <= set(odds)
    assert max(abs(hands[hand] / samples - chance) for hand, chance in odds.items()) < 0.025


def test_openspiels_own_search_plays_it():
    state = state_after(["+F", "+W", "+L", "+S", "+S", "+S"])
    dice = np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(state.get_game(), mcts.RandomRolloutEvaluator(1, dice), 2, 20, random_state=dice)
    assert bot.step(state) in state.legal_actions()


@pytest.mark.parametrize(
    "kind", [{"public_info": False}, {"private_info": pyspiel.PrivateInfoType.ALL_PLAYERS}]
)
def test_an_observer_that_a_view_cannot_serve_is_refused(kind):
    with pytest.raises(ValueError, match="at most one hand"):
        state_after([]).get_game().make_py_observer(pyspiel.IIGObservationType(perfect_recall=False, **kind))
