"""The CPU levels' fixed ratings, from a round robin between them in the arena (docs/ratings.md).

    .venv/dev/bin/python -m benchmarks.rating_anchors

It prints the values for server/players/anchors.py. Run it again whenever a level's strength changes.
"""

import argparse
from itertools import combinations
from statistics import fmean

from five_towers import Rules
from five_towers.arena import pool, scores
from five_towers.arena.games import Played, fixtures
from five_towers.cpu import LEVELS, precompile

SEED = 1500
POOLS = {"standard": "", "one_swap": "swaps=1"}
PINNED, PINNED_AT = "casual", 1500
"""Results give only differences, so one level fixes the scale. This one has no search to improve."""

Results = dict[tuple[str, str], list[Played]]
SIDES = {1: 1, 2: -1}
"""For each seat, whether moving first is for it or against it."""


def expected(lead: float) -> float:
    return float(1 / (1 + 10 ** (-lead / 400)))


def fit(results: Results) -> tuple[dict[str, int], int]:
    """The likeliest ratings, and what moving first is worth: with these, no expected total is off."""
    measured = {
        (*pair, side): fmean(game.score for game in games if game.fixture.seat == seat)
        for pair, games in results.items()
        for seat, side in SIDES.items()
    }
    ratings, first = {name: 0.0 for pair in results for name in pair}, 0.0
    for _ in range(5000):
        for (one, other, side), score in measured.items():
            surprise = score - expected(ratings[one] - ratings[other] + side * first)
            ratings[one] += surprise
            ratings[other] -= surprise
            first += side * surprise
    weakest_first = sorted(ratings, key=ratings.__getitem__)
    return {name: round(ratings[name] - ratings[PINNED] + PINNED_AT) for name in weakest_first}, round(first)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the CPU levels' ratings.")
    parser.add_argument("--deals", type=int, default=500, help="for each pair, each played from both seats")
    parser.add_argument("--jobs", type=int, default=pool.cores())
    options = parser.parse_args()
    precompile.warm_up()
    for name, variants in POOLS.items():
        results: Results = {}
        for weaker, stronger in combinations(LEVELS, 2):
            games = fixtures(stronger, weaker, Rules.parse(variants), 2 * options.deals, SEED)
            results[stronger, weaker] = list(pool.play_all(games, options.jobs))
        ratings, first = fit(results)
        print(f'"{name}": Anchors({ratings}, first_move={first}),')
        for (one, other), played in results.items():
            predicted = fmean(expected(ratings[one] - ratings[other] + s * first) for s in SIDES.values())
            print(f"  {one} against {other}: {scores.score(played)}, predicted {predicted:.1%}", flush=True)


if __name__ == "__main__":
    main()
