"""What holds in every game of every variant."""

import copy
import json
import pickle
import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from five_towers import Action, Game, IllegalAction, Rules, State, View
from five_towers.rules import actions, board
from five_towers.rules.stones import COUNTS
from tests.games import VARIANTS, random_game, states_of

pytestmark = pytest.mark.parametrize("rules", VARIANTS, ids=lambda rules: str(rules) or "standard")
seeds = given(seed=st.integers(0, 2**32))


@seeds
def test_there_are_always_27_stones_and_the_game_ends(rules, seed):
    for state in states_of(random_game(rules, seed)):
        table = state.table
        assert Counter(table.face_up() + "".join(state.hands) + state.bag) == COUNTS
        assert (len(state.bag), tuple(map(len, state.hands))) == (table.bag_size, table.hand_sizes)
        assert bool(state.legal_actions()) == (state.outcome is None)
    assert state.outcome
    assert state.turn <= 200


@seeds
def test_text_forms_read_back(rules, seed):
    game = random_game(rules, seed)
    assert Rules.parse(str(rules)) == rules
    assert Game.replay([str(action).swapcase() for action in game.history], rules).state == game.state
    for state in states_of(game):
        if position := state.position():
            assert State.from_position(position) == state == State.from_position(f" {position.lower()} ")


@seeds
def test_states_views_and_games_copy_and_pickle(rules, seed):
    game = random_game(rules, seed, turns=6)
    for thing in (*states_of(game), game.view(1), *game.history):
        assert pickle.loads(pickle.dumps(thing)) == copy.deepcopy(thing) == copy.copy(thing) == thing
        assert hash(copy.deepcopy(thing)) == hash(thing)
    if not game.state.outcome:
        twins = [pickle.loads(pickle.dumps(game)), copy.deepcopy(game), copy.copy(game), game]
        assert len({(twin.play("skip"), twin.history) for twin in twins}) == 1


@seeds
def test_views_read_back_from_json(rules, seed):
    game = random_game(rules, seed)
    for length in random.Random(seed).sample(range(len(game.history) + 1), 4):
        part = Game.replay(game.history[:length], rules)
        for seat in (None, *rules.seats):
            assert View.from_json(json.dumps(part.view(seat).to_json())) == part.view(seat)


@seeds
def test_games_that_differ_only_in_a_secret_give_equal_views(rules, seed):  # rules 2.3
    """Change one draw that the viewer did not see, and follow the game while it looks the same."""
    game, chooser = random_game(rules, seed), random.Random(seed)
    viewer = chooser.choice((None, *rules.seats))
    secret = chooser.choice([i for i, action in enumerate(game.view(viewer).history) if action == "+?"])
    one, other = (Game.replay(game.history[:secret], rules) for _ in range(2))
    one.play(game.history[secret])
    other.play(chooser.choice(other.state.legal_actions()))
    for action in game.history[secret + 1 :]:
        assert one.view(viewer) == other.view(viewer)
        assert one.view(viewer).to_json() == other.view(viewer).to_json()
        if action not in other.state.legal_actions():
            break
        events = one.play(action)
        other.play(action)
        if any(event.kind == "traded" and viewer in (event.seat, event.other) for event in events):
            break


def test_exactly_the_listed_actions_are_accepted(rules):
    everything = [*actions._BY_TEXT.values(), *(Action(f"x:{space}") for space in (*board.WHERE, "center"))]
    everything += [Action(f"x:a{ring},b{other}") for ring in range(5) for other in range(5)]
    for state in states_of(random_game(rules, seed=VARIANTS.index(rules), turns=25)):
        accepted = set()
        for action in (*everything, *state.legal_actions()):
            try:
                state.apply(action)
            except IllegalAction:
                continue
            accepted.add(action)
        assert sorted(accepted) == sorted(state.legal_actions())
