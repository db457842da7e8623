"""Whether reviews can be believed (docs/performance.md).

.venv/dev/bin/python -m benchmarks.review_quality
"""

import argparse
import time
from statistics import fmean, median, stdev

from five_towers import Game, Rules
from five_towers.analysis import PLAY_OUTS
from five_towers.analysis.review import graph
from five_towers.arena import games
from five_towers.cpu import precompile
from five_towers.solo import advice

SEED = 2027
MASTER = "master@100"
"""With few play-outs, so that a thousand games take minutes."""


def played(first: str, second: str, count: int) -> list[tuple[Game, games.Played]]:
    # A level that meets itself would play the second game of a pair much as the first, so each is a new deal.
    stride = 2 if first == second else 1
    results = map(games.play, list(games.fixtures(first, second, Rules(), count * stride, SEED))[::stride])
    return [(result.game(), result) for result in results]


def with_margin(values: list[float]) -> str:
    return f"{100 * fmean(values):+.1f} ± {196 * stdev(values) / len(values) ** 0.5:.1f}"


def calibration(first: str, second: str, count: int) -> None:
    """Of seat 1's chance at the start of each turn."""
    fifths: list[list[tuple[float, float]]] = [[] for _ in range(5)]
    for game, result in played(first, second, count):
        score = {1: 1.0, 2: 0.0, None: 0.5}[result.outcome.winner]
        for point in graph(game)[:-1]:
            fifths[min(4, int(5 * point.chances[0]))].append((point.chances[0], score))
    cells = [f"{fmean(p for p, _ in pairs):.1%} / {fmean(s for _, s in pairs):.1%}" for pairs in fifths]
    print(f"| {first} against {second}, {count} games | {' | '.join(cells)} |", flush=True)


def luck(first: str, second: str, count: int) -> None:
    own, other = [], []
    for game, result in played(first, second, count):
        found = advice.outline(game)["luck"]
        own.append(found[result.fixture.seat - 1])
        other.append(found[2 - result.fixture.seat])
    print(f"luck over {count} games: {first} {with_margin(own)}, {second} {with_margin(other)}", flush=True)


def decisions(count: int) -> None:
    novice, master, seconds = [], [], []
    for game, result in played("novice", MASTER, count):
        start = time.perf_counter()
        found = advice.review(PLAY_OUTS, game)["decisions"]
        seconds.append(time.perf_counter() - start)
        novice.append(sum(each["loss"] for each in found if each["seat"] == result.fixture.seat))
        master.append(sum(each["loss"] for each in found if each["seat"] != result.fixture.seat))
    print(f"given away over {count} games: novice {with_margin(novice)}, master {with_margin(master)}")
    print(f"a review takes {median(seconds):.2f} s (median), and at most {max(seconds):.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the review's calibration, luck and verdicts.")
    parser.add_argument("--games", type=int, default=1000, help="for calibration; the others use fewer")
    count = parser.parse_args().games
    precompile.warm_up()
    print("Predicted / scored, in each fifth of the range:")
    calibration(MASTER, MASTER, count)
    calibration("expert", "expert", count)
    luck("novice", MASTER, count // 2)
    luck("casual", "expert", count // 2)
    decisions(count // 10)


if __name__ == "__main__":
    main()
