import random
from collections import Counter
from itertools import product

import numpy as np
import pyspiel
import pytest
from open_spiel.python import observation, rl_environment
from open_spiel.python.algorithms import ismcts, mcts

import five_towers.openspiel  # noqa: F401
from five_towers import IllegalAction, Rules
from five_towers.cpu import hand_odds
from five_towers.rules import features
from tests.games import VARIANTS, random_game

BY_PLAYER = ("legal_actions", "legal_actions_mask", "observation_tensor", "information_state_tensor")


def state_after(actions, **params):
    state = pyspiel.load_game("python_five_towers", params).new_initial_state()
    for action in actions.split() if isinstance(actions, str) else actions:
        state.apply_action(state.number_of(action))
    return state


def seen_by(state, player):
    legal = state.legal_actions(player) if state.current_player() == player else []
    return (
        state.information_state_string(player),
        state.observation_string(player),
        state.observation_tensor(player),
        state.information_state_tensor(player),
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


@pytest.mark.parametrize("rules", VARIANTS, ids=str)
def test_it_agrees_with_the_referee_and_with_openspiels_own_methods(rules):
    referee = random_game(rules, seed=2)
    state = state_after([], players=rules.players, capture=rules.capture, swaps=rules.swaps or 0)
    players = range(rules.players)
    for step, (now, action) in enumerate(zip(referee.states, [*referee.history, None], strict=True)):
        assert state.current_player() == (now.to_act - 1 if now.to_act else -4 if now.outcome else -1)
        assert state.legal_actions() == sorted(map(state.number_of, now.legal_actions()))
        assert state.returns() == features.payoffs(now.outcome, rules)
        odds = [
            (at, now.bag.count(kind) / len(now.bag)) for at, kind in enumerate("FWSMAL") if kind in now.bag
        ]
        assert state.chance_outcomes() == (odds if state.is_chance_node() else [])
        for player in players:
            assert state.observation_tensor(player) == np.float32(state.view(player).observation()).tolist()
        for name in ("is_chance_node", "is_simultaneous_node", "legal_actions", "legal_actions_mask"):
            assert getattr(state, name)() == getattr(pyspiel.State, name)(state)
        if step % 10 == 0 or not action:
            for name, player in product(BY_PLAYER, players):
                assert getattr(state, name)(player) == getattr(pyspiel.State, name)(state, player)
        if action:
            state.apply_action(state.number_of(action))
    assert state.rewards() == pyspiel.State.rewards(state)
    assert state.view(0) == referee.view(1)


@pytest.mark.parametrize(
    "actions",
    [
        "",
        "+L",
        "+F +W +L +S +S +S",
        "+F +W +L +S +S +S F@a0 W@b0",
        "+F +W +L +S +S +S skip",
        "+F +W +A +S +S +S F@a0 A@b0",
        "+F +F +F +S +S +S skip +F +F +W skip +S +S +S F@a0 F@b0 F@c0 F@d0 F@e0",
    ],
)
def test_all_that_is_not_on_offer_is_refused_and_changes_nothing(actions):
    state = state_after(actions)
    before = state.history(), str(state), state.legal_actions(), state.observation_tensor(0)
    for number in {*range(-8, 370), 2**16 + 355, 2**40} - {*state.legal_actions()}:
        with pytest.raises(pyspiel.SpielError if number == -1 else IllegalAction):  # OpenSpiel's own check
            state.apply_action(number)
    assert (state.history(), str(state), state.legal_actions(), state.observation_tensor(0)) == before


@pytest.mark.parametrize("player", [-1, 2, None])
def test_only_a_player_has_a_tensor(player):
    state = state_after([])
    for method in (state.observation_tensor, state.information_state_tensor):
        with pytest.raises(pyspiel.SpielError, match="not a player"):
            method(player)


def test_a_clone_goes_its_own_way():
    state = state_after("+F +W +L +S +S +S")
    before = seen_by(state, 0)
    child = state.child(0)
    child.legal_actions().clear()
    assert seen_by(child, 0) == seen_by(state_after("+F +W +L +S +S +S F@a0"), 0)
    assert seen_by(state, 0) == before


def test_openspiels_learners_are_given_the_information_state():
    table = rl_environment.Environment("python_five_towers")
    assert table.observation_spec()["info_state"] == (3410,)
    step = table.reset()
    while not step.last():
        step = table.step([step.observations["legal_actions"][step.current_player()][0]])
    assert step.rewards == table.get_state.returns()
    assert step.observations["info_state"][1] == table.get_state.information_state_tensor(1)
