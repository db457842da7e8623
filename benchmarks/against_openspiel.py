"""master against OpenSpiel's own IS-MCTS bot, at equal time for each decision (docs/performance.md).

.venv/dev/bin/python -m benchmarks.against_openspiel
"""

import argparse
import random
import time
from statistics import fmean

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import five_towers.openspiel  # noqa: F401
from five_towers.arena import scores
from five_towers.cpu import Cpu, precompile

FIRST_DEAL = 500_000
EXPLORATION = 1.4
"""The usual constant for returns from -1 to 1."""


class Timed:
    """OpenSpiel's bot counts simulations, so its count is steered until it uses the time on average."""

    def __init__(self, game: pyspiel.Game, seconds: float) -> None:
        self.game, self.seconds, self.dice = game, seconds, np.random.RandomState(0)
        self.times: list[float] = []
        self.counts: list[int] = []

    def step(self, state: pyspiel.State) -> int:
        count = (
            max(2, round(self.seconds * sum(self.counts[-20:]) / sum(self.times[-20:]))) if self.times else 20
        )
        rollouts = mcts.RandomRolloutEvaluator(1, self.dice)
        bot = ismcts.ISMCTSBot(self.game, rollouts, EXPLORATION, count, random_state=self.dice)
        start = time.perf_counter()
        action = int(bot.step(state))
        if len(state.legal_actions()) > 1:
            self.times.append(time.perf_counter() - start)
            self.counts.append(count)
        return action


def main() -> None:
    parser = argparse.ArgumentParser(description="Play master against OpenSpiel's IS-MCTS.")
    parser.add_argument("--deals", type=int, default=150)
    parser.add_argument("--seconds", type=float, default=0.1)
    options = parser.parse_args()
    precompile.warm_up()
    game = pyspiel.load_game("python_five_towers")
    theirs, ours, results = Timed(game, options.seconds), [], []
    for deal in range(FIRST_DEAL, FIRST_DEAL + options.deals):
        pair = []
        for player in (0, 1):
            state, bag = game.new_initial_state(), random.Random(deal)
            while not state.is_terminal():
                start = time.perf_counter()
                if state.is_chance_node():
                    state.apply_action(bag.choices(*zip(*state.chance_outcomes(), strict=True))[0])
                elif state.current_player() == player:
                    state.apply_action(
                        state.number_of(
                            Cpu("master", deal).choose(state.view(player), seconds=options.seconds)
                        )
                    )
                    ours.append(time.perf_counter() - start)
                else:
                    state.apply_action(theirs.step(state))
            pair.append((state.returns()[player] + 1) / 2)
        results.append(fmean(pair))
    print(f"master scores {scores.share(results)} over {options.deals} deals, each from both seats")
    print(f"seconds a decision: master {fmean(ours):.3f}, OpenSpiel {fmean(theirs.times):.3f}")
    print(f"OpenSpiel's simulations a decision: {fmean(theirs.counts):.0f}")


if __name__ == "__main__":
    main()
