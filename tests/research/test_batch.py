"""Batch and the referee, stepped through the same games."""

import copy
from collections import Counter

import numpy as np
import pytest

from five_towers import Game, IllegalAction, Rules, State, View
from five_towers.batch import Batch
from five_towers.cpu.kernel import codec
from five_towers.rules import features
from five_towers.rules.events import Moment
from five_towers.rules.stones import COUNTS
from tests.games import VARIANTS, crowded_states

SKIP, STOP = 355, 356


def view_of(state):
    return View(state.to_act, (Moment(None, state.table, state.hands[state.to_act - 1]),))


def with_draws(state, goal):
    """The referee's state once chance has drawn what the batch's did. With no goal, it draws anything."""
    while not (state.to_act or state.outcome):
        seat, wanted = state.table.seat - 1, state.bag
        if goal and state.table.phase == "pull":
            wanted = Counter(goal.table.held) - Counter(state.table.held)
        elif goal:
            wanted = Counter(goal.hands[seat]) - Counter(state.hands[seat])
        state = state.apply(f"+{next(iter(wanted))}")
    return state


def lockstep(games, states, steps, choose=Batch.random_numbers):
    """Returns the reasons for which games ended."""
    reasons = Counter()
    for _ in range(steps):
        views = [view_of(state) for state in states]
        assert games.to_act.tolist() == [state.to_act for state in states]
        assert np.array_equal(games.observations, np.float32([view.observation() for view in views]))
        for mask, view in zip(games.masks, views, strict=True):
            assert np.flatnonzero(mask).tolist() == sorted(map(view.number_of, view.legal_actions()))
        numbers = choose(games)
        rewards, done = games.step(numbers)
        for at, view in enumerate(views):
            theirs = games.state(at)
            state = with_draws(states[at].apply(view.action_of(numbers[at])), None if done[at] else theirs)
            assert done[at] == bool(state.outcome)
            assert rewards[at].tolist() == features.payoffs(state.outcome, games.rules)
            if state.outcome:
                reasons[state.outcome.reason] += 1
                state = with_draws(State.new(games.rules), theirs)
            in_order = state.table._replace(swapped=tuple(sorted(state.table.swapped)))
            assert theirs == State(in_order, state.hands)
            states[at] = state
    return reasons


def dealt(games):
    return [with_draws(State.new(games.rules), games.state(at)) for at in range(len(games))]


def set_up(states):
    """A batch at these positions. Each is reached by making it the start, and ending a game."""
    games = Batch(len(states), states[0].rules, seed=0)
    for at, state in enumerate(states):
        one = Batch(1, state.rules)
        one._undealt = codec.encode([(state.table, state.hands)])
        while not one.step(one.random_numbers())[1][0]:
            pass
        for name in ("_states", "_offers", "observations", "masks", "to_act"):
            getattr(games, name)[at] = getattr(one, name)[0]
    return games


@pytest.mark.parametrize("rules", VARIANTS, ids=str)
def test_whole_games_agree(rules):
    games = Batch(8, rules, seed=1)
    assert lockstep(games, dealt(games), steps=130)


@pytest.mark.parametrize("rules", [rules for rules in VARIANTS if rules.capture], ids=str)
def test_crowded_boards_agree(rules):
    states = list(crowded_states(rules, count=40))
    assert lockstep(set_up(states), states, steps=8)


@pytest.mark.parametrize("players", [2, 3])
def test_a_stalemate_gives_no_reward(players):
    games = Batch(2, Rules(players), seed=0)
    assert lockstep(games, dealt(games), 12, lambda _: [SKIP, SKIP]) == {"stalemate": 2}


def test_the_turn_limit_ends_a_game_after_its_last_draw():
    states = [State.from_position("1F/2F/-/-/- W/S 2 200 0")]
    assert lockstep(set_up(states), states, 2, lambda _: [SKIP]) == {"turn-limit": 1}


def test_the_arrays_are_as_documented():
    games = Batch(5, Rules(players=3), seed=0)
    arrays = games.observations, games.masks, games.to_act, *games.step(games.random_numbers())
    assert [(array.dtype, array.shape) for array in arrays] == [
        (np.float32, (5, 292)),
        (bool, (5, 358)),
        (np.int64, (5,)),
        (np.float32, (5, 3)),
        (bool, (5,)),
    ]


def test_deals_and_draws_follow_the_bag():
    games = Batch(20_000, seed=0)
    copies = np.array(list(COUNTS.values()))
    for _ in range(3):  # Seat 1's deal, seat 2's, and seat 1's with its first draw.
        hands = games.observations[:, 273:279] * copies
        assert np.abs(hands.sum(0) / hands.sum() - copies / 27).max() < 0.006
        games.step(np.full(len(games), SKIP))


def test_random_numbers_are_even():
    games = Batch(1, seed=0)
    counts = Counter(games.random_numbers()[0] for _ in range(4000))
    assert set(counts) == set(np.flatnonzero(games.masks[0]))
    assert max(counts.values()) < 1.4 * min(counts.values())


def test_a_seed_repeats_each_game_whatever_is_done_in_the_others():
    one, two, other = Batch(3, seed=7), Batch(3, seed=np.int64(7)), Batch(3, seed=8)
    assert not np.array_equal(one.observations, other.observations)
    assert not np.array_equal(Batch(50).observations, Batch(50).observations)
    for _ in range(200):
        numbers = one.random_numbers()
        one.step(numbers)
        two.step([two.masks[0].argmax(), *numbers[1:]])
    assert np.array_equal(one.observations[1:], two.observations[1:])


def test_the_arrays_are_the_callers():
    games = Batch(2, seed=0)
    kept, before = games.observations, games.observations.copy()
    games.masks[:] = True
    with pytest.raises(IllegalAction):
        games.step([STOP, STOP])
    games.step([SKIP, SKIP])
    assert np.array_equal(kept, before)


@pytest.mark.parametrize(
    ("number", "code"),
    [
        (STOP, "turn_expected"),
        (25, "center_closed"),
        (335, "illegal_action"),
        (358, "illegal_action"),
        (-3, "illegal_action"),
        (SKIP + 2**32, "illegal_action"),
    ],
)
def test_an_illegal_number_names_its_game_and_changes_none(number, code):
    games = Batch(4, seed=3)
    twin = copy.copy(games)
    with pytest.raises(IllegalAction, match=f"^game 2 cannot take {number}: ") as caught:
        games.step([SKIP, SKIP, number, number])
    assert (caught.value.code, caught.value.facts["game"], caught.value.facts["number"]) == (code, 2, number)
    for each in (games, twin):
        each.step([SKIP] * 4)
    assert [games.state(at) for at in range(4)] == [twin.state(at) for at in range(4)]


def test_every_number_outside_the_mask_is_refused_in_every_phase():
    games, phases = Batch(1, Rules(3, capture=True), seed=0), set()
    while len(phases) < 8:
        if (phase := games.state(0).table.phase) not in phases:
            phases.add(phase)
            for number in np.flatnonzero(~games.masks[0]):
                with pytest.raises(IllegalAction):
                    games.step([number])
        games.step(games.random_numbers())


@pytest.mark.parametrize(
    "numbers", [SKIP, [SKIP], [SKIP] * 3, [[SKIP], [SKIP]], [355.0, 355.5], [True, True], ["355"] * 2, None]
)
def test_anything_but_an_integer_for_each_game_is_refused(numbers):
    with pytest.raises(ValueError, match="an integer for each of 2 games"):
        Batch(2).step(numbers)


@pytest.mark.parametrize("kind", [np.int16, np.uint16, np.int32, np.uint64])
def test_any_kind_of_integer_will_do(kind):
    games = Batch(2, seed=0)
    games.step(np.full((2, 2), SKIP, kind)[:, 0])
    assert games.to_act.tolist() == [2, 2]


@pytest.mark.parametrize("arguments", [(0,), (-1,), (2.5,), (2, "capture"), (2, None, 0.5)], ids=str)
def test_bad_arguments_are_refused(arguments):
    with pytest.raises((ValueError, TypeError)):
        Batch(*arguments)


def test_a_view_turns_actions_into_numbers_and_back():
    game = Game.replay("", position="1F/-/-/-/- WA/S 1 3 0")
    view = game.view(1)
    assert (view.number_of("f@A0"), view.action_of(0), view.number_of("x:a0")) == (0, "F@a0", 306)
    game.play("W@b0")
    assert (game.view(2).number_of("x:a0"), game.view(2).action_of(np.int64(334))) == (334, "x:a0")
    for action in ("x:d3", "+F", "+?", "swap:F@center"):
        with pytest.raises(IllegalAction, match="has no number here"):
            game.view(1).number_of(action)
    for number in (306, 330, 331, 358, -1, 2.0, "2", True, None):
        with pytest.raises(IllegalAction):
            game.view(1).action_of(number)
