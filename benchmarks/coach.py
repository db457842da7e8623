"""Whether a review's headline is true, how many mistakes get an idea, and each level's accuracy.

    .venv/dev/bin/python -m benchmarks.coach

Each level meets its neighbours and itself, a third of the time in One swap. The accuracies are for
solo/insights.py.
"""

import argparse
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, stdev

from five_towers import Game, Rules
from five_towers.analysis import PLAY_OUTS
from five_towers.analysis.summary import accuracy, decider
from five_towers.cpu import LEVELS, Cpu, precompile
from five_towers.rules.json_values import Json
from five_towers.solo import advice
from five_towers.workers import cores

FIRST_DEAL = 300_000


def reviewed(deal: int, play_outs: int) -> tuple[list[str], Game, Json]:
    order, game = list(LEVELS), Game(Rules(swaps=1) if deal // 27 % 3 == 2 else Rules(), deal)
    levels = [order[deal % 9], order[min(8, max(0, deal % 9 + deal // 9 % 3 - 1))]]
    while seat := game.state.to_act:
        game.play(Cpu(levels[seat - 1], deal).choose(game.view(seat)))
    return levels, game, advice.review(play_outs, game)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the coach.")
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--play-outs", type=int, default=PLAY_OUTS)
    parser.add_argument("--jobs", type=int, default=cores())
    options = parser.parse_args()
    precompile.warm_up()
    kinds, ideas, scores, false = Counter[str](), Counter[str](), defaultdict[str, list[int]](list), 0
    deals = range(FIRST_DEAL, FIRST_DEAL + options.games)
    with ProcessPoolExecutor(options.jobs) as processes:
        for levels, game, review in processes.map(partial(reviewed, play_outs=options.play_outs), deals):
            outcome = game.state.outcome
            assert outcome
            found = decider(review, outcome, (1, 2), None)
            kinds[found.kind] += 1
            if outcome.winner and found.turn is not None:
                later = [point for point in review["graph"] if point["turn"] > found.turn]
                false += any(point["chances"][2 - outcome.winner] >= 0.5 for point in later)
            ideas.update(decision["idea"] for decision in review["decisions"] if decision["verdict"])
            for seat, level in enumerate(levels, 1):
                scores[level] += [score] if (score := accuracy(review["decisions"], seat)) is not None else []
    print(f"Decided by: {dict(kinds)}. The loser was the favourite again afterwards in {false}.")
    print(
        f"Of {ideas.total()} mistakes, {1 - ideas['other'] / ideas.total():.1%} have an idea: {dict(ideas)}"
    )
    errors = {level: stdev(scores[level]) / len(scores[level]) ** 0.5 for level in LEVELS}
    print({level: (round(fmean(scores[level])), round(errors[level], 1)) for level in LEVELS})


if __name__ == "__main__":
    main()
