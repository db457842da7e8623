"""Games for tests to look at."""

import random
from contextlib import suppress
from dataclasses import replace
from itertools import product

from five_towers import Game, NotationError, Rules, State

VARIANTS = [Rules(*choice) for choice in product((2, 3), (False, True), (None, 1, 2))]


def play(position, actions=""):
    return Game.replay(actions.split(), position=position).state


def random_game(rules, seed, turns=None):
    """A game of random actions, to its end or to the start of the given turn."""
    game, chooser = Game(rules, seed), random.Random(seed)
    while not game.state.outcome and game.state.turn != turns:
        game.play(chooser.choice(game.state.legal_actions()))
    return game


def states_of(game):
    state = State.new(game.state.rules)
    yield state
    for action in game.history:
        state = state.apply(action)
        yield state


def crowded_states(rules, count, seed=0):
    """Random positions with most bases owned and many gaps, which random play seldom reaches."""
    chooser = random.Random(f"{rules} {seed}")
    while count:
        stones = chooser.sample("FFFFFFFWWWWWWWSSSSSSSMMMAAL", 27)

        def take(number, stones=stones):
            return "".join(stones.pop() for _ in range(min(number, len(stones))))

        owners = [1, *rules.seats]
        hands = "/".join(take(chooser.randint(1, 5)) for _ in rules.seats)
        towers = []
        for _ in range(5):
            tower = f"{chooser.choice(owners)}{take(chooser.choice((1, 1, 1, 2, 2, 3, 4)))}"
            if rules.capture and len(tower) < 5 and chooser.random() < 0.35:
                tower += f"_{take(1)}{chooser.choice(owners)}"
            towers.append("-" if chooser.random() < 0.15 else tower)
        with suppress(NotationError):
            yield State.from_position(f"{'/'.join(towers)} {hands} 1 9 0 {replace(rules, players=2)}")
            count -= 1


FEW_PLAY_OUTS = 16
"""A budget for advice that is quick, and still takes every path of the search."""
