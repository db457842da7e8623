"""How often a review and a hint agree with a much deeper search, beside the release (docs/performance.md).

    .venv/dev/bin/python -m benchmarks.review_agreement [--games 200] [--decisions 2]

Decisions are drawn at random from games between the levels, a third of them in One swap. Those that are
forced, or have a win within the turn, need no search and are left out. The deep search has its own seeds,
and never stops early. The release's way of spending play-outs runs on today's kernel, with the same network.
"""

import argparse
import random
import runpy
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from statistics import fmean, stdev
from typing import Any

from benchmarks import latest_release
from five_towers import Game, Rules, View
from five_towers.analysis import advice, review
from five_towers.cpu import Cpu, precompile
from five_towers.cpu.playouts import BATCH, PlayOuts
from five_towers.cpu.turn_search import Line, TurnSearch
from five_towers.rules.actions import Action
from five_towers.rules.wins import winning_line

FIRST_DEAL = 8_000_000
"""The stopping rules were tuned on deals below this."""
DEEP, CANDIDATES = 2400, 3
LEVELS = ("novice", "casual", "expert")


@cache
def released() -> Any:
    return runpy.run_path(str(latest_release.source() / "five_towers/analysis/advice.py"))["advise"]


def decisions_of(deal: int, wanted: int) -> list[tuple[View, Action]]:
    chooser, game = random.Random(deal), Game(Rules(swaps=None if deal % 3 else 1), deal)
    players, found = [Cpu(chooser.choice(LEVELS), deal) for _ in range(2)], []
    while seat := game.state.to_act:
        action = players[seat - 1].choose(view := game.view(seat))
        if len(view.legal_actions()) > 1 and not winning_line(view.table, view.hand or ""):
            found.append((view, action))
        game.play(action)
    return chooser.sample(found, min(wanted, len(found)))


def deep_losses(view: View, actions: set[Action]) -> dict[Action, tuple[float, float]]:
    """The loss and noise of these actions, and of the network's best."""
    search = TurnSearch(view)
    lines: dict[Action, Line] = {a: search.best_after(a, "deep", closely=True) for a in view.legal_actions()}
    actions = actions | set(sorted(lines, key=lines.__getitem__)[-CANDIDATES:])
    play_outs, batches = PlayOuts(search, "deep", advice.TURNS), DEEP // BATCH
    best = max((lines[action] for action in sorted(actions)), key=lambda line: play_outs.value(line, batches))
    gaps = {action: play_outs.gap(best, lines[action], batches) for action in actions}
    return {action: (gap.lead, 2 * gap.error) for action, gap in gaps.items()}


def compared(wanted: int, deal: int) -> list[dict[str, dict[str, float]]]:
    rows = []
    for view, action in decisions_of(deal, wanted):
        ways = {"release": (released(), released()), "now": (advice.advise, review.weigh)}
        found = {}
        for name, (hint, weigh) in ways.items():
            start, hinted = time.process_time(), hint(view).best.actions[0]
            between, (_, loss, noise) = time.process_time(), weigh(view, action)
            found[name] = (
                hinted,
                loss,
                review.verdict_of(loss, noise),
                between - start,
                time.process_time() - between,
            )
        deep = deep_losses(view, {action, *(each[0] for each in found.values())})
        truth = review.verdict_of(*deep[action])
        rows.append(
            {
                name: {
                    "the same verdict, %": 100 * (verdict == truth),
                    "faulted by the deep search, %": 100 * bool(truth),
                    "faulted by it alone, %": 100 * bool(truth and not verdict),
                    "faulted wrongly, %": 100 * bool(verdict and not truth),
                    "error of the loss, points": 100 * abs(loss - deep[action][0]),
                    "bias of the loss, points": 100 * (loss - deep[action][0]),
                    "a hint within a point of the best, %": 100 * (deep[hinted][0] < 0.01),
                    "a hint's loss, points": 100 * deep[hinted][0],
                    "a hint, ms": 1000 * hinting,
                    "a verdict, ms": 1000 * weighing,
                }
                for name, (hinted, loss, verdict, hinting, weighing) in found.items()
            }
        )
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare reviews and hints with a deeper search.")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--decisions", type=int, default=2, help="from each game")
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    released()
    with ProcessPoolExecutor(given.jobs, initializer=precompile.warm_up) as pool:
        games = pool.map(partial(compared, given.decisions), range(FIRST_DEAL, FIRST_DEAL + given.games))
        rows = [row for game in games for row in game]
    print(f"{len(rows)} decisions from {given.games} games")
    for figure in rows[0]["now"]:
        old, new = (fmean(row[name][figure] for row in rows) for name in ("release", "now"))
        margin = 1.96 * stdev(row["now"][figure] - row["release"][figure] for row in rows) / len(rows) ** 0.5
        print(f"{figure}: release {old:.2f}, now {new:.2f} ({new - old:+.2f} ± {margin:.2f})")


if __name__ == "__main__":
    main()
