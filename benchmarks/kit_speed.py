"""Batch and the adapters, beside the games that come with OpenSpiel and PettingZoo (docs/performance.md).

.venv/dev/bin/python -m benchmarks.kit_speed

Every loop plays at random, and its time includes the choosing. A step is one action by a player: chance
costs time and is not counted. PettingZoo's connect_four needs `pip install pygame-ce`.
"""

import argparse
import random
import time
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from statistics import median
from typing import Any

import numpy as np
import open_spiel.python.games  # noqa: F401
import pyspiel

import five_towers.openspiel
from five_towers import Rules
from five_towers.batch import Batch
from five_towers.pettingzoo import env

Loop = Callable[[], int]
"""Plays for a moment, and returns how many steps it made."""


def batch(games: Batch) -> int:
    games.step(games.random_numbers())
    return len(games)


def batch_by_numpy(games: Batch, dice: np.random.Generator) -> int:
    """As a learner does, it chooses from the masks."""
    legal = np.flatnonzero(games.masks)
    ends = np.searchsorted(legal, np.arange(len(games) + 1) * games.masks.shape[1])
    games.step(legal[dice.integers(ends[:-1], ends[1:])] % games.masks.shape[1])
    return len(games)


def openspiel(game: pyspiel.Game, observes: bool) -> int:
    state, steps = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            point = random.random()
            for outcome, chance in state.chance_outcomes():  # noqa: B007
                if (point := point - chance) < 0:
                    break
            state.apply_action(outcome)
        else:
            if observes:
                state.observation_tensor()
                state.legal_actions_mask()
            state.apply_action(random.choice(state.legal_actions()))
            steps += 1
    return steps


def pettingzoo(table: Any) -> int:
    table.reset()
    steps = 0
    for _ in table.agent_iter():
        seen, _, over, _, _ = table.last()
        table.step(None if over else random.choice(np.flatnonzero(seen["action_mask"]).tolist()))
        steps += not over
    return steps


class Hollow(five_towers.openspiel.FiveTowersState):
    """No rules at all: it recites one game, with its answers ready. It costs what any game in Python must."""

    def __init__(
        self, game: pyspiel.Game, script: list[tuple[int, list[int], list[tuple[int, float]]]]
    ) -> None:
        pyspiel.State.__init__(self, game)
        self._script = iter(script)
        self._apply_action(0)

    def _apply_action(self, action: int) -> None:
        self._player, self._legal, self._odds = next(self._script)

    def current_player(self) -> int:
        return self._player

    def is_terminal(self) -> bool:
        return self._player == -4

    def is_chance_node(self) -> bool:
        return self._player == -1

    def legal_actions(self, player: int | None = None) -> list[int]:
        return self._legal

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self._odds


class HollowGame:
    def __init__(self, game: pyspiel.Game) -> None:
        self._game, self._scripts = game, []
        for _ in range(200):
            state, script = game.new_initial_state(), []
            while True:
                script.append((state.current_player(), state.legal_actions(), state.chance_outcomes()))
                if state.is_terminal():
                    break
                odds = [chance for _, chance in state.chance_outcomes()]
                state.apply_action(random.choices(state.legal_actions(), odds or None)[0])
            self._scripts.append(script)

    def new_initial_state(self) -> Hollow:
        return Hollow(self._game, random.choice(self._scripts))


def rate(loop: Loop, seconds: float) -> float:
    steps, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        steps += sum(loop() for _ in range(5))
    return steps / spent


def compare(title: str, loops: dict[str, Loop], rounds: int, seconds: float) -> None:
    """The first loop is the yardstick. All take turns, and each ratio is of rates in one round."""
    for loop in loops.values():
        loop()
    measured = [[rate(loop, seconds) for loop in loops.values()] for _ in range(rounds)]
    print(f"\n{title}")
    for at, name in enumerate(loops):
        ratios = [rates[at] / rates[0] for rates in measured]
        steps = median(rates[at] for rates in measured)
        spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
        print(f"  {name:44}{steps:>11,.0f} a second {median(ratios):6.2f}x ({spread})")


def main() -> None:
    parser = argparse.ArgumentParser(description="Time Batch and the adapters, in processor time.")
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--seconds", type=float, default=0.25, help="for each loop in each round")
    options = parser.parse_args()
    show = partial(compare, rounds=options.rounds, seconds=options.seconds)
    ours, theirs = pyspiel.load_game("python_five_towers"), pyspiel.load_game("connect_four")
    games = {
        "connect_four (C++)": theirs,
        "python_five_towers": ours,
        "python_block_dominoes": pyspiel.load_game("python_block_dominoes"),
        "python_tic_tac_toe": pyspiel.load_game("python_tic_tac_toe"),
    }
    show(
        "Batch of 4,096",
        {
            "connect_four, with observations and masks": partial(openspiel, theirs, True),
            "connect_four, without": partial(openspiel, theirs, False),
            "Batch, random_numbers()": partial(batch, Batch(4096, seed=0)),
            "Batch, choosing from the masks in NumPy": partial(
                batch_by_numpy, Batch(4096, seed=0), np.random.default_rng(0)
            ),
            "Batch, players=3 capture swaps=1": partial(batch, Batch(4096, Rules(3, True, 1), 0)),
        },
    )
    show(
        "OpenSpiel, with observations and masks",
        {name: partial(openspiel, game, True) for name, game in games.items()},
    )
    games["a Python game with no rules"] = HollowGame(ours)
    show("OpenSpiel, without", {name: partial(openspiel, game, False) for name, game in games.items()})
    if not find_spec("pygame"):
        raise SystemExit("\nPettingZoo's connect_four needs pygame: pip install pygame-ce")
    from pettingzoo.classic.connect_four import connect_four

    tables = {"connect_four_v3": connect_four.env(), "five_towers_v0": env()}
    show("PettingZoo", {name: partial(pettingzoo, table) for name, table in tables.items()})


if __name__ == "__main__":
    main()
