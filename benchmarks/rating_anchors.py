"""The CPU levels' fixed ratings, from a round robin between them in the arena (docs/performance.md).

    .venv/dev/bin/python -m benchmarks.rating_anchors

It prints the values for server/ratings/anchors.py. Run it again whenever a level's strength changes.
"""

import argparse
from collections.abc import Iterable
from itertools import combinations
from statistics import fmean

from five_towers import Rules
from five_towers.arena import pool, scores
from five_towers.arena.games import Played, fixtures
from five_towers.cpu import LEVELS, precompile
from five_towers.match.rated import POOLS
from five_towers.workers import cores

SEED = 1500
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
    most = max(map(len, results.values()))
    for _ in range(5000):
        for (one, other, side), score in measured.items():
            surprise = score - expected(ratings[one] - ratings[other] + side * first)
            surprise *= len(results[one, other]) / most
            ratings[one] += surprise
            ratings[other] -= surprise
            first += side * surprise
    weakest_first = sorted(ratings, key=ratings.__getitem__)
    return {name: round(ratings[name] - ratings[PINNED] + PINNED_AT) for name in weakest_first}, round(first)


def options_for(description: str, deals: int) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--deals", type=int, default=deals, help="for each pair, each played from both seats")
    parser.add_argument("--master-deals", type=int, help="for the pairs with `master`, which is slow")
    parser.add_argument("--jobs", type=int, default=cores())
    return parser.parse_args()


def round_robin(
    pairs: Iterable[tuple[str, str]], rules: Rules, seed: int, options: argparse.Namespace
) -> Results:
    precompile.warm_up()
    results: Results = {pair: [] for pair in pairs}
    games = [
        (pair, fixture)
        for number, pair in enumerate(results, seed)
        for deals in [("master" in pair and options.master_deals) or options.deals]
        for fixture in fixtures(*pair, rules, 2 * deals, number)
    ]
    played = pool.play_all((fixture for _, fixture in games), options.jobs)
    for (pair, _), game in zip(games, played, strict=True):
        assert not game.forfeit, game.forfeit
        results[pair].append(game)
    return results


def main() -> None:
    options = options_for("Measure the CPU levels' ratings.", deals=250)
    for variants, name in POOLS.items():
        results = round_robin(combinations(reversed(LEVELS), 2), Rules.parse(variants), SEED, options)
        ratings, first = fit(results)
        print(f'"{name}": Anchors(_by_level{tuple(map(ratings.get, LEVELS))}, first_move={first}),')
        for (one, other), played in results.items():
            predicted = fmean(expected(ratings[one] - ratings[other] + s * first) for s in SIDES.values())
            print(f"  {one} against {other}: {scores.score(played)}, predicted {predicted:.1%}", flush=True)


if __name__ == "__main__":
    main()
